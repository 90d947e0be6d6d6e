import { PasswordInput } from '@mantine/core';
import type { ComponentProps, ReactElement } from 'react';
import { defineTexts, useTexts } from '../language';

const texts = defineTexts({
  en: { show: 'Show what I typed', hint: 'At least 8 characters' },
  tr: { show: 'Yazdığımı göster', hint: 'En az 8 karakter' },
});

/** `isNew` is for a password that is being chosen. */
export function PasswordField({
  isNew = false,
  ...props
}: ComponentProps<typeof PasswordInput> & { isNew?: boolean }): ReactElement {
  const t = useTexts(texts);
  return (
    <PasswordInput
      autoComplete={isNew ? 'new-password' : 'current-password'}
      description={isNew && t.hint}
      visibilityToggleButtonProps={{ 'aria-label': t.show, tabIndex: 0 }}
      {...props}
    />
  );
}
