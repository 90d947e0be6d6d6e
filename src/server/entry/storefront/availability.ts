import { completionOf } from '../../../shared/booking/reservations/completion';
import { addDays, localDateAt, monthAfter, monthOf } from '../../../shared/dates';
import { personRate, type Tariff, tariffFor } from '../../../shared/offer/pricing/choose-rates';
import type { PriceBand } from '../../../shared/offer/pricing/price-bands';
import type { Quote } from '../../../shared/offer/pricing/schemas';
import { type DepartureKey, departuresOf } from '../../../shared/offer/quota/rules';
import type { Days } from '../../../shared/offer/quota/schemas';
import { guestsShareOf } from '../../../shared/booking/reservations/bill';
import { assessSale, type Sale } from '../../../shared/offer/availability/on-sale';
import {
  bandSales,
  cheapestOf,
  type QuoteOrder,
  timeChoiceOf,
} from '../../../shared/offer/availability/whole-day';
import { localDate } from '../../../shared/fields';
import type { Booking, MinuteChoice, Price } from '../../../storefront/booking-panel';
import { keyOf } from '../../domains/offer/products/record';
import { loadOffer, type StoredOffer } from '../../domains/offer/availability/offer';
import { cheapestFirst } from '../../domains/offer/availability/cheapest-first';
import { channelOf, DAYS_AHEAD } from '../../domains/offer/availability/shelf';
import { hoursOf } from '../../domains/booking/vouchers/trip-facts';
import type { Transaction } from '../../platform/context';
import type { ShownProduct } from './catalogue';
import { sendsLinks } from './unpaid';
import type { Visit } from './visit';

/** A product's price calendar, and the choices for one day of it. */

export const MOST_GUESTS = 15;

/** Bounds the search for the first free day of a product that leaves every few minutes. */
const MOST_TRIED = 3000;

type PricedSale = Sale & { quote: Quote };

/** A departure that can be booked. */
interface Free {
  departure: DepartureKey;
  /** With no minute chosen. */
  whole: Sale;
  /** At its cheapest time. */
  sale: PricedSale;
  /** Where the price depends on the time: the stretches of the day that can be booked. */
  bands: (PriceBand & { price: Price })[];
}

type Assess = (departure: DepartureKey) => Free | undefined;

const priceOf = ({ total: amount, currency }: Quote): Price => ({ amount, currency });

/** A preview shows what would be on sale once the product is. */
function assessor(
  offer: StoredOffer,
  { website, site }: Visit,
  now: Date,
  order: QuoteOrder,
): Assess {
  const sells = (sale: Sale): sale is PricedSale =>
    sale.reasons.length === (site.mode === 'PREVIEW' ? sale.about.status.length : 0) &&
    sale.quote !== undefined &&
    website.currencies.includes(sale.quote.currency);

  return (departure) => {
    const request = { ...departure, channel: channelOf(website) };
    const whole = assessSale(offer, request, now, offer.takenIn);
    const open = bandSales(offer, request, whole, now, offer.takenIn).flatMap(({ sale, ...band }) =>
      sells(sale) ? { ...band, sale, price: priceOf(sale.quote) } : [],
    );
    const sale = cheapestOf(whole, open, order);
    return sells(sale) ? { departure, whole, sale, bands: open } : undefined;
  };
}

function firstFreeDay(
  offer: StoredOffer,
  packageId: string,
  days: Days,
  assess: Assess,
): string | undefined {
  let tried = 0;
  for (const departure of departuresOf(offer, [packageId], days)) {
    if (assess(departure)) return departure.date;
    if (++tried === MOST_TRIED) break;
  }
  return undefined;
}

/** The guest types and extras that have a price on a departure, with that price. */
function choicesOn(
  offer: StoredOffer,
  { departure, sale }: Free,
): Pick<Booking, 'guestTypes' | 'extras'> {
  const { currency } = sale.quote;
  const contracts = offer.priceContracts.filter((contract) => contract.currency === currency);
  const tariffOf = (packageId: string): Tariff | undefined =>
    tariffFor(contracts, packageId, sale.occasion);
  const { minParty } = offer.product;
  const lead = sale.party.lines[0]?.guestType.type ?? 'ADULT';
  const tariff = tariffOf(departure.packageId);

  return {
    guestTypes: offer.guestTypes.flatMap(({ type, minAge, maxAge, strategy }) => {
      const amount = strategy === 'FREE' ? 0 : tariff && personRate(tariff, type, minParty)?.amount;
      if (amount === undefined && strategy !== 'PER_GROUP') return [];
      return {
        type,
        minAge,
        maxAge,
        initial: type === lead ? minParty : 0,
        price: amount === undefined ? undefined : { amount, currency },
      };
    }),
    extras: offer.packages.flatMap(({ id, name, type, status }) => {
      const own = type !== 'PRIMARY' && status === 'PUBLISHED' && tariffOf(id);
      const rate = own && (type === 'ADD_ON' ? personRate(own, lead, minParty) : own.rates[0]);
      return rate
        ? { id, name, isPerGuest: type === 'ADD_ON', price: { amount: rate.amount, currency } }
        : [];
    }),
  };
}

function minuteChoiceOf(
  offer: StoredOffer,
  { whole, sale, bands }: Free,
): MinuteChoice | undefined {
  const choice = timeChoiceOf(offer, whole);
  const hours = whole.slot?.contract.openingHours;
  if (!choice || !hours) return undefined;
  const allDay = { from: hours.opens, to: hours.closes, price: priceOf(sale.quote) };
  return {
    isRequired: choice === 'REQUIRED',
    passesMidnight: hours.closes <= hours.opens && hours.closes !== '00:00',
    bands: bands.length > 0 ? bands : [allDay],
  };
}

export async function bookingOf(
  tx: Transaction,
  visit: Visit,
  product: ShownProduct,
  takesCards: boolean,
): Promise<Booking> {
  const today = localDateAt(tx.now, product.timeZone);
  const last = addDays(today, DAYS_AHEAD);
  const offer = await loadOffer(tx, keyOf(product), { from: today, to: last });
  const order = await cheapestFirst(tx, offer);
  const assess = assessor(offer, visit, tx.now, order);
  const primaries = offer.packages.filter(
    ({ type, status }) => type === 'PRIMARY' && status === 'PUBLISHED',
  );
  const packageId = (primaries.find(({ id }) => id === visit.query.package) ?? primaries[0])?.id;

  const asked = localDate.safeParse(visit.query.date ?? `${visit.query.month}-28`).data;
  const shown =
    asked && monthOf(asked) >= monthOf(today) && monthOf(asked) <= monthOf(last)
      ? asked
      : packageId && firstFreeDay(offer, packageId, { from: today, to: last }, assess);
  const month = monthOf(shown ?? today);
  const [from = today, to = last] = [
    today,
    last,
    `${month}-01`,
    addDays(`${monthAfter(month)}-01`, -1),
  ]
    .sort()
    .slice(1, 3);
  const free = [...departuresOf(offer, packageId ? [packageId] : [], { from, to })].flatMap(
    (departure) => assess(departure) ?? [],
  );

  const days = new Map<string, Price>();
  const byPrice = free.toSorted((a, b) => order(a.sale.quote, b.sale.quote));
  for (const { departure, sale } of byPrice)
    if (!days.has(departure.date)) days.set(departure.date, priceOf(sale.quote));
  const thatDay = free.filter(({ departure }) => departure.date === visit.query.date);
  const cheapest = byPrice.find(({ departure }) => departure.date === visit.query.date);

  return {
    path: `/products/${product.id}`,
    packages: primaries.map(({ id, name }) => ({ id, name })),
    packageId,
    month,
    months: {
      previous: month > monthOf(today) ? monthOf(addDays(`${month}-01`, -1)) : undefined,
      next: month < monthOf(last) ? monthAfter(month) : undefined,
    },
    days,
    date: cheapest?.departure.date,
    departures: thatDay.map(({ departure: { time }, sale }) => ({
      time,
      hours: hoursOf({ ...sale, time, timeZone: product.timeZone }),
      left: sale.slot?.pool.strategy === 'PER_PERSON' ? sale.left : null,
      price: priceOf(sale.quote),
    })),
    minute: cheapest && minuteChoiceOf(offer, cheapest),
    ...(cheapest ? choicesOn(offer, cheapest) : { guestTypes: [], extras: [] }),
    mostGuests: Math.min(Math.max(MOST_GUESTS, product.minParty), product.maxParty ?? Infinity),
    isOnRequest:
      completionOf(product, {
        isUnchecked: product.orderType !== 'PURCHASE' && !sendsLinks(tx),
      }) === 'request',
    isPrepaid: product.orderType === 'PURCHASE',
    takesCards,
    feeRate:
      channelOf(visit.website) === 'MARKETPLACE' && offer.terms
        ? guestsShareOf(offer.terms.serviceFeeRate, offer.terms)
        : 0,
  };
}
