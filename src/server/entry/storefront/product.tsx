import { and, eq, sql } from 'drizzle-orm';
import { textIn } from '../../../shared/content/fields';
import { productContent } from '../../../shared/offer/products/content';
import { ProductPage, type ProductView } from '../../../storefront/product';
import { isOnShelf, lowestPrice, type LowestPrice } from '../../domains/offer/availability/shelf';
import type { Transaction } from '../../platform/context';
import { builtOnce } from '../../platform/db/built-once';
import { found } from '../../platform/refusal';
import { todayOf } from '../../platform/today';
import { destinations } from '../../schema/destinations';
import { organizations } from '../../schema/organizations';
import { products } from '../../schema/products';
import { bookingOf } from './availability';
import { SHOWN_PRODUCT, showsApproved, type ShownProduct } from './catalogue';
import { describedAsApproved, describedAsItIs } from './description';
import { refusedForm } from './forms';
import { currenciesPaidByCard, holdSeats } from './hold';
import { type Handler, idIn, type Visit } from './visit';

const productOf = builtOnce((db, values: Record<'productId' | 'now' | 'today', string>) =>
  db
    .select({
      row: SHOWN_PRODUCT,
      storedPrice: sql<LowestPrice | null>`price_on_shelf(${products.id}, ${values.now}, ${values.today})`,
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
    .where(eq(products.id, values.productId)),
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

type Description = Omit<ProductView, 'durationMinutes'>;

function findOffered(
  visit: Visit,
  id: string,
): Promise<{ row: ShownProduct; price: LowestPrice | null; description: Description }> {
  const { context, website } = visit;
  const { locale } = visit.site;
  const productId = idIn(id);
  const describe = showsApproved(visit, productId) ? describedAsApproved : describedAsItIs;
  return context.reading(async (tx) => {
    // These share one round trip.
    const [rows, { approved, ...parts }] = await Promise.all([
      productOf(tx, { productId, now: tx.now.toISOString(), today: todayOf(tx) }),
      describe(tx, { productId, locale }),
    ]);
    const { row, storedPrice, operator, destination: ownDestination } = found(rows);
    const shown = approved ?? { ...row, destination: ownDestination };
    const { destination } = shown;
    const isChosen = website.productIds?.includes(row.id) ?? true;
    const price = storedPrice && isChosen ? storedPrice : await priceAfresh(tx, visit, row.id);

    const texts: ProductView['texts'] = Object.fromEntries(
      productContent.map(({ name }) => [name, textIn(shown, name, locale)]),
    );
    const description = {
      title: texts.title ?? shown.name,
      texts,
      operator: operator ?? '',
      destination: destination && {
        name: destination.name,
        path: `/destinations/${destination.id}`,
      },
      ...parts,
      languages: [...new Set(shown.guides.flatMap(({ languages }) => languages))],
      citizenDiscount: row.citizenDiscount,
      policy: row.cancellationPolicy,
    };
    return { row, price, description };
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
  const { durationMinutes, ...booking } = await visit
    .contextOf(row.organizationId)
    .reading((tx) => bookingOf(tx, visit, row, isPayable));
  const view = { ...description, durationMinutes };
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
