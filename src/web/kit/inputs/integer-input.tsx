import type { ReactElement } from 'react';
import { defineTexts, useLanguage, useTexts } from '../language';
import { readWhole } from './hundredths';
import { TypedInput, type ValueInputProps } from './typed-input';

const texts = defineTexts({
  en: { advice: 'Write a whole number, like 12' },
  tr: { advice: '12 gibi bir tam sayı yazın' },
});

export function IntegerInput(props: ValueInputProps<number>): ReactElement {
  const language = useLanguage();
  return (
    <TypedInput
      inputMode="numeric"
      {...props}
      read={(text) => readWhole(text, language)}
      write={(value) => (Number.isNaN(value) ? '' : String(value))}
      unreadable={() => NaN}
      advice={useTexts(texts).advice}
    />
  );
}
