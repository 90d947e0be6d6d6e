import { and, eq, inArray, sql } from 'drizzle-orm';
import type { LeavingProduct, LeavingQuery } from '../../../../shared/operations/retimings/schemas';
import type { Transaction } from '../../../platform/context';
import { alphabetical } from '../../../platform/lists';
import { isOnDeparture } from '../../../schema/departure-of';
import { products } from '../../../schema/products';
import { departureOverrides } from '../../../schema/quota';
import { reservations, reservationStatusAt } from '../../../schema/reservations';
import { resourceNeeds } from '../../../schema/resources';
import { readProduct } from '../../offer/products/record';
import { chosenOrganization } from '../../suppliers/organizations/record';

const MOST_LISTED = 100;

/** The products that leave at a time: the published ones, and the others that have guests or were asked for. */
export async function productsLeaving(
  tx: Transaction,
  query: LeavingQuery,
): Promise<LeavingProduct[]> {
  const { db } = tx;
  const { date, time, productId } = query;
  const named = productId ? await readProduct(tx, productId) : undefined;
  const organizationId =
    named?.organizationId ?? (await chosenOrganization(tx, query.organizationId));
  const leavesThen = sql`exists (
    select from packages k, quota_contracts_on(k.id, ${date}) q, unnest(q.start_times) start_time
    where k.organization_id = ${products.organizationId} and k.product_id = ${products.id}
      and coalesce(retimed_to(k.product_id, ${date}, start_time), start_time) = ${time}
      and not exists (select from quota_contracts_on(k.id, ${date}) other where other.priority > q.priority))`;
  const isOfProduct = (
    table: typeof reservations | typeof departureOverrides,
  ): ReturnType<typeof and> =>
    and(eq(table.organizationId, organizationId), eq(table.productId, products.id));
  const guests = db
    .select({ guests: sql`coalesce(sum(${reservations.guestCount}), 0)` })
    .from(reservations)
    .where(
      and(
        isOfProduct(reservations),
        isOnDeparture(query),
        inArray(reservationStatusAt(tx.now), ['CREATED', 'PENDING_CONFIRMATION', 'CONFIRMED']),
      ),
    );
  const leaving = await db
    .select({
      id: products.id,
      name: products.name,
      status: products.status,
      timeZone: products.timeZone,
      guests: sql`${guests}`.mapWith(Number),
      movedFrom: departureOverrides.movedFrom,
    })
    .from(products)
    .leftJoin(
      departureOverrides,
      and(
        isOfProduct(departureOverrides),
        eq(departureOverrides.date, date),
        eq(departureOverrides.time, time),
        sql`${departureOverrides.movedFrom} is not null`,
      ),
    )
    .where(and(eq(products.organizationId, organizationId), leavesThen))
    .orderBy(alphabetical(products.name), products.id);
  const needs = await db
    .select()
    .from(resourceNeeds)
    .where(eq(resourceNeeds.organizationId, organizationId));

  const resourcesOf = (id: string): string[] =>
    needs.flatMap((need) => (need.productId === id ? need.resourceIds : []));
  const meant = leaving.filter((each) => (named ? each.id === named.id : each.guests > 0));
  const shared = new Set(meant.flatMap(({ id }) => resourcesOf(id)));
  return leaving
    .filter((each) => !named || each.timeZone === named.timeZone)
    .filter((each) => each.status === 'PUBLISHED' || each.guests > 0 || meant.includes(each))
    .map((each) => ({
      ...each,
      isSuggested: meant.includes(each) || resourcesOf(each.id).some((id) => shared.has(id)),
    }))
    .sort((a, b) => Number(b.isSuggested) - Number(a.isSuggested))
    .slice(0, MOST_LISTED);
}
