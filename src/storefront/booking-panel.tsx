import type { ReactElement } from 'react';
import { addDays, eachDate, weekdayOf } from '../shared/dates';
import type { GuestTypeCode } from '../shared/offer/products/enums';
import {
  dateFormat,
  formatDate,
  formatMoney,
  formatPercent,
  INTL_LOCALES,
  numberFormat,
} from '../shared/format';
import type { Locale } from '../shared/language';
import type { Currency } from '../shared/money';
import { remembered } from '../shared/remembered';
import { Choice, Field, FormFault, type Option, Submit, Tick } from './fields';
import { type Query, useSite } from './site';

export interface Price {
  amount: number;
  currency: Currency;
}

/** For a day with opening hours on which the guest says when to start. */
export interface MinuteChoice {
  isRequired: boolean;
  passesMidnight: boolean;
  bands: { from: string; to: string; price: Price }[];
}

export interface Booking {
  path: string;
  packages: { id: string; name: string }[];
  packageId?: string;
  /** As YYYY-MM. */
  month: string;
  months: { previous?: string; next?: string };
  /** The days of the month that can be booked, each with its lowest price. */
  days: Map<string, Price>;
  date?: string;
  departures: { time: string | null; hours: string; left: number | null; price: Price }[];
  minute?: MinuteChoice;
  guestTypes: {
    type: GuestTypeCode;
    minAge: number;
    maxAge: number | null;
    price?: Price;
    initial: number;
  }[];
  extras: { id: string; name: string; isPerGuest: boolean; price: Price }[];
  mostGuests: number;
  isOnRequest: boolean;
  isPrepaid: boolean;
  takesCards: boolean;
  /** The guest's share of the service fee, in basis points. */
  feeRate: number;
}

const FEW_LEFT = 6;

// Calendars show the same days and prices again and again, and formatting is most of their cost.
const dayIn = remembered(formatDate);
const priceIn = remembered((amount: number, currency: Currency, locale: Locale) => ({
  full: formatMoney(amount, currency, locale),
  // Rounded up, so that a day never looks cheaper than it is.
  brief: numberFormat(INTL_LOCALES[locale], {
    style: 'currency',
    currency,
    currencyDisplay: 'narrowSymbol',
    maximumFractionDigits: 0,
  }).format(Math.ceil(amount / 100)),
}));
const named = remembered((day: string, locale: Locale, options: Intl.DateTimeFormatOptions) =>
  dateFormat(INTL_LOCALES[locale], { ...options, timeZone: 'UTC' }).format(new Date(day)),
);

function Calendar({
  month,
  months,
  days,
  date,
  link,
}: Booking & { link: (query: Query) => string }): ReactElement {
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
              {week.map((day) => {
                const lowest = days.get(day);
                const price = lowest && priceIn(lowest.amount, lowest.currency, locale);
                const number = day.startsWith(month) && Number(day.slice(8));
                return (
                  <td key={day}>
                    {price ? (
                      <a
                        rel="nofollow"
                        href={link({ date: day })}
                        aria-current={day === date}
                        title={`${dayIn(day, locale)}, ${price.full}`}
                      >
                        {number} <small>{price.brief}</small>
                      </a>
                    ) : (
                      number
                    )}
                  </td>
                );
              })}
            </tr>
          ))}
        </tbody>
      </table>
    </div>
  );
}

function MinuteFields({
  date,
  isRequired,
  passesMidnight,
  bands,
}: MinuteChoice & { date: string }): ReactElement {
  const { t, guest, locale, money } = useSite();
  const time = isRequired ? guest.time : t('timeIfKnown');
  return (
    <>
      {passesMidnight && (
        <Choice
          name="date"
          label={guest.date}
          options={[date, addDays(date, 1)].map((day) => [day, formatDate(day, locale)])}
        />
      )}
      <Field
        name="time"
        type="time"
        required={isRequired}
        label={passesMidnight ? time : `${formatDate(date, locale)} · ${time}`}
      />
      <p className="quiet">
        {t('localTime')}
        {bands.map(({ from, to, price }) => (
          <span key={from}>
            <br />
            {`${from}–${to} · ${t('from', { price: money(price.amount, price.currency) })}`}
          </span>
        ))}
      </p>
    </>
  );
}

function PartyForm({
  path,
  packageId,
  date,
  departures,
  minute,
  guestTypes,
  extras,
  mostGuests,
  isOnRequest,
  isPrepaid,
  feeRate,
}: Booking & { date: string }): ReactElement {
  const { t, to, guest, locale, money } = useSite();
  const priced = (...parts: (string | false | Price | undefined)[]): string =>
    parts
      .flatMap((part) =>
        typeof part === 'object' ? money(part.amount, part.currency) : part || [],
      )
      .join(' · ');
  const counts = Array.from({ length: mostGuests + 1 }, (_, count): Option => [
    String(count),
    String(count),
  ]);
  return (
    <form className="stack" method="post" action={`${to(path, { package: packageId, date })}#book`}>
      {minute ? (
        <MinuteFields {...minute} date={date} />
      ) : (
        <Choice
          name="time"
          label={`${formatDate(date, locale)} · ${guest.time}`}
          options={departures.map(({ time, hours, left, price }) => [
            time ?? '',
            priced(hours, price, left !== null && left <= FEW_LEFT && t('left', { count: left })),
          ])}
        />
      )}
      <div className="fields">
        {guestTypes.map(({ type, minAge, maxAge, price, initial }) => (
          <Choice
            key={type}
            name={type}
            initial={String(initial)}
            options={counts}
            label={priced(
              `${guest.types[type]} (${minAge}${maxAge === null ? '+' : `–${maxAge}`})`,
              price,
            )}
          />
        ))}
      </div>
      {extras.map(({ id, name, isPerGuest, price }) =>
        isPerGuest ? (
          <Tick key={id} name={id} label={priced(`${name}, ${t('forEveryone')}`, price)} />
        ) : (
          <Choice key={id} name={id} label={priced(name, price)} options={counts} />
        ),
      )}
      <Submit>{t('goOn')}</Submit>
      <p className="quiet">
        {t(isPrepaid ? 'payNow' : 'payLater')}{' '}
        {feeRate > 0 && t('feeAdded', { rate: formatPercent(feeRate, locale) })}{' '}
        {isOnRequest && t('onRequest')}
      </p>
    </form>
  );
}

export function BookingPanel(booking: Booking): ReactElement {
  const { t, to, guest } = useSite();
  const { path, packages, packageId, month, date, days } = booking;
  const link = (query: Query): string => `${to(path, { package: packageId, ...query })}#book`;
  return (
    <section className="panel stack" id="book">
      <h2>{t('book')}</h2>
      {packages.length > 1 && (
        <ul className="row" aria-label={guest.package}>
          {packages.map(({ id, name }) => (
            <li key={id}>
              <a
                className="chip"
                rel="nofollow"
                aria-current={id === packageId}
                href={link({ package: id, ...(date ? { date } : { month }) })}
              >
                {name}
              </a>
            </li>
          ))}
        </ul>
      )}
      <Calendar {...booking} link={link} />
      <FormFault />
      {booking.isPrepaid && !booking.takesCards ? (
        <p className="notice">
          {t('noOnlinePayment')}{' '}
          <a href={to('/contact', { type: 'RESERVATION' })}>{t('contact')}</a>
        </p>
      ) : date ? (
        <PartyForm {...booking} date={date} />
      ) : (
        <p className="quiet">{t(days.size > 0 ? 'chooseDay' : 'noDays')}</p>
      )}
    </section>
  );
}
