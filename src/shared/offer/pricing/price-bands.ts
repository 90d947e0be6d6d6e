import { covers, MINUTES_IN_A_DAY, minuteOfDay, timeOfMinute } from '../../dates';
import type { OpeningHours } from '../quota/schemas';
import { type Occasion, personRate, type Tariff, tariffFor } from './choose-rates';
import type { Rate } from './rate';
import type { PriceContract } from './schemas';

/** A stretch of a day's opening hours in which no price changes. Both of its times are included. */
export interface PriceBand {
  from: string;
  to: string;
}

/** How the prices of a day with opening hours depend on the time. */
export interface DayPrices {
  /** In the order of the day. A stretch in which the package has no price is left out. */
  bands: PriceBand[];
  /** The minute whose prices a booking with no time pays. */
  usualTime: string;
  /** The hours for which that booking is good: those around `usualTime` in which nothing costs more. */
  usualHours: PriceBand;
}

/** `first` and `last` count minutes from the opening time. */
interface Stretch {
  first: number;
  last: number;
  /** Undefined where the primary package has no price. */
  currency: string | undefined;
  /** For each kind of rate, in the same order in every stretch. */
  amounts: (number | undefined)[];
  /** No rate for certain times applies. */
  isStandard: boolean;
}

const NOON = '12:00';

/** One rate for each guest type and tier, group size or extra service that the rates price. */
function kindsOf(rates: Rate[]): Rate[] {
  const keyOf = ({ packageId, guestType, minParty, groupSize }: Rate): string =>
    [packageId, guestType, minParty, groupSize].join();
  return [...new Map(rates.map((rate) => [keyOf(rate), rate])).values()];
}

function rateOfKind({ guestType, minParty, groupSize }: Rate, tariff?: Tariff): Rate | undefined {
  if (tariff && guestType) return personRate(tariff, guestType, minParty);
  return tariff?.rates.find((rate) => !rate.guestType && rate.groupSize === groupSize);
}

function costsNoMore(stretch: Stretch | undefined, than: Stretch): boolean {
  return (
    stretch !== undefined &&
    stretch.currency === than.currency &&
    than.amounts.every(
      (amount, index) => amount === undefined || (stretch.amounts[index] ?? Infinity) <= amount,
    )
  );
}

/** Joins neighbours that have the same prices. */
function joined(stretches: Stretch[]): Stretch[] {
  const all: Stretch[] = [];
  for (const stretch of stretches) {
    const before = all.at(-1);
    if (before && costsNoMore(before, stretch) && costsNoMore(stretch, before)) {
      before.last = stretch.last;
      before.isStandard ||= stretch.isStandard;
    } else all.push({ ...stretch });
  }
  return all;
}

/**
 * Divides a day's opening hours by price, for a primary package and the extras sold with it.
 * Undefined where the time makes no difference.
 */
export function dayPrices(
  contracts: readonly PriceContract[],
  [primaryId, ...extraIds]: readonly [string, ...string[]],
  { channel, date }: Omit<Occasion, 'time'>,
  hours: OpeningHours,
): DayPrices | undefined {
  const packageIds = [primaryId, ...extraIds];
  const rates = contracts
    .filter((contract) => covers(contract, date) && (contract.channel ?? channel) === channel)
    .flatMap((contract) => contract.rates.filter((rate) => packageIds.includes(rate.packageId)));
  if (!rates.some(({ fromTime }) => fromTime)) return undefined;

  const opens = minuteOfDay(hours.opens);
  const sinceOpening = (time: string): number =>
    (minuteOfDay(time) - opens + MINUTES_IN_A_DAY) % MINUTES_IN_A_DAY;
  const timeAt = (minutes: number): string => timeOfMinute(opens + minutes);
  const lastMinute = sinceOpening(hours.closes) || MINUTES_IN_A_DAY - 1;
  const edges = rates.flatMap(({ fromTime, toTime }) =>
    fromTime && toTime ? [sinceOpening(fromTime), sinceOpening(toTime) + 1] : [],
  );
  const firsts = [...new Set([0, ...edges])]
    .filter((first) => first <= lastMinute)
    .sort((a, b) => a - b);

  const kinds = kindsOf(rates);
  const stretches = joined(
    firsts.map((first, index) => {
      const occasion = { channel, date, time: timeAt(first) };
      const tariffs = new Map(packageIds.map((id) => [id, tariffFor(contracts, id, occasion)]));
      const chosen = kinds.map((kind) => rateOfKind(kind, tariffs.get(kind.packageId)));
      return {
        first,
        last: (firsts[index + 1] ?? lastMinute + 1) - 1,
        currency: tariffs.get(primaryId)?.contract.currency,
        amounts: chosen.map((rate) => rate?.amount),
        isStandard: !chosen.some((rate) => rate?.fromTime),
      };
    }),
  );

  const priced = stretches.filter(({ currency }) => currency);
  const noon = sinceOpening(NOON);
  const hasNoon = ({ first, last }: Stretch): number => Number(first <= noon && noon <= last);
  const [usual] = priced.toSorted(
    (a, b) =>
      Number(b.isStandard) - Number(a.isStandard) ||
      hasNoon(b) - hasNoon(a) ||
      b.last - b.first - (a.last - a.first),
  );
  if (!usual || stretches.length === 1) return undefined;

  const dearer = stretches.filter((stretch) => !costsNoMore(stretch, usual));
  const before = dearer.findLast(({ last }) => last < usual.first);
  const after = dearer.find(({ first }) => first > usual.last);
  return {
    bands: priced.map(({ first, last }) => ({ from: timeAt(first), to: timeAt(last) })),
    usualTime: timeAt(usual.first),
    usualHours: {
      from: before ? timeAt(before.last + 1) : hours.opens,
      to: after ? timeAt(after.first - 1) : hours.closes,
    },
  };
}
