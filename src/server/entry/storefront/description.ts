import { and, eq, ne, sql, type SQL } from 'drizzle-orm';
import { imageUrl } from '../../../shared/catalogue/media/schemas';
import { textIn } from '../../../shared/content/fields';
import type { Locale } from '../../../shared/language';
import type { RevisedPlace, Revision } from '../../../shared/offer/listings/revision';
import type { ProductView } from '../../../storefront/product';
import { pickUpPlaceColumns } from '../../domains/booking/vouchers/trip-facts';
import type { Transaction } from '../../platform/context';
import { builtOnce } from '../../platform/db/built-once';
import { found } from '../../platform/refusal';
import { translated } from '../../schema/content';
import { destinations } from '../../schema/destinations';
import { places } from '../../schema/places';
import { itineraryStops, products, routePoints } from '../../schema/products';
import type { ShownProduct } from './catalogue';
import { galleryOf } from './landing-parts';

/** What a product's page says of it: as it is now, or on the marketplace, as it was approved. */

export interface Described extends Pick<
  ProductView,
  'pictures' | 'videos' | 'meetingPoints' | 'stops'
> {
  /** These stand in for the product's own. */
  approved?: Pick<Revision, 'name' | 'contentLanguage' | 'content' | 'guides'> & {
    destination: { id: string; name: string } | null;
  };
}

interface InLocale {
  productId: string;
  locale: Locale;
}

/** The first condition lets the index on organization and product find the rows. */
function isPartOf(table: typeof routePoints | typeof itineraryStops, productId: string): SQL {
  return sql`${table.organizationId} = (select organization_id from products where id = ${productId})
    and ${table.productId} = ${productId}`;
}

const startPointsOf = builtOnce((db, { productId, locale }: InLocale) =>
  db
    .select({ ...pickUpPlaceColumns(locale), kind: routePoints.kind })
    .from(routePoints)
    .innerJoin(places, eq(places.id, routePoints.placeId))
    .where(and(isPartOf(routePoints, productId), ne(routePoints.kind, 'END')))
    .orderBy(routePoints.kind, routePoints.ordinal),
);

export function pointsOf(
  tx: Transaction,
  { id }: Pick<ShownProduct, 'id'>,
  locale: Locale,
): Promise<{ id: string; name: string; address: string | null; kind: string }[]> {
  return startPointsOf(tx, { productId: id, locale });
}

const stopsOf = builtOnce((db, { productId, locale }: InLocale) => {
  const { durationMinutes, admission, passBy, optional } = itineraryStops;
  return db
    .select({
      name: translated(places, 'name', locale),
      durationMinutes,
      admission,
      passBy,
      optional,
    })
    .from(itineraryStops)
    .innerJoin(places, eq(places.id, itineraryStops.placeId))
    .where(isPartOf(itineraryStops, productId))
    .orderBy(itineraryStops.ordinal);
});

function whereIs({ name, address }: { name?: string; address?: string | null }): string {
  return [name, address].filter(Boolean).join(', ');
}

/** Its statements share one round trip. */
export async function describedAsItIs(tx: Transaction, asked: InLocale): Promise<Described> {
  const [gallery, points, stops] = await Promise.all([
    galleryOf(tx, asked.productId),
    startPointsOf(tx, asked),
    stopsOf(tx, asked),
  ]);
  const meetingPoints = points.filter(({ kind }) => kind === 'MEETING').map(whereIs);
  return { ...gallery, meetingPoints, stops };
}

const approvedOf = builtOnce((db, { productId }: { productId: string }) =>
  db
    .select({
      revision: sql<Revision>`revision`,
      destination: { id: destinations.id, name: destinations.name },
      sharedPlaces: sql<Record<string, RevisedPlace> | null>`(
        select json_object_agg(id, json_build_object('contentLanguage', content_language, 'address', address,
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
    .where(eq(products.id, productId)),
);

export async function describedAsApproved(
  tx: Transaction,
  { productId, locale }: InLocale,
): Promise<Described> {
  const { revision, destination, sharedPlaces } = found(await approvedOf(tx, { productId }));
  const { name, contentLanguage, content, guides, images, videos } = revision;
  const placeOf = (id: string): { name: string; address?: string | null } => {
    const place = revision.places[id] ?? sharedPlaces?.[id];
    return { name: (place && textIn(place, 'name', locale)) ?? '', address: place?.address };
  };
  return {
    approved: { name, contentLanguage, content, guides, destination },
    pictures: images.flatMap(({ fileId, alt, isIcon }) =>
      isIcon ? [] : { src: imageUrl(fileId, 'web'), alt },
    ),
    videos,
    meetingPoints: revision.meetingPlaceIds.map(placeOf).map(whereIs),
    stops: revision.stops.map(({ placeId, ...stop }) => ({ ...stop, name: placeOf(placeId).name })),
  };
}
