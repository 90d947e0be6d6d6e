import type { ReactElement } from 'react';
import type { Currency } from '../../../shared/money';
import { useLanguage, useTexts } from '../language';
import { readHundredths, writeHundredths } from './hundredths';
import { inputTexts } from './input-texts';
import { TypedInput, type ValueInputProps } from './typed-input';

const SYMBOLS: Record<Currency, string> = { TRY: '₺', USD: '$', EUR: '€', GBP: '£', RUB: '₽' };

/** The value is in minor units. */
export function MoneyInput({
  currency,
  ...props
}: ValueInputProps<number> & { currency: Currency | null }): ReactElement {
  const t = useTexts(inputTexts);
  const language = useLanguage();
  // Another currency's sign is refused, so that dollars are not saved as euros.
  const units = currency
    ? [SYMBOLS[currency], currency, ...(currency === 'TRY' ? ['TL'] : [])]
    : [];
  return (
    <TypedInput
      inputMode="decimal"
      leftSection={currency && SYMBOLS[currency]}
      leftSectionPointerEvents="none"
      {...props}
      read={(text) => readHundredths(text, language, units)}
      write={(amount) => writeHundredths(amount, language, 2)}
      unreadable={() => NaN}
      advice={t.unreadableAmount}
    />
  );
}
