import { groupedBy } from '../../grouped-by';
import { sumOf } from '../../money';
import type { RunKind } from '../../run-kinds';
import { originOf } from '../runs/day';
import type { ManifestEntry, ManifestGroup } from './schemas';

/** Sorts a departure's parties under their published runs and their stops. */

export type PublishedRun = NonNullable<ManifestGroup['run']> & {
  /** The ids of the reservations at each of its stops, in order. */
  stops: { name: string | null; reservationIds: string[] }[];
};

type Waiting = { name: string | null; entries: ManifestEntry[] };

function byOwnStops(entries: ManifestEntry[]): Waiting[] {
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
          run.stops.flatMap((stop) => stop.reservationIds.map((id) => [id, run] as const)),
        ),
    );
  const [rides, loads] = [runOf('RIDE'), runOf('LOAD')];
  const hasRides = entries.some(({ id }) => rides.has(id));
  const byRun = groupedBy(entries, ({ id }) => (hasRides ? rides : loads).get(id) ?? null);

  return [...runs, null].flatMap((run) => {
    const aboard = byRun.get(run);
    if (!aboard) return [];
    const waiting =
      run?.kind === 'RIDE'
        ? run.stops.map(({ name, reservationIds }) => ({
            name,
            entries: aboard.filter(({ id }) => reservationIds.includes(id)),
          }))
        : byOwnStops(aboard);
    const stops = waiting
      .filter((stop) => stop.entries.length > 0)
      .map(({ name, entries: own }) => {
        const times = own.flatMap(({ pickUpAt }) => pickUpAt?.getTime() ?? []);
        return {
          name,
          at: times.length > 0 ? new Date(Math.min(...times)) : null,
          guests: sumOf(own.map(({ guests }) => guests.length)),
          parties: own.map(({ id }) => ({
            id,
            load: (hasRides && loads.get(id)?.name) || null,
          })),
        };
      });
    return { run, guests: sumOf(stops.map(({ guests }) => guests)), stops };
  });
}
