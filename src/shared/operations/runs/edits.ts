import { MINUTE } from '../../dates';
import { sumOf } from '../../money';
import type { RunKind } from '../../run-kinds';
import {
  type Day,
  endOf,
  guestIdsOf,
  isPart,
  joined,
  lessGuests,
  type Party,
  placesByParty,
  plannedAt,
  restOf,
  ridersOf,
  type Run,
  type Seat,
  stopKeyOf,
  stopsOf,
} from './day';

/** Changes to runs. None of them checks its result: `faultsOf` does. */

export const BETWEEN_STOPS = 5 * MINUTE;

/** Puts the seats in the order of their stops' times, and makes the run begin with its first pick-up. */
export function inOrder(day: Day, run: Run): Run {
  const riders = ridersOf(day, run);
  if (riders.length === 0)
    return { ...run, startsAt: Math.min(run.departsAt, run.endsAt - MINUTE) };
  const departsAt = Math.min(...riders.map(({ party }) => party.startsAt));
  return {
    ...run,
    departsAt,
    startsAt: Math.min(...riders.map(({ seat }) => plannedAt(seat) ?? departsAt)),
    seats: run.seats.toSorted((a, b) => (a.stopAt ?? 0) - (b.stopAt ?? 0)),
  };
}

/** A run with nobody on it yet, for the departure of these parties. */
export function emptyRun(id: string, kind: RunKind, parties: readonly [Party, ...Party[]]): Run {
  const [{ date, timeZone, startsAt }] = parties;
  return {
    id,
    version: 0,
    date,
    kind,
    name: '',
    carrierId: null,
    driverId: null,
    guideId: null,
    timeZone,
    departsAt: startsAt,
    startsAt,
    endsAt: Math.max(...parties.map((party) => endOf(party, kind))),
    publishedAt: null,
    seats: [],
  };
}

export function seatOf(day: Day, party: Party, stopAt: number | null, ownAt: number | null): Seat {
  const { id: reservationId, startsAt: departsAt, origin, guests } = party;
  const guestIds = isPart(day, party) ? guestIdsOf(party) : null;
  return { reservationId, guestIds, departsAt, origin, guests: guests.length, stopAt, ownAt };
}

/** A new stop leaves the others' times alone, so it comes earlier if its usual time is taken. */
function stopTimeFor(day: Day, run: Run, party: Party, notBefore: number): number {
  const stops = stopsOf(day, run);
  const known = stops.find(({ key }) => key === stopKeyOf(party))?.at;
  if (known) return known;
  let time = party.usualAt;
  while (stops.some(({ at }) => at !== null && Math.abs(at - time) < BETWEEN_STOPS))
    time -= BETWEEN_STOPS;
  return Math.max(time, notBefore);
}

/** A part of a party joins the part that is on the run already. */
export function withParty(
  day: Day,
  run: Run,
  party: Party,
  { ownAt = null, notBefore = -Infinity }: { ownAt?: number | null; notBefore?: number } = {},
): Run {
  const riders = ridersOf(day, run);
  const isEmpty = riders.length === 0;
  const aboard = riders.find((rider) => rider.party.id === party.id);
  const [all = party] = aboard ? joined(day, [aboard.party, party]) : [];
  const stopAt = run.kind === 'RIDE' ? stopTimeFor(day, run, party, notBefore) : null;
  const end = endOf(party, run.kind);
  const isOtherDeparture = party.startsAt !== run.departsAt;
  return inOrder(day, {
    ...run,
    ...(isEmpty && { timeZone: party.timeZone }),
    ...(isOtherDeparture && { endsAt: isEmpty ? end : Math.max(run.endsAt, end) }),
    seats: [
      ...run.seats.filter(({ reservationId }) => reservationId !== party.id),
      seatOf(day, all, stopAt, aboard ? aboard.seat.ownAt : ownAt),
    ],
  });
}

export function without(day: Day, run: Run, isLeaving: (seat: Seat) => boolean): Run {
  if (!run.seats.some(isLeaving)) return run;
  return inOrder(day, { ...run, seats: run.seats.filter((seat) => !isLeaving(seat)) });
}

/** Takes these guests off a run, and with them any seat of their parties that has lapsed. */
function withoutGuests(day: Day, run: Run, leaving: ReadonlyMap<string, Party>): Run {
  if (!run.seats.some(({ reservationId }) => leaving.has(reservationId))) return run;
  const riders = ridersOf(day, run);
  const seats = run.seats.flatMap((seat) => {
    const party = leaving.get(seat.reservationId);
    if (!party) return seat;
    const aboard = riders.find((rider) => rider.seat === seat)?.party;
    const staying = aboard && lessGuests(aboard, guestIdsOf(party));
    if (!staying?.guests.length) return [];
    if (staying.guests.length === aboard?.guests.length) return seat;
    return seatOf(day, staying, seat.stopAt, seat.ownAt);
  });
  return inOrder(day, { ...run, seats });
}

/** Puts parties, or parts of them, on a run, or with no run takes them off. A party keeps a time of its own. */
export function withMove(
  day: Day,
  kind: RunKind,
  parties: readonly Party[],
  runId: string | null,
): Run[] {
  const places = placesByParty(day, kind);
  const leaving = new Map(parties.map((party) => [party.id, party]));
  return day.runs.map((run) => {
    if (run.kind !== kind) return run;
    if (run.id !== runId) return withoutGuests(day, run, leaving);
    return parties.reduce((to, party) => {
      const own = places.get(party.id) ?? [];
      const coming = restOf(
        party,
        own.filter((place) => place.run === run),
      );
      return coming ? withParty(day, to, coming, { ownAt: own[0]?.seat.ownAt }) : to;
    }, run);
  });
}

/** Stops that have the same time keep the order in which they are given. */
export function withStopTimes(day: Day, run: Run, times: ReadonlyMap<string, number>): Run {
  const riders = ridersOf(day, run);
  const timed = [...times].flatMap(([key, stopAt]) =>
    riders.filter(({ party }) => stopKeyOf(party) === key).map(({ seat }) => ({ ...seat, stopAt })),
  );
  const lapsed = run.seats.filter((seat) => !riders.some((rider) => rider.seat === seat));
  return inOrder(day, { ...run, seats: [...timed, ...lapsed] });
}

export function withOwnTime(day: Day, run: Run, partyId: string, ownAt: number | null): Run {
  const seats = run.seats.map((seat) =>
    seat.reservationId === partyId ? { ...seat, ownAt } : seat,
  );
  return inOrder(day, { ...run, seats });
}

/**
 * Brings the run's seats up to date with their reservations, so that no change is listed as work
 * any longer.
 */
export function withChangesAcknowledged(day: Day, run: Run): Run {
  const seats = ridersOf(day, run).map(({ seat, party }) => ({
    ...seat,
    guests: party.guests.length,
  }));
  const hasSetOut = run.kind === 'RIDE' && run.publishedAt !== null && run.startsAt <= day.now;
  return hasSetOut ? { ...run, seats } : inOrder(day, { ...run, seats });
}

export interface Shift {
  reservationIds: ReadonlySet<string>;
  /** Those of them who keep their pick-up time. */
  fetched: ReadonlySet<string>;
  from: number;
  to: number;
  /** The day of travel after the shift. */
  date: string;
}

/**
 * The runs after some parties' start has moved. The day already has the parties' new start. A run
 * that also carries other parties goes with the greater number of guests, and the rest leave it.
 */
export function shifted(day: Day, { reservationIds, fetched, from, to, date }: Shift): Run[] {
  const later = (moment: number): number => moment + to - from;
  const isMoving = (seat: Seat): boolean =>
    reservationIds.has(seat.reservationId) && seat.departsAt === from;
  const isStillUsed = [...day.parties.values()].some(
    (party) => party.isConfirmed && party.startsAt === from,
  );
  return day.runs.map((stored) => {
    // An old seat for the new start must not come back to life.
    const isOld = (seat: Seat): boolean =>
      reservationIds.has(seat.reservationId) && !isMoving(seat);
    const run = { ...stored, seats: stored.seats.filter((seat) => !isOld(seat)) };
    const staying = ridersOf(day, run).map(({ seat }) => seat);
    const moving = run.seats.filter(isMoving);
    const guestsIn = (seats: Seat[]): number => sumOf(seats.map(({ guests }) => guests));
    const follows =
      moving.length > 0
        ? guestsIn(moving) >= guestsIn(staying)
        : staying.length === 0 && run.departsAt === from && !isStillUsed;
    if (!follows) return without(day, stored, (seat) => reservationIds.has(seat.reservationId));
    const isFetched = ({ reservationId }: Seat): boolean => fetched.has(reservationId);
    // A ride that only takes its guests to the start does not wait for it.
    const keepsItsEnd =
      run.kind === 'RIDE' && run.endsAt <= from && moving.length > 0 && moving.every(isFetched);
    return inOrder(day, {
      ...run,
      date,
      departsAt: later(run.departsAt),
      endsAt: keepsItsEnd ? run.endsAt : later(run.endsAt),
      seats: run.seats
        .filter((seat) => !staying.includes(seat))
        .map((seat) => {
          if (!isMoving(seat)) return seat;
          if (isFetched(seat)) return { ...seat, departsAt: to };
          const { stopAt, ownAt } = seat;
          return {
            ...seat,
            departsAt: to,
            stopAt: stopAt && later(stopAt),
            ownAt: ownAt && later(ownAt),
          };
        }),
    });
  });
}
