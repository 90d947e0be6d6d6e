import { groupedBy } from '../../grouped-by';
import { sumOf } from '../../money';
import type { RunKind } from '../../run-kinds';
import { originOf } from '../runs/day';
import type { ManifestEntry, ManifestGroup } from './schemas';

/** Sorts a departure's parties under their published runs and their stops. */

export type PublishedRun = NonNullable<ManifestGroup['run']> & {
  /** The ids of the guests at each of its stops, in order. */
  stops: { name: string | null; at: Date | null; guestIds: string[] }[];
};

type Listed = ManifestGroup['stops'][number]['parties'][number];
/** An entry with only its guests who are on one run, and the size of its whole party. */
type Part = ManifestEntry & { size: number };
type Waiting = { name: string | null; at?: Date | null; entries: Part[] };

type Payable = Pick<ManifestEntry, 'toCollect' | 'balanceOpen' | 'canCollect'>;

/** An entry as one group lists it. What a split party owes is under its first run only, to be collected once. */
export function entryAs<Entry extends Payable & { guests: { id: string }[] }>(
  entry: Entry,
  { part }: Pick<Listed, 'part'>,
): Entry & { partySize?: number } {
  if (!part) return entry;
  return {
    ...entry,
    ...(!part.isFirst && { toCollect: null, balanceOpen: false, canCollect: false }),
    guests: entry.guests.filter(({ id }) => part.guestIds.includes(id)),
    partySize: entry.guests.length,
  };
}

function byOwnStops(entries: Part[]): Waiting[] {
  const stops = groupedBy(entries, ({ pickUp, hotel, pickUpAt, time }) =>
    [
      originOf({ pickUpPlaceId: pickUp?.place.id ?? null, hotel }),
      pickUpAt?.getTime(),
      time,
    ].join(),
  );
  return [...stops.values()].map((waiting) => ({
    name: waiting[0]?.pickUp?.place.name ?? waiting[0]?.hotel ?? null,
    entries: waiting,
  }));
}

/**
 * A departure is grouped by its rides if it has any, so that a party which nobody fetches stands out,
 * and otherwise by its baskets or boats. The parties on none come last.
 */
export function groupsOf(entries: ManifestEntry[], runs: readonly PublishedRun[]): ManifestGroup[] {
  const runOf = (kind: RunKind): Map<string, PublishedRun> =>
    new Map(
      runs
        .filter((run) => run.kind === kind)
        .flatMap((run) =>
          run.stops.flatMap((stop) => stop.guestIds.map((id) => [id, run] as const)),
        ),
    );
  const [rides, loads] = [runOf('RIDE'), runOf('LOAD')];
  const hasRides = entries.some(({ guests }) => guests.some(({ id }) => rides.has(id)));
  const parts = entries.flatMap((entry) =>
    [...groupedBy(entry.guests, ({ id }) => (hasRides ? rides : loads).get(id) ?? null)].map(
      ([run, guests]) => ({ ...entry, guests, run, size: entry.guests.length }),
    ),
  );
  const byRun = groupedBy(parts, ({ run }) => run);
  const listed = new Set<string>();

  function partyOf({ id, guests, size }: Part): Listed {
    const names = new Set(guests.flatMap((guest) => loads.get(guest.id)?.name ?? []));
    const part = { guestIds: guests.map((guest) => guest.id), isFirst: !listed.has(id) };
    listed.add(id);
    const load = (hasRides && [...names].join(', ')) || null;
    return { id, load, ...(guests.length < size && { part }) };
  }

  return [...runs, null].flatMap((run) => {
    const aboard = byRun.get(run);
    if (!aboard) return [];
    const waiting =
      run?.kind === 'RIDE'
        ? run.stops.map(({ name, at, guestIds }) => ({
            name,
            at,
            entries: aboard.filter(({ guests }) => guests.some(({ id }) => guestIds.includes(id))),
          }))
        : byOwnStops(aboard);
    const stops = waiting
      .filter((stop) => stop.entries.length > 0)
      .map(({ name, at, entries: own }) => {
        // A split party was told the earliest time of its rides, which may not be this one's.
        const times = own.flatMap(
          ({ guests, size, pickUpAt }) =>
            ((guests.length < size && at) || pickUpAt)?.getTime() ?? [],
        );
        return {
          name,
          at: times.length > 0 ? new Date(Math.min(...times)) : null,
          guests: sumOf(own.map(({ guests }) => guests.length)),
          parties: own.map(partyOf),
        };
      });
    return { run, guests: sumOf(stops.map(({ guests }) => guests)), stops };
  });
}
