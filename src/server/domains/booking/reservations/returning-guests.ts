import { and, desc, eq, isNotNull, ne, or, sql } from 'drizzle-orm';
import {
  lookupWords,
  type ReturningGuest,
  type ReturningGuestQuery,
} from '../../../../shared/booking/reservations/rebooking-schemas';
import { fold } from '../../../../shared/text';
import { owned } from '../../../platform/actor';
import type { Transaction } from '../../../platform/context';
import { ERASED } from '../../../platform/erasure/mentions';
import { contains } from '../../../platform/lists';
import { reservations } from '../../../schema/reservations';

const MOST_SUGGESTED = 6;

const COLUMNS = {
  name: reservations.contactName,
  phone: reservations.contactPhone,
  email: reservations.contactEmail,
};

/** Whether an earlier booking's contact says nothing that a later one does not. */
function repeats(earlier: ReturningGuest, later: ReturningGuest): boolean {
  return (
    fold(earlier.name) === fold(later.name) &&
    (earlier.email ?? later.email) === later.email &&
    (earlier.phone ?? later.phone) === later.phone
  );
}

/** The contacts of one organization's reservations, latest first. Nothing is stored for this, so an erasure ends it. */
export async function findReturningGuests(
  tx: Transaction,
  { organizationId, by, q }: ReturningGuestQuery,
): Promise<ReturningGuest[]> {
  const words = lookupWords(by, q);
  const [first, second = first] = words;
  if (!first) return [];

  const { id, locale, date, confirmedAt, requestedAt, channel } = reservations;
  const candidates = sql`reservations_mentioning(${organizationId}, containing(${first}), containing(${second}))`;
  const rows = await tx.db
    .select({ id, ...COLUMNS, locale, date })
    .from(reservations)
    .where(
      and(
        sql`${id} in (select unnest(${candidates}))`,
        owned(tx, reservations.organizationId),
        ne(reservations.contactName, ERASED),
        // Anyone can type anything into a storefront's hold.
        or(isNotNull(confirmedAt), isNotNull(requestedAt), eq(channel, 'DESK')),
        ...words.map((word) => contains(sql`fold(${COLUMNS[by]})`, word)),
      ),
    )
    .orderBy(desc(reservations.createdAt), desc(id));

  const guests: ReturningGuest[] = [];
  for (const row of rows) {
    if (guests.length === MOST_SUGGESTED) break;
    if (!guests.some((later) => repeats(row, later))) guests.push(row);
  }
  return guests;
}
