import { Checkbox, Divider, MultiSelect, Select, TextInput } from '@mantine/core';
import type { ReactElement } from 'react';
import { isCrew } from '../../../../shared/resource-kinds';
import { api, bodyOf, type Schemas } from '../../../api/client';
import { FieldRow, HINT_BELOW } from '../../../kit/form/form';
import type { RecordForm } from '../../../kit/form/use-record-form';
import { CountryInput } from '../../../kit/inputs/country-input';
import { inputTexts } from '../../../kit/inputs/input-texts';
import { IntegerInput } from '../../../kit/inputs/integer-input';
import { foldedSearch, optionsFrom } from '../../../kit/inputs/options';
import { organizationSource } from '../../../kit/inputs/organization-source';
import { PhoneInput } from '../../../kit/inputs/phone-input';
import { Picker, type PickerSource } from '../../../kit/inputs/picker';
import { useTexts } from '../../../kit/language';
import { useCan, useMe } from '../../../kit/session';
import { organizationTexts } from '../../suppliers/organizations/texts';
import { useLanguageOptions } from '../products/language-options';
import { resourceTexts } from './texts';
import type { ResourceValues } from './values';

interface InputsProps {
  form: RecordForm<ResourceValues>;
  resource?: Schemas['Resource'];
}

function staffOf(organizationId: string | undefined): PickerSource {
  return {
    queryKey: ['staff', { organizationId }],
    search: (query) =>
      bodyOf(api.GET('/api/v1/staff', { params: { query: { ...query, organizationId } } })),
  };
}

function CrewInputs({ form, resource }: InputsProps): ReactElement {
  const t = useTexts(resourceTexts);
  const { nothingFound } = useTexts(inputTexts);
  const can = useCan();
  const languages = useLanguageOptions(form.values.languages);
  const organizationId =
    resource?.organization.id ?? (form.values.organizationId as string | undefined);
  const text = (name: keyof typeof t.fields): ReactElement => (
    <TextInput label={t.fields[name]} autoComplete="off" {...form.getInputProps(name)} />
  );
  return (
    <>
      <MultiSelect
        label={t.fields.languages}
        searchable
        filter={foldedSearch}
        nothingFoundMessage={nothingFound}
        comboboxProps={{ keepMounted: false }}
        data={languages}
        {...form.getInputProps('languages')}
      />
      <FieldRow>
        {text('email')}
        <Picker
          label={t.fields.userId}
          description={t.userHint}
          inputWrapperOrder={HINT_BELOW}
          clearable
          disabled={!can('read', 'Staff')}
          source={staffOf(organizationId)}
          preset={resource?.user}
          {...form.getInputProps('userId')}
        />
      </FieldRow>
      <Divider label={t.identity} labelPosition="left" />
      <FieldRow>
        {text('firstName')}
        {text('lastName')}
      </FieldRow>
      <FieldRow>
        <Select label={t.fields.sex} data={optionsFrom(t.sexes)} {...form.getInputProps('sex')} />
        <CountryInput label={t.fields.nationality} {...form.getInputProps('nationality')} />
      </FieldRow>
      {can('update', 'Resource') && text('identityNumber')}
    </>
  );
}

export function ResourceInputs({ form, resource }: InputsProps): ReactElement {
  const t = useTexts(resourceTexts);
  const organization = useTexts(organizationTexts).one;
  const isAdmin = useMe().role === 'admin';
  const { kind } = form.values;
  return (
    <>
      {!resource && isAdmin && (
        <Picker
          label={organization}
          required
          source={organizationSource}
          {...form.getInputProps('organizationId')}
        />
      )}
      <FieldRow>
        <Select
          label={t.fields.kind}
          required
          allowDeselect={false}
          disabled={resource !== undefined}
          data={optionsFrom(t.kinds)}
          {...form.getInputProps('kind')}
        />
        <TextInput
          label={t.fields.name}
          required
          autoComplete="off"
          {...form.getInputProps('name')}
        />
      </FieldRow>
      <FieldRow>
        {kind !== 'DRIVER' && (
          <IntegerInput
            label={t.fields.capacity}
            description={isCrew(kind) ? t.guideCapacityHint : t.capacityHint}
            inputWrapperOrder={HINT_BELOW}
            required={!isCrew(kind)}
            {...form.getInputProps('capacity')}
          />
        )}
        <PhoneInput label={t.fields.phone} autoComplete="off" {...form.getInputProps('phone')} />
      </FieldRow>
      {isCrew(kind) ? (
        <CrewInputs form={form} resource={resource} />
      ) : (
        <FieldRow>
          <IntegerInput
            label={t.fields.maxWeight}
            description={t.weightHint}
            inputWrapperOrder={HINT_BELOW}
            {...form.getInputProps('maxWeight')}
          />
          <TextInput label={t.fields.plate} autoComplete="off" {...form.getInputProps('plate')} />
        </FieldRow>
      )}
      <Checkbox
        label={t.fields.active}
        description={t.activeHint}
        {...form.getInputProps('active', { type: 'checkbox' })}
      />
    </>
  );
}
