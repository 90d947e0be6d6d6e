import { includedTax, scale, sumOf } from '../../money';
import type { GuestTypeCode } from '../products/enums';
import { personRate, type Tariff } from './choose-rates';
import type { Rate } from './rate';
import type { Quote } from './schemas';

/** The quote of a reservation that changes, and the size of the party that it was for. */
export interface KeptPrices {
  quote: Quote;
  size: number;
}

/**
 * A package's rates for a reservation that is being changed. Whatever the reservation already has
 * keeps its unit price. Today's contract prices anything new, and any guests whom the party's new
 * size puts in another tier.
 */
export function keptTariff(
  { quote: { lines, currency }, size }: KeptPrices,
  packageId: string,
  today: Tariff | undefined,
  newSize: number,
): Tariff | undefined {
  const own = lines.filter(
    (line) => line.package.id === packageId && line.rule !== 'PRICE_OVERRIDE',
  );
  const [first] = own;
  if (!first) return today;

  function changesTier(type: GuestTypeCode | null): boolean {
    const rate = today && type && personRate(today, type, newSize);
    return Boolean(rate && rate !== personRate(today, type, size));
  }
  const kept = own.flatMap(({ rate, contract, guestType, unitAmount, taxRate }) =>
    rate && contract && !changesTier(guestType)
      ? {
          ...rate,
          minParty: 1,
          packageId,
          guestType,
          amount: unitAmount ?? 0,
          from: { ...contract, currency, taxRate: taxRate ?? 0 },
        }
      : [],
  );
  const isNew = (rate: Rate): boolean =>
    !kept.some(
      ({ guestType, groupSize }) => guestType === rate.guestType && groupSize === rate.groupSize,
    );
  return {
    contract: today?.contract ??
      kept[0]?.from ?? { id: packageId, name: first.package.name, currency, taxRate: 0 },
    rates: [...kept, ...(today?.rates.filter(isNew) ?? [])],
  };
}

/** The total that the contracts give, without any price override. */
export function listPrice({ lines }: Quote): number {
  return sumOf(lines.map(({ rule, amount }) => (rule === 'PRICE_OVERRIDE' ? 0 : amount)));
}

/**
 * Overrides a quote's total. The difference becomes a line of its own, and the tax is adjusted to
 * match.
 */
export function overridden(quote: Quote, total: number): Quote {
  const lines = quote.lines.filter(({ rule }) => rule !== 'PRICE_OVERRIDE');
  const [listed, listedTax] = [listPrice(quote), sumOf(lines.map(({ tax }) => tax))];
  const tax =
    listed === 0 ? includedTax(total, quote.taxRate ?? 0) : scale(listedTax, total, listed);
  if (lines[0] && total !== listed) {
    lines.push({
      rule: 'PRICE_OVERRIDE',
      package: lines[0].package,
      contract: null,
      guestType: null,
      rate: null,
      quantity: 1,
      unitAmount: null,
      amount: total - listed,
      tax: tax - listedTax,
      taxRate: null,
    });
  }
  return { ...quote, lines, total, tax };
}
