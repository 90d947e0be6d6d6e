import { after, countDays, eachDate, MINUTE } from '../../../../shared/dates';
import { defineMessage } from '../../../../shared/message';
import type { Sale } from '../../../../shared/offer/availability/on-sale';
import type { PartyGuest } from '../../../../shared/offer/availability/party';
import { atNetPrice, termsOn } from '../../../../shared/offer/pricing/net-price';
import { MAX_GUESTS } from '../../../../shared/offer/products/enums';
import { type DepartureKey, departuresOf, timingOf } from '../../../../shared/offer/quota/rules';
import type { Days, OpeningHours } from '../../../../shared/offer/quota/schemas';
import { flatMapYielding } from '../../../platform/yield-to-requests';
import type { ConnectionRow } from '../../../schema/partners';
import { assessForPartner, closuresOf, dayKindsFor, hoursOnSale } from './assess';
import type { Reseller } from './calls';
import { Declined, declinedFor } from './declined';
import { loadOption, type Option, type Traveller, typesOf } from './options';
import { type Price, type Prices, pricesOn } from './prices';

const MOST_DAYS = 731;
export const MOST_DEPARTURES = 20_000;

const askForFewer = defineMessage<{ days: number; departures: number }>('too_many_days', {
  en: ({ days, departures }) =>
    `Ask for 1 to ${days} days, with at most ${departures} departures among them.`,
  tr: ({ days, departures }) =>
    `En fazla ${departures} kalkışı olan, 1 ile ${days} gün arasında bir aralık isteyin.`,
})({ days: MOST_DAYS, departures: MOST_DEPARTURES });

/** A departure with its room and its prices. */
export interface Offered {
  date: string;
  /** Null for a whole day. */
  time: string | null;
  openingHours: { from: string; to: string } | null;
  startsAt: Date;
  cutoffAt: Date;
  cutoffMinutes: number;
  state: 'OPEN' | 'SOLD_OUT' | 'PAST_CUTOFF' | 'CLOSED';
  /** In guests, or in groups where the price is per group. Null for no limit, and 0 unless it is open. */
  vacancies: number | null;
  capacity: number | null;
  prices: Prices | null;
  /** Set where a party was given. */
  party?: { declined: Declined | null; price: Price | null };
}

/** What is the same on every day of one kind. */
interface Likeness {
  shared: Omit<Offered, 'date' | 'startsAt' | 'cutoffAt'>;
  /** The contract's, which may be wider than those that are on sale. */
  hours: OpeningHours | null;
}

interface Asked {
  connection: ConnectionRow;
  option: Option;
  now: Date;
  guests?: PartyGuest[];
}

function stateOf({ isSold }: Option, sale: Sale): Offered['state'] {
  const closures = closuresOf(sale);
  if (!isSold || closures.some((code) => code !== 'past_cutoff')) return 'CLOSED';
  if (closures.length > 0) return 'PAST_CUTOFF';
  return sale.left !== null && sale.left < sale.seats ? 'SOLD_OUT' : 'OPEN';
}

/** A quota may count bookings or vehicles where a reseller counts guests, and the other way round. */
function asResellersCount(
  { offer, isPerGroup }: Option,
  sale: Sale,
  prices: Prices | null,
  room: number | null,
): number | null {
  const countsGuests = sale.slot?.pool.strategy === 'PER_PERSON';
  if (!room || countsGuests !== isPerGroup) return room;
  if (!isPerGroup) return offer.product.maxParty ?? MAX_GUESTS;
  return Math.max(1, Math.floor(room / (prices?.perGroup.at(-1)?.size ?? 1)));
}

function forParty({ connection, option: { offer } }: Asked, sale: Sale): Offered['party'] {
  const { reasons: findings, quote, occasion } = sale;
  const [first] = findings;
  return {
    declined: first ? declinedFor({ reason: first.message, findings }, offer.product) : null,
    price: quote
      ? {
          currency: quote.currency,
          retail: quote.total,
          net: atNetPrice(quote, termsOn(connection, offer, occasion.date)).total,
        }
      : null,
  };
}

function likenessOf(asked: Asked, departure: DepartureKey): Likeness {
  const { connection, option, now, guests } = asked;
  const sale = assessForPartner(option.offer, departure, now);
  const state = stateOf(option, sale);
  const prices = pricesOn(connection, option, sale);
  const counted = (room: number | null): number | null =>
    asResellersCount(option, sale, prices, room);
  return {
    hours: sale.slot?.contract.openingHours ?? null,
    shared: {
      time: departure.time,
      openingHours: hoursOnSale(sale),
      cutoffMinutes: sale.slot?.contract.cutoffMinutes ?? 0,
      state,
      vacancies: state === 'OPEN' ? counted(sale.left) : 0,
      capacity: counted(sale.slot?.pool.capacity ?? null),
      prices,
      party: guests && forParty(asked, assessForPartner(option.offer, departure, now, guests)),
    },
  };
}

/** The option was loaded for these days. Only one day of each kind is assessed. */
export function departuresOn(asked: Asked, days: Days): Promise<Offered[]> {
  const { offer, package: sold } = asked.option;
  const kindOf = dayKindsFor(asked.connection, offer, asked.now);
  const byKind = new Map<string, Likeness[]>();
  let count = 0;
  return flatMapYielding(eachDate(days.from, days.to), (date) => {
    const kind = kindOf(date);
    let alike = byKind.get(kind);
    if (!alike) {
      const departures = departuresOf(offer, [sold.id], { from: date, to: date });
      byKind.set(kind, (alike = Array.from(departures, (each) => likenessOf(asked, each))));
    }
    if ((count += alike.length) > MOST_DEPARTURES) throw new Declined('TOO_MANY_DAYS', askForFewer);
    return alike.map(({ shared, hours }) => {
      const { time, cutoffMinutes } = shared;
      const { startsAt, lastEntryAt } = timingOf({ date, time }, hours, offer.product.timeZone);
      // A spread here would be most of a calendar's cost, so the fields are listed.
      return {
        date,
        time,
        openingHours: shared.openingHours,
        startsAt,
        cutoffAt: after(lastEntryAt, -cutoffMinutes * MINUTE),
        cutoffMinutes,
        state: shared.state,
        vacancies: shared.vacancies,
        capacity: shared.capacity,
        prices: shared.prices,
        party: shared.party,
      };
    });
  });
}

interface Question {
  packageId: string;
  days: Days;
  party?: Traveller[];
  /** An option that is no longer sold is given with every departure closed. */
  evenWithdrawn?: boolean;
}

export async function offeredOn(
  { context, connection }: Reseller,
  { packageId, days, party, evenWithdrawn }: Question,
): Promise<{ option: Option; departures: Offered[] }> {
  if (days.to < days.from || countDays(days.from, days.to) > MOST_DAYS)
    throw new Declined('TOO_MANY_DAYS', askForFewer);
  const { option, now } = await context.reading(async (tx) => ({
    option: await loadOption(tx, connection, packageId, days, { evenWithdrawn }),
    now: tx.now,
  }));
  const guests = party && typesOf(option, party).map((type) => ({ type }));
  return { option, departures: await departuresOn({ connection, option, now, guests }, days) };
}
