import { completionOf } from '../../../shared/booking/reservations/completion';
import { addDays, eachDate, localDateAt, monthAfter, monthOf } from '../../../shared/dates';
import { personRate, type Tariff, tariffFor } from '../../../shared/offer/pricing/choose-rates';
import type { PriceBand } from '../../../shared/offer/pricing/price-bands';
import type { Quote } from '../../../shared/offer/pricing/schemas';
import { type DepartureKey, departuresOf } from '../../../shared/offer/quota/rules';
import type { Days } from '../../../shared/offer/quota/schemas';
import { lacksOnlyRoom } from '../../../shared/channels/waiting-lists/rules';
import { packageNameIn } from '../../../shared/offer/products/packages';
import { dayKinds } from '../../../shared/offer/availability/day-kinds';
import { assessSale, type Sale } from '../../../shared/offer/availability/on-sale';
import {
  bandSales,
  cheapestOf,
  type QuoteOrder,
  timeChoiceOf,
} from '../../../shared/offer/availability/whole-day';
import { localDate } from '../../../shared/fields';
import type { ServiceFee } from '../../../shared/suppliers/agreements/schemas';
import type { Booking, MinuteChoice } from '../../../storefront/booking-panel';
import { type Price, withFee } from '../../../storefront/prices';
import { keyOf } from '../../domains/offer/products/record';
import { loadOffer, type StoredOffer } from '../../domains/offer/availability/offer';
import { cheapestFirst } from '../../domains/offer/availability/cheapest-first';
import { channelOf, DAYS_AHEAD, type LowestPrice } from '../../domains/offer/availability/shelf';
import { hoursOf } from '../../domains/booking/vouchers/trip-facts';
import { sendsLinks } from '../../domains/messaging/links/links';
import type { Transaction } from '../../platform/context';
import { flatMapYielding } from '../../platform/yield-to-requests';
import type { PackageRow } from '../../schema/products';
import { showsApproved, type ShownProduct } from './catalogue';
import { guestsNamedIn, totalOf } from './party-total';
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
  price: Price;
  /** Where the price depends on the time: the stretches of the day that can be booked. */
  bands: (PriceBand & { price: Price })[];
}

type Assess = (departure: DepartureKey) => Free | undefined;

function feeOf({ terms }: StoredOffer, { website }: Visit): ServiceFee | null {
  return channelOf(website) === 'MARKETPLACE' ? terms : null;
}

/** A preview shows what would be on sale once the product is. */
function assessor(offer: StoredOffer, visit: Visit, now: Date, order: QuoteOrder): Assess {
  const { website, site } = visit;
  const priceOf = ({ total: amount, currency }: Quote): Price =>
    withFee({ amount, currency }, feeOf(offer, visit));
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
    return sells(sale)
      ? { departure, whole, sale, price: priceOf(sale.quote), bands: open }
      : undefined;
  };
}

/** The first free departure of the first of these packages that has one. */
function firstFree(
  offer: StoredOffer,
  packageIds: string[],
  days: Days,
  assess: Assess,
): DepartureKey | undefined {
  let tried = 0;
  for (const packageId of packageIds) {
    for (const departure of departuresOf(offer, [packageId], days)) {
      if (assess(departure)) return departure;
      if (++tried === MOST_TRIED) return undefined;
    }
  }
  return undefined;
}

/** The guest types and extras that have a price on a departure, with that price. */
function choicesOn(
  offer: StoredOffer,
  packages: PackageRow[],
  { departure, sale }: Free,
  fee: ServiceFee | null,
): Pick<Booking, 'guestTypes' | 'extras'> {
  const { currency } = sale.quote;
  const priceOf = (amount: number): Price => withFee({ amount, currency }, fee);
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
        price: amount === undefined ? undefined : priceOf(amount),
      };
    }),
    extras: packages.flatMap(({ id, name, type }) => {
      const own = type !== 'PRIMARY' && tariffOf(id);
      const rate = own && (type === 'ADD_ON' ? personRate(own, lead, minParty) : own.rates[0]);
      return rate ? { id, name, isPerGuest: type === 'ADD_ON', price: priceOf(rate.amount) } : [];
    }),
  };
}

function minuteChoiceOf(
  offer: StoredOffer,
  { whole, price, bands }: Free,
): MinuteChoice | undefined {
  const choice = timeChoiceOf(offer, whole);
  const hours = whole.slot?.contract.openingHours;
  if (!choice || !hours) return undefined;
  const allDay = { from: hours.opens, to: hours.closes, price };
  return {
    isRequired: choice === 'REQUIRED',
    passesMidnight: hours.closes <= hours.opens && hours.closes !== '00:00',
    bands: bands.length > 0 ? bands : [allDay],
  };
}

/**
 * The published packages, named in the visitor's language. The marketplace has only the approved ones,
 * with their approved names and durations.
 */
function packagesShown(
  visit: Visit,
  { product, packages, approvedPackages }: StoredOffer,
): PackageRow[] {
  return packages.flatMap((each) => {
    const shown = showsApproved(visit, product.id) ? approvedPackages?.[each.id] : each;
    if (!shown || each.status !== 'PUBLISHED') return [];
    const { durationMinutes } = shown;
    return { ...each, name: packageNameIn(shown, visit.site.locale), durationMinutes };
  });
}

function lastDayOf(month: string): string {
  return addDays(`${monthAfter(month)}-01`, -1);
}

export async function bookingOf(
  tx: Transaction,
  visit: Visit,
  product: ShownProduct,
  { path, lowest, takesCards }: { path: string; lowest: LowestPrice | null; takesCards: boolean },
): Promise<Booking> {
  const { website, query } = visit;
  const today = localDateAt(tx.now, product.timeZone);
  const last = addDays(today, DAYS_AHEAD);
  const named = localDate.safeParse(query.date ?? `${query.month}-28`).data;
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
  const picked = primaries.filter(({ id }) => id === query.package);
  const candidates = (picked.length > 0 ? picked : primaries).map(({ id }) => id);
  const cheapestIn = (free: Free[]): Free | undefined =>
    free.toSorted((a, b) => order(a.sale.quote, b.sale.quote))[0];

  // The page opens on a package that can be booked. With a day, it is the one whose price a search showed.
  let assess = assessor(offer, visit, tx.now, order);
  let opening: DepartureKey | undefined;
  if (!asked) {
    opening = firstFree(offer, candidates, near, assess);
    if (!opening && candidates.length > 0) {
      offer = await loadOffer(tx, keyOf(product), { from: today, to: last });
      assess = assessor(offer, visit, tx.now, order);
      opening = firstFree(offer, candidates, { from: addDays(near.to, 1), to: last }, assess);
    }
  } else if (candidates.length > 1 && query.date) {
    const onTheDay = [...departuresOf(offer, candidates, { from: asked, to: asked })];
    opening = cheapestIn(
      await flatMapYielding(onTheDay, (each) => [assess(each) ?? []].flat()),
    )?.departure;
  } else if (candidates.length > 1) opening = firstFree(offer, candidates, near, assess);
  const packageId = opening?.packageId ?? candidates[0];
  const chosen = primaries.find(({ id }) => id === packageId);

  const month = monthOf(asked ?? opening?.date ?? today);
  const [from = today, to = last] = [today, last, `${month}-01`, lastDayOf(month)]
    .sort()
    .slice(1, 3);
  const departuresOn = (date: string): DepartureKey[] => [
    ...departuresOf(offer, packageId ? [packageId] : [], { from: date, to: date }),
  ];
  const freeOn = (date: string): Free[] =>
    departuresOn(date).flatMap((departure) => assess(departure) ?? []);
  const hasFull = (date: string): boolean =>
    departuresOn(date).some((departure) => {
      const sale = assessSale(
        offer,
        { ...departure, channel: channelOf(website) },
        tx.now,
        offer.takenIn,
      );
      return (
        lacksOnlyRoom(sale) && website.currencies.some((each) => each === sale.quote?.currency)
      );
    });

  const kindOf = dayKinds(offer, tx.now);
  const byKind = new Map<string, Price | 'FULL' | false>();
  const soldOut = new Set<string>();
  const days = new Map(
    await flatMapYielding(eachDate(from, to), (date): [string, Price][] => {
      const kind = kindOf(date);
      const state =
        byKind.get(kind) ?? cheapestIn(freeOn(date))?.price ?? (hasFull(date) && 'FULL');
      byKind.set(kind, state);
      if (state === 'FULL') soldOut.add(date);
      return typeof state === 'object' ? [[date, state]] : [];
    }),
  );
  const { date: chosenDay = '' } = query;
  const date = days.has(chosenDay) || soldOut.has(chosenDay) ? chosenDay : undefined;
  const thatDay = days.has(chosenDay) ? freeOn(chosenDay) : [];
  const cheapest = cheapestIn(thatDay);

  const fee = feeOf(offer, visit);
  const minute = cheapest && minuteChoiceOf(offer, cheapest);
  const choices = cheapest
    ? choicesOn(offer, packages, cheapest, fee)
    : { guestTypes: [], extras: [] };
  const mostGuests = Math.min(
    Math.max(MOST_GUESTS, product.minParty),
    product.maxParty ?? Infinity,
  );
  const party =
    cheapest &&
    totalOf(offer, visit, tx.now, {
      ...choices,
      mostGuests,
      fee,
      departure: cheapest.departure,
      lead: cheapest.sale.party.lines[0]?.guestType.type ?? 'ADULT',
      times: minute ?? thatDay.map(({ departure }) => departure.time),
    });

  return {
    productId: product.id,
    path,
    from: lowest && withFee(lowest, fee),
    packages: primaries.map(({ id, name }) => ({ id, name })),
    packageId,
    durationMinutes: chosen?.durationMinutes ?? null,
    month,
    months: {
      previous: month > monthOf(today) ? monthOf(addDays(`${month}-01`, -1)) : undefined,
      next: month < monthOf(last) ? monthAfter(month) : undefined,
    },
    days,
    soldOut,
    date,
    offersWaiting:
      date !== undefined && sendsLinks(tx) && (party?.lacksRoom === true || hasFull(date)),
    departures: thatDay.map(({ departure: { time }, sale, price }) => ({
      time,
      hours: hoursOf({ ...sale, time, timeZone: product.timeZone }),
      left: sale.slot?.pool.strategy === 'PER_PERSON' ? sale.left : null,
      price,
    })),
    minute,
    ...choices,
    mostGuests,
    chosen: party?.chosen ?? {},
    guests: guestsNamedIn(visit),
    total: party?.total,
    isOnRequest:
      completionOf(product, {
        isUnchecked: product.orderType !== 'PURCHASE' && !sendsLinks(tx),
      }) === 'request',
    isPrepaid: product.orderType === 'PURCHASE',
    takesCards,
    hasFee: fee !== null && fee.serviceFeeRate > 0 && fee.serviceFeeShare !== 'RAPP_USER',
  };
}
