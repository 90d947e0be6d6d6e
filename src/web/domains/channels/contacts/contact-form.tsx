import { Select, Textarea, TextInput } from '@mantine/core';
import type { ReactElement } from 'react';
import { contactInput, ENQUIRY_TYPES } from '../../../../shared/channels/contacts/schemas';
import { localeOf } from '../../../../shared/language';
import { api, bodyOf } from '../../../api/client';
import { contentTexts } from '../../../kit/content/texts';
import { FieldRow, Form } from '../../../kit/form/form';
import { useRecordForm } from '../../../kit/form/use-record-form';
import { optionsFrom } from '../../../kit/inputs/options';
import { EMPTY_PHONE, PhoneInput } from '../../../kit/inputs/phone-input';
import { Picker } from '../../../kit/inputs/picker';
import { useLanguage, useTexts } from '../../../kit/language';
import { reportSending } from '../../../kit/sending';
import { MailLeft } from '../../messaging/allowances/allowance-notes';
import { websiteSource } from '../websites/parts';
import { contactTexts } from './texts';

export function ContactForm({ isContactUs }: { isContactUs: boolean }): ReactElement {
  const t = useTexts(contactTexts);
  const form = useRecordForm({
    schema: contactInput,
    initialValues: {
      isContactUs,
      websiteId: null,
      type: 'GENERAL',
      email: '',
      locale: localeOf(useLanguage()),
      name: '',
      phoneNumber: EMPTY_PHONE,
      message: '',
    },
    save: (body) => bodyOf(api.POST('/api/v1/contacts', { body })),
    done: isContactUs ? undefined : null,
    onSaved: (contact) => isContactUs || reportSending(contact, t.asking),
  });
  return (
    <Form form={form}>
      <Picker
        label={t.fields.websiteId}
        required
        source={websiteSource}
        {...form.getInputProps('websiteId')}
      />
      <FieldRow>
        <TextInput label={t.fields.name} required={isContactUs} {...form.getInputProps('name')} />
        <TextInput label={t.fields.email} type="email" required {...form.getInputProps('email')} />
      </FieldRow>
      <FieldRow>
        <PhoneInput label={t.fields.phoneNumber} {...form.getInputProps('phoneNumber')} />
        <Select
          label={t.fields.locale}
          allowDeselect={false}
          data={optionsFrom(useTexts(contentTexts).locales)}
          {...form.getInputProps('locale')}
        />
      </FieldRow>
      {isContactUs && (
        <Select
          label={t.fields.type}
          allowDeselect={false}
          data={ENQUIRY_TYPES.map((value) => ({ value, label: t.types[value] }))}
          {...form.getInputProps('type')}
        />
      )}
      <Textarea
        label={t.fields.message}
        required={isContactUs}
        autosize
        minRows={3}
        {...form.getInputProps('message')}
      />
      {!isContactUs && <MailLeft of="bulk" />}
    </Form>
  );
}
