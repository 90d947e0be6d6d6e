import { Button, UnstyledButton } from '@mantine/core';
import { useState, type CSSProperties, type ReactElement } from 'react';
import { eachDate, weekdayOf } from '../../../../shared/dates';
import { sumOf } from '../../../../shared/money';
import type { Schemas } from '../../../api/client';
import { commonTexts } from '../../../kit/common-texts';
import { useTexts } from '../../../kit/language';
import { useFormat } from '../../../kit/use-format';
import { Room } from '../availability/departure-choice';
import classes from './calendar.module.css';
import type { Period, View } from './period';
import { calendarTexts } from './texts';

type Departure = Schemas['Departure'];

const MOST_IN_A_MONTH_DAY = 3;

export function idOf({ package: { id }, date, time }: Departure): string {
  return [id, date, time].join('_');
}

function stateOf({ isPast, onSale, closed, left }: Departure): string {
  if (isPast) return 'past';
  if (onSale) return 'open';
  return left === 0 && !closed ? 'full' : 'off';
}

function Entry({
  departure,
  name,
  onOpen,
}: {
  departure: Departure;
  name: string;
  onOpen: () => void;
}): ReactElement {
  const t = useTexts(calendarTexts);
  const format = useFormat();
  const { time, price, sold, taken, capacity, isPast, product } = departure;
  const kept = sumOf(departure.kept.map(({ seats }) => seats));

  return (
    <UnstyledButton
      className={classes.entry}
      data-state={stateOf(departure)}
      style={{ '--full': `${capacity ? (100 * taken) / capacity : 0}%` }}
      title={`${product.name} · ${departure.package.name}`}
      onClick={onOpen}
    >
      <span>
        <b>{format.time(time)}</b>{' '}
        {price && <span>{format.money(price.amount, price.currency).replace(/[.,]00$/, '')}</span>}
      </span>{' '}
      {name && (
        <span>
          <span className={classes.name}>{name}</span>
        </span>
      )}{' '}
      <span>
        <span>{t.soldCount(sold)}</span>{' '}
        {!isPast && (
          <span>
            <Room departure={departure} />
          </span>
        )}
      </span>{' '}
      {kept > 0 && <span>{t.keptCount(kept)}</span>}
    </UnstyledButton>
  );
}

interface DayGridProps {
  period: Period;
  view: View;
  today: string;
  departures: Departure[];
  /** Set where the calendar is of one product, which then needs no naming. */
  isOneProduct: boolean;
  onOpen: (departure: Departure) => void;
  onMore: (date: string) => void;
}

export function DayGrid({
  period,
  view,
  today,
  departures,
  isOneProduct,
  onOpen,
  onMore,
}: DayGridProps): ReactElement {
  const t = useTexts(calendarTexts);
  const { weekdays } = useTexts(commonTexts);
  const format = useFormat();
  const [showsPast, setShowsPast] = useState(false);
  const foldsPast = !showsPast && today <= period.to && departures.some(({ date }) => date < today);
  const onePackageEach = new Map(departures.map((each) => [each.product.id, each.package.id]));
  const withSeveral = new Set(
    departures
      .filter((each) => onePackageEach.get(each.product.id) !== each.package.id)
      .map((each) => each.product.id),
  );
  const nameOf = ({ product, package: sold }: Departure): string =>
    [!isOneProduct && product.name, withSeveral.has(product.id) && sold.name]
      .filter(Boolean)
      .join(' · ');

  return (
    <>
      <div className={`${classes.days} ${classes.weekdays}`} aria-hidden>
        {weekdays.map((day) => (
          <span key={day}>{day}</span>
        ))}
      </div>
      {foldsPast && (
        <Button variant="subtle" className={classes.unfold} onClick={() => setShowsPast(true)}>
          {t.pastDays}
        </Button>
      )}
      <ol
        className={classes.days}
        style={{ '--first-weekday': weekdayOf(period.from) } as CSSProperties}
      >
        {eachDate(period.from, period.to).map((date) => {
          const all = departures.filter((each) => each.date === date);
          const shown =
            view === 'month' && all.length > MOST_IN_A_MONTH_DAY
              ? all.slice(0, MOST_IN_A_MONTH_DAY - 1)
              : all;
          return (
            <li
              key={date}
              className={classes.day}
              aria-label={format.date(date)}
              data-folded={all.length === 0 || (foldsPast && date < today)}
            >
              <time dateTime={date} aria-current={date === today && 'date'}>
                <span className={classes.dayNumber}>{Number(date.slice(8))}</span>
                <span className={classes.fullDate}>
                  {weekdays[weekdayOf(date) - 1]} {format.date(date)}
                </span>
              </time>
              {shown.map((each) => (
                <Entry
                  key={idOf(each)}
                  departure={each}
                  name={nameOf(each)}
                  onOpen={() => onOpen(each)}
                />
              ))}
              {shown.length < all.length && (
                <Button variant="subtle" size="compact-xs" mih={24} onClick={() => onMore(date)}>
                  {t.more(all.length - shown.length)}
                </Button>
              )}
            </li>
          );
        })}
      </ol>
    </>
  );
}
