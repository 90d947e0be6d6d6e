import { Button } from '@mantine/core';
import { type ReactNode, useState } from 'react';
import { useTexts } from '../../../kit/language';
import { dayTexts } from './day-texts';

/** The first of a long list, and the button that shows the rest. */
export function useFirstFew<Item>(items: Item[], few: number): [Item[], ReactNode] {
  const t = useTexts(dayTexts);
  const [isWhole, setWhole] = useState(false);
  const button = items.length > few && (
    <Button
      variant="default"
      size="xs"
      w="fit-content"
      aria-expanded={isWhole}
      onClick={() => setWhole(!isWhole)}
    >
      {isWhole ? t.showFewer : t.showAll(items.length)}
    </Button>
  );
  return [isWhole ? items : items.slice(0, few), button];
}
