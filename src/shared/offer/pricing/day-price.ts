import { z } from 'zod';
import { named } from '../../api';
import { type Channel, CHANNELS } from '../../channels';
import { minuteOfDay, timeOfMinute } from '../../dates';
import * as field from '../../fields';
import { groupRates, personRate, rankedFor, type Tariff, tariffFor } from './choose-rates';
import { MAX_RATES, type Rate, rateShape } from './rate';
import type { PriceContract } from './schemas';

export const dayPriceQuery = z.strictObject({
  date: field.localDate,
  channel: z.enum(CHANNELS).default('DESK'),
});
export type DayPriceQuery = z.output<typeof dayPriceQuery>;

export const dayPriceInput = dayPriceQuery.extend({
  amounts: z
    .array(field.amount)
    .min(1)
    .max(MAX_RATES)
    .nullable()
    .describe('One for each of the day’s `rates`, in their order. Null ends the day’s own price.'),
  version: field.version,
});
export type DayPriceInput = z.output<typeof dayPriceInput>;

export const dayPrice = z
  .object({
    rates: z
      .array(z.object({ ...rateShape, label: z.string().nullable() }))
      .describe('Empty where no contract prices the day, or `isMixed`'),
    currency: field.currency.nullable(),
    contracts: z.array(named).describe('Those that the rates come from'),
    isMixed: z.boolean().describe('Those contracts differ in currency or tax rate'),
    channel: z.enum(CHANNELS).nullable().describe('The one channel that a new price would be for'),
    otherChannels: z.array(z.enum(CHANNELS)).describe('They have contracts of their own that day'),
    canReset: z.boolean().describe('The day has a contract of its own, and another under it'),
    version: z.int().describe('Changes with any of the above'),
  })
  .meta({ id: 'DayPrice' });
export type DayPrice = z.output<typeof dayPrice>;

export interface RatesOfDay {
  /** The contracts that win at some time of the day, highest rank first. */
  sources: PriceContract[];
  /**
   * The rates have no weekdays. A contract of the highest priority with these rates would leave the
   * day's prices as they are.
   */
  rates: Rate[];
}

/** The rates that some party would pay. */
function winners(tariff: Tariff | undefined): Rate[] {
  if (!tariff) return [];
  const groups = groupRates(tariff);
  return tariff.rates.filter((rate) =>
    rate.guestType
      ? personRate(tariff, rate.guestType, rate.minParty) === rate
      : groups.includes(rate),
  );
}

function minuteAfter(time: string, minutes: number): string {
  return timeOfMinute(minuteOfDay(time) + minutes);
}

/** The windows in which a rate wins, given the times at which any window begins or has ended. */
function windowsOf(
  rate: Rate,
  edges: string[],
  winnersFrom: Rate[][],
): Pick<Rate, 'fromTime' | 'toTime'>[] {
  const wins = (index: number): boolean =>
    winnersFrom.at(index % edges.length)?.includes(rate) ?? false;
  if (edges.every((_, index) => wins(index)))
    return [{ fromTime: rate.fromTime, toTime: rate.toTime }];
  return edges.flatMap((fromTime, index) => {
    if (!wins(index) || wins(index - 1)) return [];
    let end = index + 1;
    while (wins(end)) end++;
    return { fromTime, toTime: minuteAfter(edges[end % edges.length] ?? fromTime, 24 * 60 - 1) };
  });
}

/** Everything that a primary package costs on one day, as one list of rates. */
export function ratesOfDay(
  contracts: readonly PriceContract[],
  packageId: string,
  day: { date: string; channel: Channel },
): RatesOfDay {
  const ranked = rankedFor(contracts, day);
  const allDay = tariffFor(
    ranked.map((each) => ({ ...each, rates: each.rates.filter(({ fromTime }) => !fromTime) })),
    packageId,
    { ...day, time: '00:00' },
  );
  const windows = ranked.flatMap(({ rates }) =>
    rates.flatMap(({ fromTime, toTime }) =>
      fromTime && toTime ? [fromTime, minuteAfter(toTime, 1)] : [],
    ),
  );
  const edges = [...new Set(windows)].sort();
  const tariffs = edges.map((time) => tariffFor(ranked, packageId, { ...day, time }));
  const winnersFrom = tariffs.map(winners);

  const sourceIds = new Set([allDay, ...tariffs].map((tariff) => tariff?.contract.id));
  const sources = ranked.filter(({ id }) => sourceIds.has(id));
  const winning = new Set([...winners(allDay), ...winnersFrom.flat()]);
  const rates = sources
    .flatMap((source) => source.rates.filter((rate) => winning.has(rate)))
    .flatMap((rate) =>
      (rate.fromTime ? windowsOf(rate, edges, winnersFrom) : [{}]).map((window) => ({
        ...rate,
        ...window,
        weekdays: null,
      })),
    );
  return { sources, rates };
}
