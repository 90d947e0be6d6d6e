import { Select } from '@mantine/core';
import type { ReactElement } from 'react';
import {
  exchangeRateInput,
  FOREIGN_CURRENCIES,
  formatRate,
} from '../../../../shared/accounting/exchange-rates/schemas';
import { api } from '../../../api/client';
import { commonTexts } from '../../../kit/common-texts';
import { FieldRow, Form } from '../../../kit/form/form';
import { useRecordForm } from '../../../kit/form/use-record-form';
import type { HistoryWording } from '../../../kit/history';
import { DateInput } from '../../../kit/inputs/date-input';
import { useLanguage, useTexts } from '../../../kit/language';
import { useToday } from '../../../kit/use-today';
import { RateInput } from './rate-input';
import { rateTexts } from './texts';

export function RateForm(): ReactElement {
  const t = useTexts(rateTexts);
  const common = useTexts(commonTexts);
  const form = useRecordForm({
    schema: exchangeRateInput,
    initialValues: { currency: 'EUR', date: useToday(), rate: null },
    save: (body) => api.POST('/api/v1/exchange-rates', { body }),
  });
  return (
    <Form form={form}>
      <FieldRow>
        <Select
          label={common.currency}
          required
          allowDeselect={false}
          data={FOREIGN_CURRENCIES}
          {...form.getInputProps('currency')}
        />
        <DateInput label={t.from} required {...form.getInputProps('date')} />
      </FieldRow>
      <RateInput
        label={t.rate}
        required
        data-autofocus
        leftSection="₺"
        {...form.getInputProps('rate')}
      />
    </Form>
  );
}

export function useRateWording(): HistoryWording {
  const language = useLanguage();
  return {
    fields: {
      rate: {
        label: useTexts(rateTexts).rate,
        format: (rate: number) => formatRate(rate, language),
      },
    },
  };
}
