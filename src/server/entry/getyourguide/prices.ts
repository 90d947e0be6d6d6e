import { type Currency, sumOf } from '../../../shared/money';
import { cheapestSet } from '../../../shared/offer/pricing/cheapest-set';
import type { Option } from '../../domains/channels/reselling/options';
import type { Prices } from '../../domains/channels/reselling/prices';

/** Kervan's retail prices, by GetYourGuide's categories. */

interface Tier {
  lowerBound: number;
  upperBound: number | null;
  price: number;
}

interface CategoryPrice {
  category: string;
  /** For where tiers are not used: the smallest party's price, or the largest group's. */
  price: number;
  tiers: Tier[];
}

/** One group is at most what the largest vehicle or boat holds. */
export function largestGroup({ offer }: Option, { perGroup }: Prices): number {
  return Math.min(perGroup.at(-1)?.size ?? 1, offer.product.maxParty ?? Infinity);
}

/** A group of each size costs what Kervan would quote for it, which may be for two smaller vehicles. */
function ofGroups(option: Option, prices: Prices): CategoryPrice[] {
  const sizes = prices.perGroup.map(({ size, retail }) => ({ groupSize: size, amount: retail }));
  if (sizes.length === 0) return [];
  const largest = largestGroup(option, prices);
  const tiers: Tier[] = [];
  let price = 0;
  for (let size = Math.min(option.offer.product.minParty, largest); size <= largest; size++) {
    price = sumOf(Array.from(cheapestSet(sizes, size), ([{ amount }, units]) => amount * units));
    const last = tiers.at(-1);
    if (last?.price === price) last.upperBound = size;
    else tiers.push({ lowerBound: size, upperBound: size, price });
  }
  return [{ category: 'GROUP', price, tiers }];
}

/** GetYourGuide wants the same tiers in every category. */
function ofPeople({ offer }: Option, { perPerson }: Prices): CategoryPrice[] {
  const { minParty, maxParty } = offer.product;
  const starts = perPerson.flatMap(({ tiers }) => tiers.map((tier) => tier.minParty));
  const bounds = [...new Set(starts.map((start) => Math.max(start, minParty)))]
    .filter((start) => start <= (maxParty ?? Infinity))
    .sort((a, b) => a - b);
  return perPerson.flatMap(({ type, tiers: own }) => {
    const tiers = bounds.flatMap((lowerBound, index) => {
      const rate = own.findLast((tier) => tier.minParty <= lowerBound);
      const next = bounds[index + 1];
      return rate ? { lowerBound, upperBound: next ? next - 1 : maxParty, price: rate.retail } : [];
    });
    return tiers[0] ? { category: type, price: tiers[0].price, tiers } : [];
  });
}

export function categoryPrices(option: Option, prices: Prices): CategoryPrice[] {
  return option.isPerGroup ? ofGroups(option, prices) : ofPeople(option, prices);
}

export interface PriceFields {
  currency: Currency;
  pricesByCategory: object;
  tieredPricesByCategory?: object;
}

export function priceFields(option: Option, prices: Prices): PriceFields {
  const all = categoryPrices(option, prices);
  return {
    currency: prices.currency,
    pricesByCategory: { retailPrices: all.map(({ category, price }) => ({ category, price })) },
    tieredPricesByCategory: all.some(({ tiers }) => tiers.length > 1)
      ? { retailPrices: all.map(({ category, tiers }) => ({ category, tiers })) }
      : undefined,
  };
}
