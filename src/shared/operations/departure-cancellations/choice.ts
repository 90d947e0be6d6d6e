import { guestSeesPrice } from '../../booking/reservations/buyer';
import type { ReservationStatus } from '../../booking/reservations/states';

/** Guests' money waits for their answer, so the wait is bounded. */
export const MOST_DAYS_TO_CHOOSE = 14;

/**
 * Whether the guest of a cancelled departure may be offered another day. An agent or a reseller
 * rebooks its own guests, and a hold or a request is not yet a sale.
 */
export function mayBeOfferedChoice(
  row: Parameters<typeof guestSeesPrice>[0] & { status: ReservationStatus },
): boolean {
  return row.status === 'CONFIRMED' && guestSeesPrice(row);
}
