import type { ReactElement } from 'react';
import { useLanguage, useTexts } from '../language';
import { readHundredths, writeHundredths } from './hundredths';
import { inputTexts } from './input-texts';
import { TypedInput, type ValueInputProps } from './typed-input';

/** The value is in basis points. */
export function PercentInput(props: ValueInputProps<number>): ReactElement {
  const t = useTexts(inputTexts);
  const language = useLanguage();
  // Turkish writes the sign first: %20.
  const sign = language === 'tr' ? { leftSection: '%' } : { rightSection: '%' };
  return (
    <TypedInput
      inputMode="decimal"
      {...sign}
      {...props}
      read={(text) => readHundredths(text, language, ['%'])}
      write={(rate) => writeHundredths(rate, language, 0)}
      unreadable={() => NaN}
      advice={t.unreadablePercent}
    />
  );
}
