import { Paper, Stack, Text, Title } from '@mantine/core';
import type { ReactElement, ReactNode } from 'react';

/** A short page of the blank layout. */
export function SmallCard({
  title,
  lead,
  children,
}: {
  title: string;
  lead: string;
  children: ReactNode;
}): ReactElement {
  return (
    <Paper p="xl" maw={420} my="auto">
      <Stack>
        <div aria-live="polite">
          <Title>{title}</Title>
          <Text c="dimmed" mt={4} style={{ overflowWrap: 'anywhere' }}>
            {lead}
          </Text>
        </div>
        {children}
      </Stack>
    </Paper>
  );
}
