import { guestSeesPrice } from '../../booking/reservations/buyer';
import type { ReservationStatus } from '../../booking/reservations/states';

/** Guests' money waits for their answer, so the wait is bounded. */
export const MOST_DAYS_TO_CHOOSE = 14;

/** An agent's or a reseller's booking is theirs to rebook, and a hold or a request is no sale yet. */
export function mayBeAsked(
  row: Parameters<typeof guestSeesPrice>[0] & { status: ReservationStatus },
): boolean {
  return row.status === 'CONFIRMED' && guestSeesPrice(row);
}
