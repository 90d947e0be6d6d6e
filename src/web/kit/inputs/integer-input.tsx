import type { ReactElement } from 'react';
import { defineTexts, useTexts } from '../language';
import { TypedInput, type ValueInputProps } from './typed-input';

const texts = defineTexts({
  en: { advice: 'Write a whole number, like 12' },
  tr: { advice: '12 gibi bir tam sayı yazın' },
});

export function IntegerInput(props: ValueInputProps<number>): ReactElement {
  return (
    <TypedInput
      inputMode="numeric"
      {...props}
      read={(text) => (/^-?\d{1,15}$/.test(text) ? Number(text) : undefined)}
      write={(value) => (Number.isNaN(value) ? '' : String(value))}
      unreadable={() => NaN}
      advice={useTexts(texts).advice}
    />
  );
}
