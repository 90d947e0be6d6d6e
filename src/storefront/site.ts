import { createContext, useContext } from 'react';
import { GUEST_WORDS } from '../shared/booking/reservations/guest-words';
import { formatMoney } from '../shared/format';
import type { Locale } from '../shared/language';
import type { Currency } from '../shared/money';
import type { Exchange } from './prices';
import { say, type TextKey, type ValuesOf } from './words';

export interface Link {
  name: string;
  path: string;
}

/** What every page knows of its website. Paths are those below the language, such as `/search`. */
export interface Site {
  name: string;
  color: string;
  logo: string | null;
  licenseNumber: string | null;
  locale: Locale;
  locales: Locale[];
  /** The prefix of this visit's links. It is empty on a website's own domain. */
  base: string;
  /** The website's canonical address, for search engines. */
  url: string;
  pages: (Link & { isLegal: boolean })[];
  exchange?: Exchange;
  /** A site that is OFFLINE still serves its guests' own pages. */
  mode: 'LIVE' | 'PREVIEW' | 'OFFLINE';
}

/** What was typed into a form, and what is wrong with it. The empty path is the form as a whole. */
export interface FormState {
  values: Record<string, string | undefined>;
  faults: Record<string, string | undefined>;
}

export const SiteContext = createContext<(Site & SiteTools) | null>(null);
export const FormContext = createContext<FormState>({ values: {}, faults: {} });

export type Query = Record<string, string | number | null | undefined>;

export function addressOf(
  { base, locale }: Pick<Site, 'base' | 'locale'>,
  path: string,
  query: Query = {},
): string {
  const given = Object.entries(query).flatMap(([name, value]): [string, string][] =>
    value ? [[name, String(value)]] : [],
  );
  return `${base}/${locale.toLowerCase()}${path}${given.length > 0 ? `?${new URLSearchParams(given).toString()}` : ''}`;
}

/** A product's booking panel, open at a day of one package. */
export function calendarAddressOf(
  site: Pick<Site, 'base' | 'locale'>,
  { productId, packageId, date }: Record<'productId' | 'packageId' | 'date', string>,
  chosen: Query = {},
): string {
  return `${addressOf(site, `/products/${productId}`, { package: packageId, date, ...chosen })}#book`;
}

interface SiteTools {
  t: <Key extends TextKey>(key: Key, ...values: ValuesOf<Key>) => string;
  guest: (typeof GUEST_WORDS)[Locale];
  to: (path: string, query?: Query) => string;
  money: (amount: number, currency: Currency) => string;
}

export function withTools(site: Site): Site & SiteTools {
  return {
    ...site,
    t: (key, ...values) => say(site.locale, key, ...values),
    guest: GUEST_WORDS[site.locale],
    to: (path, query) => addressOf(site, path, query),
    money: (amount, currency) => formatMoney(amount, currency, site.locale),
  };
}

export function useSite(): Site & SiteTools {
  const site = useContext(SiteContext);
  if (!site) throw new Error('A page is drawn inside its frame');
  return site;
}
