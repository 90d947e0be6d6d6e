import { defineMessage } from '../../../shared/message';
import type { Currency } from '../../../shared/money';
import type { Days } from '../../../shared/offer/quota/schemas';
import { follow } from '../../domains/channels/partners/followed';
import type { Reseller } from '../../domains/channels/reselling/calls';
import { Declined } from '../../domains/channels/reselling/declined';
import { offeredOn } from '../../domains/channels/reselling/departures';
import type { Option } from '../../domains/channels/reselling/options';
import type { Prices } from '../../domains/channels/reselling/prices';
import { yieldingToRequests } from '../../platform/yield-to-requests';
import { unlessUnknown } from './errors';
import {
  capacityOf,
  currencyOf,
  eventOf,
  isShown,
  priceInOtherCurrency,
  REASON_OF_STATE,
  type Shown,
} from './events';
import { calendarPrice } from './prices';
import { calendarRequest, read } from './requests';

const MOST_EVENTS = 50_000;

const tooManyEvents = defineMessage<{ most: number }>('too_many_events', {
  en: ({ most }) => `A calendar has at most ${most} events. Ask for fewer options or days.`,
  tr: ({ most }) => `Bir takvimde en fazla ${most} kalkış olur. Daha az seçenek veya gün isteyin.`,
})({ most: MOST_EVENTS });

/** Where somebody has to come for the guests, the supplier agrees a time with them. */
function openingHoursOf(
  { offer, isPerGroup }: Option,
  { openingHours }: Shown,
): object | undefined {
  if (!openingHours) return undefined;
  const { from, to } = openingHours;
  return {
    coordinateStartTimes: isPerGroup || offer.product.transferType !== 'MEETING_POINT',
    hours: [{ from, to: to === '00:00' ? '23:59' : to }],
  };
}

async function datesOf(option: Option, shown: Shown[], currency: Currency): Promise<object[]> {
  // The days of one kind share their price lists, and have the same room and hours.
  const partsBy = new Map<Prices, Parameters<typeof eventOf>[2]>();
  const dates: { travelDate: string; events: object[] }[] = [];
  const yieldIfDue = yieldingToRequests();
  for (const departure of shown) {
    const { date, prices, state } = departure;
    const parts = partsBy.get(prices) ?? {
      openingHours: openingHoursOf(option, departure),
      capacity: capacityOf(option, departure),
      price:
        prices.currency === currency ? calendarPrice(option, prices) : priceInOtherCurrency(prices),
    };
    partsBy.set(prices, parts);
    if (dates.at(-1)?.travelDate !== date) {
      dates.push({ travelDate: date, events: [] });
      await yieldIfDue();
    }
    dates.at(-1)?.events.push(eventOf(departure, REASON_OF_STATE[state], parts));
  }
  return dates;
}

export async function getCalendar(reseller: Reseller, input: unknown): Promise<object> {
  const { productOptionIds, startDate, endDate } = read(calendarRequest, input);
  const days: Days = { from: startDate, to: endDate };
  // First, so that a change made while the calendar is read is pushed.
  await follow(reseller, productOptionIds);
  const productOptions = [];
  let events = 0;
  for (const productOptionId of new Set(productOptionIds)) {
    const found = await offeredOn(reseller, { packageId: productOptionId, days }).catch(
      unlessUnknown,
    );
    if (!found) continue;
    const shown = found.departures.filter(isShown);
    if ((events += shown.length) > MOST_EVENTS) throw new Declined('TOO_MANY_DAYS', tooManyEvents);
    const currency = currencyOf(found.option, shown);
    if (!currency) continue;
    const dates = await datesOf(found.option, shown, currency);
    productOptions.push({ productOptionId, currency, dates });
  }
  return { productOptions };
}
