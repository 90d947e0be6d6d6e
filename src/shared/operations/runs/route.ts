import { MINUTE } from '../../dates';
import { groupedBy } from '../../grouped-by';
import { type Party, stopKeyOf } from './day';
import { BETWEEN_STOPS } from './edits';

/** How far stops are from each other, and when a ride comes to each. No road map is asked. */

const KM_PER_DEGREE = 111.2;
/** Along a straight line, which allows for the bends of a road. */
const MINUTES_PER_KM = 2;
const BOARDING_MINUTES = 2;
const LONGEST_LEG_MINUTES = 60;
/** Stops whose usual times differ by this much count as a kilometre apart, with or without a position. */
const AS_FAR_AS_A_KM = 10 * MINUTE;

/** In kilometres. A stop with no position has only `time`. */
export interface Point {
  x: number | null;
  y: number | null;
  time: number;
}

export function pointsOf(parties: readonly Party[]): Map<Party, Point> {
  const latitude = parties.find(({ stop }) => stop?.position)?.stop?.position?.latitude ?? 0;
  const narrowing = Math.cos((latitude * Math.PI) / 180);
  return new Map(
    parties.map((party) => {
      const position = party.stop?.position ?? null;
      const x = position && position.longitude * KM_PER_DEGREE * narrowing;
      const y = position && position.latitude * KM_PER_DEGREE;
      return [party, { x, y, time: (party.usualAt - party.startsAt) / AS_FAR_AS_A_KM }];
    }),
  );
}

function kilometres(a: Point, b: Point): number {
  if (a.x === null || a.y === null || b.x === null || b.y === null) return 0;
  return Math.sqrt((a.x - b.x) ** 2 + (a.y - b.y) ** 2);
}

export function distance(a: Point, b: Point): number {
  return kilometres(a, b) + Math.abs(a.time - b.time);
}

export function centreOf(points: readonly Point[]): Point {
  let [x, y, placed, time] = [0, 0, 0, 0];
  for (const point of points) {
    time += point.time;
    if (point.x === null || point.y === null) continue;
    x += point.x;
    y += point.y;
    placed++;
  }
  return {
    x: placed > 0 ? x / placed : null,
    y: placed > 0 ? y / placed : null,
    time: time / Math.max(1, points.length),
  };
}

/** Takes out of the list the item with the lowest score. Of equals, the first. */
export function takeLowest<Item>(items: Item[], scoreOf: (item: Item) => number): Item | undefined {
  let [index, lowest] = [0, Infinity];
  items.forEach((item, at) => {
    const score = scoreOf(item);
    if (score < lowest) [index, lowest] = [at, score];
  });
  return items.splice(index, 1)[0];
}

/**
 * The parties of a new ride in the order of their stops, each with its stop's time. A stop keeps its
 * usual time unless the ride needs longer from there to the next, and is never later than that.
 */
export function routeOf(
  parties: readonly Party[],
  notBefore: number,
): { party: Party; at: number }[] {
  const points = pointsOf(parties);
  const stops = [...groupedBy([...points], ([party]) => stopKeyOf(party)).values()].map(
    (waiting) => ({
      parties: waiting.map(([party]) => party),
      point: centreOf(waiting.map(([, point]) => point)),
      at: Math.max(...waiting.map(([party]) => party.usualAt)),
    }),
  );
  const centre = centreOf(stops.map(({ point }) => point));
  const route: typeof stops = [];
  while (stops.length > 0) {
    const [next] = route;
    const latest = Math.max(...stops.map(({ at }) => at));
    // The route is built from its end. Of stops with the same time, it begins at an outer one.
    const stop = takeLowest(stops, ({ at, point }) => {
      if (at < latest) return Infinity;
      return next ? kilometres(point, next.point) : -kilometres(point, centre);
    });
    if (!stop) break;
    const minutes = next
      ? BOARDING_MINUTES + kilometres(stop.point, next.point) * MINUTES_PER_KM
      : 0;
    const leg = Math.ceil((Math.min(minutes, LONGEST_LEG_MINUTES) * MINUTE) / BETWEEN_STOPS);
    const inTime = next ? next.at - leg * BETWEEN_STOPS : stop.at;
    route.unshift({ ...stop, at: Math.max(notBefore, Math.min(stop.at, inTime)) });
  }
  return route.flatMap(({ parties: waiting, at }) => waiting.map((party) => ({ party, at })));
}
