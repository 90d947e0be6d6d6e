import { and, eq } from 'drizzle-orm';
import type { MarkOutcome } from '../../../../shared/crew';
import { DAY } from '../../../../shared/dates';
import { defineMessage } from '../../../../shared/message';
import { DELIVERED_WITHIN } from '../../../../shared/operations/crew/limits';
import type { PartyMark } from '../../../../shared/operations/crew/schemas';
import { type Trouble, TROUBLE_WORDS } from '../../../../shared/operations/crew/words';
import { willTravel } from '../../../../shared/booking/reservations/will-travel';
import type { Transaction } from '../../../platform/context';
import { crewMarks } from '../../../schema/crew';
import type { ReservationRow } from '../../../schema/reservations';
import { runs, runSeats } from '../../../schema/runs';
import { storeAttendance } from '../../booking/reservations/attendance';
import { guestsOf, lockReservation } from '../../booking/reservations/record';
import { notify } from '../../messaging/notifications/notify';
import type { Holder } from './holder';
import { type Merge, merge } from './merge-rule';
import { openSeal, type Sealed } from './seal';
import { mayStillMark } from './taken-off';

/** Enough to tap each guest of the largest party several times. */
const MOST_FOR_A_PARTY = 2000;

const trouble = defineMessage<{ reference: string; outcome: Trouble }>('crew_mark', {
  en: ({ reference, outcome }) => `${reference}: ${TROUBLE_WORDS.en[outcome]}`,
  tr: ({ reference, outcome }) => `${reference}: ${TROUBLE_WORDS.tr[outcome]}`,
});

/** A departure that is retimed takes its runs along, and its guests have not moved. */
async function hasMoved(tx: Transaction, row: ReservationRow, sealed: Sealed): Promise<boolean> {
  if (row.date !== sealed.date) return true;
  if (row.startsAt.getTime() === sealed.startsAt) return false;
  const isStillAboard = and(
    eq(runSeats.runId, sealed.runId),
    eq(runSeats.reservationId, row.id),
    eq(runSeats.departsAt, row.startsAt),
  );
  return (await tx.db.$count(runSeats, isStillAboard)) === 0;
}

async function obstacleTo(
  tx: Transaction,
  holder: Holder,
  row: ReservationRow,
  sealed: Sealed,
  mark: { attendance: PartyMark['attendance']; at: Date },
): Promise<Trouble | undefined> {
  if (!willTravel(row)) return 'CANCELLED';
  if (await hasMoved(tx, row, sealed)) return 'MOVED';
  if (mark.at.getTime() < sealed.marksFrom) return 'WRONG_TIME';
  if (holder.expiresAt && mark.at >= holder.expiresAt) return 'LINK_ENDED';
  return (await mayStillMark(tx, holder, sealed, mark)) ? undefined : 'TAKEN_OFF';
}

/** History names the run for someone with a link, since a person's name there could not be erased. */
async function signedByRun(tx: Transaction, runId: string): Promise<Transaction> {
  if (tx.actor.kind === 'user') return tx;
  const [run] = await tx.db.select({ name: runs.name }).from(runs).where(eq(runs.id, runId));
  return { ...tx, actor: { ...tx.actor, name: run?.name } };
}

/** Runs in the supplier's scope. A mark that has been here before gets the outcome that it had then. */
export async function mergeMark(
  tx: Transaction,
  holder: Holder,
  deviceId: string,
  sent: PartyMark,
): Promise<MarkOutcome> {
  const sealed = openSeal(tx.secrets, holder.id, sent.seal);
  if (!sealed || tx.now.getTime() > sealed.startsAt + DELIVERED_WITHIN + 2 * DAY)
    return 'NOT_YOURS';
  const { reservationId, runId, runKind, date } = sealed;
  const row = await lockReservation(tx, reservationId);
  const earlier = await tx.db
    .select()
    .from(crewMarks)
    .where(eq(crewMarks.reservationId, reservationId))
    .orderBy(crewMarks.ordinal);
  const repeated = earlier.find(({ id }) => id === sent.id);
  if (repeated) return repeated.outcome;
  if (earlier.length >= MOST_FOR_A_PARTY) return 'TOO_MANY';

  const mark: PartyMark = sent.isScan ? { ...sent, attendance: 'CHECKED_IN' } : sent;
  const at = new Date(Math.min(Date.parse(mark.at), tx.now.getTime()));
  const ofTheDay = earlier.filter((each) => each.date === date);
  const obstacle = await obstacleTo(tx, holder, row, sealed, { ...mark, at });
  const { outcome, changed }: Merge = obstacle
    ? { outcome: obstacle, changed: [] }
    : merge(mark, { deviceId, runKind }, await guestsOf(tx, reservationId), ofTheDay);

  await storeAttendance(await signedByRun(tx, runId), row, changed, mark.attendance, at);
  const { organizationId, reference } = row;
  await tx.db.insert(crewMarks).values({
    ...{ organizationId, reservationId, runId, runKind, date, deviceId, outcome },
    id: mark.id,
    isScan: mark.isScan,
    attendance: mark.attendance,
    guestIds: changed.map(({ id }) => id),
    // A clock that is years behind must not make a time that cannot be stored.
    at: new Date(Math.max(at.getTime(), sealed.marksFrom - DELIVERED_WITHIN)),
    receivedAt: tx.now,
  });
  if (outcome !== 'MERGED' && !ofTheDay.some((each) => each.outcome === outcome))
    await notify(tx, trouble({ reference, outcome }), {
      audience: 'ORGANIZATION',
      organizationId,
      subject: 'Run',
      link: `/plan?date=${date}`,
    });
  return outcome;
}
