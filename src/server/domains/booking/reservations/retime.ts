import { and, eq, inArray, sql } from 'drizzle-orm';
import { pickUpAtOf, pickUpAtSameMoment } from '../../../../shared/booking/reservations/pick-up';
import { localTimeAt } from '../../../../shared/dates';
import type { Job, Transaction } from '../../../platform/context';
import { recordHistories, type Snapshot } from '../../../platform/history';
import { type ReservationRow, reservations } from '../../../schema/reservations';
import { senderOf } from '../../messaging/allowances/mail';
import { keepClaims } from '../../offer/quota/seats';
import { expectsNews, tellGuest } from './announce';
import { reservationChanged } from './domain-events';
import { requestDeadline } from './machine';
import { aboutReservation, asOfNow, lockReservation, updateReservation } from './record';
import { nextReminder } from './reminders';
import { leaveAgentNews } from './tell-agent';

/** What happens to reservations when their departure gets another time. No price is touched. */

export interface Retimed {
  before: ReservationRow;
  row: ReservationRow;
}

/** Nothing waits beyond the start. An option or a request that was kept until the start still is. */
function lapseTimeOf({ before, row }: Retimed, now: Date): Date | null {
  const { expiresAt, startsAt, status } = row;
  if (!expiresAt) return null;
  if (expiresAt > startsAt) return startsAt;
  if (expiresAt < before.startsAt) return expiresAt;
  if (status === 'PENDING_CONFIRMATION') {
    const deadline = requestDeadline(row, row.requestedAt ?? now);
    return deadline > expiresAt ? deadline : expiresAt;
  }
  return row.isOption ? startsAt : expiresAt;
}

/**
 * The caller has locked the reservations, and moves their pools and their resources. The `fetched`
 * keep their pick-up time.
 */
export async function retimeReservations(
  tx: Transaction,
  rows: ReservationRow[],
  { time, startsAt, fetched }: { time: string; startsAt: Date; fetched: ReadonlySet<string> },
): Promise<Retimed[]> {
  const latest = sql`greatest(${reservations.promisedStart}, ${reservations.startsAt})`;
  const updated = await tx.db
    .update(reservations)
    .set({
      time,
      startsAt,
      lastEntryAt: startsAt,
      promisedStart: sql`case when ${latest} > ${startsAt.toISOString()} then ${latest} end`,
      version: sql`${reservations.version} + 1`,
      updatedAt: tx.now,
    })
    .where(
      inArray(
        reservations.id,
        rows.map(({ id }) => id),
      ),
    )
    .returning();
  const byId = new Map(updated.map((row) => [row.id, row]));

  const retimed: Retimed[] = [];
  for (const before of rows) {
    let row = byId.get(before.id) ?? before;
    if (fetched.has(row.id))
      row = await updateReservation(tx, row.id, { pickUp: pickUpAtSameMoment(before, startsAt) });
    const expiresAt = lapseTimeOf({ before, row }, tx.now);
    if (expiresAt?.getTime() !== row.expiresAt?.getTime()) {
      const remindAt = row.remindAt && nextReminder({ ...row, expiresAt }, tx.now);
      row = await updateReservation(tx, row.id, { expiresAt, remindAt });
      await keepClaims(tx, row.id, expiresAt);
    }
    retimed.push({ before, row });
  }
  return retimed;
}

/** Two retimings in quick succession make one message, and none if the second undoes the first. */
async function tellOfNewTime(tx: Transaction, id: string, reason: string | null): Promise<void> {
  const { toldStart, pickUp } = await lockReservation(tx, id);
  if (!toldStart) return;
  const row = asOfNow(await updateReservation(tx, id, { toldStart: null }), tx.now);
  if (!expectsNews(row) || toldStart.getTime() === row.startsAt.getTime()) return;
  // This message gives the planned pick-up too, so one that is still to be sent for it is not needed.
  if (pickUp?.planned?.isTold === false)
    await updateReservation(tx, id, {
      pickUp: { ...pickUp, planned: { ...pickUp.planned, isTold: true } },
    });
  // A party learns its pick-up when it is confirmed, and has no use for one that is over.
  const needsPickUp = row.status === 'CONFIRMED' && (pickUpAtOf(row) ?? row.startsAt) > tx.now;
  await tellGuest(tx, row, 'reservation_retimed', reason, {
    formerTime: localTimeAt(toldStart, row.timeZone),
    ...(!needsPickUp && { pickUp: '' }),
  });
}

/** Writing hundreds of messages takes seconds, and the product takes no booking while it is locked. */
export const tellOfNewTimes: Job<{ reservationIds: string[]; reason: string | null }> = {
  name: 'tell-of-new-times',
  async run(context, { reservationIds, reason }) {
    for (const id of reservationIds)
      await context.transaction((tx) => tellOfNewTime(tx, id, reason));
  },
};

function snapshot(row: ReservationRow): Snapshot {
  const at = pickUpAtOf(row);
  return { time: row.time, pickUpTime: at && localTimeAt(at, row.timeZone) };
}

/** Writes the histories, and tells resellers, agents and guests. All had the same start. */
export async function announceRetimed(
  tx: Transaction,
  retimed: Retimed[],
  reason: string | null,
): Promise<void> {
  const [first] = retimed;
  if (!first) return;
  await recordHistories(
    tx,
    retimed.map(({ before, row }) => [
      aboutReservation(row),
      { action: 'retime', before: snapshot(before), after: snapshot(row), reason },
    ]),
  );
  for (const { row } of retimed) {
    if (row.partnerId) await tx.emit(reservationChanged, { reservation: row, seatDates: [] });
    if (expectsNews(row)) await leaveAgentNews(tx, row, 'CHANGED');
  }

  const { organizationId, startsAt } = first.before;
  const reservationIds = retimed.flatMap(({ row }) => (expectsNews(row) ? row.id : []));
  await tx.db
    .update(reservations)
    .set({ toldStart: sql`coalesce(${reservations.toldStart}, ${startsAt.toISOString()})` })
    .where(
      and(
        eq(reservations.organizationId, organizationId),
        inArray(reservations.id, reservationIds),
      ),
    );
  // Repeated messages of a sender that is not approved have an allowance, which a job would not count.
  if ((await senderOf(tx, organizationId)).standing === 'APPROVED')
    await tx.enqueue(tellOfNewTimes, { reservationIds, reason });
  else for (const id of reservationIds) await tellOfNewTime(tx, id, reason);
}
