import { ActionIcon, CopyButton, Group, Text } from '@mantine/core';
import { IconCheck, IconCopy } from '@tabler/icons-react';
import type { ReactElement } from 'react';
import { useTexts } from '../../../kit/language';
import { setUpTexts } from './set-up-texts';

/** An address or an id that is to be given to a reseller. */
export function Copyable({ label, value }: { label: string; value: string }): ReactElement {
  const t = useTexts(setUpTexts);
  return (
    <Group gap={4} wrap="nowrap">
      <Text
        span
        data-copyable
        translate="no"
        ff="monospace"
        size="xs"
        style={{ overflowWrap: 'anywhere' }}
      >
        {value}
      </Text>
      <CopyButton value={value}>
        {({ copied, copy }) => (
          <ActionIcon
            variant="subtle"
            color="gray"
            aria-label={copied ? t.copied : t.copy(label)}
            onClick={copy}
          >
            {copied ? <IconCheck size={16} aria-hidden /> : <IconCopy size={16} aria-hidden />}
          </ActionIcon>
        )}
      </CopyButton>
    </Group>
  );
}
