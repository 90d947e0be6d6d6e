import { Select, Text } from '@mantine/core';
import { type ReactElement, useState } from 'react';
import { ALL_WEEKDAYS } from '../../../../shared/dates';
import { newAllotmentInput } from '../../../../shared/offer/quota/allotment-schemas';
import { api, bodyOf, type Schemas } from '../../../api/client';
import { FieldRow, Form, HINT_BELOW } from '../../../kit/form/form';
import { useRecordForm } from '../../../kit/form/use-record-form';
import { DateInput } from '../../../kit/inputs/date-input';
import { InputList } from '../../../kit/inputs/input-list';
import { IntegerInput } from '../../../kit/inputs/integer-input';
import { Picker, type PickerSource } from '../../../kit/inputs/picker';
import { TimeInput } from '../../../kit/inputs/time-input';
import { WeekdayInput } from '../../../kit/inputs/weekday-input';
import { useTexts } from '../../../kit/language';
import { usePackages } from '../../offer/products/queries';
import { quotaTexts } from '../../offer/quota/texts';
import { SeasonDates } from '../../offer/seasons/season-fields';
import { allotmentTexts } from './allotment-texts';

const USUAL_RELEASE_HOURS = 48;

function productsOf(organizationId: string): PickerSource {
  return {
    queryKey: ['products', { organizationId }],
    search: (query) =>
      bodyOf(api.GET('/api/v1/products', { params: { query: { ...query, organizationId } } })),
  };
}

interface AllotmentFormProps {
  agent: Schemas['Agent'];
  allotment?: Schemas['Allotment'];
  readOnly: boolean;
}

export function AllotmentForm({ agent, allotment, readOnly }: AllotmentFormProps): ReactElement {
  const t = useTexts(allotmentTexts);
  const quota = useTexts(quotaTexts);
  const [productId, setProductId] = useState(allotment?.product.id ?? null);
  const primaries = (usePackages(productId).data?.items ?? []).filter(
    ({ id, type, status }) =>
      (type === 'PRIMARY' && status !== 'ARCHIVED') || id === allotment?.package.id,
  );
  const onlyPackageId = primaries.length === 1 ? primaries[0]?.id : undefined;

  const form = useRecordForm({
    schema: newAllotmentInput,
    version: allotment?.version,
    initialValues: {
      packageId: allotment?.package.id ?? null,
      startDate: allotment?.startDate ?? '',
      endDate: allotment?.endDate ?? '',
      weekdays: allotment?.weekdays ?? ALL_WEEKDAYS,
      startTimes: allotment?.startTimes ?? [],
      skippedDates: allotment?.skippedDates ?? [],
      seats: allotment?.seats ?? null,
      releaseHours: allotment?.releaseHours ?? USUAL_RELEASE_HOURS,
    },
    toInput: (values) => ({ ...values, packageId: values.packageId ?? onlyPackageId }),
    save: (body, { version }) =>
      bodyOf(
        allotment
          ? api.PUT('/api/v1/allotments/{id}', {
              params: { path: { id: allotment.id } },
              body: { ...body, version },
            })
          : api.POST('/api/v1/agents/{id}/allotments', {
              params: { path: { id: agent.id } },
              body,
            }),
      ),
  });
  const hasChoice = primaries.length > 1;

  return (
    <Form form={form} readOnly={readOnly}>
      <Picker
        label={t.product}
        required
        source={productsOf(agent.organization.id)}
        preset={allotment?.product}
        disabled={allotment !== undefined}
        value={productId}
        onChange={(chosen) => {
          setProductId(chosen);
          form.setFieldValue('packageId', null);
        }}
        data-path={hasChoice ? undefined : 'packageId'}
        error={!hasChoice && form.errors.packageId}
      />
      {hasChoice && (
        <Select
          label={t.fields.package}
          required
          allowDeselect={false}
          data={primaries.map(({ id, name }) => ({ value: id, label: name }))}
          {...form.getInputProps('packageId')}
        />
      )}
      <FieldRow>
        <IntegerInput
          label={t.fields.seats}
          description={t.seatsHint}
          inputWrapperOrder={HINT_BELOW}
          required
          {...form.getInputProps('seats')}
        />
        <IntegerInput
          label={t.fields.releaseHours}
          description={t.releaseHint}
          inputWrapperOrder={HINT_BELOW}
          required
          {...form.getInputProps('releaseHours')}
        />
      </FieldRow>
      <SeasonDates form={form} />
      <WeekdayInput label={quota.fields.weekdays} {...form.getInputProps('weekdays')} />
      <div>
        <InputList
          form={form}
          path="startTimes"
          label={quota.fields.startTimes}
          addLabel={quota.addTime}
          nameOf={quota.startTime}
          input={(input) => <TimeInput w={120} {...input} />}
        />
        <Text size="xs" c="dimmed" mt={4}>
          {t.everyTime}
        </Text>
      </div>
      <InputList
        form={form}
        path="skippedDates"
        label={t.fields.skippedDates}
        addLabel={t.addDate}
        nameOf={t.skippedDate}
        input={(input) => <DateInput w={150} {...input} />}
      />
    </Form>
  );
}
