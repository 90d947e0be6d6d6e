import { Checkbox, Stack } from '@mantine/core';
import type { ReactElement, ReactNode } from 'react';
import { DUTIES, type Duty } from '../../../../shared/permissions';
import { dutyNames } from '../../../kit/duties';
import { useTexts } from '../../../kit/language';
import { adminTexts } from './texts';

interface DutiesInputProps {
  value?: Duty[];
  onChange: (duties: Duty[]) => void;
  error?: ReactNode;
}

/** An owner has every duty, so the others are then shown as ticked and cannot be changed. */
export function DutiesInput({ value = [], onChange, ...props }: DutiesInputProps): ReactElement {
  const t = useTexts(adminTexts);
  const names = useTexts(dutyNames);
  const isOwner = value.includes('owner');

  function choose(ticked: string[]): void {
    if (ticked.includes('owner')) onChange(['owner']);
    else onChange(isOwner ? [] : DUTIES.filter((duty) => ticked.includes(duty)));
  }

  return (
    <Checkbox.Group
      {...props}
      label={t.duties}
      description={t.dutiesHint}
      withAsterisk
      value={isOwner ? [...DUTIES] : value}
      onChange={choose}
    >
      <Stack gap="sm" my="xs">
        {DUTIES.map((duty) => (
          <Checkbox
            key={duty}
            value={duty}
            label={names[duty]}
            description={t.dutyHints[duty]}
            disabled={isOwner && duty !== 'owner'}
          />
        ))}
      </Stack>
    </Checkbox.Group>
  );
}
