import { DAY } from '../../dates';
import {
  capacityOf,
  type Fleet,
  enclosingSpan,
  type Load,
  loadsWith,
  overlaps,
  type ResourceClaim,
  withLoads,
} from './fleet';
import { placeLoads, restOf, usableBy } from './search';

/** Makes room for loads by moving others. The database function `has_resources` has the same rule. */

function compete(a: Load, b: Load): boolean {
  return overlaps(a, b) && a.resourceIds.some((id) => b.resourceIds.includes(id));
}

/** The loads that may be moved for these: those within a day of them that have not started. */
function movableFor(fleet: Fleet, wanted: readonly Load[], others: readonly Load[]): Load[] {
  const { start, end } = enclosingSpan(wanted);
  const near = { start: start - DAY, end: end + DAY };
  return others.filter((load) => load.start > fleet.now && overlaps(load, near));
}

/**
 * Gives the wanted loads and those that were moved for them, with what each would hold. It first
 * moves nothing, then the loads that compete with the wanted ones, and then all that compete with
 * those in turn.
 */
export function arrange(fleet: Fleet, wanted: readonly Load[]): Load[] | undefined {
  const others = fleet.loads.filter(({ key }) => !wanted.some((load) => load.key === key));
  const unmoved = placeLoads(fleet, wanted, others);
  if (unmoved) return unmoved;

  const movable = movableFor(fleet, wanted, others);
  const moved = new Set(wanted);
  const tryMoving = (): Load[] | undefined =>
    placeLoads(
      fleet,
      [...moved],
      others.filter((load) => !moved.has(load)),
    );
  for (const load of movable) if (wanted.some((each) => compete(each, load))) moved.add(load);
  const direct = moved.size;
  const placed = direct > wanted.length ? tryMoving() : undefined;
  if (placed) return placed;
  // A set's iteration also reaches what is added meanwhile.
  for (const each of moved) for (const load of movable) if (compete(each, load)) moved.add(load);
  return moved.size > direct ? tryMoving() : undefined;
}

/** The fleet as it would be with these claims too. Claims that do not fit are left out. */
export function withClaims(fleet: Fleet, claims: readonly ResourceClaim[]): Fleet {
  return loadsWith(fleet, claims).reduce(
    (sofar, load) => withLoads(sofar, arrange(sofar, [load]) ?? []),
    fleet,
  );
}

/** The largest number from 0 to `most` that `fits`. Whatever is smaller than one that fits must fit too. */
export function largest(most: number, fits: (count: number) => boolean): number {
  if (most <= 0 || fits(most)) return Math.max(0, most);
  let [low, high] = [0, most];
  while (high - low > 1) {
    const middle = Math.floor((low + high) / 2);
    if (fits(middle)) low = middle;
    else high = middle;
  }
  return low;
}

/**
 * Whether the load's resources are free for it and large enough. A load that has not started must
 * also hold no resource that it could do without.
 */
function isSettled(fleet: Fleet, load: Load): boolean {
  const usable = usableBy(fleet, load, fleet.loads, []);
  const own = load.held.filter((id) => !load.planned.includes(id));
  const { guests, units } = restOf(fleet, load);
  const spare = capacityOf(fleet, own) - guests;
  if (spare < 0 || !own.every((id) => usable.has(id))) return false;
  if (units !== null) return own.length === units;
  return load.start <= fleet.now || own.every((id) => capacityOf(fleet, [id]) > spare);
}

export interface Excess {
  load: Load;
  /** How many of its guests have no place. */
  guests: number;
}

/**
 * Fits a load by leaving guests out. A shared load can do without a few, so that is tried first. A
 * whole one goes altogether.
 */
function fitByLeavingOut(fleet: Fleet, load: Load): { placed: Load[]; excess: Excess } {
  const rivals = movableFor(fleet, [load], fleet.loads).filter((each) => compete(each, load));
  for (const shared of [load, ...rivals].filter(({ units }) => units === null)) {
    const cutTo = (guests: number): Load[] | undefined =>
      arrange(fleet, [...(shared === load ? [] : [load]), { ...shared, guests }]);
    const kept = largest(shared.guests - 1, (guests) => cutTo(guests) !== undefined);
    const placed = cutTo(kept);
    if (placed) return { placed, excess: { load: shared, guests: shared.guests - kept } };
  }
  return { placed: [], excess: { load, guests: load.guests } };
}

/** Enough to tell a user what is wrong, without searching a whole season. */
const MOST_EXCESSES = 50;

/**
 * After a change, finds new resources for each load that `concerns` selects and that is no longer
 * settled. Gives the loads whose resources changed, and the guests for whom there is no place.
 */
export function settle(
  fleet: Fleet,
  concerns: (load: Load) => boolean,
): { changed: Load[]; excesses: Excess[] } {
  const unsettled = new Set(
    fleet.loads.filter((load) => concerns(load) && !isSettled(fleet, load)),
  );
  // Until its turn comes, an unsettled load keeps only what is planned.
  const waiting = [...unsettled].map((load) => ({
    ...load,
    guests: 0,
    units: null,
    held: load.planned,
  }));
  let settled = withLoads(fleet, waiting);
  const excesses: Excess[] = [];
  for (const load of unsettled) {
    let placed = arrange(settled, [load]);
    if (!placed) {
      const cut = fitByLeavingOut(settled, load);
      if (excesses.push(cut.excess) === MOST_EXCESSES) break;
      ({ placed } = cut);
    }
    settled = withLoads(settled, placed);
  }
  const holdingOf = ({ held }: Load): string => held.toSorted().join();
  const before = new Map(fleet.loads.map((load) => [load.key, holdingOf(load)]));
  const changed = settled.loads.filter((load) => before.get(load.key) !== holdingOf(load));
  return { changed, excesses };
}
