import { useMemo } from 'react';
import {
  formatDate,
  formatMoney,
  formatMonth,
  formatNumber,
  formatPercent,
  formatZone,
  INTL_LOCALES,
} from '../../shared/format';
import type { Currency } from '../../shared/money';
import { runtime } from '../api/runtime';
import { clockPreference } from './clock-preference';
import { useLanguage } from './language';
import { usePreference } from './preferences';

const ALL_DAY = { en: 'All day', tr: 'Tüm gün' };

export interface Format {
  money: (minorUnits: number, currency: Currency) => string;
  number: (value: number) => string;
  percent: (basisPoints: number) => string;
  /** A local date, `2027-04-05`. */
  date: (localDate: string) => string;
  /** A month, `2027-04`. */
  month: (month: string) => string;
  /** A local time, `14:30`; null is a whole day. */
  time: (localTime: string | null) => string;
  /** A moment, in the platform's zone unless another is given. */
  instant: (moment: Date | string, timeZone?: string) => string;
  /** A time zone's name in words, the platform's unless another is given. */
  zone: (timeZone?: string) => string;
}

/** Formats that follow the user's language and clock. */
export function useFormat(): Format {
  const language = useLanguage();
  const clock = usePreference(clockPreference);

  return useMemo(() => {
    const locale = INTL_LOCALES[language];
    const timeOfDay: Intl.DateTimeFormatOptions =
      clock === '12'
        ? { hour: 'numeric', minute: '2-digit', hourCycle: 'h12' }
        : { hour: '2-digit', minute: '2-digit', hourCycle: 'h23' };

    return {
      money: (minorUnits, currency) => formatMoney(minorUnits, currency, language),
      number: (value) => formatNumber(value, language),
      percent: (basisPoints) => formatPercent(basisPoints, language),
      date: (localDate) => formatDate(localDate, language),
      month: (month) => formatMonth(month, language),
      time: (localTime) =>
        localTime === null
          ? ALL_DAY[language]
          : new Date(`2000-01-01T${localTime}Z`).toLocaleTimeString(locale, {
              ...timeOfDay,
              timeZone: 'UTC',
            }),
      instant: (moment, timeZone = runtime.timeZone) =>
        new Date(moment).toLocaleString(locale, {
          day: 'numeric',
          month: 'short',
          year: 'numeric',
          ...timeOfDay,
          timeZone,
        }),
      zone: (timeZone = runtime.timeZone) => formatZone(timeZone, language),
    };
  }, [language, clock]);
}
