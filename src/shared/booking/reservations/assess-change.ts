import type { Channel } from '../../channels';
import { assessSale, type Offer, type Sale, seatsNeeded } from '../../offer/availability/on-sale';
import { type PartyGuest, readParty, type SettledGuest } from '../../offer/availability/party';
import type { ExtraInput } from '../../offer/availability/schemas';
import type { Quote } from '../../offer/pricing/schemas';
import {
  type DepartureKey,
  departureOf,
  type PoolKey,
  poolKey,
  slotAt,
} from '../../offer/quota/rules';
import { extraInputsOf, extrasIn } from './extras';
import {
  primaryOf,
  type SoldTerms,
  tariffOfChange,
  termsOnOffer,
  withMissingTerms,
} from './sold-terms';

/** Asks the on-sale check about a changed reservation: prices by its terms, room by today's offer. */

export interface Booked extends DepartureKey {
  id: string;
  openingDate: string | null;
  channel: Channel;
  agentId: string | null;
  seats: number;
  guestCount: number;
  quote: Quote;
}

export interface Today {
  offer: Offer;
  takenIn: (pool: PoolKey) => number;
  now: Date;
}

export interface WantedOrder extends DepartureKey {
  openingDate: string | null;
  guests: readonly PartyGuest[];
  /** Left out, the extras stay, and an add-on goes with the guest who had it. */
  extras: readonly ExtraInput[] | undefined;
  maxUnits?: number;
}

export interface Assessed {
  sale: Sale;
  /** The terms that priced the sale. */
  terms: SoldTerms;
}

function extrasLeft(quote: Quote, party: readonly SettledGuest[]): ExtraInput[] {
  return extraInputsOf(quote).flatMap((extra) => {
    const takers = extra.guestType
      ? party.filter(({ type, pricedAs }) => (pricedAs ?? type) === extra.guestType).length
      : Infinity;
    return takers > 0 ? { ...extra, quantity: Math.min(extra.quantity, takers) } : [];
  });
}

/**
 * Today's offer with all that sets a price replaced by the terms. An extra that has been withdrawn
 * is like a closed departure: the reservation keeps what it has, and cannot take it anew.
 */
function offerUnder(terms: SoldTerms, offer: Offer, row: Booked, isMove: boolean): Offer {
  const bought = extrasIn(row.quote).map(({ id }) => id);
  const { guestTypes, maxParty, citizenDiscount } = terms;
  return {
    ...offer,
    guestTypes,
    product: { ...offer.product, minParty: 1, maxParty, citizenDiscount },
    // Rates come from the terms. On a move, today's contracts still give a whole day its hours.
    priceContracts: isMove ? offer.priceContracts : [],
    packages: offer.packages.map((each) => {
      const { name, type } = terms.packages.find(({ id }) => id === each.id) ?? each;
      return { ...each, name, type, status: bought.includes(each.id) ? 'PUBLISHED' : each.status };
    }),
  };
}

function assessUnder(terms: SoldTerms, row: Booked, order: WantedOrder, today: Today): Sale {
  const offer = offerUnder(terms, today.offer, row, poolKey(order) !== poolKey(row));
  const ownPool = slotAt(offer, departureOf(row))?.pool;
  return assessSale(
    offer,
    {
      ...order,
      channel: row.channel,
      agentId: row.agentId,
      reservationId: row.id,
      ownSeatsIn: (pool) => (ownPool && poolKey(pool) === poolKey(ownPool) ? row.seats : 0),
      extras:
        order.extras ?? extrasLeft(row.quote, readParty(offer, order.guests, order.date).guests),
      tariffOf(id) {
        const sold =
          id === order.packageId ? primaryOf(terms) : terms.packages.find((each) => each.id === id);
        return sold && tariffOfChange(sold);
      },
    },
    today.now,
    today.takenIn,
  );
}

/** When the order is placed today, rates are chosen by this channel, date and time. */
function occasionOf(row: Booked, order: WantedOrder, today: Today): Sale['occasion'] {
  const { packageId, date, time, openingDate } = order;
  const request = { packageId, date, time, openingDate, channel: row.channel };
  return assessSale(today.offer, request, today.now, today.takenIn).occasion;
}

/**
 * Prices an order by the terms that were sold. Only if they cannot price it are today's consulted,
 * and what the order takes from those joins the terms for good.
 */
export function assessAsSold(
  sold: SoldTerms,
  row: Booked,
  order: WantedOrder,
  today: Today,
): Assessed {
  const asSold = { sale: assessUnder(sold, row, order, today), terms: sold };
  if (asSold.sale.quote) return asSold;

  const occasion = occasionOf(row, order, today);
  const current = termsOnOffer(today.offer, order.packageId, occasion, row.quote.currency);
  const sale = assessUnder(withMissingTerms(sold, current), row, order, today);
  if (!sale.quote) return { sale, terms: sold };
  const ordered = {
    guestTypes: sale.guests.map(({ type }) => type),
    packageIds: extrasIn(sale.quote).map(({ id }) => id),
  };
  return { sale, terms: withMissingTerms(sold, current, ordered) };
}

/** Prices an order by today's terms. What the reservation already has stays allowed. */
export function assessAnew(row: Booked, order: WantedOrder, today: Today): Assessed {
  const bought = extrasIn(row.quote).map(({ id }) => id);
  const packages = today.offer.packages.map((each) =>
    bought.includes(each.id) ? { ...each, status: 'PUBLISHED' as const } : each,
  );
  const occasion = occasionOf(row, order, today);
  const current = termsOnOffer({ ...today.offer, packages }, order.packageId, occasion);
  const maxParty = current.maxParty && Math.max(current.maxParty, row.guestCount);
  const terms = { ...current, maxParty };
  return { sale: assessUnder(terms, row, order, today), terms };
}

/** How many vehicles or boats a quote has. */
export function unitsIn(quote: Quote): number {
  return seatsNeeded('PER_UNIT', { lines: [], size: 0 }, quote);
}
