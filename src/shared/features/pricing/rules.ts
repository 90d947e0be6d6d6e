import type { Channel } from '../../channels';
import { covers, overlap, type DateRange } from '../../dates';
import { includedTax, spread } from '../../money';
import type { GuestTypeCode } from '../products/enums';
import type { GuestTypeFields } from '../products/guest-types';
import type { PriceContract, PriceContractFields, Quote } from './schemas';

export interface PartyLine {
  guestType: GuestTypeFields;
  quantity: number;
}

function packagesOf({ rates }: PriceContractFields): string[] {
  return rates.map(({ packageId }) => packageId);
}

/** A contract for the channel beats a general one; then the higher priority wins. */
export function contractFor(
  contracts: readonly PriceContract[],
  { packageId, date, channel }: { packageId: string; date: string; channel: Channel },
): PriceContract | undefined {
  return contracts
    .filter((contract) => covers(contract, date) && packagesOf(contract).includes(packageId))
    .filter((contract) => contract.channel === null || contract.channel === channel)
    .sort(
      (a, b) => Number(b.channel !== null) - Number(a.channel !== null) || b.priority - a.priority,
    )[0];
}

/** The days on which neither of two contracts would win for some package. */
export function priceTie(a: PriceContractFields, b: PriceContractFields): DateRange | undefined {
  const equalRank = a.channel === b.channel && a.priority === b.priority;
  const samePackage = packagesOf(a).some((packageId) => packagesOf(b).includes(packageId));
  return equalRank && samePackage ? overlap(a, b) : undefined;
}

/** Prices a party from one contract. A guest type with no rate is not on sale; it is never free. */
export function priceParty(
  contract: PriceContract,
  packageId: string,
  party: readonly PartyLine[],
): { quote: Quote } | { unpriced: GuestTypeCode[] } {
  const unpriced: GuestTypeCode[] = [];
  const lines: Omit<Quote['lines'][number], 'tax'>[] = [];

  for (const { guestType, quantity } of party) {
    const line = { guestType: guestType.type, quantity };
    const rate = contract.rates.find(
      (each) => each.packageId === packageId && each.guestType === guestType.type,
    );
    if (guestType.strategy === 'FREE') {
      lines.push({ ...line, unitAmount: 0, amount: 0, rule: 'FREE', contract: null });
    } else if (rate) {
      lines.push({
        ...line,
        unitAmount: rate.amount,
        amount: rate.amount * quantity,
        rule: 'RATE',
        contract: { id: contract.id, name: contract.name },
      });
    } else {
      unpriced.push(guestType.type);
    }
  }
  if (unpriced.length > 0) return { unpriced };

  // Tax is rounded once, on the total, and then spread over the lines.
  const amounts = lines.map(({ amount }) => amount);
  const total = amounts.reduce((sum, amount) => sum + amount, 0);
  const tax = includedTax(total, contract.taxRate);
  const taxes = spread(tax, amounts);
  return {
    quote: {
      currency: contract.currency,
      lines: lines.map((line, index) => ({ ...line, tax: taxes[index] ?? 0 })),
      total,
      tax,
      taxRate: contract.taxRate,
    },
  };
}
