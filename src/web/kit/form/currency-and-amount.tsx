import { Select } from '@mantine/core';
import type { ReactElement } from 'react';
import { CURRENCIES, type Currency } from '../../../shared/money';
import { commonTexts } from '../common-texts';
import { MoneyInput } from '../inputs/money-input';
import { useTexts } from '../language';
import { FieldRow } from './form';
import type { RecordForm } from './use-record-form';

/** The fields `currency` and `amount` of a form that moves money. */
export function CurrencyAndAmount<Values extends { currency: Currency; amount: number | null }>({
  form,
}: {
  form: RecordForm<Values>;
}): ReactElement {
  const common = useTexts(commonTexts);
  return (
    <FieldRow>
      <Select
        label={common.currency}
        allowDeselect={false}
        data={CURRENCIES}
        {...form.getInputProps('currency')}
      />
      <MoneyInput
        label={common.amount}
        required
        data-autofocus
        currency={form.values.currency}
        {...form.getInputProps('amount')}
      />
    </FieldRow>
  );
}
