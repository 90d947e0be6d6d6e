import { and, count, eq, sql, type SQL, sum } from 'drizzle-orm';
import { PAYOUT_STATUSES } from '../../../../shared/accounting/payouts/enums';
import type {
  Payout,
  PayoutQuery,
  PayoutRun,
  PayoutRunItem,
  PayoutRunQuery,
} from '../../../../shared/accounting/payouts/schemas';
import { payoutRunStates } from '../../../../shared/accounting/payouts/states';
import type { Page } from '../../../../shared/api';
import type { Transaction } from '../../../platform/context';
import { alphabetical, filter, listPage, matching, type Rows } from '../../../platform/lists';
import { found } from '../../../platform/refusal';
import { withActions } from '../../../platform/states';
import { statements } from '../../../schema/ledger';
import { organizations } from '../../../schema/organizations';
import { type PayoutRow, type PayoutRunRow, payoutRuns, payouts } from '../../../schema/payouts';
import { failedLastTime, hasPendingChange } from './candidates';
import { needsAnotherAdmin } from './machine';

function ofItsRows(aggregate: SQL): SQL<number> {
  return sql`(select ${aggregate} from payouts
    where run_id = payout_runs.id and status not in ('TAKEN_OUT', 'RECALLED'))`.mapWith(Number);
}

function selectRuns(
  tx: Transaction,
  where: SQL | undefined,
): Rows<{ run: PayoutRunRow; rows: number; total: number }> {
  return tx.db
    .select({
      run: payoutRuns,
      rows: ofItsRows(sql`count(*)`),
      total: ofItsRows(sql`coalesce(sum(amount), 0)`),
    })
    .from(payoutRuns)
    .where(where);
}

export async function listRuns(
  tx: Transaction,
  query: PayoutRunQuery,
): Promise<Page<PayoutRunItem>> {
  const where = and(
    matching(sql`fold(concat_ws(' ', ${payoutRuns.reference}, ${payoutRuns.month}))`, query.q),
    filter(payoutRuns.status, query.status),
    filter(payoutRuns.currency, query.currency),
  );
  const page = await listPage(tx, selectRuns(tx, where), {
    query,
    sorts: { createdAt: payoutRuns.createdAt, month: payoutRuns.month },
    id: payoutRuns.id,
  });
  return { ...page, items: page.items.map(({ run, ...sums }) => ({ ...run, ...sums })) };
}

export async function findRun({ db }: Transaction, id: string): Promise<PayoutRunRow> {
  return found(await db.select().from(payoutRuns).where(eq(payoutRuns.id, id)));
}

/** A changed IBAN is how a payout is stolen, so whoever approves a run is shown each. */
const isNewIban = sql<boolean>`(payouts.status = 'WAITING' and coalesce(payouts.iban <> (
  select earlier.paid_iban from statements earlier
  where earlier.organization_id = payouts.organization_id and earlier.paid_iban is not null
  order by earlier.paid_at desc limit 1
), false))`;

export async function getRun(tx: Transaction, id: string): Promise<PayoutRun> {
  const { run, rows, total } = found(await selectRuns(tx, eq(payoutRuns.id, id)));
  const isIts = eq(payouts.runId, id);
  const sums = await tx.db
    .select({ status: payouts.status, count: count(), total: sum(payouts.amount).mapWith(Number) })
    .from(payouts)
    .where(isIts)
    .groupBy(payouts.status);
  const isOwn = await needsAnotherAdmin(tx, run);
  const closed = {
    approve: isOwn,
    reject: sums.some(({ status }) => status === 'PAID'),
    close: true,
    submit: false,
    cancel: false,
  };
  const { actions } = withActions(tx, 'PayoutRun', payoutRunStates, run);
  return {
    ...run,
    rows,
    total,
    sums: PAYOUT_STATUSES.flatMap((status) => sums.filter((each) => each.status === status)),
    newIbans: await tx.db.$count(payouts, and(isIts, isNewIban)),
    needsAnotherAdmin: isOwn,
    actions: actions.filter(({ name }) => !closed[name]),
  };
}

type Selected = { row: PayoutRow; issuedAt: Date | null } & Pick<
  Payout,
  | 'organization'
  | 'month'
  | 'currency'
  | 'bankReference'
  | 'isNewIban'
  | 'hasPendingChange'
  | 'failedLastTime'
>;

function selectPayouts(tx: Transaction, where: SQL | undefined): Rows<Selected> {
  return tx.db
    .select({
      row: payouts,
      issuedAt: payoutRuns.issuedAt,
      organization: { id: organizations.id, name: organizations.name },
      month: statements.month,
      currency: statements.currency,
      bankReference: statements.bankReference,
      isNewIban,
      hasPendingChange,
      failedLastTime: sql<boolean>`(payouts.status = 'WAITING' and ${failedLastTime(sql`payouts.iban`)})`,
    })
    .from(payouts)
    .innerJoin(payoutRuns, eq(payoutRuns.id, payouts.runId))
    .innerJoin(statements, eq(statements.id, payouts.statementId))
    .innerJoin(organizations, eq(organizations.id, payouts.organizationId))
    .where(where);
}

function present({ row, issuedAt, bankReference, ...more }: Selected): Payout {
  const open = {
    'take-out': row.status === 'WAITING',
    answer: issuedAt !== null && row.status !== 'PAID' && row.status !== 'TAKEN_OUT',
  };
  return {
    ...row,
    ...more,
    bankReference: row.status === 'PAID' ? bankReference : null,
    actions: (['answer', 'take-out'] as const).filter((name) => open[name]),
  };
}

export async function listPayouts(
  tx: Transaction,
  runId: string,
  query: PayoutQuery,
): Promise<Page<Payout>> {
  await findRun(tx, runId);
  const { reference, legalTitle, iban, amount } = payouts;
  const where = and(
    eq(payouts.runId, runId),
    matching(
      sql`fold(concat_ws(' ', ${reference}, ${organizations.name}, ${legalTitle}, ${iban}))`,
      query.q,
    ),
    filter(payouts.status, query.status),
    filter(isNewIban, query.isNewIban),
  );
  const page = await listPage(tx, selectPayouts(tx, where), {
    query,
    sorts: { reference, organization: alphabetical(organizations.name), amount },
    id: payouts.id,
  });
  return { ...page, items: page.items.map(present) };
}

export async function allPayouts(tx: Transaction, where: SQL | undefined): Promise<Payout[]> {
  return (await selectPayouts(tx, where).orderBy(sql`${payouts.reference}`)).map(present);
}

export async function getPayout(tx: Transaction, id: string): Promise<Payout> {
  return found(await allPayouts(tx, eq(payouts.id, id)));
}
