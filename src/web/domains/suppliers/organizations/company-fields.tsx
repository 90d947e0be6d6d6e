import { Select, TextInput } from '@mantine/core';
import type { ReactElement } from 'react';
import { FieldRow } from '../../../kit/form/form';
import { optionsFrom } from '../../../kit/inputs/options';
import { useTexts } from '../../../kit/language';
import { fieldTexts } from './field-texts';
import type { CompanyValues, FormPart } from './form-values';
import { LicenseFields } from './license-fields';
import { PlaceFields } from './place-fields';

interface CompanyFieldsProps {
  part: FormPart<CompanyValues>;
  locked?: readonly string[];
}

export function CompanyFields({ part, locked = [] }: CompanyFieldsProps): ReactElement {
  const t = useTexts(fieldTexts);
  const input = (name: keyof CompanyValues) => ({
    ...part.input(name),
    label: t.company[name],
    disabled: locked.includes(name),
  });
  const choice = { required: true, allowDeselect: false, placeholder: t.select };

  return (
    <>
      <FieldRow>
        <TextInput {...input('name')} required autoComplete="organization" />
        <TextInput {...input('legalTitle')} />
      </FieldRow>
      <FieldRow>
        <Select
          {...input('organizationType')}
          {...choice}
          data={optionsFrom(t.organizationTypes)}
          maxDropdownHeight={300}
        />
        <Select {...input('companyType')} {...choice} data={optionsFrom(t.companyTypes)} />
      </FieldRow>
      <PlaceFields part={part} isCountryLocked={locked.includes('country')} />
      <FieldRow>
        <TextInput {...input('taxOffice')} required />
        <TextInput {...input('taxNumber')} required inputMode="numeric" />
      </FieldRow>
      <TextInput
        {...input('website')}
        inputMode="url"
        autoComplete="url"
        placeholder="example.com"
      />
      <LicenseFields part={part} isLocked={locked.includes('licenses')} />
    </>
  );
}
