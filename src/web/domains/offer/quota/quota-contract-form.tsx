import { Checkbox, Group, Radio, Select } from '@mantine/core';
import type { ReactElement } from 'react';
import { ALL_WEEKDAYS } from '../../../../shared/dates';
import { newQuotaContractInput } from '../../../../shared/offer/quota/schemas';
import { api, bodyOf, type Schemas } from '../../../api/client';
import { FieldRow, Form, HINT_BELOW } from '../../../kit/form/form';
import { useRecordForm } from '../../../kit/form/use-record-form';
import { DateInput } from '../../../kit/inputs/date-input';
import { DurationInput } from '../../../kit/inputs/duration-input';
import { InputList } from '../../../kit/inputs/input-list';
import { IntegerInput } from '../../../kit/inputs/integer-input';
import { optionsFrom } from '../../../kit/inputs/options';
import { TimeInput } from '../../../kit/inputs/time-input';
import { WeekdayInput } from '../../../kit/inputs/weekday-input';
import { useTexts } from '../../../kit/language';
import { SeasonFields, seasonValues } from '../seasons/season-fields';
import { contractTexts } from '../seasons/texts';
import type { Package, Product } from '../products/queries';
import { useFormat } from '../../../kit/use-format';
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
  const format = useFormat();
  const { needsPackage } = useTexts(contractTexts);

  const form = useRecordForm({
    schema: newQuotaContractInput,
    version: contract?.version,
    initialValues: {
      ...seasonValues(contract),
      packageIds: contract?.packageIds ?? packages.map(({ id }) => id),
      weekdays: contract?.weekdays ?? ALL_WEEKDAYS,
      schedule: contract?.openingHours ? 'HOURS' : 'TIMES',
      startTimes: contract?.startTimes.length ? contract.startTimes : [null],
      openingHours: contract?.openingHours ?? { opens: null, closes: null },
      strategy: contract?.strategy ?? 'PER_PERSON',
      capacity: contract?.capacity ?? null,
      cutoffMinutes: contract?.cutoffMinutes ?? 0,
      closedDates: contract?.closedDates ?? [],
    },
    toInput: ({ schedule, startTimes, openingHours, ...values }) => ({
      ...values,
      ...(schedule === 'TIMES' ? { startTimes } : { openingHours }),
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
      <WeekdayInput label={t.fields.weekdays} {...form.getInputProps('weekdays')} />
      <Radio.Group
        label={t.schedule}
        description={t.zoneHint(format.zone(product.timeZone))}
        {...form.getInputProps('schedule')}
      >
        <Group mt="xs">
          {optionsFrom(t.schedules).map((option) => (
            <Radio key={option.value} {...option} />
          ))}
        </Group>
      </Radio.Group>
      {form.values.schedule === 'TIMES' ? (
        <InputList
          form={form}
          path="startTimes"
          label={t.fields.startTimes}
          required
          addLabel={t.addTime}
          nameOf={t.startTime}
          input={(input) => <TimeInput w={120} {...input} />}
        />
      ) : (
        <FieldRow>
          <TimeInput label={t.opens} required {...form.getInputProps('openingHours.opens')} />
          <TimeInput label={t.closes} required {...form.getInputProps('openingHours.closes')} />
        </FieldRow>
      )}
      <FieldRow>
        <Select
          label={t.fields.strategy}
          description={t.strategyHints[form.values.strategy]}
          inputWrapperOrder={HINT_BELOW}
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
