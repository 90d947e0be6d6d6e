import { and, eq, inArray, sql } from 'drizzle-orm';
import type { Channel } from '../../../../shared/channels';
import { pleaseSelect } from '../../../../shared/field-messages';
import type { NamedTerms, SellingTerms } from '../../../../shared/offer/pricing/selling-terms';
import type { Transaction } from '../../../platform/context';
import type { Snapshot } from '../../../platform/history';
import { alphabetical } from '../../../platform/lists';
import { invalidAt } from '../../../platform/refusal';
import { packages, products } from '../../../schema/products';
import { checkNetPrices } from './check-net-prices';

/** What agents and resellers' connections do alike with their terms. */

type OwnedTerms = SellingTerms & { organizationId: string };

/** The terms with names, as far as their products and packages exist and are the organization's. */
export async function namesIn(
  tx: Transaction,
  { organizationId, productIds, commissions, netPrices }: OwnedTerms,
): Promise<NamedTerms> {
  const isOwn = eq(products.organizationId, organizationId);
  const packageIds = netPrices.map(({ packageId }) => packageId);
  const priced = await tx.db
    .select({ id: packages.id, name: sql<string>`${products.name} || ' · ' || ${packages.name}` })
    .from(packages)
    .innerJoin(products, eq(products.id, packages.productId))
    .where(and(isOwn, inArray(packages.id, packageIds)));
  const mentioned = [
    ...(productIds ?? []),
    ...commissions.flatMap(({ productId }) => productId ?? []),
  ];
  const known = await tx.db
    .select({ id: products.id, name: products.name })
    .from(products)
    .where(and(isOwn, inArray(products.id, mentioned)))
    .orderBy(alphabetical(products.name));
  return {
    products: productIds && known.filter(({ id }) => productIds.includes(id)),
    commissions: commissions.flatMap((row): NamedTerms['commissions'] =>
      row.productId
        ? known.filter(({ id }) => id === row.productId).map(({ name }) => ({ ...row, name }))
        : [{ ...row, name: null }],
    ),
    netPrices: netPrices.flatMap((price) =>
      priced.filter(({ id }) => id === price.packageId).map(({ name }) => ({ ...price, name })),
    ),
  };
}

/** Stored terms may still name a draft or a package that has since been deleted. */
export async function withoutDeleted<Terms extends OwnedTerms>(
  tx: Transaction,
  terms: Terms,
): Promise<Terms> {
  const known = await namesIn(tx, terms);
  return {
    ...terms,
    productIds: known.products?.map(({ id }) => id) ?? null,
    commissions: known.commissions.map(({ name, ...row }) => row),
    netPrices: known.netPrices.map(({ name, ...row }) => row),
  };
}

export async function termsSnapshot(tx: Transaction, terms: OwnedTerms): Promise<Snapshot> {
  const { products: chosen, commissions, netPrices } = await namesIn(tx, terms);
  return {
    products: chosen?.map(({ name }) => name),
    commissionRate: terms.commissionRate,
    commissions: commissions.map(({ productId, from, to, ...row }) => ({
      ...row,
      ...(from && { from, to }),
    })),
    netPrices: netPrices.map(({ packageId, from, to, ...price }) => ({
      ...price,
      ...(from && { from, to }),
    })),
  };
}

/** `channel` is the one whose prices the holder of the terms sells at. */
export async function checkTerms(
  tx: Transaction,
  channel: Channel,
  terms: OwnedTerms,
  stored?: SellingTerms,
): Promise<void> {
  const known = await namesIn(tx, terms);
  if (known.products?.length !== terms.productIds?.length)
    throw invalidAt('productIds', pleaseSelect);
  const strangeProduct = terms.commissions.findIndex(
    ({ productId }) => !known.commissions.some((each) => each.productId === productId),
  );
  if (strangeProduct >= 0) throw invalidAt(`commissions.${strangeProduct}.productId`, pleaseSelect);
  const strangePackage = terms.netPrices.findIndex(
    ({ packageId }) => !known.netPrices.some((each) => each.packageId === packageId),
  );
  if (strangePackage >= 0) throw invalidAt(`netPrices.${strangePackage}.packageId`, pleaseSelect);
  await checkNetPrices(tx, channel, terms.netPrices, stored?.netPrices ?? []);
}
