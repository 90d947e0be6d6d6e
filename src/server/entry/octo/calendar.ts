import { eachDate } from '../../../shared/dates';
import type { Currency } from '../../../shared/money';
import { departuresOf } from '../../../shared/offer/quota/rules';
import { dayKindsFor } from '../../domains/channels/reselling/assess';
import { flatMapYielding } from '../../platform/yield-to-requests';
import {
  assess,
  type Assessed,
  checkCurrency,
  checkNotTooMany,
  openingHoursOf,
  pricesOf,
  type Question,
  readQuestion,
  STATUSES,
} from './availability';
import type { Call } from './call';

interface Day {
  departures: number;
  /** Of its first departure that has a price. */
  currency: Currency | undefined;
  shown: object;
}

const room = ({ vacancies }: Assessed): number => vacancies ?? Number.MAX_SAFE_INTEGER;
const onSaleFirst = (a: Assessed, b: Assessed): number => Number(b.available) - Number(a.available);

/** A day has its roomiest departure's vacancies, and its cheapest one's prices. */
function assessDay(call: Call, { listed, packageId, now, party }: Question, date: string): Day {
  const all = Array.from(
    departuresOf(listed.offer, [packageId], { from: date, to: date }),
    (departure) => assess(listed, departure, now, party),
  );
  const [best] = all.toSorted(
    (a, b) =>
      onSaleFirst(a, b) ||
      room(b) - room(a) ||
      STATUSES.indexOf(a.status) - STATUSES.indexOf(b.status),
  );
  const [cheapest] = all.toSorted(
    (a, b) => onSaleFirst(a, b) || listed.cheapestFirst(a.sale.quote, b.sale.quote),
  );
  const prices = cheapest ? pricesOf(call, listed, cheapest, party !== undefined) : {};
  return {
    departures: all.length,
    currency: all.find(({ sale }) => sale.quote)?.sale.quote?.currency,
    shown: {
      localDate: date,
      available: best?.available ?? false,
      status: best?.status ?? 'CLOSED',
      vacancies: best ? best.vacancies : 0,
      capacity: best ? (best.sale.slot?.pool.capacity ?? null) : 0,
      openingHours: best ? openingHoursOf(best) : [],
      unitPricingFrom: prices.unitPricing,
      pricingFrom: prices.pricing,
    },
  };
}

export async function getCalendar(call: Call): Promise<object[]> {
  const asked = await readQuestion(call, false);
  const kindOf = dayKindsFor(call.connection, asked.listed.offer, asked.now);
  const byKind = new Map<string, Day>();
  let departures = 0;
  let currency: Currency | undefined;
  const days = await flatMapYielding(eachDate(asked.days.from, asked.days.to), (localDate) => {
    const kind = kindOf(localDate);
    let day = byKind.get(kind);
    if (!day) byKind.set(kind, (day = assessDay(call, asked, localDate)));
    checkNotTooMany((departures += day.departures));
    currency ??= day.currency;
    return [{ ...day.shown, localDate }];
  });
  checkCurrency(asked.currency, currency);
  return days;
}
