import { Select, type SelectProps, Text, TextInput } from '@mantine/core';
import type { ReactElement } from 'react';
import {
  adjustmentInput,
  disputeInput,
  reasonInput,
} from '../../../../shared/channels/agent-accounts/schemas';
import { ACCOUNT_WORDS } from '../../../../shared/channels/agent-accounts/words';
import { api, type Schemas } from '../../../api/client';
import { commonTexts } from '../../../kit/common-texts';
import { CurrencyAndAmount } from '../../../kit/form/currency-and-amount';
import { FieldRow, Form } from '../../../kit/form/form';
import { useRecordForm } from '../../../kit/form/use-record-form';
import { DateInput } from '../../../kit/inputs/date-input';
import { useTexts } from '../../../kit/language';
import { useFormat } from '../../../kit/use-format';
import { useToday } from '../../../kit/use-today';
import { LineName, type Shown } from './parts';
import { accountTexts } from './texts';

type Line = Schemas['AgentAccountLine'];

/** A choice of one among labelled values. */
export function Choice({
  labels,
  ...props
}: SelectProps & { labels: Record<string, string> }): ReactElement {
  const data = Object.entries(labels).map(([value, label]) => ({ value, label }));
  return <Select allowDeselect={false} data={data} {...props} />;
}

export function LineInQuestion(
  line: Pick<Line, 'kind' | 'reservation' | 'amount' | 'currency'>,
): ReactElement {
  return (
    <Text fw={600}>
      <LineName {...line} /> · {useFormat().money(line.amount, line.currency)}
    </Text>
  );
}

export function AdjustForm({ account: { id, name, balances }, currency }: Shown): ReactElement {
  const t = useTexts(accountTexts);
  const { OPENING, CORRECTION } = useTexts(ACCOUNT_WORDS).kinds;
  const common = useTexts(commonTexts);
  const today = useToday();
  const form = useRecordForm({
    schema: adjustmentInput,
    initialValues: {
      kind: balances.length > 0 ? 'CORRECTION' : 'OPENING',
      side: 'DEBIT',
      currency,
      amount: null,
      date: today,
      reason: '',
    },
    save: (body) =>
      api.POST('/api/v1/agent-accounts/{id}/adjustments', { params: { path: { id } }, body }),
  });
  return (
    <Form form={form} submitLabel={t.transfer.save}>
      <FieldRow>
        <Choice label={t.kind} labels={{ OPENING, CORRECTION }} {...form.getInputProps('kind')} />
        <Choice
          label={t.adjust.side}
          labels={t.adjust.sides(name)}
          {...form.getInputProps('side')}
        />
      </FieldRow>
      <CurrencyAndAmount form={form} />
      <DateInput label={common.date} required maxDate={today} {...form.getInputProps('date')} />
      <TextInput
        label={common.reason}
        description={t.transfer.seenByBoth}
        required
        autoComplete="off"
        {...form.getInputProps('reason')}
      />
    </Form>
  );
}

export function ReverseForm({ line }: { line: Line }): ReactElement {
  const t = useTexts(accountTexts);
  const common = useTexts(commonTexts);
  const params = { path: { id: line.entryId ?? '' } };
  const form = useRecordForm({
    schema: reasonInput,
    initialValues: { reason: '' },
    save: (body) => api.POST('/api/v1/agent-account-entries/{id}/reverse', { params, body }),
  });
  return (
    <Form form={form} submitLabel={t.reverse.title} dangerous>
      <LineInQuestion {...line} />
      <Text c="dimmed">{t.reverse.hint}</Text>
      <TextInput
        label={common.reason}
        description={t.transfer.seenByBoth}
        required
        data-autofocus
        autoComplete="off"
        {...form.getInputProps('reason')}
      />
    </Form>
  );
}

export function DisputeForm({ id, line }: { id: string; line: Line }): ReactElement {
  const t = useTexts(accountTexts).dispute;
  const form = useRecordForm({
    schema: disputeInput,
    initialValues: { currency: line.currency, lineId: line.id, reason: '' },
    save: (body) =>
      api.POST('/api/v1/agent-accounts/{id}/disputes', { params: { path: { id } }, body }),
    done: t.done,
  });
  return (
    <Form form={form} submitLabel={t.title}>
      <LineInQuestion {...line} />
      <TextInput
        label={t.reason}
        required
        data-autofocus
        autoComplete="off"
        {...form.getInputProps('reason')}
      />
    </Form>
  );
}
