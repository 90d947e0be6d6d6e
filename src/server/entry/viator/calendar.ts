import { inUtcSeconds } from '../../../shared/dates';
import { defineMessage } from '../../../shared/message';
import type { Currency } from '../../../shared/money';
import type { Days } from '../../../shared/offer/quota/schemas';
import { follow } from '../../domains/channels/partners/followed';
import type { Reseller } from '../../domains/channels/reselling/calls';
import { Declined } from '../../domains/channels/reselling/declined';
import { offeredOn } from '../../domains/channels/reselling/departures';
import type { Option } from '../../domains/channels/reselling/options';
import type { Prices } from '../../domains/channels/reselling/prices';
import { checked } from '../../domains/channels/reselling/wire';
import { JsonText } from '../../platform/http/json-in-parts';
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
import { calendarRequest } from './requests';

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

/** An event's JSON, up to the value of its cut-off. */
function openingOf(option: Option, departure: Shown, currency: Currency): string {
  const { prices, state } = departure;
  const event = eventOf(departure, REASON_OF_STATE[state], {
    openingHours: openingHoursOf(option, departure),
    capacity: capacityOf(option, departure),
    price:
      prices.currency === currency ? calendarPrice(option, prices) : priceInOtherCurrency(prices),
  });
  return `${JSON.stringify({ ...event, bookingCutoff: undefined }).slice(0, -1)},"bookingCutoff":`;
}

/**
 * Viator reads 60 calendars a second, of up to megabytes each. The days of one kind share their
 * price lists and differ only in their cut-offs, so the rest of an event is written once.
 */
async function datesOf(option: Option, shown: Shown[], currency: Currency): Promise<JsonText[]> {
  const openings = new Map<Prices, string>();
  const eventsOn = new Map<string, string>();
  const yieldIfDue = yieldingToRequests();
  for (const departure of shown) {
    const { date, prices, cutoffAt } = departure;
    let opening = openings.get(prices);
    if (!opening) openings.set(prices, (opening = openingOf(option, departure, currency)));
    const event = `${opening}"${inUtcSeconds(cutoffAt)}"}`;
    const earlier = eventsOn.get(date);
    eventsOn.set(date, earlier ? `${earlier},${event}` : event);
    const pause = yieldIfDue();
    if (pause) await pause;
  }
  return Array.from(
    eventsOn,
    ([date, events]) => new JsonText(`{"travelDate":"${date}","events":[${events}]}`),
  );
}

export async function getCalendar(reseller: Reseller, input: unknown): Promise<object> {
  const { productOptionIds, startDate, endDate } = checked(calendarRequest, input);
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
