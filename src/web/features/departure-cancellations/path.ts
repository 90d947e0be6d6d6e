import type { CancelledDeparture } from '../../../shared/features/departure-cancellations/schemas';

/** The page that cancels departures, with this one chosen. */
export function cancelDeparturePath({ productId, date, time }: CancelledDeparture): string {
  return `/departure-cancellations?${new URLSearchParams({ productId, date, time: time ?? 'day' })}`;
}
