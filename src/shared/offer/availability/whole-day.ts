import type { PriceBand } from '../pricing/price-bands';
import type { Quote } from '../pricing/schemas';
import { dateOfMinute, type PoolKey } from '../quota/rules';
import { assessSale, type Offer, type Sale, type SaleRequest } from './on-sale';
import type { TimeChoice } from './schemas';

/** What calendars and forms need to know of a day with opening hours, before a minute is chosen. */

interface BandSale extends PriceBand {
  sale: Sale;
}

/**
 * Whether a form asks for a minute. A guest must choose one where it decides the price, or when a
 * resource is taken whole. A guest may choose one where somebody has to come for them: with a vehicle, to a hotel or to a flight.
 */
export function timeChoiceOf({ product, guestTypes }: Offer, day: Sale): TimeChoice | null {
  if (!day.slot?.contract.openingHours) return null;
  if (day.prices || day.carried?.outing.needs.some(({ isShared }) => !isShared)) return 'REQUIRED';
  const isRide =
    day.slot.pool.strategy === 'PER_UNIT' ||
    guestTypes.some(({ strategy }) => strategy === 'PER_GROUP') ||
    product.transferType !== 'MEETING_POINT' ||
    product.questions.includes('FLIGHT');
  return isRide ? 'OPTIONAL' : null;
}

/**
 * The stretches of a day's prices for which it is not too late, each with the sale of one of its
 * minutes. `day` is the sale of the whole day.
 */
export function bandSales(
  offer: Offer,
  request: SaleRequest,
  day: Sale,
  now: Date,
  takenIn: (pool: PoolKey) => number,
): BandSale[] {
  const hours = day.slot?.contract.openingHours;
  if (!hours || !day.prices) return [];
  const openingDate = request.date;
  return day.prices.bands.flatMap((band) => {
    for (const time of [band.from, band.to]) {
      const date = dateOfMinute(openingDate, hours, time);
      const minute = { ...request, date, time, openingDate, isAnyMinute: true };
      const sale = assessSale(offer, minute, now, takenIn);
      if (!sale.reasons.some(({ message }) => message.code === 'past_cutoff'))
        return { ...band, sale };
    }
    return [];
  });
}

/** Sorts quotes cheapest first, whatever their currencies. A missing quote comes last. */
export type QuoteOrder = (a: Quote | undefined, b: Quote | undefined) => number;

/** The sale that a calendar shows for a day: its cheapest minute, among those on sale if any is. */
export function cheapestOf(day: Sale, bands: BandSale[], order: QuoteOrder): Sale {
  const [cheapest = day] = bands
    .map(({ sale }) => sale)
    .sort((a, b) => a.reasons.length - b.reasons.length || order(a.quote, b.quote));
  return cheapest;
}
