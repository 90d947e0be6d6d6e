import type { ReactElement } from 'react';
import { isOnList, type WaitingStanding } from '../shared/channels/waiting-lists/states';
import type { GuestTypeCode } from '../shared/offer/products/enums';
import { Choice, Field, FormFault, LegalLinks, type Option, Submit } from './fields';
import { Narrow } from './parts';
import { useSite } from './site';
import type { Word } from './words';

interface TripWords {
  product: string;
  package: string;
  date: string;
  time: string;
  guests: string;
}

function Trip({ trip }: { trip: TripWords }): ReactElement {
  const { guest } = useSite();
  const facts = [
    [guest.package, trip.package],
    [guest.date, trip.date],
    [guest.time, trip.time],
    [guest.guests, trip.guests],
  ];
  return (
    <section className="panel stack">
      <h2>{trip.product}</h2>
      <dl className="facts">
        {facts
          .filter(([, value]) => value)
          .map(([name, value]) => (
            <div key={name}>
              <dt>{name}</dt>
              <dd>{value}</dd>
            </div>
          ))}
      </dl>
    </section>
  );
}

export interface JoinView {
  trip: TripWords;
  calendar: string;
  /** Those that are sold out come first. */
  departures: { time: string | null; hours: string; isFull: boolean }[];
  /** For a day with opening hours on which the guest says when to start. */
  minute: 'REQUIRED' | 'OPTIONAL' | null;
  guestTypes: { type: GuestTypeCode; minAge: number; maxAge: number | null; initial: number }[];
  mostGuests: number;
}

export function JoinForm(view: JoinView): ReactElement {
  const { t, guest } = useSite();
  const { trip, calendar, departures, minute, guestTypes, mostGuests } = view;
  const counts = Array.from({ length: mostGuests + 1 }, (_, count): Option => [
    String(count),
    String(count),
  ]);
  return (
    <Narrow title={t('waitingList')}>
      <Trip trip={trip} />
      <form className="stack" method="post">
        <FormFault />
        <p>{t('waitingHow')}</p>
        {minute ? (
          <Field
            name="time"
            type="time"
            required={minute === 'REQUIRED'}
            label={minute === 'REQUIRED' ? guest.time : t('timeIfKnown')}
          />
        ) : (
          <Choice
            name="time"
            label={guest.time}
            options={departures.map(({ time, hours, isFull }) => [
              time ?? '',
              isFull ? `${hours} · ${t('waitingFull')}` : hours,
            ])}
          />
        )}
        <div className="fields">
          {guestTypes.map(({ type, minAge, maxAge, initial }) => (
            <Choice
              key={type}
              name={type}
              initial={String(initial)}
              options={counts}
              label={`${guest.types[type]} (${minAge}${maxAge === null ? '+' : `–${maxAge}`})`}
            />
          ))}
        </div>
        <Field name="name" label={t('name')} required autoComplete="name" />
        <Field name="email" label={t('email')} type="email" required autoComplete="email" />
        <LegalLinks />
        <Submit>{t('waitingJoin')}</Submit>
      </form>
      <a href={calendar}>{t('waitingOtherDays')}</a>
    </Narrow>
  );
}

/** Only the demo passes `link`. */
export function LinkMailed({ link }: { link?: string }): ReactElement {
  const { t } = useSite();
  return (
    <Narrow title={t('checkMail')}>
      <p className="notice" role="status">
        {t('waitingMailed')}
      </p>
      {link && (
        <>
          <p className="quiet">{t('demoLink')}</p>
          <p className="row">
            <a className="button" href={link}>
              {t('openLink')}
            </a>
          </p>
        </>
      )}
    </Narrow>
  );
}

export interface EntryView {
  trip: TripWords;
  calendar: string;
  standing: WaitingStanding | 'UNCONFIRMED';
  place: number;
  deadline: string;
  /** The address of the offered hold's checkout, and then of the booking. */
  reservation?: string;
}

const ENDINGS: Record<Exclude<WaitingStanding, 'WAITING' | 'OFFERED'>, Word> = {
  BOOKED: 'waitingBooked',
  DECLINED: 'waitingDeclined',
  LAPSED: 'waitingLapsed',
  LEFT: 'waitingLeft',
  REMOVED: 'waitingRemoved',
  EXPIRED: 'waitingExpired',
};

function Standing({ standing, place, deadline }: EntryView): ReactElement {
  const { t } = useSite();
  if (standing === 'UNCONFIRMED') return <p>{t('waitingHow')}</p>;
  return (
    <p className="notice" role="status">
      {standing === 'WAITING'
        ? t('waitingPlace', { place })
        : standing === 'OFFERED'
          ? t('waitingOffer', { deadline })
          : t(ENDINGS[standing])}
    </p>
  );
}

/** Mail filters open the links in an e-mail, so this page does nothing until a button is pressed. */
export function EntryPage(view: EntryView): ReactElement {
  const { t, mode } = useSite();
  const { trip, calendar, standing, reservation } = view;
  const isNew = standing === 'UNCONFIRMED';
  return (
    <Narrow title={t('waitingList')}>
      <FormFault />
      <Standing {...view} />
      <Trip trip={trip} />
      <form className="row" method="post">
        <input type="hidden" name="action" value={isNew ? 'confirm' : 'leave'} />
        {isNew && <button>{t('waitingConfirm')}</button>}
        {(standing === 'OFFERED' || standing === 'BOOKED') && (
          <a className="button" href={reservation}>
            {t(standing === 'OFFERED' ? 'checkout' : 'waitingSeeBooking')}
          </a>
        )}
        {isOnList(standing) && (
          <button className="plain">
            {t(standing === 'OFFERED' ? 'waitingDecline' : 'waitingLeave')}
          </button>
        )}
      </form>
      {mode !== 'OFFLINE' && <a href={calendar}>{t('waitingOtherDays')}</a>}
    </Narrow>
  );
}
