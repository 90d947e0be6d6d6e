import type { ReactElement } from 'react';
import { formatRate, RATE_UNIT } from '../../../../shared/accounting/exchange-rates/schemas';
import { TypedInput, type ValueInputProps } from '../../../kit/inputs/typed-input';
import { useLanguage, useTexts } from '../../../kit/language';
import { rateTexts } from './texts';

/**
 * No exchange rate is large enough to need a thousands separator, so a point and a comma are both
 * read as the decimal mark.
 */
function readRate(text: string): number | undefined {
  return /^\d{1,4}([.,]\d{1,6})?$/.test(text)
    ? Math.round(Number(text.replace(',', '.')) * RATE_UNIT)
    : undefined;
}

/** The value is in millionths. */
export function RateInput(props: ValueInputProps<number>): ReactElement {
  const language = useLanguage();
  return (
    <TypedInput<number>
      inputMode="decimal"
      read={readRate}
      write={(rate) => (Number.isNaN(rate) ? '' : formatRate(rate, language))}
      unreadable={() => NaN}
      advice={useTexts(rateTexts).advice}
      {...props}
    />
  );
}
