import { Select, Stack, Text } from '@mantine/core';
import type { ReactElement } from 'react';
import { draftInput } from '../../../../shared/suppliers/organizations/edit-schema';
import { api, bodyOf } from '../../../api/client';
import { Form } from '../../../kit/form/form';
import { useRecordForm } from '../../../kit/form/use-record-form';
import { optionsFrom } from '../../../kit/inputs/options';
import { defineTexts, useLanguage, useTexts } from '../../../kit/language';
import { LANGUAGE_NAMES } from '../../../kit/language-names';
import { reportSending } from '../../../kit/sending';
import { CompanyFields } from './company-fields';
import { ContactFields } from './contact-fields';
import { NO_COMPANY, NO_CONTACT, partOf } from './form-values';
import { organizationTexts } from './texts';

const invitationTexts = defineTexts({
  en: {
    QUEUED: 'The organization is saved, and the invitation is on its way',
    NO_PROVIDER:
      'The organization is saved, but there is no mail server to send the invitation. Get a new link on its Staff tab, and hand it over.',
  },
  tr: {
    QUEUED: 'Kuruluş kaydedildi; davet gönderiliyor',
    NO_PROVIDER:
      'Kuruluş kaydedildi, ancak daveti gönderecek bir e-posta sunucusu yok. Personel sekmesinden yeni bir bağlantı alıp kendiniz iletin.',
  },
});

export function DraftForm(): ReactElement {
  const t = useTexts(organizationTexts);
  const invitation = useTexts(invitationTexts);
  const form = useRecordForm({
    schema: draftInput,
    initialValues: { ...NO_COMPANY, manager: NO_CONTACT, language: useLanguage() },
    save: (body) => bodyOf(api.POST('/api/v1/organizations', { body })),
    done: null,
    onSaved: (organization) => reportSending(organization, invitation),
  });
  return (
    <Form form={form} submitLabel={t.invite}>
      <CompanyFields part={partOf(form, '', form.values)} />
      <Stack role="group" aria-label={t.manager} gap="sm" mt="xs">
        <Text fw={600}>{t.manager}</Text>
        <ContactFields part={partOf(form, 'manager.', form.values.manager)} />
      </Stack>
      <Select
        label={t.invitationLanguage}
        allowDeselect={false}
        data={optionsFrom(LANGUAGE_NAMES)}
        {...form.getInputProps('language')}
      />
    </Form>
  );
}
