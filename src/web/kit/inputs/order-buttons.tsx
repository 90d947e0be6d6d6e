import { ActionIcon, CloseButton, Group } from '@mantine/core';
import { IconArrowDown, IconArrowLeft, IconArrowRight, IconArrowUp } from '@tabler/icons-react';
import type { ReactElement } from 'react';
import { defineTexts, useTexts } from '../language';

const texts = defineTexts({
  en: {
    earlier: (name: string) => `Move earlier: ${name}`,
    later: (name: string) => `Move later: ${name}`,
    remove: (name: string) => `Remove: ${name}`,
  },
  tr: {
    earlier: (name) => `Öne al: ${name}`,
    later: (name) => `Geriye al: ${name}`,
    remove: (name) => `Kaldır: ${name}`,
  },
});

export function moved<Item>(items: readonly Item[], from: number, to: number): Item[] {
  return items.toSpliced(from, 1).toSpliced(to, 0, ...items.slice(from, from + 1));
}

interface OrderButtonsProps {
  name: string;
  index: number;
  count: number;
  onMove?: (to: number) => void;
  onRemove?: () => void;
  /** For items side by side. */
  across?: boolean;
}

export function OrderButtons({
  name,
  index,
  count,
  onMove,
  onRemove,
  across,
}: OrderButtonsProps): ReactElement {
  const t = useTexts(texts);
  const moves = [
    { label: t.earlier(name), to: index - 1, Arrow: across ? IconArrowLeft : IconArrowUp },
    { label: t.later(name), to: index + 1, Arrow: across ? IconArrowRight : IconArrowDown },
  ];

  return (
    <Group gap={0} wrap="nowrap">
      {onMove &&
        moves.map(({ label, to, Arrow }) => {
          // Not `disabled`, which would drop the keyboard's focus at the end of the list.
          const isAtEnd = to < 0 || to >= count;
          return (
            <ActionIcon
              key={label}
              variant="subtle"
              color="gray"
              aria-label={label}
              aria-disabled={isAtEnd}
              opacity={isAtEnd ? 0.35 : 1}
              onClick={() => isAtEnd || onMove(to)}
            >
              <Arrow size={16} aria-hidden />
            </ActionIcon>
          );
        })}
      {onRemove && <CloseButton aria-label={t.remove(name)} onClick={onRemove} />}
    </Group>
  );
}
