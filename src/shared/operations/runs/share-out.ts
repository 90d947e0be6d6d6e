import { groupedBy } from '../../grouped-by';
import { sumOf } from '../../money';
import type { RunKind } from '../../run-kinds';
import { type Party, placesOf, type Resource, speaks, stopKeyOf, weightOf } from './day';
import {
  type Bin,
  fillEvenly,
  improve,
  fillInOrder,
  type Item,
  pack,
  type Steps,
  fillTightly,
} from './pack';
import { centreOf, distance, type Point, pointsOf, takeLowest } from './route';

/** Shares one departure's parties out among vehicles or baskets, and gives each of those a guide. */

/** The costs of a ride, in kilometres of detour. */
const COST_OF_A_STOP = 2;
const COST_OF_A_GUEST_NOT_UNDERSTOOD = 1;
/** A basket's cost is the square of its kilograms for each place, so this much is a small imbalance. */
const COST_OF_A_GUEST_NOT_UNDERSTOOD_IN_A_LOAD = 20;
/** A guest whom only one guide understands counts for this much more of a guest. */
const WORTH_OF_A_RARE_LANGUAGE = 0.5;
const USUAL_WEIGHT = 75;
const NEIGHBOURS = 5;

interface Waiting extends Item {
  party: Party;
  point: Point;
}

export interface Berth {
  carrier: Resource;
  /** Those whom staff have put on it. */
  aboard: Party[];
  guide: Resource | undefined;
  /** A new run, whose guide is still to be chosen. */
  isNew: boolean;
}

interface Filled<Own extends Berth> extends Bin<Waiting> {
  berth: Own;
  fixed: Waiting[];
  guide: Resource | undefined;
}

function notUnderstood(guide: Resource | undefined, items: readonly Waiting[]): number {
  let count = 0;
  for (const { party } of items)
    if (!guide || !speaks(guide.languages, party)) count += party.guests.length;
  return count;
}

function everyoneOn({ fixed, items }: Filled<Berth>): Waiting[] {
  return [...fixed, ...items];
}

function rideCost({ fixed, guide }: Filled<Berth>, items: Waiting[]): number {
  const all = fixed.length > 0 ? fixed.concat(items) : items;
  const stops: Waiting[] = [];
  for (const item of all) if (!stops.some(({ key }) => key === item.key)) stops.push(item);
  const points = stops.map(({ point }) => point);
  const centre = centreOf(points);
  let cost = notUnderstood(guide, all) * COST_OF_A_GUEST_NOT_UNDERSTOOD;
  for (const point of points) cost += COST_OF_A_STOP + distance(point, centre);
  return cost;
}

/** The sum is lowest when every basket is as full, by weight, as the others. */
function loadCost({ fixed, guide, berth: { carrier } }: Filled<Berth>, items: Waiting[]): number {
  const all = fixed.concat(items);
  const weight = sumOf(all.map(({ likelyWeight }) => likelyWeight));
  const places = carrier.maxWeight ? carrier.maxWeight / USUAL_WEIGHT : (carrier.capacity ?? 1);
  return (
    weight ** 2 / places + notUnderstood(guide, all) * COST_OF_A_GUEST_NOT_UNDERSTOOD_IN_A_LOAD
  );
}

/**
 * Orders the stops. It begins at the one farthest from the centre, and always goes on to the
 * nearest that is left.
 */
function* alongTheWay(items: Waiting[]): Steps<Waiting[]> {
  const stops = [...groupedBy(items, ({ key }) => key).values()].map((waiting) => ({
    waiting,
    point: centreOf(waiting.map(({ point }) => point)),
  }));
  const centre = centreOf(stops.map(({ point }) => point));
  const ordered = [];
  let stop = takeLowest(stops, ({ point }) => -distance(point, centre));
  while (stop) {
    const { waiting, point: here } = stop;
    ordered.push(...waiting);
    stop = takeLowest(stops, ({ point }) => distance(point, here));
    yield;
  }
  return ordered;
}

/**
 * The run on which a guide helps the most is served first. A guest counts for more where few guides
 * speak their language. A guide with fewer languages is used first.
 */
function* chooseGuides(bins: Filled<Berth>[], guides: readonly Resource[]): Steps<void> {
  const open = bins.filter(({ berth, items }) => berth.isNew && items.length > 0);
  for (const bin of bins) if (bin.berth.isNew) bin.guide = undefined;
  const worths = new Map(
    open
      .flatMap(({ items }) => items)
      .map(({ party }) => {
        const able = guides.filter(({ languages }) => speaks(languages, party)).length;
        return [party, party.guests.length * (1 + WORTH_OF_A_RARE_LANGUAGE / able)];
      }),
  );
  function helped({ items }: Filled<Berth>, guide: Resource | undefined): number {
    if (!guide) return 0;
    let [worth, places] = [0, 0];
    for (const { party, places: own } of items) {
      places += own;
      if (speaks(guide.languages, party)) worth += worths.get(party) ?? 0;
    }
    const largestGroup = guide.capacity ?? places;
    return largestGroup < places ? (worth * largestGroup) / places : worth;
  }
  const pairs = [];
  for (const bin of open) {
    pairs.push(...guides.map((guide) => ({ bin, guide, help: helped(bin, guide) })));
    yield;
  }
  pairs.sort((a, b) => b.help - a.help || a.guide.languages.length - b.guide.languages.length);
  const taken = new Set<Resource>();
  for (const { bin, guide } of pairs) {
    if (bin.guide || taken.has(guide)) continue;
    bin.guide = guide;
    taken.add(guide);
  }
  for (const a of open) {
    for (const b of open)
      if (helped(a, b.guide) + helped(b, a.guide) > helped(a, a.guide) + helped(b, b.guide))
        [a.guide, b.guide] = [b.guide, a.guide];
    yield;
  }
}

function waitingOf(kind: RunKind, parties: readonly Party[]): Map<Party, Waiting> {
  const known = parties.flatMap(({ guests }) => guests.flatMap(({ weight }) => weight ?? []));
  const usual = known.length > 0 ? sumOf(known) / known.length : USUAL_WEIGHT;
  return new Map(
    [...pointsOf(parties)].map(([party, point]) => [
      party,
      {
        party,
        point,
        key: kind === 'RIDE' ? stopKeyOf(party) : party.id,
        places: placesOf(party, kind),
        weight: weightOf(party),
        likelyWeight: sumOf(
          party.guests.map(({ weight, takesSeat }) => weight ?? (takesSeat ? usual : 0)),
        ),
      },
    ]),
  );
}

/** The berths that are not new come first, and as few of the new ones are used as will do. */
export function* shareOut<Own extends Berth>(
  kind: RunKind,
  parties: readonly Party[],
  berths: readonly Own[],
  guides: readonly Resource[],
): Steps<{ berth: Own; parties: Party[]; guide: Resource | undefined }[]> {
  const waiting = waitingOf(kind, [...parties, ...berths.flatMap(({ aboard }) => aboard)]);
  const itemsOf = (some: readonly Party[]): Waiting[] =>
    some.flatMap((party) => waiting.get(party) ?? []);
  const items = itemsOf(parties);
  const everyone = sumOf([...waiting.values()].map(({ places }) => places));
  const empty = berths.map((berth): Filled<Own> => {
    const fixed = itemsOf(berth.aboard);
    const { capacity, maxWeight } = berth.carrier;
    return {
      berth,
      fixed,
      guide: berth.guide,
      items: [],
      places: Math.max(0, (capacity ?? everyone) - sumOf(fixed.map(({ places }) => places))),
      weight: Math.max(0, (maxWeight ?? Infinity) - sumOf(fixed.map(({ weight }) => weight))),
    };
  });

  const inUse = berths.filter(({ isNew }) => !isNew).length;
  const { bins } =
    kind === 'RIDE'
      ? yield* pack(empty, inUse, yield* alongTheWay(items), [fillInOrder, fillTightly, fillEvenly])
      : yield* pack(empty, inUse, items, [fillEvenly, fillTightly]);

  function neighboursOf(bin: Filled<Own>): Filled<Own>[] {
    const centre = (each: Filled<Own>): Point =>
      centreOf(everyoneOn(each).map(({ point }) => point));
    const cost = (each: Filled<Own>): number => loadCost(each, each.items);
    const [ownCentre, ownCost] = [centre(bin), cost(bin)];
    // A ride trades with the nearest rides, and a load with those that are the most unlike it.
    const rankOf = (other: Filled<Own>): number =>
      kind === 'RIDE' ? distance(centre(other), ownCentre) : -Math.abs(cost(other) - ownCost);
    return bins
      .filter((other) => other !== bin)
      .map((other) => ({ other, rank: rankOf(other) }))
      .sort((a, b) => a.rank - b.rank)
      .slice(0, NEIGHBOURS)
      .map(({ other }) => other);
  }
  yield* chooseGuides(bins, guides);
  yield* improve<Waiting, Filled<Own>>(bins, kind === 'RIDE' ? rideCost : loadCost, neighboursOf);
  yield* chooseGuides(bins, guides);

  return bins
    .filter((bin) => bin.items.length > 0)
    .map(({ berth, items: own, guide }) => ({
      berth,
      guide,
      parties: own.map(({ party }) => party),
    }));
}
