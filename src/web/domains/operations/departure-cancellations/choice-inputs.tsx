import { Checkbox, Fieldset, Group, Stack, Text } from '@mantine/core';
import type { ReactElement } from 'react';
import { after, DAY, HOUR, instantAt, localDateAt, localTimeAt } from '../../../../shared/dates';
import { localDate, localTime } from '../../../../shared/fields';
import { MOST_DAYS_TO_CHOOSE } from '../../../../shared/operations/departure-cancellations/choice';
import { runtime } from '../../../api/runtime';
import { FieldRow } from '../../../kit/form/form';
import { DateInput } from '../../../kit/inputs/date-input';
import { TimeInput } from '../../../kit/inputs/time-input';
import { useTexts } from '../../../kit/language';
import { useFormat } from '../../../kit/use-format';
import { useToday } from '../../../kit/use-today';
import { cancellationTexts } from './texts';

const DAYS_AT_FIRST = 3;

export interface ChoiceTerms {
  /** Null until the user has ticked or unticked one. */
  days: string[] | null;
  date: string | null;
  time: string | null;
}

/** A day from now, to the next full hour. */
export function usualTerms(now: Date): ChoiceTerms {
  const deadline = after(new Date(Math.ceil(now.getTime() / HOUR) * HOUR), DAY);
  const { timeZone } = runtime;
  return {
    days: null,
    date: localDateAt(deadline, timeZone),
    time: localTimeAt(deadline, timeZone),
  };
}

export function daysOf({ days }: ChoiceTerms, open: string[]): string[] {
  return days ? open.filter((day) => days.includes(day)) : open.slice(0, DAYS_AT_FIRST);
}

export function deadlineOf(terms: ChoiceTerms): Date | undefined {
  const date = localDate.safeParse(terms.date).data;
  const time = localTime.safeParse(terms.time).data;
  return date && time ? instantAt(date, time, runtime.timeZone) : undefined;
}

interface ChoiceInputsProps {
  /** The days that have room for some party. */
  open: string[];
  value: ChoiceTerms;
  onChange: (value: ChoiceTerms) => void;
}

export function ChoiceInputs({ open, value, onChange }: ChoiceInputsProps): ReactElement {
  const t = useTexts(cancellationTexts).choice;
  const format = useFormat();
  const today = useToday();
  const days = daysOf(value, open);
  return (
    <Fieldset legend={t.title}>
      <Stack gap="sm">
        <Checkbox.Group
          label={t.days}
          value={days}
          error={days.length === 0 && t.noDays}
          onChange={(ticked) => onChange({ ...value, days: ticked })}
        >
          <Group mt="xs">
            {open.map((day) => (
              <Checkbox key={day} value={day} label={format.date(day)} />
            ))}
          </Group>
        </Checkbox.Group>
        <FieldRow>
          <DateInput
            label={t.lastDay}
            required
            minDate={today}
            value={value.date}
            onChange={(date) => onChange({ ...value, date })}
          />
          <TimeInput
            label={t.time(format.zone())}
            required
            value={value.time}
            onChange={(time) => onChange({ ...value, time })}
          />
        </FieldRow>
        <Text size="sm" c="dimmed">
          {t.hint(MOST_DAYS_TO_CHOOSE)}
        </Text>
      </Stack>
    </Fieldset>
  );
}
