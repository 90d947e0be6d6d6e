import { after, covers, type DateRange, HOUR, weekdayOf } from '../../dates';
import { contractTimeOf } from './retimings';
import { type PoolKey, poolKey, type QuotaPlan, slotAt, timingOf } from './rules';

/**
 * Which seats are promised to agents. The database has the same rules, in `allotted_departures` and
 * `seats_withheld`. `one-answer.test.ts` and `seats.test.ts` hold the two equal.
 */

export interface AllotmentTerms extends DateRange {
  packageId: string;
  weekdays: readonly number[];
  /** Empty means every departure of the day. */
  startTimes: readonly string[];
  skippedDates: readonly string[];
  seats: number;
  releaseHours: number;
}

interface Agent {
  id: string;
  name: string;
}

/** An allotment of an agent that may sell. */
export interface StandingAllotment extends AllotmentTerms {
  agent: Agent;
  /** What its agent has sold of the product, in the pools that were asked about. */
  sales: (PoolKey & { seats: number })[];
}

/** An agent's unreleased allotments in one pool, taken together. */
export interface Allotted {
  agent: Agent;
  seats: number;
  sold: number;
  /** When the last of them is released. */
  until: Date;
}

/** When an allotment gives up its seats in a pool. Undefined if it has none there. */
export function releaseIn(
  plan: QuotaPlan,
  allotment: AllotmentTerms,
  { packageId, date, time }: PoolKey,
  timeZone: string,
): Date | undefined {
  const { startTimes } = allotment;
  const listed = contractTimeOf(plan.retimings, { date, time });
  const isChosen =
    covers(allotment, date) &&
    allotment.weekdays.includes(weekdayOf(date)) &&
    !allotment.skippedDates.includes(date) &&
    (startTimes.length === 0 || startTimes.some((each) => each === listed));
  const slot = isChosen && slotAt(plan, { packageId: allotment.packageId, date, time });
  if (!slot || slot.pool.packageId !== packageId) return undefined;
  const { startsAt } = timingOf({ date, time }, slot.contract.openingHours, timeZone);
  return after(startsAt, -allotment.releaseHours * HOUR);
}

/** Tells what is allotted in any pool at `now`. `allotments` are oldest first, and so is the answer. */
export function allottedAt(
  now: Date,
  plan: QuotaPlan,
  allotments: readonly StandingAllotment[],
  timeZone: string,
): (pool: PoolKey) => Allotted[] {
  const sold = new Map<string, number>();
  for (const { agent, sales } of allotments)
    for (const sale of sales) sold.set(agent.id + poolKey(sale), sale.seats);

  return (pool) => {
    const allotted: Allotted[] = [];
    for (const allotment of allotments) {
      const until = releaseIn(plan, allotment, pool, timeZone);
      if (!until || until <= now) continue;
      const { agent, seats } = allotment;
      const earlier = allotted.find((each) => each.agent.id === agent.id);
      if (earlier) {
        earlier.seats += seats;
        if (until > earlier.until) earlier.until = until;
      } else allotted.push({ agent, seats, until, sold: sold.get(agent.id + poolKey(pool)) ?? 0 });
    }
    return allotted;
  };
}

export function unsold({ seats, sold }: Allotted): number {
  return Math.max(0, seats - sold);
}
