import { and, eq } from 'drizzle-orm';
import { isStanding } from '../../../../shared/booking/reservations/bill';
import { guestSeesPrice } from '../../../../shared/booking/reservations/buyer';
import { pickUpAtOf } from '../../../../shared/booking/reservations/pick-up';
import { after, MINUTE } from '../../../../shared/dates';
import { fixedMessage } from '../../../../shared/message';
import { departureOf, slotAt } from '../../../../shared/offer/quota/rules';
import {
  type MoveObstacle,
  moveObstacleOf,
} from '../../../../shared/operations/self-service/rules';
import type { Transaction } from '../../../platform/context';
import type { ProductRow } from '../../../schema/products';
import type { GuestRow, ReservationRow } from '../../../schema/reservations';
import { runSeats } from '../../../schema/runs';
import { asOfNow, guestsOf } from '../../booking/reservations/record';
import { keyOf, readProduct } from '../../offer/products/record';
import { quotaPlanOf } from '../../offer/quota/queries';
import { ERASED } from '../../../platform/erasure/mentions';

export const askTheOperator = fixedMessage('ask_the_operator', {
  en: 'The guest can no longer change this themselves.',
  tr: 'Misafir bunu artık kendisi değiştiremez.',
});

export const bookingChanged = fixedMessage('booking_changed', {
  en: 'The reservation has changed since the guest’s page was shown.',
  tr: 'Rezervasyon, misafirin sayfası gösterildikten sonra değişti.',
});

/** What a guest may do through their link now. The page shows it, and each change checks it under the lock. */
export interface Rights {
  product: ProductRow;
  party: GuestRow[];
  /** It is booked and still to come, and nobody has been marked at the start. */
  isOpen: boolean;
  mayGiveDetails: boolean;
  mayChoosePickUp: boolean;
  mayCancel: boolean;
  mayMove: boolean;
  moveBar: MoveObstacle | null;
}

/** The day is being organized around the party: sales have closed, it is on a run, or its pick-up has come. */
async function isBeingPlanned(
  tx: Transaction,
  row: ReservationRow,
  product: ProductRow,
): Promise<boolean> {
  if (row.pickUp?.planned || (pickUpAtOf(row) ?? row.lastEntryAt) <= tx.now) return true;
  const departure = departureOf(row);
  const plan = await quotaPlanOf(tx, keyOf(product), { from: departure.date, to: departure.date });
  const cutoff = slotAt(plan, departure)?.contract.cutoffMinutes ?? 0;
  if (after(tx.now, cutoff * MINUTE) >= row.lastEntryAt) return true;
  const isSeated = and(eq(runSeats.reservationId, row.id), eq(runSeats.departsAt, row.startsAt));
  return (await tx.db.$count(runSeats, isSeated)) > 0;
}

export async function rightsOf(tx: Transaction, stored: ReservationRow): Promise<Rights> {
  const row = asOfNow(stored, tx.now);
  const product = await readProduct(tx, row.productId);
  const party = await guestsOf(tx, row.id);
  const isOpen =
    isStanding(row) &&
    row.status !== 'CREATED' &&
    row.chooseBy === null &&
    row.lastEntryAt > tx.now &&
    party.every(({ attendance }) => attendance === null);
  const isPlanned = isOpen && (await isBeingPlanned(tx, row, product));
  const moveBar = moveObstacleOf(row, { confirmation: product.confirmation, isPlanned }, tx.now);
  // What is given after an erasure would be kept with nobody to ask for its erasure.
  const mayGiveDetails = isOpen && row.contactName !== ERASED;
  return {
    product,
    party,
    isOpen,
    mayGiveDetails,
    mayChoosePickUp: mayGiveDetails && !isPlanned,
    mayCancel: isOpen && guestSeesPrice(row),
    mayMove: isOpen && moveBar === null,
    moveBar,
  };
}
