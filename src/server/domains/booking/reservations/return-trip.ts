import { and, eq, inArray, or, sql } from 'drizzle-orm';
import type { ReturnTrip } from '../../../../shared/booking/reservations/rebooking-schemas';
import { groupedBy } from '../../../../shared/grouped-by';
import { localeOf } from '../../../../shared/language';
import type { Transaction } from '../../../platform/context';
import { ERASED } from '../../../platform/erasure/mentions';
import { alphabetical } from '../../../platform/lists';
import { categories } from '../../../schema/categories';
import { places } from '../../../schema/places';
import { products, routePoints } from '../../../schema/products';
import { placeColumns } from '../../offer/products/points';
import { findReservation } from './record';

/** A transfer is a product under the main category of transportation, or one that asks for a flight. */
const isTransfer = sql`('FLIGHT' = any (${products.questions}) or ${products.categoryId} in (
  with recursive transport (id) as (
    select id from ${categories} where code = 'TRANSPORTATION'
    union all
    select child.id from ${categories} child join transport on child.parent_id = transport.id
  )
  select id from transport))`;

interface Place {
  id: string;
  name: string;
}

/** With no start it collects guests at their hotel, and with no end it takes them there. */
interface Route {
  productId: string;
  starts: Place[];
  end: Place | undefined;
  picksUpAnywhere: boolean;
}

/** The organization's published transfers, and this product if it is a transfer. */
async function routesOf(
  tx: Transaction,
  organizationId: string,
  productId: string,
): Promise<Route[]> {
  const transfers = await tx.db
    .select({ id: products.id, pickUpDestinationId: products.pickUpDestinationId })
    .from(products)
    .where(
      and(
        eq(products.organizationId, organizationId),
        or(eq(products.status, 'PUBLISHED'), eq(products.id, productId)),
        isTransfer,
      ),
    )
    .orderBy(alphabetical(products.name), products.id);
  const ids = transfers.map(({ id }) => id);
  if (!ids.includes(productId)) return [];

  const points = await tx.db
    .select({
      productId: routePoints.productId,
      kind: routePoints.kind,
      place: placeColumns(localeOf(tx.language)),
    })
    .from(routePoints)
    .innerJoin(places, eq(places.id, routePoints.placeId))
    .where(
      and(eq(routePoints.organizationId, organizationId), inArray(routePoints.productId, ids)),
    );
  const byProduct = groupedBy(points, (point) => point.productId);
  return transfers.map(({ id, pickUpDestinationId }) => {
    const own = byProduct.get(id) ?? [];
    return {
      productId: id,
      starts: own.filter(({ kind }) => kind !== 'END').map(({ place }) => place),
      end: own.find(({ kind }) => kind === 'END')?.place,
      picksUpAnywhere: pickUpDestinationId !== null,
    };
  });
}

/** How many of a trip's two ends a route has the other way round. It is 0 if the route contradicts either. */
function fitOf(back: Route, start: Place | undefined, end: Place | undefined): number {
  const beginsThere = back.starts.some(({ id }) => id === end?.id);
  const endsThere = back.end !== undefined && back.end.id === start?.id;
  const mayBegin = beginsThere || !end || back.picksUpAnywhere;
  const mayEnd = endsThere || !back.end;
  return mayBegin && mayEnd ? Number(beginsThere) + Number(endsThere) : 0;
}

export async function returnTripOf(tx: Transaction, id: string): Promise<ReturnTrip> {
  const { organizationId, productId, pickUpPlaceId, hotel, contactName } = await findReservation(
    tx,
    id,
  );
  const routes = contactName === ERASED ? [] : await routesOf(tx, organizationId, productId);
  const outward = routes.find((route) => route.productId === productId);
  if (!outward) return null;

  const start = outward.starts.find((place) => place.id === pickUpPlaceId);
  const { end } = outward;
  const [back = outward] = routes
    .filter((route) => route !== outward && fitOf(route, start, end) > 0)
    .sort((a, b) => fitOf(b, start, end) - fitOf(a, start, end));
  return {
    productId: back.productId,
    pickUpPlaceId: back.starts.find((place) => place.id === end?.id)?.id ?? null,
    from: end?.name ?? hotel,
    to: start?.name ?? (end ? hotel : null),
  };
}
