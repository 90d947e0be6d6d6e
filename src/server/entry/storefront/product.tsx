import { and, eq, sql } from 'drizzle-orm';
import { textIn } from '../../../shared/content/fields';
import type { Locale } from '../../../shared/language';
import { productContent } from '../../../shared/offer/products/content';
import type { Booking } from '../../../storefront/booking-panel';
import { ProductPage, type ProductView } from '../../../storefront/product';
import { addressOf } from '../../../storefront/site';
import { type IdRange, type Paths, slugPaths } from '../../../storefront/slugs';
import { isOnShelf, lowestPrice, type LowestPrice } from '../../domains/offer/availability/shelf';
import type { Transaction } from '../../platform/context';
import { builtOnce } from '../../platform/db/built-once';
import { found, notFound } from '../../platform/refusal';
import { todayOf } from '../../platform/today';
import { destinations } from '../../schema/destinations';
import { organizations } from '../../schema/organizations';
import { products } from '../../schema/products';
import { idsIn, movedTo } from './addresses';
import { bookingOf } from './availability';
import { destinationPaths, SHOWN_PRODUCT, showsApproved, type ShownProduct } from './catalogue';
import {
  describedAsApproved,
  describedAsItIs,
  productAt,
  PRODUCTS_DESTINATION,
} from './description';
import { refusedForm } from './forms';
import { currenciesPaidByCard, holdSeats } from './hold';
import { reviewDataOf, reviewsPageIn, shownReviews } from './shown-reviews';
import type { Handler, Visit } from './visit';

const productOf = builtOnce(
  (db, values: IdRange & Record<'now' | 'today' | 'page', string> & { locale: Locale }) =>
    db
      .select({
        row: SHOWN_PRODUCT,
        storedPrice: sql<LowestPrice | null>`price_on_shelf(${products.id}, ${values.now}, ${values.today})`,
        operator: organizations.name,
        destination: PRODUCTS_DESTINATION,
        own: describedAsItIs(values.locale),
        reviews: shownReviews(values.page),
      })
      .from(products)
      // A preview may show the product of a supplier that is banned, and so has no public name.
      .leftJoin(organizations, eq(organizations.id, products.organizationId))
      .leftJoin(
        destinations,
        and(eq(destinations.id, products.destinationId), eq(destinations.status, 'PUBLISHED')),
      )
      .where(eq(products.id, productAt(values))),
);

/** For a product that the stored shelf does not vouch for. Refuses one that has no page. */
async function priceAfresh(
  tx: Transaction,
  { website, previewed }: Visit,
  id: string,
): Promise<LowestPrice | null> {
  // A sold-out product leaves the lists, but its page stays for those who hold its last seats.
  const isShown = isOnShelf(tx, { ...website, evenIfFull: true });
  return found(
    await tx.db
      .select({ price: sql<LowestPrice | null>`${lowestPrice(tx, website)}` })
      .from(products)
      .where(and(eq(products.id, id), id === previewed ? undefined : isShown)),
  ).price;
}

interface Offered {
  row: ShownProduct;
  /** Without the fee. */
  lowest: LowestPrice | null;
  view: ProductView;
  paths: Paths;
}

/** By a slug or an id. */
function findOffered(visit: Visit, name: string): Promise<Offered> {
  const { context, website, previewed = '' } = visit;
  const { locale } = visit.site;
  const ids = idsIn(name);
  const isPreviewed = ids.first <= previewed && previewed <= ids.last;
  const isAsApproved = showsApproved(visit, isPreviewed ? previewed : ids.first);
  const page = reviewsPageIn(visit.query);
  return context.reading(async (tx) => {
    // These share one round trip.
    const [rows, asApproved] = await Promise.all([
      productOf(tx, { ...ids, locale, page, now: tx.now.toISOString(), today: todayOf(tx) }),
      isAsApproved ? describedAsApproved(tx, { ...ids, locale }) : undefined,
    ]);
    const { row, storedPrice, operator, destination: ownDestination, own, reviews } = found(rows);
    const described = asApproved ?? own;
    if (!described) throw notFound();
    const { approved, ...parts } = described;
    const shown = approved ?? { ...row, destination: ownDestination };
    const { destination } = shown;
    const isChosen = website.productIds?.includes(row.id) ?? true;
    const lowest = storedPrice && isChosen ? storedPrice : await priceAfresh(tx, visit, row.id);

    const texts: ProductView['texts'] = Object.fromEntries(
      productContent.map((field) => [field.name, textIn(shown, field.name, locale)]),
    );
    const view = {
      title: texts.title ?? shown.name,
      texts,
      operator: operator ?? '',
      destination: destination && { ...destination, path: destinationPaths(destination)[locale] },
      ...parts,
      reviews,
      languages: [...new Set(shown.guides.flatMap(({ languages }) => languages))],
      citizenDiscount: row.citizenDiscount,
      policy: row.cancellationPolicy,
    };
    const paths = slugPaths(
      'products',
      row.id,
      (each) => textIn(shown, 'title', each) ?? shown.name,
    );
    return { row, lowest, view, paths };
  });
}

async function bookingFor(visit: Visit, { row, lowest, paths }: Offered): Promise<Booking> {
  const takesCards =
    row.orderType === 'PURCHASE' &&
    (await currenciesPaidByCard(visit, row)).some((each) => each === (lowest?.currency ?? each));
  const path = paths[visit.site.locale];
  // The calendar is worked out from capacities and terms that only the supplier's scope reaches.
  return visit
    .contextOf(row.organizationId)
    .reading((tx) => bookingOf(tx, visit, row, { path, lowest, takesCards }));
}

/** A product's title and booking panel, as its page has them. `name` is a slug or an id. */
export async function bookableProduct(
  visit: Visit,
  name: string,
): Promise<{ title: string; booking: Booking }> {
  const offered = await findOffered(visit, name);
  return { title: offered.view.title, booking: await bookingFor(visit, offered) };
}

export const product: Handler = async (visit, name) => {
  const { site, form, context } = visit;
  const offered = await findOffered(visit, name);
  const { row, view, paths } = offered;
  const moved = movedTo(paths, visit, name);
  if (moved) return moved;
  const outcome = form && (await holdSeats(visit, row, form).catch(refusedForm(visit)));
  if (outcome && 'redirect' in outcome) return outcome;

  const booking = await bookingFor(visit, offered);
  const { title, texts, pictures } = view;
  const { from, path, date, guests } = booking;
  const month = !date && visit.query.month ? booking.month : undefined;
  const query = { package: visit.query.package, date, month, ...guests };
  const tiles = context.settings.mapTiles;
  const isOn = visit.query.streets === '1';
  const switchAt = addressOf(site, path, { ...query, streets: isOn ? undefined : 1 });
  return {
    ...outcome,
    title,
    description: texts.summary,
    image: pictures[0]?.src,
    paths,
    query,
    data: {
      '@type': ['Product', 'TouristTrip'],
      productID: row.id,
      name: title,
      description: texts.summary,
      image: pictures.map(({ src }) => new URL(src, site.url).href),
      provider: { '@type': 'Organization', name: view.operator },
      offers: from && {
        '@type': 'AggregateOffer',
        lowPrice: (from.amount / 100).toFixed(2),
        priceCurrency: from.currency,
      },
      ...reviewDataOf(view.reviews, site.locale),
    },
    body: (
      <ProductPage product={view} booking={booking} streets={tiles && { tiles, isOn, switchAt }} />
    ),
  };
};
