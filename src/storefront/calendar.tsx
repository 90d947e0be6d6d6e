import type { ReactElement, ReactNode } from 'react';
import { addDays, eachDate, weekdayOf } from '../shared/dates';
import { dateFormat, formatDate, formatMoney, INTL_LOCALES } from '../shared/format';
import type { Locale } from '../shared/language';
import type { Currency } from '../shared/money';
import { remembered } from '../shared/remembered';
import { formatWhole, type Price } from './prices';
import { type Query, useSite } from './site';

export interface Month {
  /** As YYYY-MM. */
  month: string;
  months: { previous?: string; next?: string };
  /** The days of the month that can be booked, each with its lowest price. */
  days: Map<string, Price>;
  /** The days that could be booked if they had room. They can be chosen too. */
  soldOut: Set<string>;
  date?: string;
}

/** With a longer price, a day's cell has room for the digits alone. */
const MOST_CHARACTERS = 6;

// Calendars show the same days and prices again and again, and formatting is most of their cost.
const dayIn = remembered(formatDate);
const priceIn = remembered((amount: number, currency: Currency, locale: Locale) => {
  const whole = formatWhole({ amount, currency }, locale);
  return {
    full: formatMoney(amount, currency, locale),
    brief: whole.length > MOST_CHARACTERS ? Math.ceil(amount / 100) : whole,
  };
});
const named = remembered((day: string, locale: Locale, options: Intl.DateTimeFormatOptions) =>
  dateFormat(INTL_LOCALES[locale], { ...options, timeZone: 'UTC' }).format(new Date(day)),
);

export function Calendar({
  month,
  months,
  days,
  soldOut,
  date,
  link,
}: Month & { link: (query: Query) => string }): ReactElement {
  const { t, locale } = useSite();
  const monday = addDays(`${month}-01`, 1 - weekdayOf(`${month}-01`));
  const weeks = [0, 1, 2, 3, 4, 5]
    .map((week) => eachDate(addDays(monday, week * 7), addDays(monday, week * 7 + 6)))
    .filter((week) => week.some((day) => day.startsWith(month)));
  const title = named(`${month}-01`, locale, { month: 'long', year: 'numeric' });
  const step = (word: 'previous' | 'next', sign: string): ReactElement =>
    months[word] ? (
      <a className="step" rel="nofollow" aria-label={t(word)} href={link({ month: months[word] })}>
        {sign}
      </a>
    ) : (
      <span className="step" />
    );
  const cell = (day: string): ReactNode => {
    const lowest = days.get(day);
    const number = day.startsWith(month) && Number(day.slice(8));
    if (!lowest && !soldOut.has(day)) return number;
    const price = lowest && priceIn(lowest.amount, lowest.currency, locale);
    return (
      <a
        rel="nofollow"
        className={price ? undefined : 'full'}
        href={link({ date: day })}
        aria-current={day === date}
        title={`${dayIn(day, locale)}, ${price?.full ?? t('soldOutNow')}`}
      >
        {number} <small>{price?.brief ?? t('fullDay')}</small>
      </a>
    );
  };
  const currencies = [...new Set(Array.from(days.values(), ({ currency }) => currency))];

  return (
    <div>
      <div className="row apart">
        {step('previous', '‹')}
        <strong>{title}</strong>
        {step('next', '›')}
      </div>
      <table className="calendar" aria-label={title}>
        <thead>
          <tr>
            {weeks[0]?.map((day) => (
              <th key={day} scope="col">
                {named(day, locale, { weekday: 'short' })}
              </th>
            ))}
          </tr>
        </thead>
        <tbody>
          {weeks.map((week) => (
            <tr key={week[0]}>
              {week.map((day) => (
                <td key={day}>{cell(day)}</td>
              ))}
            </tr>
          ))}
        </tbody>
      </table>
      {days.size > 0 && (
        <p className="caption">{t('calendarPrices', { currency: currencies.join(', ') })}</p>
      )}
    </div>
  );
}
