import { UnstyledButton } from '@mantine/core';
import type { ComponentProps, ReactElement } from 'react';
import type { Schemas } from '../../../api/client';
import { useTexts } from '../../../kit/language';
import { useFormat } from '../../../kit/use-format';
import { type DayLoad, loadOf } from '../availability/day-load';
import { useDayWords } from '../availability/day-words';
import classes from './calendar.module.css';
import { calendarTexts } from './texts';

const LEVELS = ['empty', 'low', 'half', 'high', 'full', 'off'] as const;
const HALF = 0.5;
const NEARLY_FULL = 0.8;

function shareOf({ sold, room }: DayLoad): number {
  return room ? sold / room : 0;
}

function levelOf(load: DayLoad): (typeof LEVELS)[number] | 'past' {
  const { state, sold } = load;
  if (state !== 'open') return state === 'closed' ? 'off' : state;
  if (shareOf(load) >= NEARLY_FULL) return 'high';
  if (shareOf(load) >= HALF) return 'half';
  return sold > 0 ? 'low' : 'empty';
}

interface DayCellProps extends Pick<ComponentProps<'button'>, 'onClick' | 'onFocus' | 'tabIndex'> {
  product: string;
  date: string;
  departures: Schemas['Departure'][];
}

/** One product's day. Its figures, its word and its bar say all that its colour does. */
export function DayCell({ product, date, departures, ...props }: DayCellProps): ReactElement {
  const t = useTexts(calendarTexts);
  const format = useFormat();
  const words = useDayWords();
  const load = loadOf(departures);
  const { sold, room, state } = load;
  const figures = room === null || state === 'closed' ? String(sold) : `${sold}/${room}`;
  const facts = [t.soldCount(sold), state !== 'past' && words.inFull(load)].filter(Boolean);
  const label = `${product}, ${format.date(date)}: ${facts.join(', ')}`;
  return (
    <UnstyledButton
      {...props}
      className={classes.cell}
      data-level={levelOf(load)}
      style={{ '--full': `${100 * shareOf(load)}%` }}
      title={label}
      aria-label={label}
    >
      <b>{figures}</b> <span>{words.brief(load)}</span>
    </UnstyledButton>
  );
}

export function Legend(): ReactElement {
  const t = useTexts(calendarTexts);
  return (
    <ul className={classes.legend} aria-label={t.legend}>
      <li>{t.cellHint}</li>
      {LEVELS.map((level) => (
        <li key={level}>
          <span className={classes.swatch} data-level={level} />
          {t.levels[level]}
        </li>
      ))}
    </ul>
  );
}
