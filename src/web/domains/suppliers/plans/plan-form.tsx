import { Checkbox, Select, Text, Textarea, TextInput } from '@mantine/core';
import type { ReactElement } from 'react';
import { LIMITED, planFields } from '../../../../shared/suppliers/plans/schemas';
import { CURRENCIES, type Currency } from '../../../../shared/money';
import { api, bodyOf, type Schemas } from '../../../api/client';
import { FieldRow, Form, HINT_BELOW } from '../../../kit/form/form';
import { useRecordForm } from '../../../kit/form/use-record-form';
import { coded, type HistoryWording } from '../../../kit/history';
import { IntegerInput } from '../../../kit/inputs/integer-input';
import { MoneyInput } from '../../../kit/inputs/money-input';
import { optionsFrom } from '../../../kit/inputs/options';
import { useTexts } from '../../../kit/language';
import { RecordHistory } from '../../../kit/record-history';
import { useFormat } from '../../../kit/use-format';
import { dictionaryTexts } from '../../catalogue/dictionaries/texts';
import { planTexts } from './texts';

type Stored = Schemas['SaasPackage'];

const NO_LIMITS: Stored['limits'] = { products: null, staff: null, websites: null };

export function usePlanWording(): HistoryWording {
  const { fields, types, periods } = useTexts(planTexts);
  const { money } = useFormat();
  return {
    actions: useTexts(dictionaryTexts).happened,
    fields: {
      ...fields,
      type: coded(fields.type, types),
      period: coded(fields.period, periods),
      price: {
        label: fields.price,
        format: ({ amount, currency }: { amount: number; currency: Currency }) =>
          money(amount, currency),
      },
    },
  };
}

export function PlanForm({ plan }: { plan?: Stored }): ReactElement {
  const t = useTexts(planTexts);
  const wording = usePlanWording();
  const form = useRecordForm({
    schema: planFields,
    version: plan?.version,
    initialValues: {
      name: plan?.name ?? '',
      description: plan?.description ?? '',
      type: plan?.type ?? 'PRIMARY',
      price: plan?.price ?? null,
      currency: plan?.currency ?? 'TRY',
      period: plan?.period ?? 'MONTHLY',
      limits: plan?.limits ?? NO_LIMITS,
      isDefault: plan?.isDefault ?? false,
    },
    // The fields that the chosen type hides are not sent.
    toInput: (values) => ({
      ...values,
      limits: values.type === 'EXTRA_SERVICE' ? NO_LIMITS : values.limits,
      isDefault: values.type === 'PRIMARY' && values.isDefault,
    }),
    save: (body, { version }) =>
      bodyOf(
        plan
          ? api.PUT('/api/v1/saas-packages/{id}', {
              params: { path: { id: plan.id } },
              body: { ...body, version },
            })
          : api.POST('/api/v1/saas-packages', { body }),
      ),
  });
  const { type, currency } = form.values;
  const input = (name: keyof typeof t.fields) => ({
    label: t.fields[name],
    required: name !== 'description',
    ...form.getInputProps(name),
  });

  return (
    <Form form={form}>
      <TextInput {...input('name')} data-autofocus />
      <Textarea {...input('description')} autosize minRows={2} />
      <FieldRow>
        <MoneyInput {...input('price')} currency={currency} />
        <Select {...input('currency')} allowDeselect={false} data={CURRENCIES} />
        <Select {...input('period')} allowDeselect={false} data={optionsFrom(t.periods)} />
      </FieldRow>
      <Select
        {...input('type')}
        description={t.typeHints[type]}
        inputWrapperOrder={HINT_BELOW}
        allowDeselect={false}
        data={optionsFrom(t.types)}
      />
      {type !== 'EXTRA_SERVICE' && (
        <FieldRow>
          {LIMITED.map((name) => (
            <IntegerInput
              key={name}
              label={t.fields[name]}
              {...form.getInputProps(`limits.${name}`)}
            />
          ))}
        </FieldRow>
      )}
      {type === 'PRIMARY' && (
        <Checkbox
          label={t.fields.isDefault}
          {...form.getInputProps('isDefault', { type: 'checkbox' })}
        />
      )}
      {plan && <Text c="dimmed">{t.editHint}</Text>}
      {plan && <RecordHistory of="saas-packages" id={plan.id} {...wording} />}
    </Form>
  );
}
