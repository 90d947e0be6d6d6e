import { Select, TextInput } from '@mantine/core';
import type { ReactElement } from 'react';
import { profileFields } from '../../../../shared/identity/accounts/profile-schema';
import { api, bodyOf, type Schemas } from '../../../api/client';
import { FieldRow, Form } from '../../../kit/form/form';
import { useRecordForm } from '../../../kit/form/use-record-form';
import { optionsFrom } from '../../../kit/inputs/options';
import { EMPTY_PHONE, PhoneInput } from '../../../kit/inputs/phone-input';
import { useTexts } from '../../../kit/language';
import { MAIL_LANGUAGE_NAMES } from '../../../kit/language-names';
import { Section } from '../../../kit/page';
import { accountTexts } from './texts';

export function ProfileSection({ account }: { account: Schemas['Account'] }): ReactElement {
  const { profile: t, tabs } = useTexts(accountTexts);
  const form = useRecordForm({
    schema: profileFields,
    version: account.version,
    initialValues: {
      name: account.name,
      firstName: account.firstName ?? '',
      lastName: account.lastName ?? '',
      phone: account.phone ?? EMPTY_PHONE,
      language: account.language,
    },
    save: (input, { version }) =>
      bodyOf(api.PUT('/api/v1/account', { body: { ...input, version } })),
  });

  return (
    <Section title={tabs.profile} description={t.hint}>
      <Form form={form}>
        <TextInput label={t.name} required autoComplete="name" {...form.getInputProps('name')} />
        <FieldRow>
          <TextInput
            label={t.firstName}
            autoComplete="given-name"
            {...form.getInputProps('firstName')}
          />
          <TextInput
            label={t.lastName}
            autoComplete="family-name"
            {...form.getInputProps('lastName')}
          />
        </FieldRow>
        <FieldRow>
          <PhoneInput label={t.phone} {...form.getInputProps('phone')} />
          <Select
            label={t.language}
            allowDeselect={false}
            data={optionsFrom(MAIL_LANGUAGE_NAMES)}
            {...form.getInputProps('language')}
          />
        </FieldRow>
      </Form>
    </Section>
  );
}
