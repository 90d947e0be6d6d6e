import { Text } from '@mantine/core';
import type { ReactElement } from 'react';

/** Text that a user wrote, with its line breaks. */
export function WrittenText({ children }: { children: string }): ReactElement {
  return <Text style={{ whiteSpace: 'pre-line', overflowWrap: 'anywhere' }}>{children}</Text>;
}
