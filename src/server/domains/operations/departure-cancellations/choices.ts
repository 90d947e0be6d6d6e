import { and, eq, isNull, lte, or } from 'drizzle-orm';
import { changeInput } from '../../../../shared/booking/reservations/change-schemas';
import { localDateAt } from '../../../../shared/dates';
import { fixedMessage } from '../../../../shared/message';
import { departureOf } from '../../../../shared/offer/quota/rules';
import { isSameTime, type When } from '../../../../shared/offer/quota/when';
import { owned } from '../../../platform/actor';
import type { Context, Transaction } from '../../../platform/context';
import { conflict } from '../../../platform/refusal';
import {
  type CancellationItem,
  cancellationItems,
  type CancellationRow,
} from '../../../schema/departure-cancellations';
import { type ReservationRow, reservations } from '../../../schema/reservations';
import { tellGuest } from '../../booking/reservations/announce';
import { awaitChoice } from '../../booking/reservations/await-choice';
import { reasonIn, runAsking } from '../../booking/reservations/cancelled-departure';
import { changeReservation } from '../../booking/reservations/change';
import { lockReservation } from '../../booking/reservations/record';
import { type Alternative, alternativesOn, departureGone } from './alternatives';
import { reasonForHistory } from './reason';
import { refundInFull } from './refund-in-full';

/** Guests who choose for themselves. Every answer is given under the reservation's lock, so only the first counts. */

const choiceClosed = fixedMessage('choice_closed', {
  en: 'The time to choose is over.',
  tr: 'Seçim süresi doldu.',
});

type Answer = Partial<Pick<CancellationItem, 'outcome' | 'decidedBy' | 'moveTo' | 'refund'>>;

async function storeAnswer(tx: Transaction, reservationId: string, answer: Answer): Promise<void> {
  await tx.db
    .update(cancellationItems)
    .set(answer)
    .where(
      and(
        eq(cancellationItems.reservationId, reservationId),
        eq(cancellationItems.outcome, 'ASKED'),
      ),
    );
}

/** The caller has locked the reservation, and marks its item as asked. */
export async function askGuest(
  tx: Transaction,
  before: ReservationRow,
  run: CancellationRow,
  chooseBy: Date,
): Promise<void> {
  // Staff may have moved it here from another cancelled departure since the last sweep.
  await storeAnswer(tx, before.id, { outcome: 'SKIPPED' });
  const row = await awaitChoice(tx, before, chooseBy, reasonForHistory(run));
  await tellGuest(tx, row, 'reservation_choice', reasonIn(run, row.locale), {
    isDepartureOff: true,
  });
}

export function isTooLateToChoose({ chooseBy }: ReservationRow, now: Date): boolean {
  return chooseBy !== null && chooseBy <= now;
}

/** The later departures on the offered days that have room for the party now, at its price. */
export async function offeredTo(
  tx: Transaction,
  row: ReservationRow,
  { offeredDays }: CancellationRow,
): Promise<Alternative[]> {
  const today = localDateAt(tx.now, row.timeZone);
  const offered: Alternative[] = [];
  for (const day of (offeredDays ?? []).filter((each) => each >= today))
    offered.push(...(await alternativesOn(tx, row, { from: day, to: day }, 'KEEP')));
  return offered.filter(
    ({ after }) => after.startsAt > row.startsAt && after.charged === row.charged,
  );
}

/** Asked again for the departure that the party has by now, it does nothing. */
export async function chooseDeparture(tx: Transaction, id: string, wanted: When): Promise<void> {
  const row = await lockReservation(tx, id);
  const run = await runAsking(tx, row);
  if (!run && row.status === 'CONFIRMED' && isSameTime(departureOf(row), wanted)) return;
  if (!run || isTooLateToChoose(row, tx.now)) throw conflict(choiceClosed);
  const offeredDays = run.offeredDays?.filter((day) => day === wanted.date) ?? [];
  const offered = await offeredTo(tx, row, { ...run, offeredDays });
  const chosen = offered.find(({ departure }) => isSameTime(departure, wanted));
  if (!chosen) throw conflict(departureGone);

  const { packageId, date, time } = chosen.after;
  await changeReservation(
    tx,
    id,
    changeInput.parse({ departure: { packageId, date, time }, expectedCharge: row.charged }),
  );
  await storeAnswer(tx, id, { outcome: 'MOVED', decidedBy: 'GUEST', moveTo: { date, time } });
}

/** Asked again, it does nothing. Nor does it cancel a reservation that has been moved meanwhile. */
export async function chooseRefund(tx: Transaction, id: string): Promise<void> {
  const row = await lockReservation(tx, id);
  const run = await runAsking(tx, row);
  if (!run && row.status === 'CANCELLED') return;
  if (!run) throw conflict(choiceClosed);
  const outcome = await refundInFull(tx, row, run, { tellSupplier: true });
  await storeAnswer(tx, id, { ...outcome, decidedBy: 'GUEST' });
}

async function endChoice(tx: Transaction, id: string): Promise<void> {
  const row = await lockReservation(tx, id);
  const run = await runAsking(tx, row);
  if (!run) return storeAnswer(tx, id, { outcome: 'SKIPPED' });
  if (!isTooLateToChoose(row, tx.now)) return;
  // No screen of staff's is open at the deadline, and a refund in cash is theirs to pay.
  const outcome = await refundInFull(tx, row, run, { tellSupplier: true });
  await storeAnswer(tx, id, { ...outcome, decidedBy: 'DEADLINE' });
}

/** Refunds those who have let the deadline pass, and closes the items of those whom staff have dealt with. */
export async function endChoices(context: Context): Promise<void> {
  const due = await context.transaction((tx) =>
    tx.db
      .select({ id: reservations.id })
      .from(cancellationItems)
      .innerJoin(reservations, eq(reservations.id, cancellationItems.reservationId))
      .where(
        and(
          owned(tx, cancellationItems.organizationId),
          eq(cancellationItems.outcome, 'ASKED'),
          or(isNull(reservations.chooseBy), lte(reservations.chooseBy, tx.now)),
        ),
      )
      .orderBy(cancellationItems.id),
  );
  for (const { id } of due) await context.transaction((tx) => endChoice(tx, id));
}
