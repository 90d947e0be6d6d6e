import { and, eq, inArray, ne, sql } from 'drizzle-orm';
import { history, idempotencyKeys } from '../../schema/platform';
import { owned } from '../actor';
import type { Transaction } from '../context';
import { ERASED, type Identifier, mayMention, mentionedIn } from './mentions';
import type { TypedTexts } from './typed-texts';

/** Lets this transaction take text out of the append-only tables. Their triggers still refuse any other change. */
export async function allowErasure({ db }: Transaction): Promise<void> {
  await db.execute(sql`set local kervan.erasing = 'on'`);
}

export const historyTexts: TypedTexts = {
  table: history,
  columns: ['reason'],
  reservation: 'root_id',
  about: sql`stored.subject_name`,
  where: sql`reason is not null`,
  isOrganizations: sql`(subject in ('Reservation', 'Contact')
    or actor_id in (select id from users where users.organization_id = stored.organization_id))`,
};

/** Erases every reason on the timelines of these records. */
export async function eraseReasons({ db }: Transaction, rootIds: string[]): Promise<void> {
  await db
    .update(history)
    .set({ reason: ERASED })
    .where(and(inArray(history.rootId, rootIds), ne(history.reason, '')));
}

/** A client chooses its own keys, and may build them from an address. */
export async function deleteIdempotencyKeys(
  tx: Transaction,
  identifiers: Identifier[],
): Promise<void> {
  const isOwned = owned(tx, idempotencyKeys.organizationId);
  const keys = await tx.db
    .selectDistinct({ key: idempotencyKeys.key })
    .from(idempotencyKeys)
    .where(and(isOwned, mayMention(idempotencyKeys.key, identifiers)));
  const isBuiltFromThem = (key: string): boolean =>
    mentionedIn(key, identifiers).length > 0 ||
    identifiers.some(({ kind, hint }) => kind === 'email' && key.toLowerCase().includes(hint));
  for (const { key } of keys.filter((each) => isBuiltFromThem(each.key)))
    await tx.db.delete(idempotencyKeys).where(and(isOwned, eq(idempotencyKeys.key, key)));
}
