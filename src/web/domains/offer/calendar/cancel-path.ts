import type { When } from '../../../../shared/offer/quota/when';

/** The page that cancels departures, with this one chosen. */
export function cancelDeparturePath({
  productId,
  date,
  time,
}: When & { productId: string }): string {
  return `/departure-cancellations?${new URLSearchParams({ productId, date, time: time ?? 'day' })}`;
}
