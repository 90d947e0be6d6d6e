import { and, eq, gt, inArray } from 'drizzle-orm';
import type { Home } from '../../../../shared/console/home/schemas';
import { groupedBy } from '../../../../shared/grouped-by';
import { sumOf } from '../../../../shared/money';
import { departureOf } from '../../../../shared/offer/quota/rules';
import type { Transaction } from '../../../platform/context';
import { pools } from '../../../schema/quota';
import type { Coming } from './coming';

type Departure = Home['departures'][number];
type Pool = typeof pools.$inferSelect;

function keyOf(productId: string, { date, time }: Pick<Pool, 'date' | 'time'>): string {
  return `${productId} ${date} ${time}`;
}

/** Of the pools that the parties' own packages use, so an extra's stock does not count. */
function loadOf(parties: Coming[], byDeparture: Map<string, Pool[]>): Departure['load'] {
  const used = new Set(
    parties.flatMap((party) =>
      (byDeparture.get(keyOf(party.product.id, departureOf(party))) ?? []).filter(
        ({ packageId }) => (packageId ?? party.packageId) === party.packageId,
      ),
    ),
  );
  const capacities = [...used].flatMap(({ capacity }) => capacity ?? []);
  // Seats and vehicles do not add up.
  const [strategy, ...others] = new Set([...used].map((pool) => pool.strategy));
  if (!strategy || others.length > 0 || capacities.length < used.size) return null;
  const taken = sumOf([...used].map((pool) => pool.taken));
  return { taken, capacity: sumOf(capacities), strategy };
}

function minutesOf(parties: Coming[]): Departure['minutes'] {
  const times = parties.flatMap(({ openingDate, time }) => (openingDate && time) ?? []);
  const [first, last] = [times[0], times.at(-1)];
  return first && last ? { first, last } : null;
}

/** Today's and tomorrow's departures that have confirmed guests, each with all of its packages. */
export async function departuresOf(
  tx: Transaction,
  organizationId: string,
  coming: Coming[],
): Promise<Pick<Home, 'departures' | 'tomorrow'>> {
  if (coming.length === 0) return { departures: [], tomorrow: [] };
  const dates = new Set(coming.map((party) => departureOf(party).date));
  const taken = await tx.db
    .select()
    .from(pools)
    .where(
      and(
        eq(pools.organizationId, organizationId),
        inArray(pools.date, [...dates]),
        gt(pools.taken, 0),
      ),
    );
  const byDeparture = groupedBy(taken, (pool) => keyOf(pool.productId, pool));

  const after = (days: number): Departure[] => {
    const ofDay = coming.filter(({ daysAhead }) => daysAhead === days);
    const grouped = groupedBy(ofDay, (party) => keyOf(party.product.id, departureOf(party)));
    return [...grouped.values()].flatMap((parties) =>
      parties.slice(0, 1).map((first) => ({
        productId: first.product.id,
        productName: first.product.name,
        date: first.date,
        time: departureOf(first).time,
        timeZone: first.timeZone,
        minutes: minutesOf(parties),
        reservations: parties.length,
        guests: sumOf(parties.map(({ guestCount }) => guestCount)),
        load: loadOf(parties, byDeparture),
      })),
    );
  };
  return { departures: after(0), tomorrow: after(1) };
}
