import { completionOf } from '../../../shared/booking/reservations/completion';
import { addDays, eachDate, localDateAt, monthAfter, monthOf } from '../../../shared/dates';
import { personRate, type Tariff, tariffFor } from '../../../shared/offer/pricing/choose-rates';
import type { PriceBand } from '../../../shared/offer/pricing/price-bands';
import type { Quote } from '../../../shared/offer/pricing/schemas';
import { type DepartureKey, departuresOf } from '../../../shared/offer/quota/rules';
import type { Days } from '../../../shared/offer/quota/schemas';
import { guestsShareOf } from '../../../shared/booking/reservations/bill';
import { dayKinds } from '../../../shared/offer/availability/day-kinds';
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
import { flatMapYielding } from '../../platform/yield-to-requests';
import type { PackageRow } from '../../schema/products';
import { showsApproved, type ShownProduct } from './catalogue';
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
  packages: PackageRow[],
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
    extras: packages.flatMap(({ id, name, type }) => {
      const own = type !== 'PRIMARY' && tariffOf(id);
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

/** The published packages. The marketplace has only the approved ones, with their approved names and durations. */
function packagesShown(
  visit: Visit,
  { product, packages, approvedPackages }: StoredOffer,
): PackageRow[] {
  const published = packages.filter(({ status }) => status === 'PUBLISHED');
  if (!showsApproved(visit, product.id)) return published;
  return published.flatMap((each) => {
    const approved = approvedPackages?.[each.id];
    return approved
      ? { ...each, name: approved.name, durationMinutes: approved.durationMinutes }
      : [];
  });
}

function lastDayOf(month: string): string {
  return addDays(`${monthAfter(month)}-01`, -1);
}

export async function bookingOf(
  tx: Transaction,
  visit: Visit,
  product: ShownProduct,
  takesCards: boolean,
): Promise<Booking & { durationMinutes: number | null }> {
  const today = localDateAt(tx.now, product.timeZone);
  const last = addDays(today, DAYS_AHEAD);
  const named = localDate.safeParse(visit.query.date ?? `${visit.query.month}-28`).data;
  const asked =
    named && monthOf(named) >= monthOf(today) && monthOf(named) <= monthOf(last)
      ? named
      : undefined;

  // Seats and calendar changes are loaded for the month that is asked for, or else for the two in
  // which most products have their first free day.
  const near = asked
    ? { from: `${monthOf(asked)}-01`, to: lastDayOf(monthOf(asked)) }
    : { from: today, to: lastDayOf(monthAfter(monthOf(today))) };
  let offer = await loadOffer(tx, keyOf(product), near);
  const order = await cheapestFirst(tx, offer);
  const packages = packagesShown(visit, offer);
  const primaries = packages.filter(({ type }) => type === 'PRIMARY');
  const chosen = primaries.find(({ id }) => id === visit.query.package) ?? primaries[0];
  const packageId = chosen?.id;

  let assess = assessor(offer, visit, tx.now, order);
  let shown = asked ?? (packageId && firstFreeDay(offer, packageId, near, assess));
  if (packageId && !shown) {
    offer = await loadOffer(tx, keyOf(product), { from: today, to: last });
    assess = assessor(offer, visit, tx.now, order);
    shown = firstFreeDay(offer, packageId, { from: addDays(near.to, 1), to: last }, assess);
  }
  const month = monthOf(shown ?? today);
  const [from = today, to = last] = [today, last, `${month}-01`, lastDayOf(month)]
    .sort()
    .slice(1, 3);
  const freeOn = (date: string): Free[] =>
    [...departuresOf(offer, packageId ? [packageId] : [], { from: date, to: date })].flatMap(
      (departure) => assess(departure) ?? [],
    );
  const cheapestIn = (free: Free[]): Free | undefined =>
    free.toSorted((a, b) => order(a.sale.quote, b.sale.quote))[0];

  const kindOf = dayKinds(offer, tx.now);
  const byKind = new Map<string, Free | undefined>();
  const days = new Map(
    await flatMapYielding(eachDate(from, to), (date): [string, Price][] => {
      const kind = kindOf(date);
      if (!byKind.has(kind)) byKind.set(kind, cheapestIn(freeOn(date)));
      const free = byKind.get(kind);
      return free ? [[date, priceOf(free.sale.quote)]] : [];
    }),
  );
  const { date: chosenDay = '' } = visit.query;
  const thatDay = days.has(chosenDay) ? freeOn(chosenDay) : [];
  const cheapest = cheapestIn(thatDay);

  return {
    path: `/products/${product.id}`,
    packages: primaries.map(({ id, name }) => ({ id, name })),
    packageId,
    durationMinutes: chosen?.durationMinutes ?? null,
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
    ...(cheapest ? choicesOn(offer, packages, cheapest) : { guestTypes: [], extras: [] }),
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
