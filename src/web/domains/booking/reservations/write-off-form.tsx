import { Text, TextInput } from '@mantine/core';
import type { ReactElement } from 'react';
import { writeOffInput } from '../../../../shared/accounting/ledger/schemas';
import { api, type Schemas } from '../../../api/client';
import { commonTexts } from '../../../kit/common-texts';
import { Form } from '../../../kit/form/form';
import { useRecordForm } from '../../../kit/form/use-record-form';
import { MoneyInput } from '../../../kit/inputs/money-input';
import { useTexts } from '../../../kit/language';
import { billTexts } from './bill-texts';

export function WriteOffForm({
  reservation: { id, balance, currency },
}: {
  reservation: Schemas['Reservation'];
}): ReactElement {
  const t = useTexts(billTexts);
  const form = useRecordForm({
    schema: writeOffInput,
    initialValues: { amount: balance, reason: '' },
    save: (body) =>
      api.POST('/api/v1/reservations/{id}/write-offs', { params: { path: { id } }, body }),
  });
  return (
    <Form form={form}>
      <Text c="dimmed">{t.writeOffHint}</Text>
      <MoneyInput label={t.amount} required currency={currency} {...form.getInputProps('amount')} />
      <TextInput
        label={useTexts(commonTexts).reason}
        required
        data-autofocus
        {...form.getInputProps('reason')}
      />
    </Form>
  );
}
