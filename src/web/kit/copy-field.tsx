import { Button, CopyButton, Group, TextInput } from '@mantine/core';
import type { ReactElement } from 'react';
import { defineTexts, useTexts } from './language';

const texts = defineTexts({
  en: { copy: 'Copy', copied: 'Copied' },
  tr: { copy: 'Kopyala', copied: 'Kopyalandı' },
});

/** A link or a key, to be taken elsewhere. */
export function CopyField({ label, value }: { label: string; value: string }): ReactElement {
  const t = useTexts(texts);
  return (
    <Group gap="xs" wrap="nowrap">
      <TextInput
        flex={1}
        aria-label={label}
        readOnly
        value={value}
        onFocus={({ currentTarget }) => currentTarget.select()}
      />
      <CopyButton value={value}>
        {({ copied, copy }) => (
          <Button variant="light" data-autofocus onClick={copy}>
            {copied ? t.copied : t.copy}
          </Button>
        )}
      </CopyButton>
    </Group>
  );
}
