import { Radio, Select, Stack, Text, TextInput } from '@mantine/core';
import { useNavigate } from '@tanstack/react-router';
import type { ReactElement } from 'react';
import { z } from 'zod';
import { adjustmentInput } from '../../../../shared/accounting/statements/schemas';
import { CURRENCIES, MAX_AMOUNT } from '../../../../shared/money';
import { api, bodyOf, type Schemas } from '../../../api/client';
import { commonTexts } from '../../../kit/common-texts';
import { FieldRow, Form } from '../../../kit/form/form';
import { useRecordForm } from '../../../kit/form/use-record-form';
import { MoneyInput } from '../../../kit/inputs/money-input';
import { organizationSource } from '../../../kit/inputs/organization-source';
import { Picker } from '../../../kit/inputs/picker';
import { useTexts } from '../../../kit/language';
import { useFormat } from '../../../kit/use-format';
import { useMonths } from './month-choice';
import { STATEMENTS } from './parts';
import { statementTexts } from './texts';

/** The direction is a choice in words, so that no minus sign can be forgotten. */
const typed = adjustmentInput.extend({
  amount: z.int().min(1).max(MAX_AMOUNT),
  direction: z.enum(['MORE', 'LESS']),
});

export function AdjustmentForm({ statement }: { statement?: Schemas['Statement'] }): ReactElement {
  const t = useTexts(statementTexts);
  const common = useTexts(commonTexts);
  const format = useFormat();
  const navigate = useNavigate();
  const months = useMonths();
  const isOwnMonth = statement?.status === 'OPEN' && months.includes(statement.month);
  const form = useRecordForm({
    schema: typed,
    initialValues: {
      organizationId: statement?.organization.id ?? null,
      currency: statement?.currency ?? null,
      month: isOwnMonth ? statement.month : months[0],
      direction: null,
      amount: null,
      reason: '',
    },
    save: ({ direction, amount, ...rest }) =>
      bodyOf(
        api.POST('/api/v1/statements/adjustments', {
          body: { ...rest, amount: direction === 'MORE' ? amount : -amount },
        }),
      ),
    onSaved: ({ id }) => navigate({ to: `${STATEMENTS}/${id}`, replace: true }),
  });
  return (
    <Form form={form} submitLabel={t.adjust.label}>
      <Text c="dimmed">{t.adjust.hint}</Text>
      <Picker
        label={t.organization}
        required
        source={organizationSource}
        preset={statement?.organization}
        {...form.getInputProps('organizationId')}
      />
      <FieldRow>
        <Select
          label={t.month}
          required
          allowDeselect={false}
          data={months.map((value) => ({ value, label: format.month(value) }))}
          {...form.getInputProps('month')}
        />
        <Select
          label={t.currency}
          required
          allowDeselect={false}
          data={CURRENCIES}
          {...form.getInputProps('currency')}
        />
      </FieldRow>
      <Radio.Group label={t.adjust.direction} required {...form.getInputProps('direction')}>
        <Stack gap="xs" mt="xs">
          <Radio value="MORE" label={t.adjust.more} />
          <Radio value="LESS" label={t.adjust.less} />
        </Stack>
      </Radio.Group>
      <MoneyInput
        label={t.amount}
        required
        currency={form.values.currency}
        {...form.getInputProps('amount')}
      />
      <TextInput label={common.reason} required {...form.getInputProps('reason')} />
    </Form>
  );
}
