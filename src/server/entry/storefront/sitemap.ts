import { sql } from 'drizzle-orm';
import { addressOf } from '../../../storefront/site';
import { allOfferedIds } from '../../domains/offer/availability/offered';
import { products } from '../../schema/products';
import { pages } from '../../schema/websites';
import { destinationLinks, eventCards, featuredLinks } from './catalogue';
import { isShownPage, type Visit } from './visit';

/** Pages in one file. In five languages each, that is half of the 50,000 addresses that one may hold. */
const IN_ONE_FILE = 5000;

function pathsOf(visit: Visit): Promise<string[]> {
  const { website, site } = visit;
  return visit.context.transaction(async (tx) => {
    const listed = [
      ...(await tx.db
        .select({ path: sql<string>`'/pages/' || ${pages.slug}` })
        .from(pages)
        .where(isShownPage({ website, mode: site.mode }))
        .orderBy(pages.slug)),
      ...(await destinationLinks(tx, website)),
      ...(await featuredLinks(tx, visit)),
      ...(await eventCards(tx, visit)),
      ...(await tx.db
        .select({ path: sql<string>`'/products/' || ${products.id}` })
        .from(products)
        .where(sql`${products.id} in ${allOfferedIds(tx, website)}`)
        .orderBy(products.createdAt, products.id)),
    ];
    return ['', '/search', '/contact', ...listed.map(({ path }) => path)];
  });
}

/** Addresses are made of slugs, ids and host names, none of which has a character that XML minds. */
export async function sitemapOf(visit: Visit): Promise<string> {
  const { url, locales } = visit.site;
  const paths = await pathsOf(visit);
  const part = Number(visit.query.part) || 0;
  const xml = (root: string, entry: string, addresses: string[]): string =>
    `<?xml version="1.0" encoding="UTF-8"?>\n<${root} xmlns="http://www.sitemaps.org/schemas/sitemap/0.9">\n${addresses.map((each) => `<${entry}><loc>${each}</loc></${entry}>\n`).join('')}</${root}>\n`;

  if (paths.length > IN_ONE_FILE && part < 1) {
    const parts = Array.from(
      { length: Math.ceil(paths.length / IN_ONE_FILE) },
      (_, index) => `${url}/sitemap.xml?part=${index + 1}`,
    );
    return xml('sitemapindex', 'sitemap', parts);
  }
  const start = Math.max(0, part - 1) * IN_ONE_FILE;
  return xml(
    'urlset',
    'url',
    paths
      .slice(start, start + IN_ONE_FILE)
      .flatMap((path) => locales.map((locale) => addressOf({ base: url, locale }, path))),
  );
}
