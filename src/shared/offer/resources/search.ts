import { sumOf } from '../../money';
import { capacityOf, type Fleet, isInTheWay, type Load, overlaps } from './fleet';

/**
 * Finds resources for some loads while all others stay where they are. It goes through the loads in
 * order of time, tries the smallest resource that will do first, and goes back when it is stuck. The
 * database function `can_place_loads` is the same search.
 */

/** A search that takes more steps than this counts as failed, so that no sale waits long. */
const MOST_STEPS = 5000;

interface Rest {
  guests: number;
  /** Exactly this many resources. Null for a shared load, which takes as many as it fills. */
  units: number | null;
}

/** What a load needs besides its planned resources. A party that has outgrown them starts anew. */
export function restOf(fleet: Fleet, load: Load): Rest {
  const guests = load.guests - capacityOf(fleet, load.planned);
  if (load.units === null) return { guests, units: null };
  const units = Math.max(0, load.units - load.planned.length);
  return units === 0 && guests > 0 ? load : { guests, units };
}

/** The resources that a load could take, if the `movable` loads kept only what is planned. */
export function usableBy(
  fleet: Fleet,
  load: Load,
  movable: readonly Load[],
  fixed: readonly Load[],
): Set<string> {
  const usable = new Set(load.resourceIds.filter((id) => fleet.resources[id]?.active));
  for (const block of fleet.blocks) if (isInTheWay(block, load)) usable.delete(block.resourceId);
  for (const other of fixed)
    if (overlaps(other, load)) for (const id of other.held) usable.delete(id);
  for (const other of movable)
    if (overlaps(other, load)) for (const id of other.planned) usable.delete(id);
  return usable;
}

interface Option {
  id: string;
  capacity: number;
  /** Equal for resources that this load and all later ones could use interchangeably. */
  likeness: string;
}

interface Step extends Rest {
  load: number;
  /** The load's earlier options have been tried or taken. */
  next: number;
  busyUntil: Record<string, number | undefined>;
  taken?: { load: number; id: string; earlier: Step['taken'] };
}

/** More resources are needed at the start of some load than all the loads under way could use. */
function isOverfull(loads: Load[], rests: Rest[], usable: Set<string>[]): boolean {
  return loads.some(({ start }) => {
    const ids = new Set<string>();
    let needed = 0;
    for (const [index, { guests, units }] of rests.entries()) {
      const other = loads[index];
      if (!other || other.start > start || other.end <= start) continue;
      needed += units ?? Number(guests > 0);
      for (const id of usable[index] ?? []) ids.add(id);
    }
    return needed > ids.size;
  });
}

/** Of resources that are alike, only the first is tried. They come in the order in which to try them. */
function choicesAt({ guests, units }: Step, free: Option[]): Option[] {
  const most = sumOf(free.slice(0, units ?? free.length).map(({ capacity }) => capacity));
  if (units === 0 || free.length < (units ?? 1) || most < guests) return [];
  const seen = new Set<string>();
  const distinct = free.filter(({ likeness }) => !seen.has(likeness) && seen.add(likeness));
  const suffices = ({ capacity }: Option): boolean => capacity * (units ?? 1) >= guests;
  return [
    ...distinct.filter(suffices).sort((a, b) => a.capacity - b.capacity),
    ...distinct.filter((option) => !suffices(option)),
  ];
}

/** Gives the movable loads with what they would hold, or nothing if they do not all fit. */
export function placeLoads(
  fleet: Fleet,
  movable: readonly Load[],
  fixed: readonly Load[],
): Load[] | undefined {
  const loads = movable.toSorted((a, b) => a.start - b.start);
  const rests = loads.map((load) => restOf(fleet, load));
  const usable = loads.map((load) => usableBy(fleet, load, loads, fixed));
  if (isOverfull(loads, rests, usable)) return undefined;

  const patterns = new Map<string, string>();
  for (const id of new Set(usable.flatMap((ids) => [...ids])))
    patterns.set(id, usable.map((ids) => Number(ids.has(id))).join(''));
  const likenessOf = (id: string, load: number): string =>
    `${capacityOf(fleet, [id])} ${patterns.get(id)?.slice(load)}`;
  // The largest come first, and among equals those that the load has, so that little is moved.
  const options = loads.map(({ held }, index) =>
    [...(usable[index] ?? [])]
      .map((id) => ({ id, capacity: capacityOf(fleet, [id]), likeness: likenessOf(id, index + 1) }))
      .sort(
        (a, b) =>
          b.capacity - a.capacity || Number(held.includes(b.id)) - Number(held.includes(a.id)),
      ),
  );

  const tried = new Set<string>();
  const stack: Step[] = [{ load: -1, guests: 0, units: 0, next: 0, busyUntil: {} }];
  for (let steps = 0, step = stack.pop(); step && steps < MOST_STEPS; steps++, step = stack.pop()) {
    const { guests, units, next, busyUntil } = step;
    const isPlaced = guests <= 0 && !units;
    const index = isPlaced ? step.load + 1 : step.load;
    const [load, rest, all] = [loads[index], rests[index], options[index]];
    if (!load || !rest || !all) return holding(loads, step);

    const isBusy = (id: string): boolean => (busyUntil[id] ?? -Infinity) > load.start;
    if (isPlaced) {
      // Another way to the same busy resources would fail as the first did.
      const busy = Object.keys(busyUntil).filter(isBusy);
      const state = `${index} ${busy
        .map((id) => `${likenessOf(id, index)} ${busyUntil[id]}`)
        .sort()
        .join()}`;
      if (!tried.has(state))
        stack.push({ ...step, load: index, guests: rest.guests, units: rest.units, next: 0 });
      tried.add(state);
      continue;
    }
    const free = all.slice(next).filter(({ id }) => !isBusy(id));
    for (const option of choicesAt(step, free).reverse())
      stack.push({
        load: index,
        guests: guests - option.capacity,
        units: units && units - 1,
        next: all.indexOf(option) + 1,
        busyUntil: { ...busyUntil, [option.id]: load.end },
        taken: { load: index, id: option.id, earlier: step.taken },
      });
  }
  return undefined;
}

function holding(loads: Load[], last: Step): Load[] {
  const placed = loads.map((load) => ({ ...load, held: [...load.planned] }));
  for (let { taken } = last; taken; taken = taken.earlier) placed[taken.load]?.held.push(taken.id);
  return placed;
}
