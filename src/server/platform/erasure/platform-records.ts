import { and, eq, inArray, ne, sql } from 'drizzle-orm';
import { history, idempotencyKeys } from '../../schema/platform';
import { owned } from '../actor';
import type { Transaction } from '../context';
import { ERASED, mayMention, mentionedIn, type Person } from './mentions';
import { mentionOf, type TypedTexts } from './typed-texts';

/** Lets this transaction take text out of the append-only tables. Their triggers still refuse any other change. */
export async function allowErasure({ db }: Transaction): Promise<void> {
  await db.execute(sql`set local kervan.erasing = 'on'`);
}

export const historyTexts: TypedTexts = {
  table: history,
  columns: ['reason'],
  reservation: 'root_id',
  record: mentionOf('AUDIT', sql`subject_id`, sql`subject_name`, sql`'/audit?subject=' || subject`),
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

/** A client chooses its own keys, and may build them from the person. Other keys stay, or a retry would be done twice. */
export async function deleteIdempotencyKeys(tx: Transaction, person: Person): Promise<void> {
  const isOwned = owned(tx, idempotencyKeys.organizationId);
  const keys = await tx.db
    .select()
    .from(idempotencyKeys)
    .where(and(isOwned, mayMention(idempotencyKeys.key, person.identifiers)));
  for (const { actorId, key, resultId } of keys) {
    const isTheirs = person.reservationIds.some((id) => id === resultId);
    // A key joins its parts with dashes or underscores, which in a text would be part of the address.
    const readings = [key, ...[...key.matchAll(/[-_]/g)].map(({ index }) => key.slice(index + 1))];
    const hasAddress = readings.some((each) => each.toLowerCase().startsWith(person.address.hint));
    if (hasAddress || mentionedIn(key, isTheirs ? person.identifiers : [person.address]).length > 0)
      await tx.db
        .delete(idempotencyKeys)
        .where(and(eq(idempotencyKeys.actorId, actorId), eq(idempotencyKeys.key, key)));
  }
}
