import type { Language, Locale } from './language';
import type { Currency } from './money';
import { remembered } from './remembered';

/** British English, for day-first dates and a 24-hour clock. */
export const INTL_LOCALES: Record<Language | Locale, string> = {
  en: 'en-GB',
  tr: 'tr-TR',
  EN: 'en-GB',
  TR: 'tr-TR',
  RU: 'ru-RU',
  DE: 'de-DE',
  PL: 'pl-PL',
};

/** Formats are cached, because creating one costs a hundred times as much as using it. */
export const numberFormat = remembered(
  (locale: string, options: Intl.NumberFormatOptions) => new Intl.NumberFormat(locale, options),
);
export const dateFormat = remembered(
  (locale: string, options: Intl.DateTimeFormatOptions) => new Intl.DateTimeFormat(locale, options),
);

export function formatNumber(value: number, language: Language | Locale): string {
  return numberFormat(INTL_LOCALES[language], {}).format(value);
}

export function formatMoney(
  minorUnits: number,
  currency: Currency,
  language: Language | Locale,
): string {
  return numberFormat(INTL_LOCALES[language], {
    style: 'currency',
    currency,
    currencyDisplay: 'narrowSymbol',
  }).format(minorUnits / 100);
}

export function formatPercent(basisPoints: number, language: Language | Locale): string {
  return numberFormat(INTL_LOCALES[language], {
    style: 'percent',
    maximumFractionDigits: 2,
  }).format(basisPoints / 10_000);
}

export const formatDuration = remembered((minutes: number, language: Language | Locale): string => {
  const parts = { hour: Math.floor(minutes / 60), minute: minutes % 60 };
  return Object.entries(parts)
    .flatMap(([unit, count]) =>
      count > 0 ? numberFormat(INTL_LOCALES[language], { style: 'unit', unit }).format(count) : [],
    )
    .join(' ');
});

/** A local date (`2027-04-05`) belongs to no zone, so it reads the same everywhere. */
export function formatDate(localDate: string, language: Language | Locale): string {
  const day = new Date(`${localDate}T00:00:00Z`);
  return isNaN(day.getTime())
    ? localDate
    : dateFormat(INTL_LOCALES[language], { dateStyle: 'medium', timeZone: 'UTC' }).format(day);
}

export function formatInstant(
  moment: Date | string,
  language: Language | Locale,
  timeZone: string,
): string {
  return new Date(moment).toLocaleString(INTL_LOCALES[language], {
    dateStyle: 'medium',
    timeStyle: 'short',
    timeZone,
  });
}

/** A time zone's name in words, such as "Central European Time" for `Europe/Berlin`. */
export function formatZone(timeZone: string, language: Language | Locale, at?: Date): string {
  return (
    dateFormat(INTL_LOCALES[language], { timeZone, timeZoneName: 'longGeneric' })
      .formatToParts(at)
      .find(({ type }) => type === 'timeZoneName')?.value ?? timeZone
  );
}

/** For a reader who may be in another time zone. */
export function formatWithZone(
  moment: Date | string,
  language: Language | Locale,
  timeZone: string,
): string {
  const zone = formatZone(timeZone, language, new Date(moment));
  return `${formatInstant(moment, language, timeZone)} (${zone})`;
}

/** Formats a month that is given as `2027-04`. */
export function formatMonth(month: string, language: Language | Locale): string {
  return new Date(`${month}-01`).toLocaleDateString(INTL_LOCALES[language], {
    month: 'short',
    year: 'numeric',
    timeZone: 'UTC',
  });
}
