import { ActionIcon } from '@mantine/core';
import { IconMinus, IconPlus } from '@tabler/icons-react';
import type { ReactElement } from 'react';
import { IntegerInput } from '../../../kit/inputs/integer-input';
import { useTexts } from '../../../kit/language';
import { saleTexts } from './texts';

interface CounterProps {
  label: string;
  description?: string;
  value?: number | null;
  onChange: (value: number | null) => void;
  /** -1 where a group of counters shares one Tab stop. */
  tabIndex?: number;
  onFocus?: () => void;
}

/** A small count, typed, or stepped by its buttons or the up and down arrows. */
export function Counter({
  label,
  description,
  value = 0,
  onChange,
  ...inputProps
}: CounterProps): ReactElement {
  const t = useTexts(saleTexts);
  const count = value !== null && value > 0 ? value : 0;
  const step = { variant: 'subtle', color: 'gray', tabIndex: -1 };

  return (
    <IntegerInput
      {...inputProps}
      label={label}
      description={description}
      styles={{ input: { textAlign: 'center' } }}
      value={value}
      onChange={onChange}
      onKeyDown={(event) => {
        const by = { ArrowUp: 1, ArrowDown: -1 }[event.key];
        if (!by) return;
        event.preventDefault();
        onChange(Math.max(0, count + by));
      }}
      leftSectionPointerEvents="all"
      leftSection={
        <ActionIcon
          {...step}
          aria-label={t.fewer(label)}
          onClick={() => onChange(Math.max(0, count - 1))}
        >
          <IconMinus size={16} aria-hidden />
        </ActionIcon>
      }
      rightSection={
        <ActionIcon {...step} aria-label={t.more(label)} onClick={() => onChange(count + 1)}>
          <IconPlus size={16} aria-hidden />
        </ActionIcon>
      }
    />
  );
}
