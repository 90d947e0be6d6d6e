import { and, count, eq, inArray, isNull, lte, ne, or, sql, type SQL } from 'drizzle-orm';
import { OBSTACLES } from '../../../../shared/accounting/payouts/enums';
import type {
  Candidate,
  CandidateQuery,
  RunPreview,
  RunScope,
} from '../../../../shared/accounting/payouts/schemas';
import type { Page } from '../../../../shared/api';
import type { Transaction } from '../../../platform/context';
import { uuidArray } from '../../../platform/db/uuid-array';
import { alphabetical, filter, listPage, matching, type Rows } from '../../../platform/lists';
import { statements } from '../../../schema/ledger';
import { organizations } from '../../../schema/organizations';
import { approvedIban, obstacleOf } from '../statements/obstacles';
import { statementTotal } from '../statements/queries';

/** The statements that a run considers: it pays those with no obstacle, and leaves out the others. */

/** A sole trader has no legal title, and is paid under the organization's name. */
const payee = sql<string>`coalesce(${organizations.legalTitle}, ${organizations.name})`;

export const hasPendingChange = sql<boolean>`coalesce(
  jsonb_exists_any(${organizations.pendingChange}, array['iban', 'legalTitle']), false)`;

/** The bank's latest answer about this IBAN of the statement's organization is a failure, and nothing has been paid to it since. */
export function failedLastTime(iban: SQL): SQL<boolean> {
  return sql`coalesce((select answered.status = 'FAILED' and not exists (
      select from statements paid where paid.organization_id = answered.organization_id
        and paid.paid_iban = answered.iban and paid.paid_at > answered.created_at)
    from payouts answered
    where answered.organization_id = ${statements.organizationId} and answered.iban = ${iban}
      and answered.status in ('PAID', 'FAILED')
    order by answered.created_at desc, answered.status desc limit 1), false)`;
}

const ofOrganization = eq(organizations.id, statements.organizationId);

export function isCandidate({ month, currency }: RunScope): SQL | undefined {
  return and(
    eq(statements.currency, currency),
    lte(statements.month, month),
    inArray(statements.status, ['OPEN', 'CLOSED']),
    // A statement that closed at zero stays closed for good, and is named in its own month only.
    or(eq(statements.month, month), isNull(statements.total), ne(statements.total, 0)),
  );
}

function selectCandidates(tx: Transaction, where: SQL | undefined): Rows<Candidate> {
  return tx.db
    .select({
      id: statements.id,
      organization: { id: organizations.id, name: organizations.name },
      month: statements.month,
      legalTitle: payee,
      iban: approvedIban,
      total: statementTotal,
      currency: statements.currency,
      obstacle: obstacleOf(tx),
      hasPendingChange,
      failedLastTime: failedLastTime(approvedIban),
    })
    .from(statements)
    .innerJoin(organizations, ofOrganization)
    .where(where);
}

const inOrder = sql`(${alphabetical(organizations.name)}, ${statements.month})`;

export function listCandidates(tx: Transaction, query: CandidateQuery): Promise<Page<Candidate>> {
  const where = and(
    isCandidate(query),
    matching(
      sql`fold(concat_ws(' ', ${organizations.name}, ${organizations.legalTitle}))`,
      query.q,
    ),
    filter(sql`coalesce(${obstacleOf(tx)}, 'NONE')`, query.obstacle),
  );
  return listPage(tx, selectCandidates(tx, where), {
    query,
    sorts: { organization: inOrder, total: statementTotal },
    id: statements.id,
  });
}

export async function payableOf(
  tx: Transaction,
  scope: RunScope,
  organizationIds: string[],
): Promise<Candidate[]> {
  const where = and(
    isCandidate(scope),
    sql`${statements.organizationId} = any(${uuidArray(organizationIds)})`,
    isNull(obstacleOf(tx)),
  );
  return selectCandidates(tx, where).orderBy(inOrder);
}

export async function previewRun(tx: Transaction, scope: RunScope): Promise<RunPreview> {
  const groups = await tx.db
    .select({
      obstacle: obstacleOf(tx),
      count: count(),
      total: sql`sum(${statementTotal})`.mapWith(Number),
    })
    .from(statements)
    .innerJoin(organizations, ofOrganization)
    .where(isCandidate(scope))
    .groupBy(sql`1`);
  return {
    ready: groups.find(({ obstacle }) => !obstacle) ?? { count: 0, total: 0 },
    leftOut: OBSTACLES.flatMap((obstacle) =>
      groups.filter((each) => each.obstacle === obstacle).map((each) => ({ ...each, obstacle })),
    ),
  };
}
