import { FileInput, type FileInputProps } from '@mantine/core';
import type { ReactElement } from 'react';
import { defineTexts, useTexts } from '../language';

const texts = defineTexts({ en: { remove: 'Remove the file' }, tr: { remove: 'Dosyayı kaldır' } });

export function PrivateFileInput(props: FileInputProps): ReactElement {
  return (
    <FileInput
      accept=".pdf,.png,.jpg,.jpeg,.gif,.webp"
      clearable
      clearButtonProps={{ 'aria-label': useTexts(texts).remove }}
      {...props}
    />
  );
}

/** Call options that send these fields as a form. An upload that is watched does not time out while it moves. */
export function asUpload(fields: Record<string, string | File | null>): {
  body: never;
  bodySerializer: () => FormData;
  onProgress: () => void;
} {
  const form = new FormData();
  for (const [name, value] of Object.entries(fields)) form.set(name, value ?? '');
  return { body: fields as never, bodySerializer: () => form, onProgress: () => undefined };
}
