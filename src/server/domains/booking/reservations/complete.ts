import { balanceOf } from '../../../../shared/booking/reservations/balance';
import { completionOf } from '../../../../shared/booking/reservations/completion';
import type { Transaction } from '../../../platform/context';
import { runAction } from '../../../platform/states';
import type { ReservationRow } from '../../../schema/reservations';
import { readProduct } from '../../offer/products/record';
import { reservationMachineWith } from './machine';

/** A storefront's guest has neither paid nor opened the mailed link. A free booking counts as unpaid. */
export function isUnchecked(row: ReservationRow): boolean {
  const isPaid = row.received > 0 && balanceOf(row) <= 0;
  return row.websiteId !== null && row.linkOpenedAt === null && !isPaid;
}

/** The one way in which a channel completes a hold: it is confirmed, or becomes a request. */
export async function completeReservation(
  tx: Transaction,
  row: ReservationRow,
  { tellGuest = true } = {},
): Promise<void> {
  const isImported = row.importKey !== null;
  const action = completionOf(await readProduct(tx, row.productId), {
    isUnchecked: isUnchecked(row),
    isWalkUp: row.isWalkUp,
    isImported,
    isOption: row.isOption,
  });
  // An imported sale is no news to anyone.
  const told = { tellGuest: tellGuest && !isImported, tellSupplier: !isImported };
  await runAction(tx, reservationMachineWith(told), row.id, action);
}
