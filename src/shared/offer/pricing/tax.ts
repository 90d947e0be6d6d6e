import { includedTax, spread, sumOf } from '../../money';
import type { Quote } from './schemas';

/** The part of a list price that is taxed at one rate. */
export interface TaxShare {
  rate: number;
  amount: number;
}

interface Taxed {
  lines: Pick<Quote['lines'][number], 'taxRate' | 'amount'>[];
}

/** In the order of their rates. An adjustment with no rate has no share. */
export function taxSharesOf({ lines }: Taxed): TaxShare[] {
  const amounts = new Map<number, number>();
  for (const { taxRate, amount } of lines)
    if (taxRate !== null) amounts.set(taxRate, (amounts.get(taxRate) ?? 0) + amount);
  return [...amounts].map(([rate, amount]) => ({ rate, amount })).sort((a, b) => a.rate - b.rate);
}

/** Divides a price among the rates as the list price is divided, and rounds each rate's tax once. */
export function taxByRate(
  price: number,
  shares: readonly TaxShare[],
): (TaxShare & { tax: number })[] {
  const isFree = shares.every(({ amount }) => amount === 0);
  const weighted = isFree ? [{ rate: shares.at(-1)?.rate ?? 0, amount: 1 }] : shares;
  const parts = spread(
    price,
    weighted.map(({ amount }) => amount),
  );
  return weighted.map(({ rate }, index) => {
    const amount = parts[index] ?? 0;
    return { rate, amount, tax: includedTax(amount, rate) };
  });
}

/** The tax in what a quote's goods come to cost, after an override, a refund or a cancellation. */
export function taxIn(price: number, quote: Taxed): number {
  return sumOf(taxByRate(price, taxSharesOf(quote)).map(({ tax }) => tax));
}
