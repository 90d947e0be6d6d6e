import type { ReactElement, ReactNode } from 'react';
import { addDays, eachDate, weekdayOf } from '../shared/dates';
import { dateFormat, formatDate, formatMoney, INTL_LOCALES } from '../shared/format';
import type { Locale } from '../shared/language';
import type { Currency } from '../shared/money';
import { remembered } from '../shared/remembered';
import { converted, formatWhole, type Price } from './prices';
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

/** What a day's cell has room for on a phone. A charged price of six has a narrow separator among them. */
const MOST_CHARACTERS = { charged: 6, converted: 5 };

// Calendars show the same days and prices again and again, and formatting is most of their cost.
const dayIn = remembered(formatDate);
const moneyIn = remembered(formatMoney);
const wholeIn = remembered((units: number, currency: Currency, locale: Locale) =>
  formatWhole({ amount: units * 100, currency }, locale),
);
const named = remembered((day: string, locale: Locale, options: Intl.DateTimeFormatOptions) =>
  dateFormat(INTL_LOCALES[locale], { ...options, timeZone: 'UTC' }).format(new Date(day)),
);

/** A longer price loses its currency's sign, and then the mark of a conversion. The caption has both. */
function brief(
  { amount, currency }: Price,
  kind: keyof typeof MOST_CHARACTERS,
  locale: Locale,
): string {
  const units = Math.ceil(amount / 100);
  const mark = kind === 'converted' ? '≈' : '';
  const forms = [mark + wholeIn(units, currency, locale), `${mark}${units}`];
  return forms.find(({ length }) => length <= MOST_CHARACTERS[kind]) ?? String(units);
}

export function Calendar({
  month,
  months,
  days,
  soldOut,
  date,
  link,
}: Month & { link: (query: Query) => string }): ReactElement {
  const { t, locale, exchange } = useSite();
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
  const prices = [...days.values()];
  // A month whose converted prices would not fit stays as it is charged.
  const fits = prices.every(
    (price) =>
      (converted(price, exchange)?.amount ?? 0) / 100 <= 10 ** MOST_CHARACTERS.converted - 1,
  );
  const worthOf = (price: Price): Price | undefined =>
    fits ? converted(price, exchange) : undefined;
  const cell = (day: string): ReactNode => {
    const price = days.get(day);
    const number = day.startsWith(month) && Number(day.slice(8));
    if (!price && !soldOut.has(day)) return number;
    const worth = price && worthOf(price);
    const charged = price ? moneyIn(price.amount, price.currency, locale) : t('soldOutNow');
    return (
      <a
        rel="nofollow"
        className={price ? undefined : 'full'}
        href={link({ date: day })}
        aria-current={day === date}
        title={`${dayIn(day, locale)}, ${worth ? t('chargedAs', { price: charged }) : charged}`}
      >
        {number}{' '}
        <small>
          {price ? brief(worth ?? price, worth ? 'converted' : 'charged', locale) : t('fullDay')}
        </small>
      </a>
    );
  };
  const currenciesOf = (among: Price[]): string =>
    [...new Set(among.map(({ currency }) => currency))].join(', ');
  const currency = currenciesOf(prices.map((price) => worthOf(price) ?? price));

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
        <p className="caption">
          {prices.some(worthOf)
            ? t('calendarConverted', { currency, charged: currenciesOf(prices) })
            : t('calendarPrices', { currency })}
        </p>
      )}
    </div>
  );
}
