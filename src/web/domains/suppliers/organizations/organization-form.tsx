import { Alert, Stack, Text, TextInput } from '@mantine/core';
import { IconLock } from '@tabler/icons-react';
import type { ReactElement } from 'react';
import { organizationFields } from '../../../../shared/suppliers/organizations/edit-schema';
import { api, bodyOf, type Schemas } from '../../../api/client';
import { Form } from '../../../kit/form/form';
import { useRecordForm } from '../../../kit/form/use-record-form';
import { useTexts } from '../../../kit/language';
import { CompanyFields } from './company-fields';
import { ContactFields } from './contact-fields';
import { fieldTexts } from './field-texts';
import { companyValues, partOf } from './form-values';
import { organizationTexts } from './texts';

export function OrganizationForm({
  organization,
}: {
  organization: Schemas['Organization'];
}): ReactElement {
  const t = useTexts(organizationTexts);
  const { id, legalTitle, website, manager, registrant, lockedFields } = organization;
  const { company, replyEmailHint } = useTexts(fieldTexts);
  const form = useRecordForm({
    schema: organizationFields,
    initialValues: {
      ...companyValues.parse({
        ...organization,
        legalTitle: legalTitle ?? '',
        website: website ?? '',
      }),
      iban: organization.iban ?? '',
      replyEmail: organization.replyEmail ?? '',
      manager,
      registrant,
    },
    version: organization.version,
    save: (input, { version }) =>
      bodyOf(
        api.PUT('/api/v1/organizations/{id}', {
          params: { path: { id } },
          body: { ...input, version },
        }),
      ),
  });

  return (
    <Form form={form}>
      {lockedFields.length > 0 && (
        <Alert color="gray" role="note" icon={<IconLock aria-hidden />}>
          {lockedFields.includes('iban') ? t.lockedForDuty : t.locked}
        </Alert>
      )}
      {organization.pendingChange && (
        <Alert color="yellow" role="note">
          {t.change.inForm}
        </Alert>
      )}
      <CompanyFields part={partOf(form, '', form.values)} locked={lockedFields} />{' '}
      <TextInput
        label={company.iban}
        autoComplete="off"
        disabled={lockedFields.includes('iban')}
        {...form.getInputProps('iban')}
      />
      <TextInput
        label={company.replyEmail}
        description={replyEmailHint}
        disabled={lockedFields.includes('replyEmail')}
        type="email"
        autoComplete="off"
        {...form.getInputProps('replyEmail')}
      />
      {(['manager', 'registrant'] as const).map((person) => (
        <Stack key={person} role="group" aria-label={t[person]} gap="sm" mt="xs">
          <Text fw={600}>{t[person]}</Text>
          <ContactFields part={partOf(form, `${person}.`, form.values[person])} />
        </Stack>
      ))}
    </Form>
  );
}
