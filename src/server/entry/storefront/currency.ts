import { parseCookie, stringifySetCookie } from 'cookie';
import { sql, type SQL } from 'drizzle-orm';
import type { FastifyReply, FastifyRequest } from 'fastify';
import { ageOfRate } from '../../../shared/accounting/exchange-rates/age';
import { FOREIGN_CURRENCIES } from '../../../shared/accounting/exchange-rates/schemas';
import { DAY } from '../../../shared/dates';
import type { Locale } from '../../../shared/language';
import { CURRENCIES, type Currency } from '../../../shared/money';
import type { Exchange } from '../../../storefront/prices';
import type { Settings } from '../../platform/context';
import { fieldsOf } from './request';
import { cookieScope } from './visitor';

/** The currency in which a visitor reads prices. A link with `?currency=` picks it, and a cookie keeps it. */

const COOKIE = 'kervan-currency';
const KEPT_FOR = 365 * DAY;

const USUAL: Record<Locale, Currency> = { EN: 'EUR', TR: 'TRY', RU: 'RUB', DE: 'EUR', PL: 'EUR' };

export function currencyIn(text: string | undefined): Currency | undefined {
  return CURRENCIES.find((each) => each === text);
}

export function pickedCurrency({ query, headers }: FastifyRequest): Currency | undefined {
  return (
    currencyIn(fieldsOf(query).currency) ?? currencyIn(parseCookie(headers.cookie ?? '')[COOKIE])
  );
}

export function rememberCurrency(
  reply: FastifyReply,
  value: Currency | undefined,
  settings: Settings,
  base: string,
): void {
  if (!value) return;
  const cookie = { name: COOKIE, value, maxAge: KEPT_FOR / 1000, ...cookieScope(settings, base) };
  reply.header('set-cookie', stringifySetCookie(cookie));
}

interface DatedRate {
  currency: Currency;
  date: string;
  rate: number;
}

/** A column with each currency's newest rate up to a day. */
export function newestRates(today: string): SQL<DatedRate[]> {
  return sql`to_json(array(
    select newest from unnest(${sql.raw(`'{${FOREIGN_CURRENCIES.join()}}'`)}::text[]) wanted, lateral (
      select currency, date, rate from exchange_rates where currency = wanted and date <= ${today}
      order by date desc limit 1) newest))`;
}

/** Until the visitor picks one, it is the usual currency of the language if the website sells in that. */
export function exchangeOf(
  newest: DatedRate[],
  today: string,
  { picked, locale, sold }: { picked?: Currency; locale: Locale; sold: Currency[] },
): Exchange {
  const rates: Exchange['rates'] = { TRY: 1_000_000 };
  for (const { currency, date, rate } of newest)
    if (ageOfRate(date, today) !== 'EXPIRED') rates[currency] = rate;
  const usual = [USUAL[locale], USUAL.EN, ...sold].filter((each) => sold.includes(each));
  // Lira has a rate even where no other currency does, so that alone is no reason to prefer it.
  const convertible = Object.keys(rates).length > 1 ? usual.find((each) => rates[each]) : undefined;
  return { picked: picked ?? convertible ?? usual[0] ?? 'TRY', rates };
}
