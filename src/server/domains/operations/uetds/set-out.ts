import { and, eq, inArray, isNotNull, isNull, lte, sql } from 'drizzle-orm';
import { after, DAY } from '../../../../shared/dates';
import { originOf } from '../../../../shared/operations/runs/day';
import { willTravel } from '../../../../shared/booking/reservations/will-travel';
import type { Transaction } from '../../../platform/context';
import { guests, type ReservationRow, reservations } from '../../../schema/reservations';
import { runs, runSeats } from '../../../schema/runs';
import { filingRiders, filings, type FilingSettingsRow } from '../../../schema/uetds';
import { lockResources } from '../../offer/resources/fleet';
import { lockFiling, readEntries } from './lists';
import { activeSettingsOf } from './settings';

/**
 * A flight is often cancelled, moved or retimed once its guests are on the bus. The plan then
 * forgets that ride, but they are still travelling, so the filing keeps a record of its own.
 */

type Rider = typeof filingRiders.$inferInsert;

/** On a ride that has begun, a guest with no mark is on board from the time of their pick-up. */
async function guestsAboard({ db, now }: Transaction, parties: ReservationRow[]): Promise<Rider[]> {
  const byId = new Map(parties.map((party) => [party.id, party]));
  const rows = await db
    .select({
      seat: runSeats,
      setOutAt: runs.startsAt,
      guestId: guests.id,
      mark: guests.attendance,
    })
    .from(runSeats)
    .innerJoin(runs, eq(runs.id, runSeats.runId))
    .innerJoin(guests, eq(guests.reservationId, runSeats.reservationId))
    .where(
      and(
        inArray(runSeats.reservationId, [...byId.keys()]),
        eq(runs.kind, 'RIDE'),
        isNotNull(runs.publishedAt),
        lte(runs.startsAt, now),
        isNull(guests.cancelledAt),
      ),
    );
  return rows.flatMap(({ seat, setOutAt, guestId, mark }) => {
    const { organizationId, runId, departsAt, origin, ownAt, stopAt } = seat;
    const party = byId.get(seat.reservationId);
    if (party?.startsAt.getTime() !== departsAt.getTime() || originOf(party) !== origin) return [];
    if (seat.guestIds && !seat.guestIds.includes(guestId)) return [];
    const isAboard = mark ? mark === 'CHECKED_IN' : (ownAt ?? stopAt ?? setOutAt) <= now;
    return isAboard ? { organizationId, runId, guestId, setOutAt } : [];
  });
}

/** The usual route comes from the run's first party, which may be the one that is leaving. */
async function keepRoute(
  tx: Transaction,
  settings: FilingSettingsRow,
  runId: string,
): Promise<void> {
  if ((await tx.db.$count(filingRiders, eq(filingRiders.runId, runId))) > 0) return;
  // A change locks resources before it comes here, and a cancellation after.
  await lockResources(tx, settings.organizationId);
  const [entry] = await readEntries(tx, settings, { runId });
  if (!entry?.list) return;
  const { id, route, isClosed } = await lockFiling(tx, settings, entry);
  if (!route && !isClosed)
    await tx.db.update(filings).set({ route: entry.list.route }).where(eq(filings.id, id));
}

/** Call it before one supplier's locked reservations change, and before any pool is locked. */
export async function noteWhoSetOut(tx: Transaction, parties: ReservationRow[]): Promise<void> {
  const near = parties.filter((row) => willTravel(row) && row.startsAt <= after(tx.now, DAY));
  const settings = near[0] && (await activeSettingsOf(tx, near[0].organizationId));
  if (!settings) return;
  const aboard = await guestsAboard(tx, near);
  for (const runId of new Set(aboard.map((rider) => rider.runId).sort()))
    await keepRoute(tx, settings, runId);
  if (aboard.length > 0) await tx.db.insert(filingRiders).values(aboard).onConflictDoNothing();

  // Someone who was taken to be on board at a retiming may since have been marked as a no-show.
  await tx.db.delete(filingRiders).where(sql`(${filingRiders.runId}, ${filingRiders.guestId}) in (
    select seat.run_id, guest.id from guests guest
    join reservations reservation on reservation.id = guest.reservation_id
    join run_seats seat on seat.reservation_id = reservation.id and seat.departs_at = reservation.starts_at
    where guest.attendance = 'NO_SHOW' and reservation.id in ${near.map(({ id }) => id)})`);
}

/** A ride that is removed with guests on board still went, so its trip stays on file as it is. */
export async function keepTripsUnderWay(tx: Transaction, runIds: string[]): Promise<void> {
  const { db } = tx;
  const seated = db
    .select({ id: runSeats.reservationId })
    .from(runSeats)
    .where(inArray(runSeats.runId, runIds));
  await noteWhoSetOut(
    tx,
    await db.select().from(reservations).where(inArray(reservations.id, seated)),
  );
  const underWay = db
    .select({ id: filingRiders.runId })
    .from(filingRiders)
    .where(inArray(filingRiders.runId, runIds));
  await db.update(filings).set({ isClosed: true }).where(inArray(filings.runId, underWay));
}
