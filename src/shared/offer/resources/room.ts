import { addDays, DAY, eachDate, localDateAt, MINUTE } from '../../dates';
import { arrange, largest } from './arrange';
import {
  capacityOf,
  claimsOn,
  type Fleet,
  loadsWith,
  type Need,
  overlaps,
  type ResourceClaim,
  type Span,
  type Trip,
  UNLIMITED,
} from './fleet';

/** How much more a package's resources can carry on one departure. */

export interface Outing extends Omit<Trip, 'guests' | 'units'> {
  fleet: Fleet;
  needs: Need[];
}

type Party = Pick<Trip, 'guests' | 'units'>;

/** Far above any party, and far below a resource with no capacity. */
const PLENTY = UNLIMITED / 10;

function haveRoom(fleet: Fleet, claims: ResourceClaim[]): boolean {
  return arrange(fleet, loadsWith(fleet, claims)) !== undefined;
}

export function fits(outing: Outing, party: Party): boolean {
  return haveRoom(outing.fleet, claimsOn(outing.needs, { ...outing, ...party }));
}

/** No more than `most` are looked for. Null is no limit. */
function countUpTo(
  most: number | null,
  bounds: number[],
  fit: (count: number) => boolean,
): number | null {
  const count = largest(Math.min(most ?? PLENTY, PLENTY, ...bounds), fit);
  return count === PLENTY ? most : count;
}

/** The most guests that one more party could have. */
export function guestsLeft(outing: Outing, units: number, most: number | null): number | null {
  const bounds = outing.needs.map(({ resourceIds }) => capacityOf(outing.fleet, resourceIds));
  return countUpTo(most, bounds, (guests) => fits(outing, { guests, units }));
}

/** How many more parties of one guest there is room for. */
export function partiesLeft(outing: Outing, most: number | null): number | null {
  const { fleet, needs } = outing;
  const bounds = needs.map(({ isShared, resourceIds }) =>
    isShared ? capacityOf(fleet, resourceIds) : resourceIds.length,
  );
  const claimsOfMany = (count: number): ResourceClaim[] =>
    claimsOn(needs, { ...outing, guests: 1, units: 1 }).flatMap((claim) =>
      claim.units === null
        ? { ...claim, guests: count }
        : Array.from({ length: count }, (_, index) =>
            index === 0 ? claim : { ...claim, reservationId: String(index) },
          ),
    );
  return countUpTo(most, bounds, (count) => haveRoom(fleet, claimsOfMany(count)));
}

/** The most vehicles that one party could take. Null where it takes none whole. */
export function unitsLeft(outing: Outing): number | null {
  const needs = outing.needs.filter(({ isShared, kind }) => !isShared && kind !== 'GUIDE');
  if (needs.length === 0) return null;
  const most = Math.min(...needs.map(({ resourceIds }) => resourceIds.length));
  return largest(most, (units) => fits({ ...outing, needs }, { guests: 1, units }));
}

/** The needs that cannot be met for a party that does not fit. */
export function unmetNeeds(outing: Outing, party: Party): Need[] {
  const unmet = outing.needs.filter((need) => !fits({ ...outing, needs: [need] }, party));
  return unmet.length > 0 ? unmet : outing.needs;
}

/**
 * Moves the outing to a moment in the span at which the party fits, if there is one. Room opens
 * only when a load or a block ends, or where a shared load can be joined, so no other moment is
 * tried.
 */
export function atFreeMoment(outing: Outing, { start, end }: Span, party: Party): Outing {
  const at = (moment: number): Outing => {
    const startsAt = new Date(moment);
    return { ...outing, startsAt, lastEntryAt: startsAt };
  };
  const day = { start, end: end + longestOf(outing.needs) };
  const busy = [...outing.fleet.loads, ...outing.fleet.blocks].filter((each) =>
    overlaps(each, day),
  );
  const joinable = outing.fleet.loads.filter(({ units }) => units === null);
  const moments = [
    end,
    start,
    ...busy.map((each) => each.end),
    ...joinable.map((each) => each.start),
  ];
  const crowdAt = (moment: number): number => {
    const span = { start: moment, end: moment + longestOf(outing.needs) };
    return busy.filter((each) => overlaps(each, span)).length;
  };
  const free = [...new Set(moments)]
    .filter((moment) => moment >= start && moment <= end)
    .map((moment) => ({ moment, crowd: crowdAt(moment) }))
    .sort((a, b) => a.crowd - b.crowd)
    .find(({ moment }) => fits(at(moment), party));
  return at(free?.moment ?? end);
}

/** In milliseconds. */
function longestOf(needs: readonly Need[]): number {
  return Math.max(0, ...needs.map((need) => need.minutes + need.turnaroundMinutes)) * MINUTE;
}

/** The first and last day on which a departure with these needs could overlap a span. */
export function daysOverlapping(
  needs: readonly Need[],
  { start, end }: Span,
  timeZone: string,
): { from: string; to: string } {
  // Opening hours may go on into the next day.
  const from = localDateAt(new Date(start - longestOf(needs) - DAY), timeZone);
  return { from, to: localDateAt(new Date(end - 1), timeZone) };
}

/** The dates within `days` on which a resource that the needs could use may be taken. */
export function busyDates(
  fleet: Fleet,
  needs: readonly Need[],
  days: { from: string; to: string },
  timeZone: string,
): string[] {
  const ids = new Set(needs.flatMap(({ resourceIds }) => resourceIds));
  const spans = [
    ...fleet.blocks.filter(({ resourceId }) => ids.has(resourceId)),
    ...fleet.loads.filter(({ resourceIds }) => resourceIds.some((id) => ids.has(id))),
  ];
  const first = addDays(days.from, -1);
  return [...new Map(spans.map((span) => [`${span.start} ${span.end}`, span])).values()].flatMap(
    (span) => {
      const { from, to } = daysOverlapping(needs, span, timeZone);
      const [since, until] = [from > first ? from : first, to < days.to ? to : days.to];
      return since <= until ? eachDate(since, until) : [];
    },
  );
}
