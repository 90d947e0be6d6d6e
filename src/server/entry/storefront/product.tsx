import { and, eq, ne, or } from 'drizzle-orm';
import { textIn } from '../../../shared/content/fields';
import { productContent } from '../../../shared/offer/products/content';
import type { Locale } from '../../../shared/language';
import { ProductPage, type ProductView } from '../../../storefront/product';
import { keyOf, partsOf } from '../../domains/offer/products/record';
import { isOnShelf, lowestPrice, type LowestPrice } from '../../domains/offer/availability/shelf';
import { pickUpPlaceColumns } from '../../domains/booking/vouchers/trip-facts';
import type { Transaction } from '../../platform/context';
import { found } from '../../platform/refusal';
import { translated } from '../../schema/content';
import { destinations } from '../../schema/destinations';
import { organizations } from '../../schema/organizations';
import { places } from '../../schema/places';
import { itineraryStops, packages, products, routePoints } from '../../schema/products';
import { bookingOf } from './availability';
import { SHOWN_PRODUCT, type ShownProduct } from './catalogue';
import { refusedForm } from './forms';
import { currenciesPaidByCard, holdSeats } from './hold';
import { galleryOf } from './landing-parts';
import { type Handler, idIn, type Visit } from './visit';

export function pointsOf(
  tx: Transaction,
  product: ShownProduct,
  locale: Locale,
): Promise<{ id: string; name: string; address: string | null; kind: string }[]> {
  return tx.db
    .select({ ...pickUpPlaceColumns(locale), kind: routePoints.kind })
    .from(routePoints)
    .innerJoin(places, eq(places.id, routePoints.placeId))
    .where(and(partsOf(routePoints, keyOf(product)), ne(routePoints.kind, 'END')))
    .orderBy(routePoints.kind, routePoints.ordinal);
}

type Description = Omit<ProductView, 'durationMinutes'> & {
  durations: { packageId: string; minutes: number | null }[];
};

async function describe(
  tx: Transaction,
  product: ShownProduct,
  locale: Locale,
): Promise<Description> {
  const { operator, destination } = found(
    await tx.db
      .select({
        operator: organizations.name,
        destination: { id: destinations.id, name: destinations.name },
      })
      .from(products)
      // A preview may show the product of a supplier that is banned, and so has no public name.
      .leftJoin(organizations, eq(organizations.id, products.organizationId))
      .leftJoin(
        destinations,
        and(eq(destinations.id, products.destinationId), eq(destinations.status, 'PUBLISHED')),
      )
      .where(eq(products.id, product.id)),
  );
  const { admission, passBy, optional } = itineraryStops;
  const texts: ProductView['texts'] = Object.fromEntries(
    productContent.map(({ name }) => [name, textIn(product, name, locale)]),
  );
  return {
    title: texts.title ?? product.name,
    texts,
    operator: operator ?? '',
    durations: await tx.db
      .select({ packageId: packages.id, minutes: packages.durationMinutes })
      .from(packages)
      .where(partsOf(packages, keyOf(product))),
    destination: destination && { name: destination.name, path: `/destinations/${destination.id}` },
    ...(await galleryOf(tx, product.id)),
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
  { context, website, site, previewed }: Visit,
  id: string,
): Promise<{ row: ShownProduct; price: LowestPrice | null; description: Description }> {
  return context.transaction(async (tx) => {
    // A sold-out product leaves the lists, but its page stays for those who hold its last seats.
    const isShown = isOnShelf(tx, { ...website, evenIfFull: true });
    const { row, price } = found(
      await tx.db
        .select({ row: SHOWN_PRODUCT, price: lowestPrice(tx, website) })
        .from(products)
        .where(
          and(
            eq(products.id, idIn(id)),
            or(isShown, previewed ? eq(products.id, previewed) : undefined),
          ),
        ),
    );
    return { row, price, description: await describe(tx, row, site.locale) };
  });
}

export const product: Handler = async (visit, id) => {
  const { row, price, description } = await findOffered(visit, id);
  const outcome = visit.form && (await holdSeats(visit, row, visit.form).catch(refusedForm(visit)));
  if (outcome && 'redirect' in outcome) return outcome;

  const isPayable =
    row.orderType === 'PURCHASE' &&
    (await currenciesPaidByCard(visit, row)).some((each) => each === (price?.currency ?? each));
  // The calendar is worked out from capacities and terms that only the supplier's scope reaches.
  const booking = await visit
    .contextOf(row.organizationId)
    .transaction((tx) => bookingOf(tx, visit, row, isPayable));
  const chosen = description.durations.find(({ packageId }) => packageId === booking.packageId);
  const view = { ...description, durationMinutes: chosen?.minutes ?? null };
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
};
