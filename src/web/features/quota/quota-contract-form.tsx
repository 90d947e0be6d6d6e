import { Checkbox, Group, Select } from '@mantine/core';
import type { ReactElement } from 'react';
import { newQuotaContractInput } from '../../../shared/features/quota/schemas';
import { api, bodyOf, type Schemas } from '../../api/client';
import { FieldRow, Form } from '../../kit/form/form';
import { useRecordForm } from '../../kit/form/use-record-form';
import { DateInput } from '../../kit/inputs/date-input';
import { DurationInput } from '../../kit/inputs/duration-input';
import { InputList } from '../../kit/inputs/input-list';
import { IntegerInput } from '../../kit/inputs/integer-input';
import { optionsFrom } from '../../kit/inputs/options';
import { TimeInput } from '../../kit/inputs/time-input';
import { useTexts } from '../../kit/language';
import { SeasonFields, seasonValues } from '../products/contract-fields';
import { contractTexts } from '../products/contract-texts';
import type { Package, Product } from '../products/queries';
import { quotaTexts } from './texts';

interface QuotaContractFormProps {
  product: Product;
  packages: Package[];
  contract?: Schemas['QuotaContract'];
  readOnly: boolean;
}

export function QuotaContractForm(props: QuotaContractFormProps): ReactElement {
  const { product, packages, contract } = props;
  const t = useTexts(quotaTexts);
  const { needsPackage } = useTexts(contractTexts);

  const form = useRecordForm({
    schema: newQuotaContractInput,
    version: contract?.version,
    initialValues: {
      ...seasonValues(contract),
      packageIds: contract?.packageIds ?? packages.map(({ id }) => id),
      weekdays: (contract?.weekdays ?? [1, 2, 3, 4, 5, 6, 7]).map(String),
      startTimes: contract?.startTimes ?? [null],
      strategy: contract?.strategy ?? 'PER_PERSON',
      capacity: contract?.capacity ?? null,
      cutoffMinutes: contract?.cutoffMinutes ?? 0,
      closedDates: contract?.closedDates ?? [],
    },
    toInput: (values) => ({
      ...values,
      weekdays: values.weekdays.map(Number),
      capacity: values.strategy === 'UNLIMITED' ? null : values.capacity,
    }),
    save: (body, { version }) =>
      bodyOf(
        contract
          ? api.PUT('/api/v1/quota-contracts/{id}', {
              params: { path: { id: contract.id } },
              body: { ...body, version },
            })
          : api.POST('/api/v1/products/{id}/quota-contracts', {
              params: { path: { id: product.id } },
              body,
            }),
      ),
  });

  return (
    <Form form={form} readOnly={props.readOnly}>
      <SeasonFields form={form} />
      <Checkbox.Group
        label={t.fields.packages}
        required
        description={packages.length === 0 && needsPackage}
        {...form.getInputProps('packageIds')}
      >
        <Group mt={6} mb={4}>
          {packages.map(({ id, name }) => (
            <Checkbox key={id} value={id} label={name} />
          ))}
        </Group>
      </Checkbox.Group>
      <Checkbox.Group label={t.fields.weekdays} required {...form.getInputProps('weekdays')}>
        <Group mt={6} mb={4}>
          {t.weekdays.map((day, index) => (
            <Checkbox key={day} value={String(index + 1)} label={day} />
          ))}
        </Group>
      </Checkbox.Group>
      <InputList
        form={form}
        path="startTimes"
        label={t.fields.startTimes}
        description={t.zoneHint(product.timeZone)}
        required
        addLabel={t.addTime}
        nameOf={t.startTime}
        input={(input) => <TimeInput w={120} {...input} />}
      />
      <FieldRow>
        <Select
          label={t.fields.strategy}
          allowDeselect={false}
          data={optionsFrom(t.strategies)}
          {...form.getInputProps('strategy')}
        />
        {form.values.strategy !== 'UNLIMITED' && (
          <IntegerInput label={t.fields.capacity} required {...form.getInputProps('capacity')} />
        )}
      </FieldRow>
      <DurationInput
        label={t.fields.cutoffMinutes}
        description={t.cutoffHint}
        {...form.getInputProps('cutoffMinutes')}
      />
      <InputList
        form={form}
        path="closedDates"
        label={t.fields.closedDates}
        addLabel={t.addDate}
        nameOf={t.closedDate}
        input={(input) => <DateInput w={150} {...input} />}
      />
    </Form>
  );
}
