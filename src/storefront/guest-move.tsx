import type { ReactElement } from 'react';
import { dateFormat, formatDate, formatMonth, INTL_LOCALES } from '../shared/format';
import { groupedBy } from '../shared/grouped-by';
import type { Locale } from '../shared/language';
import { FormFault, Submit } from './fields';
import { Facts, Policy } from './parts';
import type { TripView } from './reservation';
import { useSite } from './site';

/** The two steps of a guest's move: the departures of a month, and what one of them comes to. */

export interface DepartureView {
  /** Names the departure in an address or a form. */
  key: string;
  /** The departure's day. A trip after midnight has the next as its `date`. */
  day: string;
  date: string;
  hours: string;
  /** How much more the guest would pay in all. */
  difference: number;
}

/** The short form is for a list that has the month as its heading. */
export function weekdayAndDate(date: string, locale: Locale, length: 'short' | 'long'): string {
  const month = length === 'long' ? length : undefined;
  const style = { weekday: length, day: 'numeric', month, timeZone: 'UTC' } as const;
  return dateFormat(INTL_LOCALES[locale], style).format(new Date(`${date}T00:00:00Z`));
}

function useDifference({ currency }: TripView): (amount: number) => string {
  const { t, money } = useSite();
  return (amount) =>
    amount === 0 ? t('samePrice') : `${amount > 0 ? '+' : '−'}${money(Math.abs(amount), currency)}`;
}

interface MonthProps {
  trip: TripView;
  path: string;
  month: string;
  months: string[];
  /** Set to list the times of one day. */
  day?: string;
  departures: DepartureView[];
}

export function MoveMonth({
  trip,
  path,
  month,
  months,
  day,
  departures,
}: MonthProps): ReactElement {
  const { t, to, locale } = useSite();
  const differenceText = useDifference(trip);
  const [previous, next] = [-1, 1].map((step) => months[months.indexOf(month) + step]);
  const ofDay = departures.filter((each) => each.day === day);
  const tiles =
    ofDay.length > 0
      ? ofDay.map((each) => [each])
      : [...groupedBy(departures, (each) => each.day).values()];
  return (
    <div className="wrap narrow flow">
      <div className="stack">
        <h1>{t('changeDate')}</h1>
        <FormFault />
        <p>
          <strong>{trip.title}</strong>, {trip.party}. {t('bookedFor')}:{' '}
          {formatDate(trip.date, locale)}, {trip.hours}
        </p>
        <p className="quiet">{t('moveRule')}</p>
      </div>
      <section className="stack">
        <div className="row apart">
          <h2>{formatMonth(month, locale)}</h2>
          <p className="row">
            {ofDay.length > 0 && <a href={to(path, { month })}>{t('seeAll')}</a>}
            {previous && <a href={to(path, { month: previous })}>‹ {t('previous')}</a>}
            {next && <a href={to(path, { month: next })}>{t('next')} ›</a>}
          </p>
        </div>
        {tiles.length === 0 && <p>{t('noDays')}</p>}
        <ul className="departures">
          {tiles.map(
            ([first, ...others]) =>
              first && (
                <li key={first.key}>
                  <a
                    className="departure"
                    href={to(
                      path,
                      others.length > 0 ? { month, day: first.day } : { to: first.key },
                    )}
                  >
                    <strong>{weekdayAndDate(first.date, locale, 'short')}</strong>{' '}
                    <span>{others.length > 0 ? t('severalTimes') : first.hours}</span>{' '}
                    {others.every(({ difference }) => difference === first.difference) && (
                      <span className="quiet">{differenceText(first.difference)}</span>
                    )}
                  </a>
                </li>
              ),
          )}
        </ul>
      </section>
      <p className="row">
        <a href={to(path)}>{t('backToBooking')}</a>
      </p>
    </div>
  );
}

export interface MoveView extends DepartureView {
  version: number;
  whereToBe: string;
  /** Negative if money goes back. */
  balance: number;
  staysFree: boolean;
  losesCode: boolean;
}

export function MoveSummary({
  trip,
  path,
  move,
}: {
  trip: TripView;
  path: string;
  move: MoveView;
}): ReactElement {
  const { t, to, guest, locale, money } = useSite();
  const differenceText = useDifference(trip);
  const { charged } = trip.amounts;
  return (
    <div className="wrap narrow flow">
      <form className="stack" method="post" action={to(path)}>
        <h1>{t('changeDate')}</h1>
        <FormFault />
        <input type="hidden" name="action" value="move" />
        <input type="hidden" name="to" value={move.key} />
        <input type="hidden" name="version" value={move.version} />
        <input type="hidden" name="charged" value={charged + move.difference} />
        <section className="panel stack">
          <h2>{trip.title}</h2>
          <Facts
            facts={[
              [t('bookedFor'), `${formatDate(trip.date, locale)}, ${trip.hours}`],
              [
                t('newDeparture'),
                <strong key="new">{`${formatDate(move.date, locale)}, ${move.hours}`}</strong>,
              ],
              [guest.guests, trip.party],
              [t('where'), move.whereToBe],
              [t('totalBefore'), money(charged, trip.currency)],
              [t('priceDifference'), differenceText(move.difference)],
            ]}
            total={[t('totalAfter'), money(charged + move.difference, trip.currency)]}
          />
          {move.balance !== 0 && (
            <Facts
              facts={[
                [
                  move.balance > 0 ? guest.balance : t('refund'),
                  money(Math.abs(move.balance), trip.currency),
                ],
              ]}
            />
          )}
        </section>
        {move.balance < 0 && <p className="quiet">{t('refundWay')}</p>}
        {move.losesCode && <p className="notice">{t('promoNotThatDay')}</p>}
        {!move.staysFree && <p className="notice">{t('endsFreeCancellation')}</p>}
        <h2>{guest.cancellation}</h2>
        <Policy policy={trip.policy} />
        <Submit>{t('moveNow')}</Submit>
      </form>
      <p className="row">
        <a href={to(path, { month: move.day.slice(0, 7) })}>{t('seeDepartures')}</a>
        <a href={to(path)}>{t('backToBooking')}</a>
      </p>
    </div>
  );
}
