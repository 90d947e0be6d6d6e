import { and, eq, inArray, lte, sql, type SQL } from 'drizzle-orm';
import { after, DAY } from '../../../../shared/dates';
import { DAYS_KEPT } from '../../../../shared/operations/uetds/passengers';
import { owned } from '../../../platform/actor';
import type { Job, Transaction } from '../../../platform/context';
import { type DetailsRow, filingRiders, filings, passengerDetails } from '../../../schema/uetds';

/** The Ministry's words may repeat a name or a number, and the digest is made from them. */
const FORGOTTEN = { digest: null, refusals: [], failure: null };
const holdsTraces = sql`(${filings.digest} is not null or ${filings.refusals} <> '[]' or ${filings.failure} is not null)`;

/** Leaves `guests` alone: the answers there belong to the product's own questions. */
export const dropPassengerDetails: Job<null> = {
  name: 'drop-passenger-details',
  schedule: '47 * * * *',
  run: (context) =>
    context.transaction(async ({ db, now }) => {
      const before = after(now, -DAYS_KEPT * DAY);
      await db.delete(passengerDetails).where(sql`(
        select least(reservation.last_entry_at, reservation.cancelled_at, guest.cancelled_at)
        from guests guest join reservations reservation on reservation.id = guest.reservation_id
        where guest.id = ${passengerDetails.guestId}) <= ${before.toISOString()}`);
      await db
        .update(filings)
        .set(FORGOTTEN)
        .where(and(lte(filings.startsAt, before), holdsTraces));
      // The route that was kept for them may begin at a guest's own address.
      const dropped = await db
        .delete(filingRiders)
        .where(lte(filingRiders.setOutAt, before))
        .returning({ runId: filingRiders.runId });
      await db
        .update(filings)
        .set({ route: null })
        .where(inArray(filings.runId, [...new Set(dropped.map(({ runId }) => runId))]));
    }),
};

type Given = Pick<DetailsRow, 'firstName' | 'lastName' | 'sex' | 'nationality' | 'number'>;

const { firstName, lastName, sex, nationality, number } = passengerDetails;
const GIVEN = { firstName, lastName, sex, nationality, number };

export function detailsGivenFor(tx: Transaction, reservationId: string): Promise<Given[]> {
  return tx.db
    .select(GIVEN)
    .from(passengerDetails)
    .where(eq(passengerDetails.reservationId, reservationId))
    .orderBy(lastName, firstName);
}

/** Someone who has travelled stays on the Ministry's file, so a run that has set out with them is no longer followed. */
async function eraseFromFilings(tx: Transaction, theirRunIds: SQL): Promise<void> {
  const isOwn = owned(tx, filings.organizationId);
  await tx.db
    .update(filings)
    .set({ isClosed: true, route: null })
    .where(and(isOwn, sql`${filings.runId} in (${theirRunIds})`, lte(filings.startsAt, tx.now)));
  // A refusal may name someone who has since left the run. Those that still hold come back with the next attempt.
  await tx.db
    .update(filings)
    .set(FORGOTTEN)
    .where(and(isOwn, sql`${filings.refusals} <> '[]'`));
}

/** Gives what it erased, so that mentions of it elsewhere can be found. */
export async function erasePassengerDetails(tx: Transaction, ids: string[]): Promise<Given[]> {
  if (ids.length === 0) return [];
  await eraseFromFilings(
    tx,
    sql`select run_id from run_seats where reservation_id in ${ids}
      union select run_id from filing_riders join guests on guests.id = guest_id where reservation_id in ${ids}`,
  );
  return tx.db
    .delete(passengerDetails)
    .where(inArray(passengerDetails.reservationId, ids))
    .returning(GIVEN);
}

export function eraseCrewFromFilings(tx: Transaction, resourceId: string): Promise<void> {
  return eraseFromFilings(
    tx,
    sql`select id from runs where ${resourceId}::uuid in (driver_id, guide_id)`,
  );
}
