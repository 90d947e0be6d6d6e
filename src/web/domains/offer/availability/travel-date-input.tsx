import { Text } from '@mantine/core';
import { DatePicker, type DatePickerProps } from '@mantine/dates';
import { skipToken, useQuery } from '@tanstack/react-query';
import { useState, type ReactElement } from 'react';
import { addDays, monthAfter, monthOf } from '../../../../shared/dates';
import { groupedBy } from '../../../../shared/grouped-by';
import type { Days } from '../../../../shared/offer/quota/schemas';
import { HINT_BELOW } from '../../../kit/form/form';
import { DateInput } from '../../../kit/inputs/date-input';
import type { ValueInputProps } from '../../../kit/inputs/typed-input';
import { useTexts } from '../../../kit/language';
import { describeFailure } from '../../../kit/notify';
import { useFormat } from '../../../kit/use-format';
import { useToday } from '../../../kit/use-today';
import { type DatedCount, type DayLoad, loadOf } from './day-load';
import { useDayWords } from './day-words';
import { getDepartures, type SaleWay } from './departure-choice';
import classes from './availability.module.css';
import { saleTexts } from './texts';

/** Where the calendar gets a month's departures. It asks for nothing while `read` is undefined. */
interface DepartureSource {
  key: unknown[];
  read: ((days: Days) => Promise<DatedCount[]>) | undefined;
}

function SeatsCalendar({
  source: { key, read },
  today,
  picker,
}: {
  source: DepartureSource;
  today: string;
  picker: DatePickerProps;
}): ReactElement {
  const t = useTexts(saleTexts);
  const format = useFormat();
  const words = useDayWords();
  const chosen = String(picker.value ?? today);
  const [month, setMonth] = useState(monthOf(chosen));
  const days = { from: `${month}-01`, to: addDays(`${monthAfter(month)}-01`, -1) };
  const query = useQuery({
    queryKey: [...key, days],
    queryFn: read ? () => read(days) : skipToken,
  });
  const byDate = groupedBy(query.data ?? [], ({ date }) => date);
  const loadOn = (date: string): DayLoad | undefined => {
    const departures = byDate.get(date);
    return departures && loadOf(departures);
  };

  return (
    <>
      <DatePicker
        {...picker}
        classNames={{ day: classes.pickedDay }}
        styles={{ calendarHeader: { maxWidth: 'none' } }}
        date={days.from}
        onDateChange={(date) => setMonth(monthOf(date))}
        getDayProps={(date) => ({
          'data-state': loadOn(date)?.state,
          'data-autofocus': date === chosen || undefined,
        })}
        getDayAriaLabel={(date) => {
          const load = loadOn(date);
          return [format.date(date), load && words.inFull(load)].filter(Boolean).join(', ');
        }}
        renderDay={(date) => {
          const load = loadOn(date);
          return (
            <>
              <b>{Number(date.slice(8))}</b>
              {load?.state === 'open' && <span>{load.left ?? '∞'}</span>}
              {load && <span>{words.brief(load)}</span>}
            </>
          );
        }}
      />
      <Text size="xs" c="dimmed" ta="center" mt={6} maw={360} role="status">
        {query.isError ? describeFailure(query.error) : t.seatsAndPrices}
      </Text>
    </>
  );
}

/** A day of travel. Its calendar shows each day's seats and price. */
export function SeatsDateInput({
  source,
  timeZone,
  ...props
}: ValueInputProps<string> & { source: DepartureSource; timeZone?: string }): ReactElement {
  const t = useTexts(saleTexts);
  const today = useToday(timeZone);
  return (
    <DateInput
      description={t.dateHint}
      descriptionProps={{ className: classes.keys }}
      inputWrapperOrder={HINT_BELOW}
      {...props}
      today={today}
      renderCalendar={(picker) => <SeatsCalendar source={source} today={today} picker={picker} />}
    />
  );
}

/** The same for staff, who sell one package in one way. */
export function TravelDateInput({
  packageId,
  way,
  ...props
}: ValueInputProps<string> & {
  packageId: string | null;
  way: SaleWay;
  timeZone: string;
}): ReactElement {
  const source: DepartureSource = {
    key: ['departures', packageId, way],
    read: packageId ? (days) => getDepartures(packageId, { ...days, ...way }) : undefined,
  };
  return <SeatsDateInput {...props} source={source} />;
}
