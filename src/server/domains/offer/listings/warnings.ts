import { and, inArray, sql } from 'drizzle-orm';
import { textIn } from '../../../../shared/content/fields';
import type { Finding } from '../../../../shared/message';
import {
  contentWarnings,
  duplicateWarnings,
  likenessOf,
  priceWarnings,
} from '../../../../shared/offer/listings/checks';
import type { ListingChecks } from '../../../../shared/offer/listings/content-schemas';
import type { Revision } from '../../../../shared/offer/listings/revision';
import { organizationIdOf, owned } from '../../../platform/actor';
import type { Context, Transaction } from '../../../platform/context';
import { uuidArray } from '../../../platform/db/uuid-array';
import { worded } from '../../../platform/refusal';
import { yieldingToRequests } from '../../../platform/yield-to-requests';
import { products } from '../../../schema/products';
import {
  COMPARED_LOCALES,
  type FromPrice,
  fromPrices,
  neighboursIn,
  shownPrices,
} from './comparisons';
import { publishedPackageIds } from './readable';

interface Checked {
  id: string;
  revision: Revision;
  price?: FromPrice;
}

async function ownProducts(tx: Transaction, ids: string[]): Promise<Checked[]> {
  const rows = await tx.db
    .select({ id: products.id, revision: sql<Revision>`revision_of(${products.id})` })
    .from(products)
    .where(and(owned(tx, products.organizationId), inArray(products.id, ids)))
    .orderBy(products.id);
  const prices = await fromPrices(tx, uuidArray(rows.map(({ id }) => id)));
  const sold = await publishedPackageIds(
    tx,
    rows.map(({ revision }) => revision),
  );
  return rows.map(({ id, revision }) => {
    const packages = Object.entries(revision.packages).filter(([key]) => sold.includes(key));
    return {
      id,
      revision: { ...revision, packages: Object.fromEntries(packages) },
      price: prices.find(({ productId }) => productId === id),
    };
  });
}

/** The other products' prices that can be set beside this one, in its currency. */
function comparableTo(own: FromPrice, all: FromPrice[]): number[] {
  return all.flatMap(({ productId, amount, currency, perGroup, rate }) => {
    if (productId === own.productId || perGroup !== own.perGroup || amount === 0) return [];
    if (currency === own.currency) return amount;
    return rate && own.rate ? (amount * rate) / own.rate : [];
  });
}

/** Asks for each key once. */
function loading<Key, Value>(load: (key: Key) => Promise<Value>): (key: Key) => Promise<Value> {
  const loaded = new Map<Key, Promise<Value>>();
  return (key) => {
    const value = loaded.get(key) ?? load(key);
    loaded.set(key, value);
    return value;
  };
}

/** The warnings about each of the caller's products among these, as it is now. */
export async function checkProducts(context: Context, ids: string[]): Promise<ListingChecks[]> {
  const { checked, readerId } = await context.reading(async (tx) => ({
    checked: await ownProducts(tx, ids),
    readerId: organizationIdOf(tx),
  }));
  const pricesIn = loading((categoryId: string | null) =>
    context.unrestricted((tx) => shownPrices(tx, categoryId)),
  );
  const neighboursOf = loading((destinationId: string) =>
    context.unrestricted((tx) => neighboursIn(tx, destinationId, readerId)),
  );

  async function ofPrice({ id, revision: { categoryId }, price }: Checked): Promise<Finding[]> {
    if (!price) return [];
    const peers = categoryId ? comparableTo(price, await pricesIn(categoryId)) : [];
    const others = peers.length > 0 ? [] : comparableTo(price, await pricesIn(null));
    return priceWarnings(id, price, { peers, others });
  }

  async function ofLikeness({ id, revision }: Checked): Promise<Finding[]> {
    if (!revision.destinationId) return [];
    const own = likenessOf({
      titles: COMPARED_LOCALES.map((locale) => textIn(revision, 'title', locale) ?? revision.name),
      summaries: COMPARED_LOCALES.map((locale) => textIn(revision, 'summary', locale)),
    });
    const all = await neighboursOf(revision.destinationId);
    return duplicateWarnings(
      own,
      all.filter(({ productId }) => productId !== id),
    );
  }

  const yieldIfDue = yieldingToRequests();
  const results: ListingChecks[] = [];
  for (const each of checked) {
    await yieldIfDue();
    const warnings = [
      ...contentWarnings(each.id, each.revision),
      ...(await ofPrice(each)),
      ...(await ofLikeness(each)),
    ];
    results.push({
      id: each.id,
      warnings: warnings.map((warning) => worded(warning, context.language)),
    });
  }
  return results;
}
