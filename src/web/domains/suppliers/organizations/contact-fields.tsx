import { TextInput } from '@mantine/core';
import type { ReactElement } from 'react';
import { FieldRow } from '../../../kit/form/form';
import { PhoneInput } from '../../../kit/inputs/phone-input';
import { useTexts } from '../../../kit/language';
import { fieldTexts } from './field-texts';
import type { ContactValues, FormPart } from './form-values';

export function ContactFields({ part }: { part: FormPart<ContactValues> }): ReactElement {
  const t = useTexts(fieldTexts);
  const input = (name: keyof ContactValues) => ({
    ...part.input(name),
    label: t.contact[name],
    required: true,
  });

  return (
    <>
      <FieldRow>
        <TextInput {...input('firstName')} autoComplete="given-name" />
        <TextInput {...input('lastName')} autoComplete="family-name" />
      </FieldRow>
      <TextInput {...input('role')} autoComplete="organization-title" />
      <FieldRow>
        <TextInput
          {...input('email')}
          inputMode="email"
          autoComplete="email"
          autoCapitalize="none"
        />
        <PhoneInput {...input('phone')} />
      </FieldRow>
    </>
  );
}
