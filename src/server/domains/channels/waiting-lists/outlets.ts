import { and, eq } from 'drizzle-orm';
import type { Currency } from '../../../../shared/money';
import type { Transaction } from '../../../platform/context';
import { products } from '../../../schema/products';
import { waitingEntries, type WaitingRow } from '../../../schema/waiting-lists';
import { websites } from '../../../schema/websites';
import { channelOf } from '../../offer/availability/shelf';
import { payableCurrencies } from '../../payments/terminals/choose';
import { termsFor } from '../../suppliers/agreements/queries';
import { isWaitingAt } from './record';

/** The currencies in which an entry's website could check its product out. None if it does not sell it. */
export type CurrenciesOf = (entry: Pick<WaitingRow, 'websiteId' | 'productId'>) => Currency[];

/** Needs the unrestricted scope: no supplier's reaches the marketplace or the platform's terminals. */
export async function readOutlets(tx: Transaction, organizationId: string): Promise<CurrenciesOf> {
  const outlets = await tx.db
    .selectDistinctOn([websites.id, products.id], {
      website: websites,
      product: { id: products.id, orderType: products.orderType },
    })
    .from(waitingEntries)
    .innerJoin(websites, eq(websites.id, waitingEntries.websiteId))
    .innerJoin(products, eq(products.id, waitingEntries.productId))
    .where(
      and(
        eq(waitingEntries.organizationId, organizationId),
        isWaitingAt(tx.now),
        eq(websites.status, 'PUBLISHED'),
      ),
    );
  const currencies = new Map<string, Currency[]>();
  for (const { website, product } of outlets) {
    if (website.productIds && !website.productIds.includes(product.id)) continue;
    const payable =
      product.orderType === 'PURCHASE'
        ? await payableCurrencies(tx, {
            organizationId,
            channel: channelOf(website),
            buyer: 'GUEST',
            terms: await termsFor(tx, { id: product.id, organizationId }),
          })
        : website.currencies;
    currencies.set(
      website.id + product.id,
      website.currencies.filter((each) => payable.includes(each)),
    );
  }
  return ({ websiteId, productId }) => currencies.get(websiteId + productId) ?? [];
}
