import { and, eq, getTableColumns, inArray, sql, type SQL } from 'drizzle-orm';
import type { SelectedFields } from 'drizzle-orm/pg-core';
import type { Page } from '../../../../shared/api';
import type { Product, ProductItem, ProductQuery } from '../../../../shared/offer/products/schemas';
import { productStates } from '../../../../shared/offer/products/states';
import { type Locale, localeOf, LOCALES } from '../../../../shared/language';
import { remembered } from '../../../../shared/remembered';
import { organizationIdOf, owned } from '../../../platform/actor';
import type { Transaction } from '../../../platform/context';
import { builtOnce, type Query } from '../../../platform/db/built-once';
import type { Db } from '../../../platform/db/engine';
import { listLargePage } from '../../../platform/large-lists';
import { canUseCounts, hasNoFilterBut } from '../../../platform/list-totals';
import { alphabetical, containsLong, filter, matching, sortOf } from '../../../platform/lists';
import { found } from '../../../platform/refusal';
import { withActions } from '../../../platform/states';
import { todayOf } from '../../../platform/today';
import { categories } from '../../../schema/categories';
import { translated } from '../../../schema/content';
import { destinations } from '../../../schema/destinations';
import { tags } from '../../../schema/dictionaries';
import { lacksLicense } from '../../../schema/documents';
import { listings } from '../../../schema/listings';
import { productSearch } from '../../../schema/list-totals';
import { thumbnailOf } from '../../../schema/media';
import { organizations } from '../../../schema/organizations';
import { type ProductRow, products, productTags } from '../../../schema/products';
import { isProductOf } from './record';

type Row = Omit<ProductItem, 'actions'>;

interface Reader {
  /** Null for a caller who acts across organizations. */
  ownerId: string | null;
  locale: Locale;
}

function readerOf(tx: Transaction): Reader {
  return { ownerId: organizationIdOf(tx), locale: localeOf(tx.language) };
}

function selectProducts<More>(
  db: Pick<Db, 'select'>,
  { ownerId, locale }: Reader,
  where: SQL,
  more: SelectedFields = {},
  order: SQL[] = [],
): Query<(Row & More)[]> {
  const query = db
    .select({
      ...more,
      id: products.id,
      name: products.name,
      code: products.code,
      thumbnail: thumbnailOf(products.id),
      timeZone: products.timeZone,
      status: products.status,
      updatedAt: products.updatedAt,
      version: products.version,
      organization: { id: organizations.id, name: organizations.name },
      category: { id: categories.id, name: translated(categories, 'name', locale) },
      destination: { id: destinations.id, name: destinations.name },
      listing: { id: listings.id, status: listings.status },
    })
    .from(products)
    .innerJoin(organizations, eq(organizations.id, products.organizationId))
    .leftJoin(categories, eq(categories.id, products.categoryId))
    .leftJoin(destinations, eq(destinations.id, products.destinationId))
    .leftJoin(
      listings,
      and(
        eq(listings.organizationId, products.organizationId),
        eq(listings.productId, products.id),
      ),
    )
    .where(and(isProductOf(ownerId), where))
    .orderBy(...order);
  // Drizzle cannot type a selection that has a part of unknown shape.
  return query as Query<Row[]> as Query<(Row & More)[]>;
}

function tagsIn(locale: Locale): SQL<Product['tags']> {
  const name = translated(tags, 'name', locale);
  return sql`(
    select coalesce(json_agg(json_build_object('id', ${tags.id}, 'name', ${name}) order by ${alphabetical(name)}), '[]')
    from ${productTags} join ${tags} on ${eq(tags.id, productTags.tagId)}
    where ${eq(productTags.productId, products.id)})`;
}

const itemsWith = builtOnce((db, asked: Reader & { ids: string }) =>
  selectProducts(db, asked, sql`${products.id} = any (${asked.ids})`),
);

const productWith = builtOnce((db, asked: Reader & { id: string }) =>
  selectProducts<ProductRow & Pick<Product, 'tags'>>(db, asked, eq(products.id, asked.id), {
    ...getTableColumns(products),
    tags: tagsIn(asked.locale),
  }),
);

const tagsWith = builtOnce((db, { id, locale }: { id: string; locale: Locale }) =>
  db
    .select({ tags: sql<Product['tags']>`${tagsIn(locale)}` })
    .from(products)
    .where(eq(products.id, id)),
);

const SORTS = {
  name: products.sortName,
  code: alphabetical(products.code),
  status: products.status,
  updatedAt: products.updatedAt,
};

type Asked = Reader & Record<'limit' | 'offset', string>;

/** A page and its total in one query. `listed` selects the list's rows as `id` and `key`. */
function selectPage(
  db: Pick<Db, 'select'>,
  asked: Asked,
  sort: ProductQuery['sort'],
  listed: SQL,
): Query<(Row & { total: number })[]> {
  const { key, isDescending } = sortOf<keyof typeof SORTS>({ sort });
  const way = sql.raw(isDescending ? 'desc' : 'asc');
  const isOnPage = sql`${products.id} = any (array(
    select id from ${listed} order by key ${way}, id ${way} limit ${asked.limit} offset ${asked.offset}))`;
  const total = sql`(select count(*)::int from ${listed})`;
  const order = [SORTS[key], products.id].map((each) => sql`${each} ${way}`);
  return selectProducts<{ total: number }>(db, asked, isOnPage, { total }, order);
}

const ownPageBy = remembered((sort: ProductQuery['sort']) =>
  builtOnce((db, asked: Asked) => {
    const key = SORTS[sortOf<keyof typeof SORTS>({ sort }).key];
    const own = sql`(select id, ${key} as key from ${products} where organization_id = ${asked.ownerId}) own`;
    return selectPage(db, asked, sort, own);
  }),
);

const wordPageBy = remembered((sort: 'name' | '-name') =>
  builtOnce((db, asked: Asked & { word: string }) => {
    // PostgreSQL reads these once, for both the total and the page.
    const matches = db
      .$with('matches', {})
      .as(
        sql`select id, sort_name as key from ${productSearch} where ${containsLong(productSearch.searchText, asked.word)}`,
      );
    return selectPage(db.with(matches), asked, sort, sql`matches`);
  }),
);

/**
 * The usual lists take one query: a supplier's with no filter, and an admin's search for one word.
 * Gives nothing for another list, or for a page with no rows, which cannot tell the total.
 */
async function usualPage(tx: Transaction, query: ProductQuery): Promise<Page<Row> | undefined> {
  const { sort, page, pageSize, q: word = '' } = query;
  const asked = { ...readerOf(tx), limit: String(pageSize), offset: String((page - 1) * pageSize) };
  const isOneWord = /^\p{L}{3,}$/u.test(word);
  let items: (Row & { total: number })[] = [];
  if (tx.actor.scope.kind === 'organization' && hasNoFilterBut(query, []))
    items = await ownPageBy(sort)(tx, asked);
  else if (isOneWord && (sort === 'name' || sort === '-name') && canUseCounts(tx, query, ['q']))
    items = await wordPageBy(sort)(tx, { ...asked, word });
  return items[0] && { items, total: items[0].total };
}

type Select = (ids: string) => Promise<Row[]>;

function searchCopies(tx: Transaction, query: ProductQuery, select: Select): Promise<Page<Row>> {
  const { id, searchText, sortName, status, updatedAt } = productSearch;
  return listLargePage(tx, {
    table: productSearch,
    id,
    where: and(matching(searchText, query.q), filter(status, query.status)),
    sorts: { name: sortName, status, updatedAt },
    query: { ...query, sort: query.sort as Exclude<ProductQuery['sort'], 'code' | '-code'> },
    select,
  });
}

function listRows(tx: Transaction, query: ProductQuery, select: Select): Promise<Page<Row>> {
  const tagged = (tagId: string): SQL =>
    inArray(
      products.id,
      tx.db
        .select({ id: productTags.productId })
        .from(productTags)
        .where(eq(productTags.tagId, tagId)),
    );
  const where = and(
    owned(tx, products.organizationId),
    query.tagId ? tagged(query.tagId) : undefined,
    matching(products.searchText, query.q),
    filter(products.status, query.status),
    filter(lacksLicense(products, todayOf(tx)), query.unlicensed),
    filter(products.organizationId, query.organizationId),
    filter(products.categoryId, query.categoryId),
    filter(products.destinationId, query.destinationId),
  );
  return listLargePage(tx, {
    table: products,
    id: products.id,
    where,
    sorts: SORTS,
    query,
    counted: canUseCounts(tx, query, ['status'])
      ? {
          list: 'products',
          madeAt: products.createdAt,
          status: query.status,
          facet: { name: 'all' },
          lettersSortBy: 'name',
        }
      : undefined,
    select,
  });
}

export async function listProducts(
  tx: Transaction,
  query: ProductQuery,
): Promise<Page<ProductItem>> {
  const copiesSuffice =
    query.q && !query.sort.endsWith('code') && canUseCounts(tx, query, ['q', 'status']);
  const list = copiesSuffice ? searchCopies : listRows;
  const { items, total } =
    (await usualPage(tx, query)) ??
    (await list(tx, query, (ids) => itemsWith(tx, { ...readerOf(tx), ids })));
  return { items: items.map((row) => withActions(tx, 'Product', productStates, row)), total };
}

export async function getProduct(tx: Transaction, id: string): Promise<Product> {
  const row = found(await productWith(tx, { ...readerOf(tx), id }));
  return {
    ...withActions(tx, 'Product', productStates, row),
    locales: LOCALES.filter((locale) => row.content[locale]),
  };
}

export async function tagsOf(tx: Transaction, id: string): Promise<Product['tags']> {
  return found(await tagsWith(tx, { id, locale: localeOf(tx.language) })).tags;
}
