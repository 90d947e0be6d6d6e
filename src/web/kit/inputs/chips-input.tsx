import { Pill, TagsInput, type TagsInputProps } from '@mantine/core';
import { useState, type ReactElement } from 'react';
import { CHIP_LIMITS, maxLength } from '../../../shared/rules';
import { useTexts } from '../language';
import { inputTexts } from './input-texts';

interface ChipsInputProps extends TagsInputProps {
  kind: keyof typeof CHIP_LIMITS;
}

/** A chip past the limit is kept and marked, never cut short or dropped; the schema refuses it. */
export function ChipsInput({ kind, error, ...props }: ChipsInputProps): ReactElement {
  const t = useTexts(inputTexts);
  const [typed, setTyped] = useState('');
  const limit = CHIP_LIMITS[kind];
  const isTooLong = (chip: string): boolean => maxLength(limit)(chip.trim()) !== true;
  const hasTooLong = [typed, ...(props.value ?? [])].some(isTooLong);

  return (
    <TagsInput
      placeholder={t.chipHint}
      // A list item is a phrase, and may hold a comma.
      splitChars={kind === 'listItem' ? ['\n'] : [',', '\n']}
      {...props}
      searchValue={typed}
      onSearchChange={setTyped}
      error={hasTooLong ? t.chipTooLong(limit) : error}
      renderPill={({ value = '', onRemove, disabled }) => (
        <Pill
          withRemoveButton={!disabled}
          onRemove={onRemove}
          c={isTooLong(value) ? 'var(--mantine-color-error)' : undefined}
        >
          {value}
        </Pill>
      )}
    />
  );
}
