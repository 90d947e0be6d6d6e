import type { Channel } from '../../channels';
import { instantAt, localTimeAt } from '../../dates';
import type { PackageType } from '../../package-types';
import type { Occasion } from '../pricing/choose-rates';
import { type DayPrices, dayPrices } from '../pricing/price-bands';
import type { PriceContract } from '../pricing/schemas';
import {
  dateOfMinute,
  type DepartureKey,
  departureOf,
  openingDateOf,
  type QuotaPlan,
  type Slot,
  slotAt,
  type Timing,
  timingOf,
} from '../quota/rules';

/** Where a requested date and time fall among a product's departures and prices. */
export interface Placing extends Timing {
  slot?: Slot;
  /** Set for a minute within opening hours: the day on which those hours begin. */
  openingDate: string | null;
  /** What the rates are chosen by. A retimed departure keeps the rates of its contract's time. */
  occasion: Occasion;
  /** Set for a whole day with no minute, if its prices depend on the time. */
  prices?: DayPrices;
}

export interface PlacingRequest extends DepartureKey {
  channel: Channel;
  /** For a reservation that stays at its minute, and so in the pool that it is in. */
  openingDate?: string | null;
}

interface PricedPlan extends QuotaPlan {
  product: { timeZone: string };
  packages: readonly (QuotaPlan['packages'][number] & { type: PackageType })[];
  priceContracts: readonly PriceContract[];
}

function placeWholeDay(offer: PricedPlan, { packageId, date, channel }: PlacingRequest): Placing {
  const { timeZone } = offer.product;
  const slot = slotAt(offer, { packageId, date, time: null });
  const hours = slot?.contract.openingHours ?? null;
  const extraIds = offer.packages
    .filter(({ type, status }) => type !== 'PRIMARY' && status === 'PUBLISHED')
    .map(({ id }) => id);
  const prices = hours
    ? dayPrices(offer.priceContracts, [packageId, ...extraIds], { channel, date }, hours)
    : undefined;

  let { startsAt, lastEntryAt } = timingOf({ date, time: null }, hours, timeZone);
  if (hours && prices) {
    const at = (time: string): Date => instantAt(dateOfMinute(date, hours, time), time, timeZone);
    const { from, to } = prices.usualHours;
    startsAt = at(from);
    if (to !== hours.closes) lastEntryAt = at(to);
  }
  const occasion = { channel, date, time: prices?.usualTime ?? hours?.opens ?? '00:00' };
  return { slot, openingDate: null, occasion, prices, startsAt, lastEntryAt };
}

/**
 * A time is a start time, or else a minute within opening hours. A minute takes its seats from the
 * day's one pool, and is otherwise like a start time: the cut-off and the policy count back from it.
 */
export function placeRequest(offer: PricedPlan, request: PlacingRequest): Placing {
  const { packageId, date, time, channel } = request;
  if (time === null) return placeWholeDay(offer, request);

  const { timeZone } = offer.product;
  const startsAt = instantAt(date, time, timeZone);
  const timed = request.openingDate ? undefined : slotAt(offer, request);
  const openingDate = timed
    ? null
    : (request.openingDate ?? openingDateOf(offer, request, timeZone));
  return {
    slot: openingDate ? slotAt(offer, departureOf({ packageId, date, time, openingDate })) : timed,
    openingDate,
    // A minute that the clocks skip moves forward, and pays for the time at which it then is.
    occasion: openingDate
      ? { channel, date: openingDate, time: localTimeAt(startsAt, timeZone) }
      : { channel, date, time: timed?.contractTime ?? time },
    startsAt,
    lastEntryAt: startsAt,
  };
}
