import {
  useEffect,
  useRef,
  useState,
  type CSSProperties,
  type ReactElement,
  type ReactNode,
} from 'react';
import { addDays, eachDate, weekdayOf } from '../../../../shared/dates';
import { groupedBy } from '../../../../shared/grouped-by';
import type { Schemas } from '../../../api/client';
import { commonTexts } from '../../../kit/common-texts';
import type { Named } from '../../../kit/inputs/picker';
import { useTexts } from '../../../kit/language';
import { saleTexts } from '../availability/texts';
import classes from './calendar.module.css';
import { DayCell } from './day-cell';
import { moveInGrid } from './grid-keys';
import type { Period } from './period';
import { calendarTexts } from './texts';

/** Names one product's day. */
export function dayIdOf({ product, date }: { product: { id: string }; date: string }): string {
  return `${product.id}_${date}`;
}

/** Each week that the period touches, from Monday. */
function weeksOf({ from, to }: Period): string[][] {
  return eachDate(addDays(from, 1 - weekdayOf(from)), to)
    .filter((date) => weekdayOf(date) === 1)
    .map((monday) => eachDate(monday, addDays(monday, 6)));
}

interface LoadGridProps {
  period: Period;
  today: string;
  products: Named[];
  departures: Schemas['Departure'][];
  /** Lays the days of the one product out in weeks, in place of one long row. */
  isOneProduct: boolean;
  isBusy: boolean;
  onOpen: (dayId: string) => void;
}

/** Products by days. It is one Tab stop, and the arrow keys move within it. */
export function LoadGrid(props: LoadGridProps): ReactElement {
  const { period, today, products, departures } = props;
  const t = useTexts(calendarTexts);
  const sale = useTexts(saleTexts);
  const { weekdays } = useTexts(commonTexts);
  const frame = useRef<HTMLDivElement>(null);
  const [focused, setFocused] = useState<string>();
  const dates = eachDate(period.from, period.to);
  const days = groupedBy(departures, dayIdOf);
  const idsFrom = (first: string): string[] =>
    products.flatMap((product) =>
      dates.filter((date) => date >= first).map((date) => dayIdOf({ product, date })),
    );
  const drawn = idsFrom(period.from).filter((id) => days.has(id));
  const tabStop =
    drawn.find((id) => id === focused) ?? idsFrom(today).find((id) => days.has(id)) ?? drawn[0];

  // Where the days do not all fit, today is the first in view.
  useEffect(() => {
    const names = frame.current?.querySelector('th');
    const column = frame.current?.querySelector<HTMLElement>('th:has([aria-current="date"])');
    frame.current?.scrollTo({ left: column && names ? column.offsetLeft - names.offsetWidth : 0 });
  }, [period.from, period.to]);

  function cell(product: Named, date: string): ReactNode {
    const id = dayIdOf({ product, date });
    const own = days.get(id);
    return (
      own && (
        <DayCell
          product={product.name}
          date={date}
          departures={own}
          tabIndex={id === tabStop ? 0 : -1}
          onFocus={() => setFocused(id)}
          onClick={() => props.onOpen(id)}
        />
      )
    );
  }
  const dayNumber = (date: string): ReactElement => (
    <time dateTime={date} aria-current={date === today && 'date'}>
      {Number(date.slice(8))}
    </time>
  );
  const only = props.isOneProduct ? products[0] : undefined;

  return (
    <div ref={frame} className={classes.frame} aria-busy={props.isBusy}>
      <table
        role="grid"
        aria-label={t.title}
        className={`${classes.grid} ${only ? classes.weeks : classes.products}`}
        style={{ '--days': dates.length } as CSSProperties}
        onKeyDown={moveInGrid}
      >
        <thead>
          <tr>
            {!only && <th scope="col">{sale.product}</th>}
            {only
              ? weekdays.map((weekday) => (
                  <th key={weekday} scope="col">
                    {weekday}
                  </th>
                ))
              : dates.map((date) => (
                  <th key={date} scope="col">
                    {weekdays[weekdayOf(date) - 1]} {dayNumber(date)}
                  </th>
                ))}
          </tr>
        </thead>
        <tbody>
          {only
            ? weeksOf(period).map((week) => (
                <tr key={week[0]}>
                  {week.map((date) => (
                    <td key={date}>
                      {dates.includes(date) && dayNumber(date)}
                      {dates.includes(date) && cell(only, date)}
                    </td>
                  ))}
                </tr>
              ))
            : products.map((product) => (
                <tr key={product.id}>
                  <th scope="row">{product.name}</th>
                  {dates.map((date) => (
                    <td key={date}>{cell(product, date) ?? '–'}</td>
                  ))}
                </tr>
              ))}
        </tbody>
      </table>
    </div>
  );
}
