import type { Currency } from '../../../../shared/money';
import type { Sale } from '../../../../shared/offer/availability/on-sale';
import { groupRates, personRate, tariffFor } from '../../../../shared/offer/pricing/choose-rates';
import { netOf, termsOn } from '../../../../shared/offer/pricing/net-price';
import type { GuestTypeCode } from '../../../../shared/offer/products/enums';
import type { ConnectionRow } from '../../../schema/partners';
import type { GuestTypeRow } from '../../../schema/products';
import type { Option } from './options';

/** What the guest pays the reseller, and what the reseller owes the supplier. */
export interface Amounts {
  retail: number;
  net: number;
}

export interface Price extends Amounts {
  currency: Currency;
}

/** A departure's price list. */
export interface Prices {
  currency: Currency;
  /** Tiers rise by the number of the party's guests who take a seat. */
  perPerson: {
    type: GuestTypeCode;
    takesSeat: boolean;
    tiers: (Amounts & { minParty: number })[];
  }[];
  /** The smallest first. */
  perGroup: (Amounts & { size: number })[];
}

export function pricesOn(
  connection: ConnectionRow,
  { offer, package: { id: packageId }, isPerGroup }: Option,
  { occasion }: Sale,
): Prices | null {
  const tariff = tariffFor(offer.priceContracts, packageId, occasion);
  if (!tariff) return null;
  const { currency } = tariff.contract;
  const terms = termsOn(connection, offer, occasion.date);
  const amounts = (
    guestType: GuestTypeCode | null,
    groupSize: number | null,
    retail: number,
  ): Amounts => ({
    retail,
    net: netOf(terms, { packageId, guestType, groupSize, currency }, retail),
  });

  const tiersOf = ({ type, strategy }: GuestTypeRow): Prices['perPerson'][number]['tiers'] => {
    if (strategy === 'FREE') return [{ minParty: 1, retail: 0, net: 0 }];
    if (strategy === 'PER_GROUP') return [];
    return tariff.rates
      .filter((rate) => rate === personRate(tariff, type, rate.minParty))
      .map(({ minParty, amount }) => ({ minParty, ...amounts(type, null, amount) }))
      .sort((a, b) => a.minParty - b.minParty);
  };
  return {
    currency,
    perPerson: offer.guestTypes
      .map((each) => ({ type: each.type, takesSeat: each.takesSeat, tiers: tiersOf(each) }))
      .filter(({ tiers }) => tiers.length > 0),
    perGroup: (isPerGroup ? groupRates(tariff) : [])
      .map(({ groupSize, amount }) => ({
        size: groupSize ?? 1,
        ...amounts(null, groupSize, amount),
      }))
      .sort((a, b) => a.size - b.size),
  };
}
