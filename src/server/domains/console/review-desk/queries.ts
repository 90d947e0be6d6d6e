import { and, eq, gt, inArray, isNull, ne, or, sql, type SQL } from 'drizzle-orm';
import type { Page } from '../../../../shared/api';
import type { ReviewKind } from '../../../../shared/console/review-desk/rules';
import type {
  NextReviewInput,
  ReviewItem,
  ReviewItemQuery,
} from '../../../../shared/console/review-desk/schemas';
import { localeOf } from '../../../../shared/language';
import { documentName } from '../../../../shared/suppliers/documents/kinds';
import { userOf } from '../../../platform/actor';
import type { Transaction } from '../../../platform/context';
import { uuidArray } from '../../../platform/db/uuid-array';
import { filter, listPage, matching, type Rows } from '../../../platform/lists';
import { found } from '../../../platform/refusal';
import { destinations } from '../../../schema/destinations';
import { documents } from '../../../schema/documents';
import { organizations } from '../../../schema/organizations';
import { products } from '../../../schema/products';
import { reviewAssignments } from '../../../schema/review-desk';
import { allowedKinds, loadReviewers, type Reviewer } from './reviewers';
import { waiting, waitingAmong } from './waiting';

interface Row extends Pick<
  ReviewItem,
  'id' | 'kind' | 'submittedAt' | 'reviewDueAt' | 'heldUntil'
> {
  organizationId: string | null;
  productId: string | null;
  assigneeId: string | null;
}

const { assigneeId, heldUntil } = reviewAssignments;

/** An item is free again once its hold lapses, or its assignee can no longer decide on it. */
function isInForce(
  { now }: Transaction,
  kinds: ReviewKind[],
  reviewers: Reviewer[],
): SQL | undefined {
  const deciding = (kind: ReviewKind): string[] =>
    reviewers.filter((each) => each.kinds.includes(kind)).map(({ id }) => id);
  return and(
    eq(reviewAssignments.recordId, waiting.id),
    eq(reviewAssignments.submittedAt, waiting.submittedAt),
    or(isNull(heldUntil), gt(heldUntil, now)),
    or(...kinds.map((kind) => and(eq(waiting.kind, kind), inArray(assigneeId, deciding(kind))))),
  );
}

/** It reads no names. PostgreSQL leaves out the joins that only a search needs. */
function selectWaiting(
  tx: Transaction,
  kinds: ReviewKind[],
  reviewers: Reviewer[],
  where: SQL | undefined,
): Rows<Row> {
  return tx.db
    .select({ ...waiting, assigneeId, heldUntil })
    .from(waitingAmong(kinds))
    .leftJoin(reviewAssignments, isInForce(tx, kinds, reviewers))
    .leftJoin(organizations, eq(organizations.id, waiting.organizationId))
    .leftJoin(products, eq(products.id, waiting.productId))
    .leftJoin(documents, eq(documents.id, waiting.id))
    .leftJoin(destinations, eq(destinations.id, waiting.id))
    .where(where);
}

/** The names of the rows' records, products and organizations, by id. */
async function namesOf(tx: Transaction, rows: Row[]): Promise<Map<string | null, string>> {
  const names = new Map<string | null, string>();
  const idsOf = (kind: ReviewKind): string[] =>
    rows.filter((row) => row.kind === kind).map(({ id }) => id);
  for (const [table, ids] of [
    [organizations, rows.flatMap(({ organizationId }) => organizationId ?? [])],
    [products, rows.flatMap(({ productId }) => productId ?? [])],
    [destinations, idsOf('DESTINATION')],
  ] as const) {
    if (ids.length === 0) continue;
    const named = tx.db.select({ id: table.id, name: table.name }).from(table);
    for (const { id, name } of await named.where(inArray(table.id, ids))) names.set(id, name);
  }
  const documentIds = idsOf('DOCUMENT');
  if (documentIds.length === 0) return names;
  for (const row of await tx.db.select().from(documents).where(inArray(documents.id, documentIds)))
    names.set(row.id, documentName(row, localeOf(tx.language)));
  return names;
}

async function present(tx: Transaction, rows: Row[], reviewers: Reviewer[]): Promise<ReviewItem[]> {
  const names = await namesOf(tx, rows);
  const named = (id: string): { id: string; name: string } => ({ id, name: names.get(id) ?? '' });
  return rows.map((row) => ({
    ...row,
    name: named(row.productId ?? row.id).name,
    organization: row.organizationId ? named(row.organizationId) : null,
    overdue: row.reviewDueAt < tx.now,
    assignee: reviewers.find(({ id }) => id === row.assigneeId) ?? null,
  }));
}

export async function listReviewItems(
  tx: Transaction,
  query: ReviewItemQuery,
): Promise<Page<ReviewItem>> {
  const kinds = allowedKinds(tx, query.kind);
  const reviewers = await loadReviewers(tx);
  const me = userOf(tx).id;
  const assigned = {
    ME: eq(assigneeId, me),
    NOBODY: isNull(assigneeId),
    OTHERS: ne(assigneeId, me),
  };
  const searched = sql`concat_ws(' ', ${organizations.searchText}, ${products.searchText},
    ${documents.searchText}, ${destinations.searchText})`;
  const where = and(
    matching(searched, query.q),
    query.assignedTo && assigned[query.assignedTo],
    filter(sql`(${waiting.reviewDueAt} < ${tx.now.toISOString()}::timestamptz)`, query.overdue),
  );
  const { items, total } = await listPage(tx, selectWaiting(tx, kinds, reviewers, where), {
    query,
    sorts: { reviewDueAt: waiting.reviewDueAt, submittedAt: waiting.submittedAt },
    id: waiting.id,
  });
  return { items: await present(tx, items, reviewers), total };
}

/** An item that has been decided, or is of a kind outside the caller's duties, does not exist. */
export async function getReviewItem(tx: Transaction, id: string): Promise<ReviewItem> {
  const reviewers = await loadReviewers(tx);
  const rows = await selectWaiting(tx, allowedKinds(tx), reviewers, eq(waiting.id, id));
  return found(await present(tx, rows, reviewers));
}

/** The item with the oldest deadline that is the caller's own or nobody's. */
export async function firstOpenItem(
  tx: Transaction,
  { kind, skip }: NextReviewInput,
): Promise<ReviewItem | undefined> {
  const reviewers = await loadReviewers(tx);
  const isOpen = and(
    or(isNull(assigneeId), eq(assigneeId, userOf(tx).id)),
    sql`${waiting.id} <> all (${uuidArray(skip)})`,
  );
  const rows = await selectWaiting(tx, allowedKinds(tx, kind), reviewers, isOpen)
    .orderBy(waiting.reviewDueAt, waiting.id)
    .limit(1)
    .offset(0);
  return (await present(tx, rows, reviewers))[0];
}
