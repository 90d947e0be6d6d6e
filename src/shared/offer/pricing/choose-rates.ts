import type { Channel } from '../../channels';
import { covers, overlap, weekdayOf, type DateRange } from '../../dates';
import type { GuestTypeCode } from '../products/enums';
import { coversTime, specificity, type Rate } from './rate';
import type { PriceContract, PriceContractFields } from './schemas';

/** The channel, date and time being priced. The date is the departure's, even after midnight. */
export interface Occasion {
  channel: Channel;
  date: string;
  time: string;
}

/** A contract, with those of its rates that apply to one package on one occasion. */
type Source = Pick<PriceContract, 'id' | 'name' | 'currency' | 'taxRate'>;

/** `from` is set when the rate comes from a contract other than the tariff's own. */
export type TariffRate = Rate & { from?: Source };

export interface Tariff {
  contract: Source;
  rates: TariffRate[];
}

/** A day's contracts, best first. One for the channel beats a general one; then the higher priority wins. */
export function rankedFor(
  contracts: readonly PriceContract[],
  { channel, date }: Omit<Occasion, 'time'>,
): PriceContract[] {
  return contracts
    .filter((contract) => covers(contract, date) && (contract.channel ?? channel) === channel)
    .sort(
      (a, b) => Number(b.channel !== null) - Number(a.channel !== null) || b.priority - a.priority,
    );
}

/** The best contract that has a rate for the package on that weekday at that time. */
export function tariffFor(
  contracts: readonly PriceContract[],
  packageId: string,
  { channel, date, time }: Occasion,
): Tariff | undefined {
  const weekday = weekdayOf(date);
  const applies = (rate: Rate): boolean =>
    rate.packageId === packageId &&
    (rate.weekdays?.includes(weekday) ?? true) &&
    coversTime(rate, time);

  for (const contract of rankedFor(contracts, { channel, date })) {
    const rates = contract.rates
      .filter(applies)
      .sort((a, b) => specificity(b) - specificity(a) || b.minParty - a.minParty);
    if (rates.length > 0) return { contract, rates };
  }
  return undefined;
}

/** The most specific rate, and among those the highest tier that the party reaches. */
export function personRate(
  { rates }: Tariff,
  guestType: GuestTypeCode,
  partySize: number,
): Rate | undefined {
  return rates.find((rate) => rate.guestType === guestType && rate.minParty <= partySize);
}

/** The most specific rate of each size. */
export function groupRates({ rates }: Tariff): Rate[] {
  return rates.filter(
    (rate) =>
      rate.groupSize && rate === rates.find(({ groupSize }) => groupSize === rate.groupSize),
  );
}

/** The days on which two contracts price the same package with equal rank, so that neither wins. */
export function priceTie(a: PriceContractFields, b: PriceContractFields): DateRange | undefined {
  const equalRank = a.channel === b.channel && a.priority === b.priority;
  const priced = new Set(a.rates.map(({ packageId }) => packageId));
  return equalRank && b.rates.some(({ packageId }) => priced.has(packageId))
    ? overlap(a, b)
    : undefined;
}
