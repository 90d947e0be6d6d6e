import { and, eq, sql } from 'drizzle-orm';
import { addDays, DAY, instantAt } from '../../../../shared/dates';
import { sortedSet } from '../../../../shared/fields';
import {
  capacityOf,
  type Fleet,
  type Load,
  overlaps,
} from '../../../../shared/offer/resources/fleet';
import type { ResourceDay, ResourceDayQuery } from '../../../../shared/offer/resources/schemas';
import type { Transaction } from '../../../platform/context';
import { uuidArray } from '../../../platform/db/uuid-array';
import { filter } from '../../../platform/lists';
import { products } from '../../../schema/products';
import { reservations } from '../../../schema/reservations';
import { resources } from '../../../schema/resources';
import { chosenOrganization } from '../../suppliers/organizations/record';
import { loadFleet } from './fleet';
import { BY_KIND } from './queries';

/** Who sits where is the plan's to say. Until then, a load fills its largest resources first. */
function guestsOn(fleet: Fleet, { held, planned, guests }: Load, id: string): number | null {
  if (planned.length > 0 && held.length > 1) return null;
  const capacity = (each: string): number => capacityOf(fleet, [each]);
  const order = held.toSorted((a, b) => capacity(b) - capacity(a) || a.localeCompare(b));
  const earlier = capacityOf(fleet, order.slice(0, order.indexOf(id)));
  const rest = Math.max(0, guests - earlier);
  return order.at(-1) === id ? rest : Math.min(rest, capacity(id));
}

/** What uses each resource on a day. One that is switched off shows only if something does. */
export async function readResourceDay(
  tx: Transaction,
  { date, kind, ...query }: ResourceDayQuery,
): Promise<ResourceDay[]> {
  const organizationId = await chosenOrganization(tx, query.organizationId);
  const rows = await tx.db
    .select()
    .from(resources)
    .where(and(eq(resources.organizationId, organizationId), filter(resources.kind, kind)))
    .orderBy(BY_KIND);
  // `loadFleet` adds a day on each side, which allows for any time zone.
  const start = Date.parse(date);
  const fleet = await loadFleet(tx, organizationId, { start, end: start + DAY });
  const ids = fleet.loads.flatMap(({ parties }) => Object.keys(parties));
  const sold = await tx.db
    .select({ id: reservations.id, reference: reservations.reference, product: products.name })
    .from(reservations)
    .innerJoin(products, eq(products.id, reservations.productId))
    .where(sql`${reservations.id} = any (${uuidArray(ids)})`);
  const soldById = new Map(sold.map((each) => [each.id, each]));

  return rows.flatMap((row) => {
    const midnight = (day: string): number => instantAt(day, '00:00', row.timeZone).getTime();
    const day = { start: midnight(date), end: midnight(addDays(date, 1)) };
    const sales = fleet.loads
      .filter(({ held }) => held.includes(row.id))
      .map((load) => ({
        ...load,
        cause: 'SALE' as const,
        title: sortedSet(
          Object.keys(load.parties).flatMap((id) => soldById.get(id)?.product ?? []),
        ).join(', '),
        guests: guestsOn(fleet, load, row.id),
        reservation: soldById.get(load.reservationId ?? '') ?? null,
      }));
    const others = fleet.blocks
      .filter(({ resourceId }) => resourceId === row.id)
      .map((block) => ({ ...block, guests: null, reservation: null }));
    const uses = [...sales, ...others]
      .filter((use) => overlaps(use, day))
      .sort((a, b) => a.start - b.start)
      .map((use) => ({ ...use, startsAt: new Date(use.start), endsAt: new Date(use.end) }));
    return row.active || uses.length > 0 ? { ...row, uses } : [];
  });
}
