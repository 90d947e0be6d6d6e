import { IconClock } from '@tabler/icons-react';
import type { ReactElement } from 'react';
import { useTexts } from '../language';
import { useFormat } from '../use-format';
import { inputTexts } from './input-texts';
import { readTime } from './time-text';
import { TypedInput, type ValueInputProps } from './typed-input';

/** The value is a local time, `HH:MM`, shown on the clock that the user prefers. */
export function TimeInput(props: ValueInputProps<string>): ReactElement {
  const t = useTexts(inputTexts);
  const format = useFormat();
  return (
    <TypedInput
      placeholder="--:--"
      rightSection={<IconClock size={16} aria-hidden />}
      rightSectionPointerEvents="none"
      {...props}
      read={readTime}
      write={(time) => (readTime(time) === time ? format.time(time) : time)}
      unreadable={(text) => text}
      advice={t.unreadableTime(format.time('14:30'))}
    />
  );
}
