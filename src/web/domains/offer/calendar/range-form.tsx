import { Checkbox, Group, Select } from '@mantine/core';
import { useState, type ReactElement } from 'react';
import { ALL_WEEKDAYS } from '../../../../shared/dates';
import { departureChangeInput } from '../../../../shared/offer/quota/schemas';
import { id } from '../../../../shared/fields';
import { FieldRow, Form, HINT_BELOW } from '../../../kit/form/form';
import { useRecordForm } from '../../../kit/form/use-record-form';
import { DateInput } from '../../../kit/inputs/date-input';
import { InputList } from '../../../kit/inputs/input-list';
import { IntegerInput } from '../../../kit/inputs/integer-input';
import { optionsFrom } from '../../../kit/inputs/options';
import { Picker } from '../../../kit/inputs/picker';
import { TimeInput } from '../../../kit/inputs/time-input';
import { WeekdayInput } from '../../../kit/inputs/weekday-input';
import { useTexts } from '../../../kit/language';
import { useToday } from '../../../kit/use-today';
import { describeProduct, productSource, usePackages } from '../products/queries';
import { quotaTexts } from '../quota/texts';
import { saleTexts } from '../availability/texts';
import { useSendChange } from './send-change';
import { calendarTexts } from './texts';

interface RangeFormProps {
  /** The product that the calendar shows, if it shows one. */
  productId: string | null;
  from: string;
}

export function RangeForm({ productId, from }: RangeFormProps): ReactElement {
  const t = useTexts(calendarTexts);
  const quota = useTexts(quotaTexts);
  const sale = useTexts(saleTexts);
  const today = useToday();
  const send = useSendChange();
  const [initialValues] = useState({
    productId,
    change: 'CLOSE',
    capacity: null,
    from,
    to: from,
    weekdays: ALL_WEEKDAYS,
    skipped: [] as string[],
    times: [] as (string | null)[],
  });

  const form = useRecordForm({
    schema: departureChangeInput.safeExtend({ productId: id }),
    initialValues,
    toInput: ({ skipped, times, capacity, ...values }): unknown => ({
      ...values,
      ...(values.change === 'SET_CAPACITY' && { capacity }),
      ...(times.length > 0 && { times: times.map((time) => time ?? '') }),
      ...(skipped.length > 0 && {
        packageIds: packageIds.filter((each) => !skipped.includes(each)),
      }),
    }),
    save: ({ productId: chosen, ...body }) => send(chosen, body),
    done: null,
  });
  const { values } = form;
  const packages =
    usePackages(values.productId).data?.items.filter(({ type }) => type === 'PRIMARY') ?? [];
  const packageIds = packages.map((each) => each.id);

  return (
    <Form form={form} submitLabel={t.apply}>
      {!productId && (
        <Picker
          label={sale.product}
          required
          source={productSource}
          describe={describeProduct}
          {...form.getInputProps('productId')}
        />
      )}
      <FieldRow>
        <Select
          label={t.change}
          description={values.change === 'CLOSE' && t.closingHint}
          inputWrapperOrder={HINT_BELOW}
          allowDeselect={false}
          data={optionsFrom(t.changes)}
          {...form.getInputProps('change')}
        />
        {values.change === 'SET_CAPACITY' && (
          <IntegerInput label={t.capacity} required {...form.getInputProps('capacity')} />
        )}
      </FieldRow>
      <FieldRow>
        <DateInput label={t.from} required today={today} {...form.getInputProps('from')} />
        <DateInput
          label={t.to}
          required
          today={today}
          minDate={values.from}
          {...form.getInputProps('to')}
        />
      </FieldRow>
      <WeekdayInput label={quota.fields.weekdays} {...form.getInputProps('weekdays')} />
      {packages.length > 1 && (
        <Checkbox.Group
          label={quota.fields.packages}
          data-path="packageIds"
          error={form.errors.packageIds}
          value={packageIds.filter((each) => !values.skipped.includes(each))}
          onChange={(chosen) =>
            form.setFieldValue(
              'skipped',
              packageIds.filter((each) => !chosen.includes(each)),
            )
          }
        >
          <Group mt={6}>
            {packages.map((each) => (
              <Checkbox key={each.id} value={each.id} label={each.name} />
            ))}
          </Group>
        </Checkbox.Group>
      )}
      <InputList
        form={form}
        path="times"
        label={t.times}
        description={t.timesHint}
        addLabel={quota.addTime}
        nameOf={quota.startTime}
        input={(input) => <TimeInput w={120} {...input} />}
      />
    </Form>
  );
}
