import { and, count, desc, eq, gt, lt, lte, ne, sql, type SQL } from 'drizzle-orm';
import type { Obstacle } from '../../../../shared/accounting/payouts/enums';
import type { Page } from '../../../../shared/api';
import { monthOf } from '../../../../shared/dates';
import type { OrganizationStatus } from '../../../../shared/organization-statuses';
import type {
  DueSum,
  Statement,
  StatementItem,
  StatementQuery,
} from '../../../../shared/accounting/statements/schemas';
import { owned } from '../../../platform/actor';
import type { Transaction } from '../../../platform/context';
import { alphabetical, filter, listPage, matching, type Rows } from '../../../platform/lists';
import { found } from '../../../platform/refusal';
import { todayOf } from '../../../platform/today';
import { ledgerLines, type StatementRow, statements } from '../../../schema/ledger';
import { organizations } from '../../../schema/organizations';
import { payouts } from '../../../schema/payouts';
import { discountsOf, isSettledIn, linesOf } from './entries';
import { obstacleOf } from './obstacles';
import { countsTestMoney } from './test-money';
import type { Total } from '../../../../shared/totals';
import { sumByCurrency } from '../../../platform/sum-by-currency';

interface Row {
  row: StatementRow;
  organization: { id: string; name: string; status: OrganizationStatus; iban: string | null };
  carried: number;
  total: number;
  hasTestPayments: boolean;
  obstacle: Obstacle | null;
}

/**
 * The first open statement takes over the debts of earlier statements that closed with a negative
 * total and have not been paid.
 */
export const statementCarried = sql`coalesce(${statements.carried}, (
  select case when not bool_or(earlier.status = 'OPEN')
    then sum(least(earlier.total, 0)) filter (where earlier.status = 'CLOSED') end
  from ${statements} earlier
  where (earlier.organization_id, earlier.currency) = (${statements.organizationId}, ${statements.currency})
    and earlier.month < ${statements.month}
), 0)`.mapWith(Number);

export const statementTotal = sql`coalesce(${statements.total},
  ${statementCarried} + (select coalesce(sum(${ledgerLines.amount}), 0) from ${ledgerLines} where ${isSettledIn(statements)})
)`.mapWith(Number);

export function isDue(tx: Transaction, what: 'CLOSE' | 'PAY', upTo?: string): SQL | undefined {
  return and(
    what === 'CLOSE'
      ? and(eq(statements.status, 'OPEN'), lt(statements.month, monthOf(todayOf(tx))))
      : and(eq(statements.status, 'CLOSED'), gt(statements.total, 0)),
    upTo ? lte(statements.month, upTo) : undefined,
  );
}

/** What closing the past months would close, by currency. */
export function dueSums(tx: Transaction, upTo?: string): Promise<DueSum[]> {
  return tx.db
    .select({
      currency: statements.currency,
      count: count(),
      total: sql`sum(${statementTotal})`.mapWith(Number),
    })
    .from(statements)
    .innerJoin(organizations, eq(organizations.id, statements.organizationId))
    .where(and(owned(tx, statements.organizationId), isDue(tx, 'CLOSE', upTo)))
    .groupBy(statements.currency)
    .orderBy(statements.currency);
}

function selectStatements(tx: Transaction, where: SQL | undefined): Rows<Row> {
  const { id, name, status, iban } = organizations;
  return tx.db
    .select({
      row: statements,
      organization: { id, name, status, iban },
      carried: statementCarried,
      total: statementTotal,
      hasTestPayments: countsTestMoney(tx),
      obstacle: obstacleOf(tx),
    })
    .from(statements)
    .innerJoin(organizations, eq(organizations.id, statements.organizationId))
    .where(and(owned(tx, statements.organizationId), where));
}

function present(
  tx: Transaction,
  { row, organization, total, hasTestPayments, obstacle }: Row,
): StatementItem {
  const isHeld = row.status === 'CLOSED' && total > 0 && organization.status === 'BANNED';
  const open = {
    close: row.status === 'OPEN' && row.month < monthOf(todayOf(tx)),
    'reverse-test-payments': hasTestPayments && ['OPEN', 'CLOSED'].includes(row.status),
    pay: row.status === 'CLOSED' && (obstacle === null || obstacle === 'NEGATIVE'),
  };
  const actions = tx.actor.ability.can('update', 'Statement')
    ? (['close', 'reverse-test-payments', 'pay'] as const).filter((name) => open[name])
    : [];
  return { ...row, organization, total, isHeld, hasTestPayments, obstacle, actions };
}

function statementFilter(tx: Transaction, query: StatementQuery): SQL | undefined {
  return and(
    matching(
      sql`fold(concat_ws(' ', ${organizations.name}, ${statements.month}, ${statements.bankReference}))`,
      query.q,
    ),
    filter(statements.organizationId, query.organizationId),
    filter(statements.month, query.month),
    filter(statements.currency, query.currency),
    filter(statements.status, query.status),
    query.due && isDue(tx, query.due),
  );
}

export async function listStatements(
  tx: Transaction,
  query: StatementQuery,
): Promise<Page<StatementItem>> {
  const where = statementFilter(tx, query);
  const byName = alphabetical(organizations.name);
  const page = await listPage(tx, selectStatements(tx, where), {
    query,
    sorts: {
      month: sql`(${statements.month}, ${byName}, ${statements.currency})`,
      organization: sql`(${byName}, ${statements.month})`,
    },
    id: statements.id,
  });
  return { ...page, items: page.items.map((row) => present(tx, row)) };
}

export function sumStatements(
  tx: Transaction,
  query: StatementQuery,
): Promise<Total<'total' | 'carried'>[]> {
  return sumByCurrency(tx, {
    from: sql`${statements} join ${organizations} on ${eq(organizations.id, statements.organizationId)}`,
    where: and(owned(tx, statements.organizationId), statementFilter(tx, query)),
    currency: statements.currency,
    figures: { total: statementTotal, carried: statementCarried },
  });
}

export async function findStatement(tx: Transaction, id: string): Promise<Row> {
  return found(await selectStatements(tx, eq(statements.id, id)));
}

/** The statement's row in the last run that did not merely take it out again. */
async function payoutOf(tx: Transaction, id: string): Promise<Statement['payout']> {
  const { runId, reference, status, reason } = payouts;
  const [last] = await tx.db
    .select({ runId, reference, status, reason })
    .from(payouts)
    .where(
      and(owned(tx, payouts.organizationId), eq(payouts.statementId, id), ne(status, 'TAKEN_OUT')),
    )
    .orderBy(eq(status, 'FAILED'), desc(payouts.createdAt))
    .limit(1);
  return last ?? null;
}

export async function getStatement(tx: Transaction, id: string): Promise<Statement> {
  const selected = await findStatement(tx, id);
  const first =
    selected.carried === 0
      ? []
      : [{ line: 'CARRIED' as const, amount: selected.carried, count: 0 }];
  return {
    ...present(tx, selected),
    iban: selected.row.paidIban ?? selected.organization.iban,
    payout: await payoutOf(tx, id),
    discounts: await discountsOf(tx, selected.row),
    lines: [...first, ...(await linesOf(tx, selected.row))],
  };
}
