import { and, eq, ne, sql, type SQL } from 'drizzle-orm';
import { imageUrl } from '../../../shared/catalogue/media/schemas';
import { textIn } from '../../../shared/content/fields';
import type { Position } from '../../../shared/fields';
import type { Locale } from '../../../shared/language';
import type { RevisedPlace, Revision } from '../../../shared/offer/listings/revision';
import type { Spot } from '../../../storefront/meeting-map';
import type { ProductView } from '../../../storefront/product';
import type { IdRange } from '../../../storefront/slugs';
import { pickUpPlaceColumns } from '../../domains/booking/vouchers/trip-facts';
import type { Transaction } from '../../platform/context';
import { builtOnce } from '../../platform/db/built-once';
import { found } from '../../platform/refusal';
import { destinations } from '../../schema/destinations';
import { places } from '../../schema/places';
import { products, routePoints } from '../../schema/products';
import { DESTINATION_NAMES, type NamedDestination, type ShownProduct } from './catalogue';
import { galleryOf, type ShownMedia } from './landing-parts';

/** What a product's page says of it: as it is now, or on the marketplace, as it was approved. */

export const PRODUCTS_DESTINATION = {
  ...DESTINATION_NAMES,
  /** A province or a region has no centre from which a distance would help. */
  position: sql<Position | null>`case when ${destinations.type} = 'CITY' then ${destinations.position} end`,
};

export interface Described extends Pick<
  ProductView,
  'pictures' | 'videos' | 'meetingPoints' | 'stops'
> {
  /** These stand in for the product's own. */
  approved?: Pick<Revision, 'name' | 'contentLanguage' | 'content' | 'guides'> & {
    destination: (NamedDestination & { position: Position | null }) | null;
  };
}

type InLocale = IdRange & { locale: Locale };

/** The id of the product that an address names. */
export function productAt({ first, last }: IdRange): SQL {
  return sql`(select product_between(${first}, ${last}))`;
}

const startPointsOf = builtOnce(
  (db, { productId, locale }: { productId: string; locale: Locale }) =>
    db
      .select({ ...pickUpPlaceColumns(locale), kind: routePoints.kind })
      .from(routePoints)
      .innerJoin(places, eq(places.id, routePoints.placeId))
      .where(
        and(
          // This lets the index on organization and product find the rows.
          sql`${routePoints.organizationId} = (select organization_id from products where id = ${productId})`,
          eq(routePoints.productId, productId),
          ne(routePoints.kind, 'END'),
        ),
      )
      .orderBy(routePoints.kind, routePoints.ordinal),
);

export function pointsOf(
  tx: Transaction,
  { id }: Pick<ShownProduct, 'id'>,
  locale: Locale,
): Promise<{ id: string; name: string; address: string | null; kind: string }[]> {
  return startPointsOf(tx, { productId: id, locale });
}

type OwnParts = Pick<Described, 'meetingPoints' | 'stops'> & { media: ShownMedia[] };

/** For a query on products. It is null where the product shows as it was approved. */
export function describedAsItIs(locale: Locale): SQL<Described | null> {
  return sql`shown_parts(${products.id}, ${locale})`.mapWith(
    ({ media, ...route }: OwnParts): Described | null => ({ ...galleryOf(media), ...route }),
  );
}

type LivePlaces = Record<string, RevisedPlace & { position: Position | null }>;

const approvedOf = builtOnce((db, ids: IdRange) =>
  db
    .select({
      revision: sql<Revision>`revision`,
      destination: PRODUCTS_DESTINATION,
      livePlaces: sql<LivePlaces | null>`(
        select json_object_agg(id, json_build_object('contentLanguage', content_language, 'address', address,
          'position', places.position,
          'content', (select json_object_agg(key, json_build_object('name', value -> 'name')) from jsonb_each(content))))
        from places where id = any (approved."meetingPlaceIds" || array(
          select (stop ->> 'placeId')::uuid from jsonb_array_elements(approved.stops) stop)))`,
    })
    .from(products)
    .innerJoin(sql`lateral shown_revision(${products.id}) revision`, sql`revision is not null`)
    .innerJoin(
      sql`lateral jsonb_to_record(revision) approved ("destinationId" uuid, stops jsonb, "meetingPlaceIds" uuid[])`,
      sql`true`,
    )
    .leftJoin(
      destinations,
      and(sql`${destinations.id} = approved."destinationId"`, eq(destinations.status, 'PUBLISHED')),
    )
    .where(eq(products.id, productAt(ids))),
);

export async function describedAsApproved(tx: Transaction, asked: InLocale): Promise<Described> {
  const { revision, destination, livePlaces } = found(await approvedOf(tx, asked));
  const { name, contentLanguage, content, guides, images, videos } = revision;
  // A place's words wait for review. Its position does not, since guests must find the real one.
  const placeOf = (id: string): Spot => {
    const place = revision.places[id] ?? livePlaces?.[id];
    return {
      name: (place && textIn(place, 'name', asked.locale)) ?? '',
      address: place?.address,
      position: livePlaces?.[id]?.position ?? null,
    };
  };
  return {
    approved: { name, contentLanguage, content, guides, destination },
    pictures: images.flatMap(({ fileId, alt, isIcon }) =>
      isIcon ? [] : { src: imageUrl(fileId, 'web'), alt },
    ),
    videos,
    meetingPoints: revision.meetingPlaceIds.map(placeOf),
    stops: revision.stops.map(({ placeId, ...stop }) => ({ ...stop, ...placeOf(placeId) })),
  };
}
