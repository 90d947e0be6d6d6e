import { groupedBy } from '../../grouped-by';
import { sumOf } from '../../money';

/**
 * Puts parties, whole, into vehicles or baskets. The functions that may take long are generators,
 * which pause often, so that their caller can serve other requests meanwhile.
 */

export type Steps<Result> = Generator<void, Result, void>;

export interface Item {
  places: number;
  /** The weight that guests have stated. Only this counts against a weight limit. */
  weight: number;
  /** With a guess for the guests who have given none. */
  likelyWeight: number;
  /** Items with the same key are tried together, as well as one by one. */
  key: string;
}

export interface Bin<Each extends Item> {
  /** What is left beside those who are on it already. */
  places: number;
  weight: number;
  items: Each[];
}

const MOST_PASSES = 10;
const MOST_GROUPS_TRIED = 20;
/** A count and not a time, so that the same day always gives the same plan. */
const MOST_TRIALS = 40_000;

function holds(bin: Bin<Item>, items: readonly Item[]): boolean {
  let [places, weight] = [0, 0];
  for (const item of items) {
    places += item.places;
    weight += item.weight;
  }
  return places <= bin.places && weight <= bin.weight;
}

function add<Each extends Item>(bin: Bin<Each>, item: Each): boolean {
  const fits = holds(bin, [...bin.items, item]);
  if (fits) bin.items.push(item);
  return fits;
}

/** Fills empty bins, and gives the items that are left. */
export type Filling = <Each extends Item>(bins: Bin<Each>[], items: Each[]) => Steps<Each[]>;

/** Neighbours in the list stay together. */
export function* fillInOrder<Each extends Item>(bins: Bin<Each>[], items: Each[]): Steps<Each[]> {
  let left = items;
  for (const bin of bins) {
    left = left.filter((item) => !add(bin, item));
    yield;
  }
  return left;
}

/** The heaviest item goes first, and each to the bin that is the least full. */
export function* fillEvenly<Each extends Item>(bins: Bin<Each>[], items: Each[]): Steps<Each[]> {
  const fullness = (bin: Bin<Each>): number =>
    sumOf(bin.items.map(({ likelyWeight }) => likelyWeight)) / Math.max(1, bin.places);
  const left = [];
  for (const item of items.toSorted((a, b) => b.likelyWeight - a.likelyWeight)) {
    const emptiestFirst = bins
      .map((bin) => ({ bin, share: fullness(bin) }))
      .sort((a, b) => a.share - b.share);
    if (!emptiestFirst.some(({ bin }) => add(bin, item))) left.push(item);
    yield;
  }
  return left;
}

/** The items that take the most of the room. Earlier items are preferred. */
function fullestSet<Each extends Item>(items: Each[], room: number): Each[] {
  const lastFor = new Map<number, Each | undefined>([[0, undefined]]);
  for (const item of items) {
    if (lastFor.has(room)) break;
    for (const sum of Array.from(lastFor.keys()))
      if (sum + item.places <= room && !lastFor.has(sum + item.places))
        lastFor.set(sum + item.places, item);
  }
  const chosen = [];
  for (let sum = Math.max(...lastFor.keys()), item; (item = lastFor.get(sum)); sum -= item.places)
    chosen.push(item);
  return chosen;
}

/** Each bin is made as full as it can be, with large items before small ones. */
export function* fillTightly<Each extends Item>(bins: Bin<Each>[], items: Each[]): Steps<Each[]> {
  let left = items.toSorted((a, b) => b.places - a.places);
  for (const bin of bins) {
    const largest = left.find((item) => add(bin, item));
    const others = left.filter((item) => item !== largest);
    for (const item of fullestSet(others, bin.places - (largest?.places ?? 0))) add(bin, item);
    left = others.filter((item) => !bin.items.includes(item) && !add(bin, item));
    yield;
  }
  return left;
}

/**
 * Uses the first `least` bins, and as few of the others, in their order, as hold everything. Where
 * nothing does, it leaves the fewest guests out.
 */
export function* pack<Each extends Item, Own extends Bin<Each>>(
  bins: Own[],
  least: number,
  items: Each[],
  fillings: Filling[],
): Steps<{ bins: Own[]; left: Each[] }> {
  const placesIn = (some: { places: number }[]): number => sumOf(some.map(({ places }) => places));
  let best = { bins: [] as Own[], left: items };
  for (let count = least; count <= bins.length; count++) {
    const some = bins.slice(0, count);
    if (count < bins.length && placesIn(some) < placesIn(items)) continue;
    for (const fill of fillings) {
      const tried = some.map((bin) => ({ ...bin, items: [] as Each[] }));
      const left = yield* fill(tried, items);
      if (left.length === 0) return { bins: tried, left };
      if (placesIn(left) < placesIn(best.left)) best = { bins: tried, left };
    }
  }
  return best;
}

function groupsIn<Each extends Item>(items: Each[], pass: number): Each[][] {
  const alike = [...groupedBy(items, ({ key }) => key).values()].filter(({ length }) => length > 1);
  const all = [...alike, ...items.map((item) => [item])];
  const from = all.length > MOST_GROUPS_TRIED ? (pass * MOST_GROUPS_TRIED) % all.length : 0;
  return [[], ...[...all.slice(from), ...all.slice(0, from)].slice(0, MOST_GROUPS_TRIED)];
}

/** Moves and swaps items between each bin and its neighbours, for as long as that lowers the cost. */
export function* improve<Each extends Item, Own extends Bin<Each>>(
  bins: Own[],
  costOf: (bin: Own, items: Each[]) => number,
  neighboursOf: (bin: Own) => Own[],
): Steps<void> {
  let trials = 0;

  function exchange(a: Own, b: Own, pass: number): boolean {
    let best = { cost: costOf(a, a.items) + costOf(b, b.items) - 1e-6, a: a.items, b: b.items };
    const offers = groupsIn(b.items, pass).map((group) => ({
      group,
      rest: b.items.filter((item) => !group.includes(item)),
    }));
    for (const given of groupsIn(a.items, pass)) {
      const kept = a.items.filter((item) => !given.includes(item));
      for (const { group, rest } of offers) {
        const [inA, inB] = [kept.concat(group), rest.concat(given)];
        if (!holds(a, inA) || !holds(b, inB)) continue;
        trials++;
        const cost = costOf(a, inA) + costOf(b, inB);
        if (cost < best.cost) best = { cost, a: inA, b: inB };
      }
    }
    const isBetter = best.a !== a.items;
    [a.items, b.items] = [best.a, best.b];
    return isBetter;
  }

  let unsettled = new Set(bins);
  for (let pass = 0; pass < MOST_PASSES && unsettled.size > 0; pass++) {
    const changed = new Set<Own>();
    for (const bin of unsettled)
      for (const other of neighboursOf(bin)) {
        if (trials > MOST_TRIALS) return;
        if (exchange(bin, other, pass)) changed.add(bin).add(other);
        yield;
      }
    unsettled = changed;
  }
}
