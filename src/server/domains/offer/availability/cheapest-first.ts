import { desc, lte } from 'drizzle-orm';
import type { Offer } from '../../../../shared/offer/availability/on-sale';
import type { QuoteOrder } from '../../../../shared/offer/availability/whole-day';
import { comparePrices } from '../../../../shared/offer/pricing/compare-prices';
import type { Transaction } from '../../../platform/context';
import { todayOf } from '../../../platform/today';
import { exchangeRates } from '../../../schema/cards';

/**
 * Orders the quotes of one product. No price is converted, so an old exchange rate will do. Rates are
 * read only for a product that is priced in several currencies.
 */
export async function cheapestFirst(tx: Transaction, offer: Offer): Promise<QuoteOrder> {
  const currencies = new Set(offer.priceContracts.map(({ currency }) => currency));
  const latest =
    currencies.size > 1
      ? await tx.db
          .selectDistinctOn([exchangeRates.currency])
          .from(exchangeRates)
          .where(lte(exchangeRates.date, todayOf(tx)))
          .orderBy(exchangeRates.currency, desc(exchangeRates.date))
      : [];
  const compare = comparePrices(
    Object.fromEntries(latest.map(({ currency, rate }) => [currency, rate])),
  );
  return (a, b) =>
    compare(
      a && { amount: a.total, currency: a.currency },
      b && { amount: b.total, currency: b.currency },
    );
}
