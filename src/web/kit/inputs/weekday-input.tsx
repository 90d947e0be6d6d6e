import { Checkbox, Group } from '@mantine/core';
import type { ReactElement, ReactNode } from 'react';
import { ALL_WEEKDAYS } from '../../../shared/dates';
import { commonTexts } from '../common-texts';
import { useTexts } from '../language';

interface WeekdayInputProps {
  label: string;
  value?: number[] | null;
  error?: ReactNode;
  onChange: (days: number[]) => void;
}

/** 1 is Monday. No value means every day. */
export function WeekdayInput({ value, onChange, ...props }: WeekdayInputProps): ReactElement {
  const { weekdays } = useTexts(commonTexts);
  return (
    <Checkbox.Group
      {...props}
      value={(value ?? ALL_WEEKDAYS).map(String)}
      onChange={(days) => onChange(days.map(Number).sort())}
    >
      <Group mt={6} mb={4} gap="sm">
        {weekdays.map((day, index) => (
          <Checkbox key={day} value={String(index + 1)} label={day} />
        ))}
      </Group>
    </Checkbox.Group>
  );
}
