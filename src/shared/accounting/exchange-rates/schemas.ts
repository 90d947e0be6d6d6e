import { z } from 'zod';
import { listFields } from '../../api';
import { INTL_LOCALES } from '../../format';
import type { Language, Locale } from '../../language';
import type { Currency } from '../../money';
import * as field from '../../fields';

/** Rates are whole millionths, since the central bank quotes up to five decimals. */
export const RATE_UNIT = 1_000_000;
export const FOREIGN_CURRENCIES = ['USD', 'EUR', 'GBP', 'RUB'] as const;
export const RATE_SOURCES = ['TYPED', 'CENTRAL_BANK'] as const;

/** Lira for one unit of each currency that has a rate. */
export type LiraRates = Partial<Record<Currency, number>>;

export const exchangeRateInput = z.strictObject({
  currency: z.enum(FOREIGN_CURRENCIES),
  date: field.localDate.describe(
    'It holds from this day until the next rate, for at most 10 days more',
  ),
  rate: z
    .int()
    .min(1000)
    .max(10_000 * RATE_UNIT)
    .describe('Lira for one unit, in millionths: 50000000 is 50.00'),
});
export type ExchangeRateInput = z.output<typeof exchangeRateInput>;

export const EXCHANGE_RATE_SORTS = ['date', 'currency'] as const;
export const exchangeRateQuery = z.strictObject({
  ...listFields(EXCHANGE_RATE_SORTS, '-date'),
  currency: z.enum(FOREIGN_CURRENCIES).optional(),
});
export type ExchangeRateQuery = z.output<typeof exchangeRateQuery>;

export const exchangeRate = z
  .object({
    id: field.id,
    currency: z.enum(FOREIGN_CURRENCIES),
    date: z.iso.date(),
    rate: z.int(),
    source: z.enum(RATE_SOURCES),
  })
  .meta({ id: 'ExchangeRate' });
export type ExchangeRate = z.output<typeof exchangeRate>;

export const rateSettings = z.strictObject({ fetchDaily: z.boolean() });
export const currentRates = z
  .object({
    rates: z.array(exchangeRate).describe('Those in force today'),
    fetchDaily: z.boolean(),
  })
  .meta({ id: 'CurrentRates' });
export type CurrentRates = z.output<typeof currentRates>;

export const rateWarningFields = z.object({
  currency: z.enum(FOREIGN_CURRENCIES),
  state: z.enum(['AGEING', 'EXPIRED', 'MISSING']),
  lastUsableDay: z.iso.date().nullable(),
});
export type RateWarning = z.output<typeof rateWarningFields>;

export function formatRate(rate: number, language: Language | Locale): string {
  return (rate / RATE_UNIT).toLocaleString(INTL_LOCALES[language], {
    minimumFractionDigits: 2,
    maximumFractionDigits: 6,
  });
}
