import type { Position } from '../../fields';
import { groupedBy } from '../../grouped-by';
import type { Locale } from '../../language';
import { sumOf } from '../../money';
import type { GuestTypeCode } from '../../offer/products/enums';
import type { Fleet, Load } from '../../offer/resources/fleet';
import type { ResourceKind } from '../../resource-kinds';
import type { RunKind } from '../../run-kinds';
import { fold } from '../../text';

/** One day's parties, runs and resources, as the plan's rules see them. Moments are in milliseconds. */

export const CARRIERS_OF: Record<RunKind, ResourceKind[]> = {
  RIDE: ['VEHICLE'],
  LOAD: ['BASKET', 'BOAT'],
};

export interface Stop {
  /** Equal for the parties that wait at the same place. */
  key: string;
  name: string;
  address: string | null;
  position: Position | null;
  /** A guest typed it, and it is none of the product's places. */
  isTyped: boolean;
}

export type Sale = Load & { kind: ResourceKind };

export interface Party {
  id: string;
  reference: string;
  name: string;
  room: string | null;
  locale: Locale;
  note: string | null;
  isConfirmed: boolean;
  date: string;
  product: { id: string; name: string };
  timeZone: string;
  startsAt: number;
  /** Later than the start only for a whole day's ticket. */
  lastEntryAt: number;
  endsAt: number;
  /** It is booked for a minute of its own, as a transfer is. */
  travelsAlone: boolean;
  guests: {
    id: string;
    name: string | null;
    type: GuestTypeCode;
    weight: number | null;
    takesSeat: boolean;
  }[];
  origin: string | null;
  stop: Stop | null;
  isPickedUp: boolean;
  /** The time on its voucher. */
  toldAt: number | null;
  /** That time comes from a published plan. */
  isPublished: boolean;
  /** The time that a new stop gets for it. */
  usualAt: number;
  /** The resources that its package needs. */
  sales: Sale[];
}

export interface Seat {
  reservationId: string;
  /** Null for the whole party. A party that is split has a seat on each of its runs. */
  guestIds: string[] | null;
  /** The party's start, place and size when it was put on the run. */
  departsAt: number;
  origin: string | null;
  guests: number;
  /** Null on a load. */
  stopAt: number | null;
  ownAt: number | null;
}

export interface Run {
  id: string;
  version: number;
  date: string;
  kind: RunKind;
  name: string;
  carrierId: string | null;
  driverId: string | null;
  guideId: string | null;
  timeZone: string;
  departsAt: number;
  startsAt: number;
  endsAt: number;
  publishedAt: number | null;
  /** In the order of their stops. */
  seats: Seat[];
}

export interface Resource {
  id: string;
  kind: ResourceKind;
  name: string;
  plate: string | null;
  capacity: number | null;
  maxWeight: number | null;
  languages: string[];
  active: boolean;
}

export interface Day {
  date: string;
  now: number;
  /** The day's confirmed parties, and any other that is still on one of its runs. */
  parties: ReadonlyMap<string, Party>;
  runs: Run[];
  resources: ReadonlyMap<string, Resource>;
  fleet: Pick<Fleet, 'loads' | 'blocks'>;
}

type Parties = Pick<Day, 'parties'>;

export interface Rider {
  seat: Seat;
  /** With only the guests who are on this run. */
  party: Party;
}

export interface RunStop {
  key: string;
  /** Null for the parties that have named no place. */
  stop: Stop | null;
  at: number | null;
  riders: Rider[];
}

export const NO_STOP = 'none';

/** Where a reservation says that its guests wait. Hotels that are typed alike have the same origin. */
export function originOf(row: {
  pickUpPlaceId: string | null;
  hotel: string | null;
}): string | null {
  return row.pickUpPlaceId ?? (row.hotel && hotelKey(row.hotel));
}

export function hotelKey(name: string): string {
  return `hotel:${fold(name).replace(/[^\p{L}\p{N}]/gu, '') || name}`;
}

export function stopKeyOf({ stop }: Party): string {
  return stop?.key ?? NO_STOP;
}

export function guestIdsOf({ guests }: Party): string[] {
  return guests.map(({ id }) => id);
}

/** The party with only these of its guests. With null, all of it. */
export function partOf(party: Party, guestIds: readonly string[] | null): Party {
  if (!guestIds) return party;
  return { ...party, guests: party.guests.filter(({ id }) => guestIds.includes(id)) };
}

export function isPart({ parties }: Parties, { id, guests }: Party): boolean {
  return guests.length !== parties.get(id)?.guests.length;
}

export function lessGuests(party: Party, guestIds: readonly string[]): Party {
  return { ...party, guests: party.guests.filter(({ id }) => !guestIds.includes(id)) };
}

/** Merges the parts that belong to the same party. */
export function joined({ parties }: Parties, parts: readonly Party[]): Party[] {
  return [...groupedBy(parts, ({ id }) => id)].flatMap(([id, own]) => {
    const whole = parties.get(id);
    return whole && own.length > 1 ? partOf(whole, own.flatMap(guestIdsOf)) : own;
  });
}

/** Why a seat no longer counts, if it does not. */
export function lapseOf(
  kind: RunKind,
  seat: Seat,
  party: Party,
): 'CANCELLED' | 'MOVED' | 'NEW_PLACE' | 'EMPTIED' | undefined {
  if (!party.isConfirmed) return 'CANCELLED';
  if (party.startsAt !== seat.departsAt) return 'MOVED';
  if (seat.guestIds && partOf(party, seat.guestIds).guests.length === 0) return 'EMPTIED';
  return kind === 'RIDE' && party.origin !== seat.origin ? 'NEW_PLACE' : undefined;
}

/** The parties that a run carries. */
export function ridersOf({ parties }: Parties, { kind, seats }: Run): Rider[] {
  return seats.flatMap((seat) => {
    const party = parties.get(seat.reservationId);
    return party && !lapseOf(kind, seat, party)
      ? { seat, party: partOf(party, seat.guestIds) }
      : [];
  });
}

export function plannedAt({ ownAt, stopAt }: Seat): number | null {
  return ownAt ?? stopAt;
}

export function stopsOf(day: Parties, run: Run): RunStop[] {
  const byStop = groupedBy(ridersOf(day, run), ({ party }) => stopKeyOf(party));
  return [...byStop].map(([key, riders]) => ({
    key,
    stop: riders[0]?.party.stop ?? null,
    at: riders[0]?.seat.stopAt ?? null,
    riders,
  }));
}

export function comingParties({ date, parties }: Day): Party[] {
  return [...parties.values()].filter((party) => party.isConfirmed && party.date === date);
}

export type Placed = Rider & { run: Run };

/** Where each party is among the runs of one kind. Only a party that is split has several places. */
export function placesByParty(day: Day, kind: RunKind): Map<string, Placed[]> {
  const placed = day.runs
    .filter((run) => run.kind === kind)
    .flatMap((run) => ridersOf(day, run).map((rider) => ({ ...rider, run })));
  return groupedBy(placed, ({ party }) => party.id);
}

/** The party's guests who have none of these places, if there are any. */
export function restOf(party: Party, places: readonly Rider[] = []): Party | undefined {
  if (places.length === 0) return party;
  const rest = lessGuests(
    party,
    places.flatMap((place) => guestIdsOf(place.party)),
  );
  return rest.guests.length > 0 ? rest : undefined;
}

/** The day's parties, each with only its guests who are on no run of this kind. */
export function unseated(day: Day, kind: RunKind): Party[] {
  const places = placesByParty(day, kind);
  return comingParties(day).flatMap((party) => restOf(party, places.get(party.id)) ?? []);
}

/** A party is told one time, so on several rides it has the earliest. */
export function firstPlannedAt(places: readonly Rider[]): number | null {
  const times = places.flatMap(({ seat }) => plannedAt(seat) ?? []);
  return times.length > 0 ? Math.min(...times) : null;
}

/** The vehicles, or the baskets or boats, that the party was sold. */
export function carrierSale({ sales }: Party, kind: RunKind): Sale | undefined {
  return sales.find((sale) => CARRIERS_OF[kind].includes(sale.kind));
}

export function needsRun(party: Party, kind: RunKind): boolean {
  return (kind === 'RIDE' && party.isPickedUp) || carrierSale(party, kind) !== undefined;
}

/**
 * An infant who takes no seat of the product still takes a place in the vehicle that fetches it. In
 * a basket, a boat or a vehicle that was sold, the party counts as it did in the sale.
 */
export function placesOf(party: Party, kind: RunKind): number {
  return kind === 'LOAD' || carrierSale(party, kind)
    ? party.guests.filter(({ takesSeat }) => takesSeat).length
    : party.guests.length;
}

/** Of the guests whose weight is known. */
export function weightOf({ guests }: Party): number {
  return sumOf(guests.map(({ weight }) => weight ?? 0));
}

/** A run does not keep a sold resource for longer than the sale does. */
export function endOf(party: Party, kind: RunKind): number {
  return Math.min(party.endsAt, carrierSale(party, kind)?.end ?? Infinity);
}

export function resourceIdsOf({ carrierId, driverId, guideId }: Run): string[] {
  return [carrierId, driverId, guideId].flatMap((id) => id ?? []);
}

export function resourceIn({ resources }: Day, id: string | null): Resource | undefined {
  return id === null ? undefined : resources.get(id);
}

export function speaks(languages: readonly string[], { locale }: Party): boolean {
  return languages.includes(locale.toLowerCase());
}
