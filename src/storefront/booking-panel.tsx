import type { ReactElement } from 'react';
import { addDays } from '../shared/dates';
import type { GuestTypeCode } from '../shared/offer/products/enums';
import { formatDate } from '../shared/format';
import { Calendar, type Month } from './calendar';
import { Choice, Field, FormFault, type Option, Submit, Tick } from './fields';
import { FromPrice, type LeadPrice } from './from-price';
import { approximately, type Price } from './prices';
import { type Query, useSite } from './site';
import { WaitingLink } from './waiting-link';

/** For a day with opening hours on which the guest says when to start. */
export interface MinuteChoice {
  isRequired: boolean;
  passesMidnight: boolean;
  bands: { from: string; to: string; price: Price }[];
}

/** What the checkout will ask of a party, or why it cannot book. */
export type PartyTotal = { party: string; price: Price } | { fault: string };

/** Every price in it includes the guest's share of the service fee. */
export interface Booking extends Month {
  productId: string;
  path: string;
  /** The lowest price on any day. Null when nothing is free. */
  from: LeadPrice | null;
  packages: { id: string; name: string }[];
  packageId?: string;
  durationMinutes: number | null;
  /** The chosen day has a full departure, or too little room for the party, and a waiting list. */
  offersWaiting: boolean;
  /** The party form's values, by the names of its fields. */
  chosen: Record<string, string | undefined>;
  /** How many of each type the visitor has asked for. Links to other days and packages keep them. */
  guests: Partial<Record<GuestTypeCode, string>>;
  total?: PartyTotal;
  departures: { time: string | null; hours: string; left: number | null; price: Price }[];
  minute?: MinuteChoice;
  guestTypes: {
    type: GuestTypeCode;
    minAge: number;
    maxAge: number | null;
    price?: Price;
  }[];
  extras: { id: string; name: string; isPerGuest: boolean; price: Price }[];
  mostGuests: number;
  isOnRequest: boolean;
  isPrepaid: boolean;
  takesCards: boolean;
  hasFee: boolean;
}

interface PanelProps extends Booking {
  /** The path of the frame that shows it on another site. The checkout then opens in a new tab. */
  embeddedAt?: string;
}

const FEW_LEFT = 6;

function MinuteFields({
  date,
  isRequired,
  passesMidnight,
  bands,
  initial,
}: MinuteChoice & { date: string; initial?: string }): ReactElement {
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
        initial={initial}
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

function Total({ total }: Pick<Booking, 'total'>): ReactElement {
  const { guest, money, exchange, locale } = useSite();
  return (
    <div className="party-total" aria-live="polite">
      {total && 'fault' in total && <span className="fault">{total.fault}</span>}
      {total && 'price' in total && (
        <>
          <span>
            {guest.total} <span className="quiet">{total.party}</span>
          </span>
          <span>
            <strong>{money(total.price.amount, total.price.currency)}</strong>{' '}
            <span className="quiet">{approximately(total.price, exchange, locale)}</span>
          </span>
        </>
      )}
    </div>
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
  chosen,
  total,
  embeddedAt,
}: PanelProps & { date: string }): ReactElement {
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
    <form
      className="stack"
      method="post"
      action={`${to(path, { package: packageId, date })}#book`}
      target={embeddedAt && '_blank'}
    >
      <input type="hidden" name="package" value={packageId} />
      {!minute?.passesMidnight && <input type="hidden" name="date" value={date} />}
      {minute ? (
        <MinuteFields {...minute} date={date} initial={chosen.time} />
      ) : (
        <Choice
          name="time"
          initial={chosen.time}
          label={`${formatDate(date, locale)} · ${guest.time}`}
          options={departures.map(({ time, hours, left, price }) => [
            time ?? '',
            priced(hours, price, left !== null && left <= FEW_LEFT && t('left', { count: left })),
          ])}
        />
      )}
      <div className="party">
        {guestTypes.map(({ type, minAge, maxAge, price }) => (
          <Choice
            key={type}
            name={type}
            initial={chosen[type]}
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
          <Tick
            key={id}
            name={id}
            initial={chosen[id]}
            label={priced(`${name}, ${t('forEveryone')}`, price)}
          />
        ) : (
          <Choice
            key={id}
            name={id}
            initial={chosen[id]}
            label={priced(name, price)}
            options={counts}
          />
        ),
      )}
      <Total total={total} />
      <button
        className="plain"
        data-recount
        formMethod="get"
        formNoValidate
        formTarget="_self"
        formAction={embeddedAt ? to(embeddedAt) : `${to(path)}#book`}
      >
        {t('recount')}
      </button>
      <Submit>{t('goOn')}</Submit>
      <p className="quiet">
        {t(isPrepaid ? 'payNow' : 'payLater')} {isOnRequest && t('onRequest')}
      </p>
    </form>
  );
}

export function BookingPanel(booking: PanelProps): ReactElement {
  const { t, to, guest } = useSite();
  const { productId, path, from, packages, packageId, month, date, days, embeddedAt } = booking;
  const link = (query: Query): string =>
    to(embeddedAt ?? path, { package: packageId, ...query, ...booking.guests }) +
    (embeddedAt ? '' : '#book');
  const target = embeddedAt ? '_blank' : undefined;
  return (
    <section className="panel stack" id="book">
      <h2 className="unseen">{t('book')}</h2>
      {from && (
        <p>
          <FromPrice price={from} />
          {booking.hasFee && <span className="quiet">{t('feeIncluded')}</span>}
        </p>
      )}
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
          <a href={to('/contact', { type: 'RESERVATION' })} target={target}>
            {t('contact')}
          </a>
        </p>
      ) : date && booking.soldOut.has(date) ? (
        <p className="notice">{t('daySoldOut')}</p>
      ) : date ? (
        <PartyForm {...booking} date={date} />
      ) : (
        <p className="quiet">{t(days.size > 0 ? 'chooseDay' : 'noDays')}</p>
      )}
      {booking.offersWaiting && date && packageId && (
        <WaitingLink productId={productId} packageId={packageId} date={date} target={target} />
      )}
    </section>
  );
}
