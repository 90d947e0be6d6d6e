import type { Transaction } from '../../../platform/context';
import { defineEvent } from '../../../platform/domain-events';
import { type Happening, isChange, recordHistory } from '../../../platform/history';
import type { PaymentRow } from '../../../schema/ledger';
import type { ReservationRow } from '../../../schema/reservations';
import { aboutReservation } from './record';

export interface ReservationChange {
  /** A new reservation is announced just before it is written, so a listener cannot read its row. */
  reservation: Pick<ReservationRow, 'organizationId' | 'productId' | 'partnerId' | 'partnerUuid'>;
  /** The travel dates on which the change may have taken seats or given them back. */
  seatDates: string[];
  /** A new reservation only takes seats. */
  isNew?: true;
}

export const reservationChanged = defineEvent<ReservationChange>('reservation changed');

/**
 * These locked reservations are about to be cancelled, or to get another start or pick-up place.
 * Nothing of that is written yet, and no pool is locked.
 */
export const tripsChanging = defineEvent<ReservationRow[]>('trips changing');
/** The first guest of a partner's reservation has been checked in. The reservation is locked. */
export const partnersGuestCame = defineEvent<ReservationRow>('partner’s guest came');

export interface BillChange {
  reservation: ReservationRow;
  /** Whether a refund gets a message of its own, since the guest hears of the change no other way. */
  tellsGuest: boolean;
}

/** What the guest owes may have changed. The reservation is locked. */
export const billChanged = defineEvent<BillChange>('bill changed');

export interface HandledMoney {
  payment: PaymentRow;
  /** The refund undoes an entry that was made by mistake, so nobody was paid. */
  isCorrection: boolean;
}

/** The supplier has just taken or returned money by hand. The reservation is locked. */
export const moneyHandled = defineEvent<HandledMoney>('money handled');

/** Ends every change to a reservation but a change of status: writes history, and emits the event. */
export async function recordReservationChange(
  tx: Transaction,
  reservation: ReservationRow,
  happening: Happening,
  seatDates: string[] = [],
): Promise<void> {
  if (!isChange(happening)) return;
  await Promise.all([
    recordHistory(tx, aboutReservation(reservation), happening),
    tx.emit(reservationChanged, { reservation, seatDates }),
  ]);
}
