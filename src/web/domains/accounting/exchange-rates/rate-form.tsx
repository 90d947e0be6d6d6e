import { Select } from '@mantine/core';
import type { ReactElement } from 'react';
import {
  exchangeRateInput,
  FOREIGN_CURRENCIES,
  formatRate,
  RATE_UNIT,
} from '../../../../shared/accounting/exchange-rates/schemas';
import { api } from '../../../api/client';
import { commonTexts } from '../../../kit/common-texts';
import { FieldRow, Form } from '../../../kit/form/form';
import { useRecordForm } from '../../../kit/form/use-record-form';
import type { HistoryWording } from '../../../kit/history';
import { DateInput } from '../../../kit/inputs/date-input';
import { TypedInput } from '../../../kit/inputs/typed-input';
import { useLanguage, useTexts } from '../../../kit/language';
import { useToday } from '../../../kit/use-today';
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

export function RateForm(): ReactElement {
  const t = useTexts(rateTexts);
  const common = useTexts(commonTexts);
  const language = useLanguage();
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
      <TypedInput<number>
        label={t.rate}
        required
        data-autofocus
        inputMode="decimal"
        leftSection="₺"
        read={readRate}
        write={(rate) => (Number.isNaN(rate) ? '' : formatRate(rate, language))}
        unreadable={() => NaN}
        advice={t.advice}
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
