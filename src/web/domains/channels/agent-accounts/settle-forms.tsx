import { TextInput } from '@mantine/core';
import type { ReactElement } from 'react';
import { inCurrency, transferInput } from '../../../../shared/channels/agent-accounts/schemas';
import { ACCOUNT_WORDS } from '../../../../shared/channels/agent-accounts/words';
import { api } from '../../../api/client';
import { commonTexts } from '../../../kit/common-texts';
import { CurrencyAndAmount } from '../../../kit/form/currency-and-amount';
import { FieldRow, Form, HINT_BELOW } from '../../../kit/form/form';
import { useRecordForm } from '../../../kit/form/use-record-form';
import { DateInput } from '../../../kit/inputs/date-input';
import { useTexts } from '../../../kit/language';
import { useToday } from '../../../kit/use-today';
import { Choice } from './entry-forms';
import type { Shown } from './parts';
import { useSpreading } from './spreading';
import { accountTexts } from './texts';

export function TransferForm({ account, currency }: Shown): ReactElement {
  const { transfer: t } = useTexts(accountTexts);
  const { methods } = useTexts(ACCOUNT_WORDS);
  const common = useTexts(commonTexts);
  const today = useToday();
  const params = { path: { id: account.id } };
  const owed = account.balances.find((each) => each.currency === currency)?.amount ?? 0;
  const form = useRecordForm({
    schema: transferInput,
    initialValues: {
      direction: owed < 0 ? 'OUT' : 'IN',
      method: 'TRANSFER',
      currency,
      amount: null as number | null,
      date: today,
      reference: '',
      note: '',
    },
    save: (body): Promise<unknown> =>
      api.POST('/api/v1/agent-accounts/{id}/transfers', {
        params,
        // A page that stays open past midnight must not date today's cash yesterday.
        body: {
          ...body,
          ...spreading.previewed,
          date: body.date === today ? undefined : body.date,
        },
      }),
    onRefused: (): unknown => spreading.refresh(),
  });
  const { direction, amount } = form.values;
  const spreading = useSpreading(account, form.values.currency, { direction, amount });
  return (
    <Form form={form} isHeld={spreading.isWaiting} submitLabel={t.save}>
      <FieldRow>
        <Choice
          label={t.direction}
          labels={t.directions(account.name)}
          {...form.getInputProps('direction')}
        />
        <Choice label={t.method} labels={methods} {...form.getInputProps('method')} />
      </FieldRow>
      <CurrencyAndAmount form={form} />
      <FieldRow>
        <DateInput label={common.date} required maxDate={today} {...form.getInputProps('date')} />
        <TextInput label={t.reference} autoComplete="off" {...form.getInputProps('reference')} />
      </FieldRow>
      <TextInput
        label={t.note}
        description={t.seenByBoth}
        inputWrapperOrder={HINT_BELOW}
        autoComplete="off"
        {...form.getInputProps('note')}
      />
      {spreading.view}
    </Form>
  );
}

export function SpreadForm({ account, currency }: Shown): ReactElement {
  const t = useTexts(accountTexts);
  const spreading = useSpreading(account, currency);
  const form = useRecordForm({
    schema: inCurrency,
    initialValues: { currency },
    save: (body) =>
      api.POST('/api/v1/agent-accounts/{id}/spread', {
        params: { path: { id: account.id } },
        body: { ...body, ...spreading.previewed },
      }),
    onRefused: spreading.refresh,
  });
  return (
    <Form form={form} isHeld={spreading.isWaiting} submitLabel={t.spread.title}>
      {spreading.view}
    </Form>
  );
}
