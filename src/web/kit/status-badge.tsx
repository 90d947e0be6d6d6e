import { Badge } from '@mantine/core';
import type { ReactElement, ReactNode } from 'react';

const COLORS = {
  neutral: 'gray',
  info: 'blue',
  waiting: 'yellow',
  good: 'green',
  bad: 'red',
} as const;

/** What a status means to the reader. One meaning has one colour across the portal. */
export type Tone = keyof typeof COLORS;

export function StatusBadge({ tone, children }: { tone: Tone; children: ReactNode }): ReactElement {
  return (
    <Badge color={COLORS[tone]} px={7} miw="max-content">
      {children}
    </Badge>
  );
}
