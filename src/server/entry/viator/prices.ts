import { sumOf } from '../../../shared/money';
import { type GuestTypeCode, MAX_GUESTS } from '../../../shared/offer/products/enums';
import type { Option } from '../../domains/channels/reselling/options';
import type { Amounts, Prices } from '../../domains/channels/reselling/prices';
import type { Tickets } from './requests';
import { quantityOf, ticketTypeOf, UNIT } from './tickets';

type PersonPrice = Amounts & { type: GuestTypeCode };

/** JSON writes the shortest decimal that gives a number back, which is the exact amount. */
function inMajorUnits({ retail, net }: Amounts): { retailPrice: number; netPrice: number } {
  return { retailPrice: retail / 100, netPrice: net / 100 };
}

export function unsupportedPrice(reason: string): object {
  return { type: 'UNSUPPORTED_PRICE', reason };
}

function perUnit(amounts: Amounts, maxTravelers: number): object {
  return { type: 'PER_UNIT_PRICE', ...inMajorUnits(amounts), maxTravelers };
}

export function perPerson(option: Option, all: readonly PersonPrice[]): object {
  const prices = all.flatMap((each) => {
    const type = ticketTypeOf(option, each.type);
    return type ? { types: [type], ...inMajorUnits(each) } : [];
  });
  return { type: 'PER_PERSON_PRICE', prices };
}

/**
 * A calendar has room for one size of unit, so it shows the cheapest. A first tier starts at 0,
 * since any other number would make Viator demand a ticket of that type.
 */
export function calendarPrice(option: Option, prices: Prices): object {
  const most = option.offer.product.maxParty ?? MAX_GUESTS;
  const [cheapest] = prices.perGroup.toSorted((a, b) => a.retail - b.retail || b.size - a.size);
  if (cheapest) return perUnit(cheapest, Math.min(cheapest.size, most));

  const reachable = prices.perPerson.flatMap(({ type, tiers: all }) => {
    const tiers = all.filter(({ minParty }) => minParty <= most);
    const ticket = ticketTypeOf(option, type);
    return ticket && tiers[0] ? { type, ticket, tiers, first: tiers[0] } : [];
  });
  if (reachable.every(({ tiers }) => tiers.length === 1))
    return perPerson(
      option,
      reachable.map(({ type, first }) => ({ type, ...first })),
    );
  return {
    type: 'TIERED_PER_PERSON_PRICE',
    prices: reachable.map(({ ticket, tiers }) => ({
      types: [ticket],
      tiers: tiers.map((tier, index) => ({
        min: index === 0 ? 0 : tier.minParty,
        max: (tiers[index + 1]?.minParty ?? most + 1) - 1,
        ...inMajorUnits(tier),
      })),
    })),
  };
}

/** What each of these tickets costs in this party, whose size decides the tier. */
export function pricesInParty(option: Option, prices: Prices, asked: Tickets): PersonPrice[] {
  const party = prices.perPerson
    .map((each) => ({ ...each, count: quantityOf(asked, ticketTypeOf(option, each.type) ?? UNIT) }))
    .filter(({ count }) => count > 0);
  const size = sumOf(party.map(({ takesSeat, count }) => (takesSeat ? count : 0)));
  return party.flatMap(({ type, tiers }) => {
    const tier = tiers.findLast(({ minParty }) => minParty <= size);
    return tier ? { type, ...tier } : [];
  });
}

/**
 * The price of one unit, such that the units asked for cost `total`. Kervan chooses a party's
 * vehicles, so one unit may stand for several. Nothing if several units cannot come to that total.
 */
export function unitPrice(
  { perGroup }: Prices,
  total: Amounts,
  asked: Tickets,
): object | undefined {
  const units = quantityOf(asked, UNIT);
  const group = perGroup.findLast(
    ({ size, retail, net }) =>
      size * units >= asked.totalTravelers &&
      retail * units === total.retail &&
      net * units === total.net,
  );
  if (group) return perUnit(group, group.size);
  return units === 1 ? perUnit(total, asked.totalTravelers) : undefined;
}
