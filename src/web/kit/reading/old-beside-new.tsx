import { Mark, Paper, SimpleGrid, Text } from '@mantine/core';
import type { ReactElement, ReactNode } from 'react';
import { differingPart } from './differing-part';

interface SideProps {
  title: string;
  value: ReactNode;
}

function Marked({ text, other }: { text: string; other: string }): ReactNode {
  const [start, differing, end] = differingPart(text, other);
  if (!start && !end) return text;
  return (
    <>
      {start}
      {differing && <Mark>{differing}</Mark>}
      {end}
    </>
  );
}

function Side({ title, value, other }: SideProps & { other: ReactNode }): ReactElement {
  return (
    <Paper withBorder p="xs" miw={0}>
      <Text size="xs" c="dimmed">
        {title}
      </Text>
      <Text component="div" style={{ whiteSpace: 'pre-line', overflowWrap: 'anywhere' }}>
        {typeof value === 'string' && typeof other === 'string' ? (
          <Marked text={value} other={other} />
        ) : (
          value
        )}
      </Text>
    </Paper>
  );
}

/** One field's two values. In a text, the words that differ are marked. */
export function OldBesideNew({
  label,
  before,
  after,
}: {
  label: string;
  before: SideProps;
  after: SideProps;
}): ReactElement {
  return (
    <div role="group" aria-label={label}>
      <Text fw={550} mb={4}>
        {label}
      </Text>
      <SimpleGrid cols={{ base: 1, xs: 2 }} spacing="xs">
        <Side {...before} other={after.value} />
        <Side {...after} other={before.value} />
      </SimpleGrid>
    </div>
  );
}
