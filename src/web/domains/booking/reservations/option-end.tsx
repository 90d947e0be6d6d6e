import type { ReactElement, ReactNode } from 'react';
import { instantAt } from '../../../../shared/dates';
import { localDate, localTime } from '../../../../shared/fields';
import { runtime } from '../../../api/runtime';
import { FieldRow } from '../../../kit/form/form';
import { DateInput } from '../../../kit/inputs/date-input';
import { TimeInput } from '../../../kit/inputs/time-input';
import { useTexts } from '../../../kit/language';
import { useToday } from '../../../kit/use-today';
import { useFormat } from '../../../kit/use-format';
import { reservationTexts } from './texts';

/** In the platform's time zone, in which the portal shows every deadline. */
export interface OptionEnd {
  date: string | null;
  time: string | null;
}

export const END_OF_A_WORKING_DAY: OptionEnd = { date: null, time: '17:00' };

/** Empty until both parts can be read, so that the schema refuses it as missing. */
export function optionUntil(end: OptionEnd): string {
  const date = localDate.safeParse(end.date).data;
  const time = localTime.safeParse(end.time).data;
  return date && time ? instantAt(date, time, runtime.timeZone).toISOString() : '';
}

interface OptionEndInputsProps {
  value: OptionEnd;
  error: ReactNode;
  onChange: (value: OptionEnd) => void;
}

export function OptionEndInputs({ value, error, onChange }: OptionEndInputsProps): ReactElement {
  const t = useTexts(reservationTexts).option;
  const format = useFormat();
  const today = useToday();
  const lacksTime = value.date !== null && !localTime.safeParse(value.time).success;
  const fault = { 'data-path': 'optionUntil', error };
  return (
    <FieldRow>
      <DateInput
        label={t.lastDay}
        required
        data-autofocus
        minDate={today}
        today={today}
        value={value.date}
        onChange={(date) => onChange({ ...value, date })}
        {...(!lacksTime && fault)}
      />
      <TimeInput
        label={t.time(format.zone())}
        required
        value={value.time}
        onChange={(time) => onChange({ ...value, time })}
        {...(lacksTime && fault)}
      />
    </FieldRow>
  );
}
