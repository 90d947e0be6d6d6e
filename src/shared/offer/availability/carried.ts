import { MINUTE } from '../../dates';
import { type Order, priceOrder } from '../pricing/price-party';
import type { PriceContract } from '../pricing/schemas';
import { timingOf } from '../quota/rules';
import type { QuotaStrategy } from '../quota/schemas';
import { type Fleet, needsOf, unitsOf, withoutReservations } from '../resources/fleet';
import { atFreeMoment, fits, guestsLeft, type Outing, partiesLeft } from '../resources/room';
import type { Placing } from './placing';

/** The part of the on-sale check that asks whether resources can carry a party. */

export interface OutingRequest {
  packageId: string;
  guests?: readonly unknown[];
  /** For a change to a reservation, whose own resources count as free. */
  reservationId?: string;
  /**
   * The minute was chosen only to price a band of the day, so resources may be looked for at any
   * other minute.
   */
  isAnyMinute?: boolean;
}

/**
 * What a departure asks of the resources, or nothing if the package needs none. For a day with
 * opening hours and no party, it picks a time at which the smallest party fits, if there is one.
 */
export function outingOf(
  fleet: Fleet,
  { timeZone, minParty }: { timeZone: string; minParty: number },
  request: OutingRequest,
  { slot, startsAt, lastEntryAt, openingDate }: Placing,
  now: Date,
): Outing | undefined {
  const needs = needsOf(fleet, request.packageId);
  if (!slot || needs.length === 0) return undefined;
  const { reservationId = '' } = request;
  const others = reservationId ? withoutReservations(fleet, [reservationId]) : fleet;
  const outing = { fleet: others, needs, reservationId, startsAt, lastEntryAt };
  const { openingHours, cutoffMinutes } = slot.contract;
  if (!openingHours || request.guests || (openingDate && !request.isAnyMinute)) return outing;

  const smallest = { guests: minParty, units: 1 };
  const wholeDay = { ...outing, ...timingOf(slot.pool, openingHours, timeZone) };
  if (needs.every(({ isShared }) => isShared) && fits(wholeDay, smallest)) return wholeDay;
  const end = wholeDay.lastEntryAt.getTime();
  const earliest = Math.max(wholeDay.startsAt.getTime(), now.getTime() + cutoffMinutes * MINUTE);
  return atFreeMoment(outing, { start: Math.min(earliest, end), end }, smallest);
}

/**
 * Prices a party that pays by the vehicle. If the cheapest set cannot be had, smaller vehicles are
 * tried, so that two vans stand in for a minibus that is out.
 */
export function priceToFit(
  contracts: readonly PriceContract[],
  order: Order,
  outing: Outing,
): ReturnType<typeof priceOrder> {
  const cheapest = priceOrder(contracts, order);
  for (let priced = cheapest; 'quote' in priced;) {
    const units = unitsOf(priced.quote);
    if (units > (order.mostUnits ?? Infinity)) break;
    if (fits(outing, { guests: order.party.size, units })) return priced;
    const sizes = priced.quote.lines.flatMap(({ rule, rate }) =>
      rule === 'PER_GROUP' ? (rate?.groupSize ?? []) : [],
    );
    if (sizes.length === 0) break;
    priced = priceOrder(contracts, { ...order, largestGroup: Math.max(...sizes) - 1 });
  }
  return cheapest;
}

export interface Carried {
  outing: Outing;
  party: { guests: number; units: number };
  fits: boolean;
  /** The least that the quota and the resources leave, in what the quota counts. */
  left: number | null;
  /** A smaller party would fit, though the quota counts this one no differently. */
  isTooLarge: boolean;
}

/** `seats` is what the party takes of the quota, and `left` is what the quota leaves. */
export function carry(
  outing: Outing,
  party: Carried['party'],
  { strategy, seats, left }: { strategy: QuotaStrategy; seats: number; left: number | null },
): Carried {
  const doesFit = fits(outing, party);
  const countsGuests = strategy === 'PER_PERSON' || strategy === 'UNLIMITED';
  const room = countsGuests ? guestsLeft(outing, party.units, left) : partiesLeft(outing, left);
  const hasEnough = room === null || room >= seats;
  // What is left is counted in small parties, so it is brought in line with this party's answer.
  const agreed = doesFit ? Math.min(left ?? seats, seats) : seats - 1;
  return {
    outing,
    party,
    fits: doesFit,
    left: doesFit === hasEnough ? room : agreed,
    isTooLarge: !doesFit && hasEnough,
  };
}
