import { isFreeToCancel, refundRate } from '../../booking/reservations/bill';
import { guestSeesPrice } from '../../booking/reservations/buyer';
import type { Adjustment } from '../../booking/reservations/adjustments';
import type { CONFIRMATIONS } from '../../offer/products/booking-rules';

/** How far ahead a guest can move. */
export const MONTHS_AHEAD = 12;

export type MoveObstacle =
  | 'THROUGH_SELLER'
  | 'NEEDS_CONFIRMATION'
  | 'AGREED_PRICE'
  | 'NOT_FREE'
  | 'PLANNED';

type Movable = Parameters<typeof refundRate>[0] &
  Parameters<typeof guestSeesPrice>[0] & { adjustments: readonly Adjustment[] };

/**
 * Why a guest may not move their own reservation, if so. They may only while cancelling is free, and
 * at today's price, so a move is no way round the policy or a dearer day.
 */
export function moveObstacleOf(
  row: Movable,
  { confirmation, isPlanned }: { confirmation: (typeof CONFIRMATIONS)[number]; isPlanned: boolean },
  now: Date,
): MoveObstacle | null {
  if (!guestSeesPrice(row)) return 'THROUGH_SELLER';
  if (row.status !== 'CONFIRMED' || confirmation !== 'INSTANT') return 'NEEDS_CONFIRMATION';
  if (row.adjustments.some(({ kind }) => kind === 'OVERRIDE')) return 'AGREED_PRICE';
  if (!isFreeToCancel(row, now)) return 'NOT_FREE';
  return isPlanned ? 'PLANNED' : null;
}
