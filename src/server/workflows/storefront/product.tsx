import { and, eq, ne, or, sql } from 'drizzle-orm';
import { textIn } from '../../../shared/content/fields';
import { imageUrl } from '../../../shared/features/media/schemas';
import { productContent } from '../../../shared/features/products/content';
import type { Locale } from '../../../shared/language';
import type { Booking } from '../../../storefront/booking-panel';
import { ProductPage, type ProductView } from '../../../storefront/product';
import { keyOf, partsOf } from '../../features/products/record';
import { lowestPrice, type LowestPrice } from '../../features/sales/shelf';
import { pickUpPlaceColumns } from '../../features/vouchers/trip-facts';
import type { Transaction } from '../../platform/context';
import { filter } from '../../platform/lists';
import { found } from '../../platform/refusal';
import { translated } from '../../schema/content';
import { destinations } from '../../schema/destinations';
import { media } from '../../schema/media';
import { organizations } from '../../schema/organizations';
import { places } from '../../schema/places';
import {
  itineraryStops,
  packages,
  type ProductRow,
  products,
  routePoints,
} from '../../schema/products';
import { bookingOf } from './availability';
import { isOffered } from './catalogue';
import { refusedForm } from './forms';
import { holdSeats, takesCards } from './hold';
import { type Handler, idIn, type Visit } from './visit';

export function pointsOf(
  tx: Transaction,
  product: ProductRow,
  locale: Locale,
): Promise<{ id: string; name: string; address: string | null; kind: string }[]> {
  return tx.db
    .select({ ...pickUpPlaceColumns(locale), kind: routePoints.kind })
    .from(routePoints)
    .innerJoin(places, eq(places.id, routePoints.placeId))
    .where(and(partsOf(routePoints, keyOf(product)), ne(routePoints.kind, 'END')))
    .orderBy(routePoints.kind, routePoints.ordinal);
}

async function viewOf(
  tx: Transaction,
  product: ProductRow,
  locale: Locale,
  { packageId }: Booking,
): Promise<ProductView> {
  const { operator, destination, durationMinutes } = found(
    await tx.db
      .select({
        operator: organizations.name,
        destination: { id: destinations.id, name: destinations.name },
        durationMinutes: packages.durationMinutes,
      })
      .from(organizations)
      .leftJoin(
        destinations,
        and(filter(destinations.id, product.destinationId), eq(destinations.status, 'PUBLISHED')),
      )
      .leftJoin(packages, filter(packages.id, packageId ?? null))
      .where(eq(organizations.id, product.organizationId)),
  );
  const shown = await tx.db
    .select()
    .from(media)
    .where(and(eq(media.ownerId, product.id), ne(media.type, 'ICON')))
    .orderBy(sql`${media.type} <> 'MAIN'`, media.ordinal);
  const { admission, passBy, optional } = itineraryStops;
  const texts: ProductView['texts'] = Object.fromEntries(
    productContent.map(({ name }) => [name, textIn(product, name, locale)]),
  );
  return {
    title: texts.title ?? product.name,
    texts,
    operator,
    durationMinutes,
    destination: destination && { name: destination.name, path: `/destinations/${destination.id}` },
    pictures: shown.flatMap(({ fileId, alt }) =>
      fileId ? { src: imageUrl(fileId, 'web'), alt } : [],
    ),
    videos: shown.flatMap(({ videoUrl }) => videoUrl ?? []),
    languages: [...new Set(product.guides.flatMap(({ languages }) => languages))],
    citizenDiscount: product.citizenDiscount,
    policy: product.cancellationPolicy,
    meetingPoints: (await pointsOf(tx, product, locale))
      .filter(({ kind }) => kind === 'MEETING')
      .map(({ name, address }) => [name, address].filter(Boolean).join(', ')),
    stops: await tx.db
      .select({
        name: translated(places, 'name', locale),
        durationMinutes: itineraryStops.durationMinutes,
        admission,
        passBy,
        optional,
      })
      .from(itineraryStops)
      .innerJoin(places, eq(places.id, itineraryStops.placeId))
      .where(partsOf(itineraryStops, keyOf(product)))
      .orderBy(itineraryStops.ordinal),
  };
}

function findOffered(
  { context, website, previewed }: Visit,
  id: string,
): Promise<{ row: ProductRow; price: LowestPrice | null }> {
  return context.transaction(async (tx) =>
    found(
      await tx.db
        .select({ row: products, price: lowestPrice(tx, website) })
        .from(products)
        .where(
          and(
            eq(products.id, idIn(id)),
            or(isOffered(tx, website), previewed ? eq(products.id, previewed) : undefined),
          ),
        ),
    ),
  );
}

export const product: Handler = async (visit, id) => {
  const { row, price } = await findOffered(visit, id);
  const outcome = visit.form && (await holdSeats(visit, row, visit.form).catch(refusedForm(visit)));
  if (outcome && 'redirect' in outcome) return outcome;

  const isPayable = row.orderType === 'PURCHASE' && (await takesCards(visit, row));
  return visit.contextOf(row.organizationId).transaction(async (tx) => {
    const booking = await bookingOf(tx, visit, row, isPayable);
    const view = await viewOf(tx, row, visit.site.locale, booking);
    const { title, texts, pictures } = view;
    return {
      ...outcome,
      title,
      description: texts.summary,
      image: pictures[0]?.src,
      query: { package: visit.query.package, date: booking.date },
      data: {
        '@type': ['Product', 'TouristTrip'],
        name: title,
        description: texts.summary,
        image: pictures.map(({ src }) => new URL(src, visit.site.url).href),
        provider: { '@type': 'Organization', name: view.operator },
        offers: price && {
          '@type': 'AggregateOffer',
          lowPrice: (price.amount / 100).toFixed(2),
          priceCurrency: price.currency,
        },
      },
      body: <ProductPage product={view} booking={booking} />,
    };
  });
};
