import { changeInput } from '../../../../shared/booking/reservations/change-schemas';
import { addDays, addMonths, localDateAt, monthAfter, monthOf } from '../../../../shared/dates';
import { departureOf } from '../../../../shared/offer/quota/rules';
import { isSameTime, type When } from '../../../../shared/offer/quota/when';
import { MONTHS_AHEAD } from '../../../../shared/operations/self-service/rules';
import type { Transaction } from '../../../platform/context';
import { conflict } from '../../../platform/refusal';
import type { ReservationRow } from '../../../schema/reservations';
import { changeReservation } from '../../booking/reservations/change';
import { lockReservation } from '../../booking/reservations/record';
import {
  type Alternative,
  alternativesOn,
  departureGone,
} from '../departure-cancellations/alternatives';
import { askTheOperator, bookingChanged, rightsOf } from './rights';
import { tellStaffIfOwing } from './tell-staff';

/** The months in which a guest may look for another departure, this one first. */
export function monthsOpenTo({ timeZone }: ReservationRow, now: Date): string[] {
  const first = `${monthOf(localDateAt(now, timeZone))}-01`;
  return Array.from({ length: MONTHS_AHEAD + 1 }, (_, index) => monthOf(addMonths(first, index)));
}

export function movesIn(
  tx: Transaction,
  row: ReservationRow,
  month: string,
): Promise<Alternative[]> {
  const days = { from: `${month}-01`, to: addDays(`${monthAfter(month)}-01`, -1) };
  return alternativesOn(tx, row, days, 'REPRICE');
}

export async function findMove(
  tx: Transaction,
  row: ReservationRow,
  wanted: When,
): Promise<Alternative | undefined> {
  if (!monthsOpenTo(row, tx.now).includes(monthOf(wanted.date))) return undefined;
  const moves = await alternativesOn(tx, row, { from: wanted.date, to: wanted.date }, 'REPRICE');
  return moves.find(({ departure }) => isSameTime(departure, wanted));
}

/** Makes the move that the guest was shown, or none. Asked again, it does nothing. */
export async function moveAsGuest(
  tx: Transaction,
  id: string,
  wanted: When,
  shown: { version: number; charged: number },
): Promise<void> {
  const row = await lockReservation(tx, id);
  const { isOpen, mayMove, product } = await rightsOf(tx, row);
  if (isOpen && isSameTime(departureOf(row), wanted)) return;
  if (!mayMove) throw conflict(askTheOperator);
  if (row.version !== shown.version) throw conflict(bookingChanged);
  const move = await findMove(tx, row, wanted);
  if (!move) throw conflict(departureGone);
  const { packageId, date, time } = move.after;
  await changeReservation(
    tx,
    id,
    changeInput.parse({
      departure: { packageId, date, time },
      pricing: 'REPRICE',
      expectedCharge: shown.charged,
    }),
  );
  await tellStaffIfOwing(tx, row, product);
}
