import { Flex } from '@mantine/core';
import { IconCornerDownRight } from '@tabler/icons-react';
import type { ReactNode } from 'react';

/** A name in a list that is in the order of its tree. */
export function Indented({ depth, children }: { depth: number; children: ReactNode }): ReactNode {
  if (depth === 0) return children;
  return (
    <Flex component="span" display="inline-flex" align="center" gap={4} pl={(depth - 1) * 18}>
      <IconCornerDownRight size={14} color="var(--mantine-color-dimmed)" aria-hidden />
      {children}
    </Flex>
  );
}
