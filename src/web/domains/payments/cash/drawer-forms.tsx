import { Select, SimpleGrid, Text, TextInput } from '@mantine/core';
import { useQueryClient } from '@tanstack/react-query';
import { useNavigate } from '@tanstack/react-router';
import { type ReactElement, useState } from 'react';
import { z } from 'zod';
import type { Cash } from '../../../../shared/accounting/ledger/tender';
import * as field from '../../../../shared/fields';
import { CURRENCIES, type Currency } from '../../../../shared/money';
import {
  countFields,
  ENTERED_KINDS,
  moveInput,
  openDrawerInput,
} from '../../../../shared/payments/cash/drawer-schemas';
import { api, bodyOf, type Schemas } from '../../../api/client';
import { CurrencyAndAmount } from '../../../kit/form/currency-and-amount';
import { Form, HINT_BELOW } from '../../../kit/form/form';
import { useRecordForm } from '../../../kit/form/use-record-form';
import { MoneyInput } from '../../../kit/inputs/money-input';
import { Picker, type PickerSource } from '../../../kit/inputs/picker';
import { useTexts } from '../../../kit/language';
import { useCan } from '../../../kit/session';
import { useFormat } from '../../../kit/use-format';
import { Difference } from './drawer-parts';
import { cashTexts } from './texts';

type Drawer = Schemas['Drawer'];
type ByCurrency = Record<Currency, number | null>;

const BLANK: ByCurrency = { TRY: null, USD: null, EUR: null, GBP: null, RUB: null };
const OFFICE = 'office';

/** A form has an input for each currency, and the API a list of those that were filled in. */
function amountsNeeding(needed: Currency[]): z.ZodType<Cash[]> {
  const shape = CURRENCIES.map((each) => [
    each,
    needed.includes(each) ? field.amount : field.amount.nullable(),
  ]);
  return z
    .object(Object.fromEntries(shape) as Record<Currency, z.ZodType<number | null>>)
    .transform((typed) =>
      CURRENCIES.flatMap((currency) => {
        const amount = typed[currency];
        return amount === null ? [] : { currency, amount };
      }),
    );
}

const staffSource: PickerSource = {
  queryKey: ['staff'],
  search: (query) =>
    bodyOf(api.GET('/api/v1/staff', { params: { query: { ...query, status: 'ACTIVE' } } })),
};

export function OpenForm(): ReactElement {
  const { drawers: t } = useTexts(cashTexts);
  const navigate = useNavigate();
  const can = useCan();
  const form = useRecordForm({
    schema: openDrawerInput.extend({ float: amountsNeeding([]) }),
    initialValues: { holderId: null, float: BLANK },
    save: (body) => bodyOf(api.POST('/api/v1/drawers', { body })),
    onSaved: ({ id }) => navigate({ to: `/cash/drawers/${id}` }),
  });
  return (
    <Form form={form} submitLabel={t.open}>
      {can('read', 'Staff') && (
        <Picker
          label={t.person}
          placeholder={t.me}
          clearable
          source={staffSource}
          {...form.getInputProps('holderId')}
        />
      )}
      <Text c="dimmed">{t.openHint}</Text>
      <SimpleGrid cols={2}>
        {CURRENCIES.map((currency, index) => (
          <MoneyInput
            key={currency}
            label={currency}
            currency={currency}
            data-autofocus={index === 0 || undefined}
            {...form.getInputProps(`float.${currency}`)}
          />
        ))}
      </SimpleGrid>
    </Form>
  );
}

export function MoveForm({ drawer: { id, sums, recipients } }: { drawer: Drawer }): ReactElement {
  const { moves: t } = useTexts(cashTexts);
  const form = useRecordForm({
    schema: moveInput,
    initialValues: {
      kind: 'EXPENSE',
      currency: sums[0]?.currency ?? 'TRY',
      amount: null,
      note: '',
      toDrawerId: OFFICE,
    },
    toInput: ({ toDrawerId, ...values }) => ({
      ...values,
      toDrawerId: values.kind === 'HAND_OVER' && toDrawerId !== OFFICE ? toDrawerId : null,
    }),
    save: (body) => api.POST('/api/v1/drawers/{id}/moves', { params: { path: { id } }, body }),
  });
  const { kind } = form.values;
  return (
    <Form form={form}>
      <Select
        label={t.kind}
        allowDeselect={false}
        data={ENTERED_KINDS.map((value) => ({ value, label: t.kinds[value] }))}
        {...form.getInputProps('kind')}
      />
      {kind === 'HAND_OVER' && (
        <Select
          label={t.to}
          allowDeselect={false}
          data={[
            { value: OFFICE, label: t.office },
            ...recipients.map((each) => ({ value: each.id, label: each.name })),
          ]}
          {...form.getInputProps('toDrawerId')}
        />
      )}
      <CurrencyAndAmount form={form} />
      <TextInput
        label={t.note}
        required={kind.startsWith('EXPENSE')}
        autoComplete="off"
        {...form.getInputProps('note')}
      />
    </Form>
  );
}

export function CountForm({ drawer: latest }: { drawer: Drawer }): ReactElement {
  const t = useTexts(cashTexts);
  const format = useFormat();
  const queryClient = useQueryClient();
  // The count is of the drawer as it was first shown. Only a refusal, which says why, brings newer amounts.
  const [{ id, sums, version }, setShown] = useState(latest);
  const expectedIn = (currency: Currency): number =>
    sums.find((each) => each.currency === currency)?.expected ?? 0;
  const params = { path: { id } };
  const form = useRecordForm({
    schema: countFields.extend({ counted: amountsNeeding(CURRENCIES.filter(expectedIn)) }),
    initialValues: { counted: BLANK, note: '' },
    save: (body) => api.POST('/api/v1/drawers/{id}/close', { params, body: { ...body, version } }),
    done: t.count.done,
    async onRefused() {
      await queryClient.invalidateQueries({ queryKey: ['drawers', id] });
      setShown((shown) => queryClient.getQueryData<Drawer>(['drawers', id]) ?? shown);
    },
  });
  return (
    <Form form={form} submitLabel={t.count.close}>
      <Text c="dimmed">{t.count.hint}</Text>
      {CURRENCIES.map((currency, index) => {
        const expected = expectedIn(currency);
        const counted = form.values.counted[currency] ?? NaN;
        return (
          <MoneyInput
            key={currency}
            label={currency}
            currency={currency}
            required={expected !== 0}
            data-autofocus={index === 0 || undefined}
            inputWrapperOrder={HINT_BELOW}
            description={
              <>
                {t.sums.expected}: {format.money(expected, currency)}
                {!Number.isNaN(counted) && (
                  <>
                    {` · ${t.sums.difference}: `}
                    <Difference amount={counted - expected} currency={currency} />
                  </>
                )}
              </>
            }
            {...form.getInputProps(`counted.${currency}`)}
          />
        );
      })}
      <TextInput label={t.moves.note} autoComplete="off" {...form.getInputProps('note')} />
    </Form>
  );
}
