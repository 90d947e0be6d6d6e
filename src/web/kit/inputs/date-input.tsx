import '@mantine/dates/styles.css';
import 'dayjs/locale/tr';

import { ActionIcon, Popover } from '@mantine/core';
import { DatePicker, type DatePickerProps } from '@mantine/dates';
import { useDisclosure } from '@mantine/hooks';
import { IconCalendar } from '@tabler/icons-react';
import { useState, type ReactElement } from 'react';
import { useLanguage, useTexts } from '../language';
import { useFormat } from '../use-format';
import { FIRST_DATE, LAST_DATE, readComingDate, readDate, writeDate, yearRange } from './date-text';
import { inputTexts } from './input-texts';
import { TypedInput, type ValueInputProps } from './typed-input';

const MONDAY = 1;

interface DateInputProps extends ValueInputProps<string> {
  /** The limits only guide the user. The schema is what refuses a date. */
  minDate?: string | null;
  maxDate?: string | null;
  /** Given for a day that is to come, which may then be typed as `2/1` or `+1`. */
  today?: string;
  /** Draws a calendar that says more about each day. It opens by the down arrow, and is no Tab stop. */
  renderCalendar?: (props: DatePickerProps) => ReactElement;
}

/** The value is a local date, `YYYY-MM-DD`. It can be typed, or picked from a calendar. */
export function DateInput({
  minDate: min,
  maxDate: max,
  today,
  renderCalendar,
  error,
  ...props
}: DateInputProps): ReactElement {
  const t = useTexts(inputTexts);
  const language = useLanguage();
  const format = useFormat();
  const [opened, { open, toggle, close }] = useDisclosure();
  const [thisYear] = useState(() => new Date().getFullYear());

  // A limit is often another input's value, which may be half typed.
  const [date, minDate, maxDate] = [props.value, min, max].map((text) => readDate(text ?? ''));
  const tooEarly = date && minDate && date < minDate && t.notBefore(format.date(minDate));
  const tooLate = date && maxDate && date > maxDate && t.notAfter(format.date(maxDate));

  const picker: DatePickerProps = {
    locale: language,
    firstDayOfWeek: MONDAY,
    weekendDays: [],
    hideOutsideDates: true,
    highlightToday: true,
    withNativeLevelSelect: true,
    yearsSelectRange: yearRange(thisYear, { minDate, maxDate }),
    minDate: minDate ?? FIRST_DATE,
    maxDate: maxDate ?? LAST_DATE,
    ariaLabels: t.calendar,
    defaultDate: date,
    value: date ?? null,
    onChange(picked) {
      props.onChange(picked);
      close();
    },
  };

  const calendar = (
    <Popover opened={opened} onDismiss={close} position="bottom-end" trapFocus returnFocus>
      <Popover.Target>
        <ActionIcon
          variant="subtle"
          color="gray"
          aria-label={t.openCalendar}
          tabIndex={renderCalendar ? -1 : undefined}
          disabled={props.disabled || props.readOnly}
          onClick={toggle}
        >
          <IconCalendar size={16} aria-hidden />
        </ActionIcon>
      </Popover.Target>
      <Popover.Dropdown p="xs">
        {renderCalendar ? renderCalendar(picker) : <DatePicker {...picker} />}
      </Popover.Dropdown>
    </Popover>
  );

  return (
    <TypedInput
      inputMode="numeric"
      placeholder={t.datePattern}
      {...props}
      error={error || tooEarly || tooLate}
      rightSection={calendar}
      onKeyDown={(event) => {
        props.onKeyDown?.(event);
        if (!renderCalendar || event.key !== 'ArrowDown') return;
        event.preventDefault();
        open();
      }}
      read={(text) => (today ? readComingDate(text, today) : readDate(text))}
      write={(value) => writeDate(value, language)}
      unreadable={(text) => text}
      advice={today ? t.unreadableComingDate : t.unreadableDate}
    />
  );
}
