import { ActionIcon, Group } from '@mantine/core';
import { IconChevronLeft, IconChevronRight } from '@tabler/icons-react';
import { type ReactElement, useState } from 'react';
import { addDays } from '../../../shared/dates';
import { localDate } from '../../../shared/fields';
import { commonTexts } from '../common-texts';
import { defineTexts, useTexts } from '../language';
import { DateInput } from './date-input';

const texts = defineTexts({
  en: { previous: 'Previous day', next: 'Next day' },
  tr: { previous: 'Önceki gün', next: 'Sonraki gün' },
});

/** Chooses the day that a page shows. A date that is half typed changes nothing. */
export function DayStepper({
  value,
  onChange,
}: {
  value: string;
  onChange: (date: string) => void;
}): ReactElement {
  const t = useTexts(texts);
  const [unfinished, setUnfinished] = useState<string | null>();

  function change(typed: string | null): void {
    const date = localDate.safeParse(typed).data;
    setUnfinished(date ? undefined : typed);
    if (date) onChange(date);
  }

  return (
    <Group gap={4} wrap="nowrap">
      <ActionIcon
        variant="default"
        size={36}
        aria-label={t.previous}
        onClick={() => change(addDays(value, -1))}
      >
        <IconChevronLeft size={16} aria-hidden />
      </ActionIcon>
      <DateInput
        w={150}
        aria-label={useTexts(commonTexts).date}
        value={unfinished === undefined ? value : unfinished}
        onChange={change}
        onBlur={() => setUnfinished(undefined)}
      />
      <ActionIcon
        variant="default"
        size={36}
        aria-label={t.next}
        onClick={() => change(addDays(value, 1))}
      >
        <IconChevronRight size={16} aria-hidden />
      </ActionIcon>
    </Group>
  );
}
