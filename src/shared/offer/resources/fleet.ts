import { MINUTE } from '../../dates';
import { sumOf } from '../../money';
import type { AbsenceKind, ResourceKind } from '../../resource-kinds';
import type { Quote } from '../pricing/schemas';

/** An organization's resources, and what uses them during some time. Moments are in milliseconds. */

export interface Span {
  start: number;
  end: number;
}

export interface Need {
  productId: string;
  packageId: string;
  kind: ResourceKind;
  /** Sorted. Any of them will do. */
  resourceIds: string[];
  isShared: boolean;
  minutes: number;
  turnaroundMinutes: number;
}

/** What one reservation asks of one need. Its span includes the time to turn round. */
export interface ResourceClaim extends Span {
  reservationId: string;
  resourceIds: string[];
  guests: number;
  /** How many resources it takes whole. Null where it shares. */
  units: number | null;
}

/** The guests who travel together: one whole claim, or all the shared ones that are alike. */
export interface Load extends Omit<ResourceClaim, 'reservationId'> {
  key: string;
  /** Null for a shared load. */
  reservationId: string | null;
  /** The guests of each reservation. */
  parties: Record<string, number>;
  /** The resources whose runs carry it. No sale moves it off these. */
  planned: string[];
  /** All the resources that it has, the planned ones included. */
  held: string[];
}

/** A time at which a resource is away or on a run. */
export interface Block extends Span {
  resourceId: string;
  cause: AbsenceKind | 'RUN';
  title: string | null;
  runId: string | null;
  carries: string[];
  departsAt: number | null;
}

export interface Fleet {
  now: number;
  /** It has every load and block that overlaps this. */
  span: Span;
  resources: Record<string, { name: string; capacity: number | null; active: boolean } | undefined>;
  /** Of all the organization's packages. */
  needs: Need[];
  loads: Load[];
  blocks: Block[];
}

/** Stands for the capacity of a resource that has none, such as a driver. */
export const UNLIMITED = 1_000_000;

export function capacityOf({ resources }: Fleet, ids: readonly string[]): number {
  return sumOf(
    ids.map((id) => (resources[id]?.active ? (resources[id].capacity ?? UNLIMITED) : 0)),
  );
}

export function overlaps(a: Span, b: Span): boolean {
  return a.start < b.end && b.start < a.end;
}

export function enclosingSpan(spans: readonly Span[]): Span {
  return spans.reduce<Span>(
    (hull, { start, end }) => ({
      start: Math.min(hull.start, start),
      end: Math.max(hull.end, end),
    }),
    { start: Infinity, end: -Infinity },
  );
}

/** A run is not in the way of the load that it carries. */
export function isInTheWay(block: Block, load: Load): boolean {
  if (!overlaps(block, load)) return false;
  return load.reservationId === null
    ? block.departsAt !== load.start
    : !block.carries.includes(load.reservationId);
}

export interface Trip {
  reservationId: string;
  startsAt: Date;
  /** Later than the start for a whole day with no minute, whose guests may come at any time. */
  lastEntryAt: Date;
  /** Those who take a seat. */
  guests: number;
  units: number;
}

/** How many vehicles or boats a party pays for. One that pays per person counts as one. */
export function unitsOf(quote: Pick<Quote, 'lines'> | undefined): number {
  const groups = quote?.lines.map(({ rule, quantity }) => (rule === 'PER_GROUP' ? quantity : 0));
  return Math.max(1, sumOf(groups ?? []));
}

export function needsOf({ needs }: Pick<Fleet, 'needs'>, packageId: string): Need[] {
  return needs.filter((need) => need.packageId === packageId);
}

/** A party in several vehicles needs as many drivers, and one guide. */
export function claimsOn(needs: readonly Need[], trip: Trip): ResourceClaim[] {
  const start = trip.startsAt.getTime();
  return needs.map(({ kind, resourceIds, isShared, minutes, turnaroundMinutes }) => ({
    reservationId: trip.reservationId,
    resourceIds,
    start,
    end:
      Math.max(start + minutes * MINUTE, trip.lastEntryAt.getTime()) + turnaroundMinutes * MINUTE,
    guests: Math.max(1, trip.guests),
    units: isShared ? null : kind === 'GUIDE' ? 1 : trip.units,
  }));
}

/** The loads that these claims would start or join, as they would then be. */
export function loadsWith(fleet: Fleet, claims: readonly ResourceClaim[]): Load[] {
  const wanted = new Map<string, Load>();
  for (const claim of claims) {
    const { start, end, resourceIds, guests } = claim;
    const reservationId = claim.units === null ? null : claim.reservationId;
    const ids = resourceIds.join();
    const key = `${reservationId} ${start} ${end} ${ids}`;
    const isSame = (load: Load): boolean =>
      load.start === start &&
      load.end === end &&
      load.reservationId === reservationId &&
      load.resourceIds.join() === ids;
    const empty = { ...claim, key, reservationId, guests: 0, parties: {}, planned: [], held: [] };
    const load = wanted.get(key) ?? fleet.loads.find(isSame) ?? empty;
    wanted.set(key, { ...load, guests: load.guests + guests });
  }
  return [...wanted.values()];
}

/** The fleet with these loads added, or in place of those with their keys. */
export function withLoads(fleet: Fleet, loads: readonly Load[]): Fleet {
  const keys = new Set(loads.map(({ key }) => key));
  return { ...fleet, loads: [...fleet.loads.filter(({ key }) => !keys.has(key)), ...loads] };
}

/** The fleet as it would be if these reservations had no claims. */
export function withoutReservations(fleet: Fleet, ids: readonly string[]): Fleet {
  const loads = fleet.loads.flatMap((load) => {
    const leaving = sumOf(ids.map((id) => load.parties[id] ?? 0));
    if (leaving === 0) return load;
    const parties = Object.entries(load.parties).filter(([id]) => !ids.includes(id));
    const guests = load.guests - leaving;
    return guests > 0 ? { ...load, guests, parties: Object.fromEntries(parties) } : [];
  });
  return { ...fleet, loads };
}
