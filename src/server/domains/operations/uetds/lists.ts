import { and, eq, gt, inArray, isNotNull, lt, or, type SQL } from 'drizzle-orm';
import { after, DAY, HOUR, localDateAt, localTimeAt } from '../../../../shared/dates';
import { groupedBy } from '../../../../shared/grouped-by';
import { guestIdsOf } from '../../../../shared/operations/runs/day';
import { FILING_ZONE, type FilingRoute } from '../../../../shared/operations/uetds/schemas';
import type { Transaction } from '../../../platform/context';
import { found } from '../../../platform/refusal';
import type { CrewMember, Trip } from '../../../providers/uetds/ministry';
import { guests } from '../../../schema/reservations';
import { runs } from '../../../schema/runs';
import {
  filingRiders,
  type FilingRow,
  filings,
  type FilingSettingsRow,
} from '../../../schema/uetds';
import { readRuns, type RunDetail } from '../runs/queries';
import {
  crewMemberOf,
  type Listed,
  type Passenger,
  passengersOf,
  personOf,
  withoutRepeats,
} from './people';
import { serviceOf } from './settings';

/** Each ride as the Ministry should have it, beside the record of what was filed. */

/** No-shows are often entered when the trip is over. The limit keeps well within the days that details are kept. */
const FOLLOWED_AFTER_END = 6 * HOUR;
const LONGEST_FOLLOWED = 2 * DAY;
const DRAFTS_WATCHED_FOR = 12 * HOUR;

export interface RunList {
  isPublished: boolean;
  vehicleId: string | null;
  trip: Omit<Trip, 'plate'> & { plate: string | null };
  route: FilingRoute;
  /** It has set out, so a stop that has since lost its party is still where it began. */
  keepsRoute: boolean;
  crew: (Listed & Pick<CrewMember, 'role'>)[];
  passengers: Passenger[];
}

export interface Entry extends Pick<FilingRow, 'runId' | 'name' | 'date' | 'startsAt' | 'endsAt'> {
  /** Null if the run was removed, or has no party. */
  list: RunList | null;
  row: FilingRow | undefined;
  /** Changes whenever what should be on file does. */
  digest: string;
}

export type Selection = { date: string } | { runId: string } | 'followed';

export function followedUntil({ startsAt, endsAt }: Entry): Date {
  const [afterEnd, longest] = [
    after(endsAt, FOLLOWED_AFTER_END),
    after(startsAt, LONGEST_FOLLOWED),
  ];
  return afterEnd < longest ? afterEnd : longest;
}

export function plainPlate(plate: string): string {
  return plate.replace(/[\s-]/g, '').toUpperCase();
}

function inTurkey(moment: Date): string {
  return `${localDateAt(moment, FILING_ZONE)} ${localTimeAt(moment, FILING_ZONE)}`;
}

function usualRoute({ row, stops }: RunDetail, settings: FilingSettingsRow): FilingRoute {
  const { province, district, fare } = settings;
  const spot = (place: string | null | undefined): FilingRoute['from'] => ({
    province,
    district,
    place: (place ?? row.name).slice(0, 200).toWellFormed(),
  });
  return { from: spot(stops[0]?.name), to: spot(stops[0]?.parties[0]?.product.name), fare };
}

function listOf(
  run: RunDetail,
  passengers: Passenger[],
  way: Pick<RunList, 'route' | 'keepsRoute'>,
): RunList {
  const { row, carrier, driver, guide } = run;
  const roles = [
    ['DRIVER', driver],
    ['GUIDE', guide],
  ] as const;
  return {
    isPublished: row.publishedAt !== null,
    vehicleId: carrier?.id ?? null,
    trip: {
      ownNumber: row.id,
      name: row.name,
      plate: plainPlate(carrier?.plate ?? '') || null,
      start: inTurkey(row.startsAt),
      end: inTurkey(row.endsAt),
    },
    ...way,
    crew: roles.flatMap(([role, member]) => (member ? { ...crewMemberOf(member), role } : [])),
    passengers: withoutRepeats(passengers),
  };
}

function digestOf({ secrets }: Transaction, list: RunList | null): string {
  const described = (people: Listed[]): string[] =>
    people
      .map(personOf)
      .flatMap((person) => (person ? JSON.stringify(person) : []))
      .sort();
  const { from, to, fare } = list?.route ?? {};
  const filed = list && [
    list.isPublished,
    list.trip,
    // PostgreSQL reorders the keys of a stored route.
    [from, to].map((spot) => [spot?.province, spot?.district, spot?.place]),
    fare,
    list.crew.map((member) => [member.role, personOf(member)]),
    described(list.passengers.filter(({ isNoShow }) => !isNoShow)),
  ];
  return secrets.sign('uetds list', JSON.stringify(filed));
}

interface Rider {
  guestId: string;
  reservationId: string;
  setOutAt: Date;
}

/** By run: the guests who stay on its list, whatever has become of their reservations. */
async function thoseWhoSetOut(tx: Transaction, rides: RunDetail[]): Promise<Map<string, Rider[]>> {
  if (rides.length === 0) return new Map();
  const { runId, guestId, setOutAt } = filingRiders;
  const riders = await tx.db
    .select({ runId, guestId, setOutAt, reservationId: guests.reservationId })
    .from(filingRiders)
    .innerJoin(guests, eq(guests.id, guestId))
    .where(
      inArray(
        runId,
        rides.map(({ row }) => row.id),
      ),
    )
    .orderBy(guests.reservationId, guests.ordinal);
  return groupedBy(riders, (rider) => rider.runId);
}

function partyIdsOf({ stops }: RunDetail): string[] {
  return stops.flatMap(({ parties }) => parties.map(({ id }) => id));
}

/** The mark of a guest who has left the run is about another trip. */
function passengersOn(
  ride: RunDetail,
  setOut: Rider[],
  parties: Map<string, Passenger[]>,
): Passenger[] {
  const seated = new Set(ride.stops.flatMap((stop) => stop.parties.flatMap(guestIdsOf)));
  const gone = setOut
    .filter(({ guestId }) => !seated.has(guestId))
    .flatMap(({ reservationId, guestId }) => {
      const guest = parties.get(reservationId)?.find(({ id }) => id === guestId);
      return guest ? { ...guest, isNoShow: false } : [];
    });
  const everyone = partyIdsOf(ride).flatMap((id) => parties.get(id) ?? []);
  return [...everyone.filter(({ id }) => seated.has(id)), ...gone];
}

function selecting(selection: Selection, now: Date): Record<'rows' | 'rides', SQL | undefined> {
  if (selection === 'followed') {
    const since = after(now, -FOLLOWED_AFTER_END);
    const isNear = lt(runs.startsAt, after(now, DRAFTS_WATCHED_FOR));
    return {
      rows: gt(filings.endsAt, since),
      rides: and(
        gt(runs.date, localDateAt(after(now, -2 * LONGEST_FOLLOWED), FILING_ZONE)),
        gt(runs.endsAt, since),
        or(isNotNull(runs.publishedAt), isNear),
      ),
    };
  }
  return 'date' in selection
    ? { rows: eq(filings.date, selection.date), rides: eq(runs.date, selection.date) }
    : { rows: eq(filings.runId, selection.runId), rides: eq(runs.id, selection.runId) };
}

/** In the order of their starts. A ride with no party is left out, unless it has a record. */
export async function readEntries(
  tx: Transaction,
  settings: FilingSettingsRow,
  selection: Selection,
): Promise<Entry[]> {
  const { organizationId } = settings;
  const where = selecting(selection, tx.now);
  const isOwnRow = and(
    eq(filings.organizationId, organizationId),
    eq(filings.service, serviceOf(settings)),
  );
  const recorded = tx.db
    .select({ id: filings.runId })
    .from(filings)
    .where(and(isOwnRow, where.rows));
  const rides = await readRuns(
    // Places are named to the Ministry in Turkish, whoever is reading.
    { ...tx, language: 'tr' },
    and(
      eq(runs.organizationId, organizationId),
      eq(runs.kind, 'RIDE'),
      eq(runs.timeZone, FILING_ZONE),
      or(
        where.rides,
        inArray(
          runs.id,
          (await recorded).map(({ id }) => id),
        ),
      ),
    ),
  );
  const rows = await tx.db
    .select()
    .from(filings)
    .where(
      and(
        isOwnRow,
        or(
          where.rows,
          inArray(
            filings.runId,
            rides.map(({ row }) => row.id),
          ),
        ),
      ),
    );
  const setOut = await thoseWhoSetOut(tx, rides);
  const parties = await passengersOf(tx, [
    ...rides.flatMap(partyIdsOf),
    ...[...setOut.values()].flat().map(({ reservationId }) => reservationId),
  ]);

  const entries = new Map<string, Entry>();
  for (const row of rows) {
    const { runId, name, date, startsAt, endsAt } = row;
    const digest = digestOf(tx, null);
    entries.set(runId, { runId, name, date, startsAt, endsAt, row, list: null, digest });
  }
  for (const ride of rides) {
    const { id: runId, name, date, endsAt } = ride.row;
    const riders = setOut.get(runId) ?? [];
    const starts = [ride.row.startsAt, ...riders.map(({ setOutAt }) => setOutAt)];
    const startsAt = new Date(Math.min(...starts.map(Number)));
    const passengers = passengersOn(ride, riders, parties);
    if (passengers.length === 0) continue;
    const row = entries.get(runId)?.row;
    const list = listOf({ ...ride, row: { ...ride.row, startsAt } }, passengers, {
      route: row?.route ?? usualRoute(ride, settings),
      keepsRoute: !row?.route && startsAt <= tx.now,
    });
    entries.set(runId, {
      runId,
      name,
      date,
      startsAt,
      endsAt,
      row,
      list,
      digest: digestOf(tx, list),
    });
  }
  return [...entries.values()].sort(
    (a, b) => a.startsAt.getTime() - b.startsAt.getTime() || a.name.localeCompare(b.name),
  );
}

/** Makes the entry's record if it has none, brings the run's facts in it up to date, and locks it. */
export async function lockFiling(
  tx: Transaction,
  settings: FilingSettingsRow,
  { runId, name, date, startsAt, endsAt }: Entry,
): Promise<FilingRow> {
  const set = { name, date, startsAt, endsAt };
  return found(
    await tx.db
      .insert(filings)
      .values({
        ...set,
        runId,
        organizationId: settings.organizationId,
        service: serviceOf(settings),
      })
      .onConflictDoUpdate({ target: [filings.runId, filings.service], set })
      .returning(),
  );
}
