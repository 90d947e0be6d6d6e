import { sql } from 'drizzle-orm';
import { inEachLocale, LOCALES } from '../../../shared/language';
import { addressOf } from '../../../storefront/site';
import { type Paths, slugPaths } from '../../../storefront/slugs';
import { withShelf } from '../../domains/offer/availability/search-shelf';
import type { Transaction } from '../../platform/context';
import { uuidArray } from '../../platform/db/uuid-array';
import { flatMapYielding } from '../../platform/yield-to-requests';
import { products } from '../../schema/products';
import { pages } from '../../schema/websites';
import {
  destinationPaths,
  eventCards,
  featuredIn,
  hasAnyIn,
  namedPaths,
  shownDestinations,
} from './catalogue';
import { APPROVED, productTitle } from './product-cards';
import { isShownPage, type Visit } from './visit';

/** Pages in one file. In five languages each, that is half of the 50,000 addresses that one may hold. */
const IN_ONE_FILE = 5000;
/** As many as an index of sitemaps may name. */
const MOST_FILES = 50_000;

/** The shelf is read past row-level security, so the visitor's scope has the last word here. */
async function productPaths(tx: Transaction, ids: string[]): Promise<Paths[]> {
  const shown = await tx.db
    .select({
      id: products.id,
      titles: sql<string[]>`json_build_array(${sql.join(LOCALES.map(productTitle), sql`, `)})`,
    })
    .from(products)
    .leftJoin(APPROVED, sql`true`)
    .where(sql`${products.id} = any (${uuidArray(ids)})`);
  const titlesOf = new Map(shown.map(({ id, titles }) => [id, titles]));
  return flatMapYielding(ids, (id) => {
    const titles = titlesOf.get(id);
    return titles ? [slugPaths('products', id, (each) => titles[LOCALES.indexOf(each)] ?? '')] : [];
  });
}

/** The paths of one file, and how many there are in all. The products come last. */
function pathsOf(visit: Visit, start: number): Promise<{ paths: Paths[]; total: number }> {
  const { website, site } = visit;
  return withShelf(visit.context, async (tx, shelf) => {
    const viewer = { website, site, shelf };
    const written = await tx.db
      .select({ slug: pages.slug })
      .from(pages)
      .where(isShownPage({ website, mode: site.mode }))
      .orderBy(pages.slug);
    const others = [
      ...['', '/search', '/contact', ...written.map(({ slug }) => `/pages/${slug}`)].map((path) =>
        inEachLocale(() => path),
      ),
      ...(await shownDestinations(tx, viewer)).map(destinationPaths),
      ...(await eventCards(tx, viewer)).map(({ paths }) => paths),
    ];
    for (const featured of await featuredIn(tx))
      if (await hasAnyIn(shelf, featured)) others.push(namedPaths('featured', featured));
    const first = others.slice(start, start + IN_ONE_FILE);
    const { items, total } = await shelf.search({
      order: 'oldest',
      offset: Math.max(0, start - others.length),
      limit: IN_ONE_FILE - first.length,
      counts: true,
    });
    const ids = items.map(({ id }) => id);
    return { paths: [...first, ...(await productPaths(tx, ids))], total: others.length + total };
  });
}

/** Addresses are made of slugs, ids and host names, none of which has a character that XML minds. */
export async function sitemapOf(visit: Visit): Promise<string> {
  const { url, locales } = visit.site;
  const part = Math.min(Math.floor(Number(visit.query.part)) || 0, MOST_FILES);
  const { paths, total } = await pathsOf(visit, Math.max(0, part - 1) * IN_ONE_FILE);
  const xml = (root: string, entry: string, addresses: string[]): string =>
    `<?xml version="1.0" encoding="UTF-8"?>\n<${root} xmlns="http://www.sitemaps.org/schemas/sitemap/0.9">\n${addresses.map((each) => `<${entry}><loc>${each}</loc></${entry}>\n`).join('')}</${root}>\n`;

  if (total > IN_ONE_FILE && part < 1) {
    const parts = Array.from(
      { length: Math.ceil(total / IN_ONE_FILE) },
      (_, index) => `${url}/sitemap.xml?part=${index + 1}`,
    );
    return xml('sitemapindex', 'sitemap', parts);
  }
  return xml(
    'urlset',
    'url',
    paths.flatMap((path) =>
      locales.map((locale) => addressOf({ base: url, locale }, path[locale])),
    ),
  );
}
