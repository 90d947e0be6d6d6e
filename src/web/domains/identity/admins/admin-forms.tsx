import { Select, Text, TextInput } from '@mantine/core';
import { useQuery } from '@tanstack/react-query';
import type { ReactElement } from 'react';
import { dutiesFields, invitationInput } from '../../../../shared/identity/admins/schemas';
import type { Duty } from '../../../../shared/permissions';
import { api, bodyOf, type Schemas } from '../../../api/client';
import { Form } from '../../../kit/form/form';
import { useRecordForm } from '../../../kit/form/use-record-form';
import { optionsFrom } from '../../../kit/inputs/options';
import { useLanguage, useTexts } from '../../../kit/language';
import { LANGUAGE_NAMES } from '../../../kit/language-names';
import { QueryResult } from '../../../kit/query-result';
import { reportSending } from '../../../kit/sending';
import { DutiesInput } from './duties-input';
import { adminTexts } from './texts';

export function InvitationForm(): ReactElement {
  const t = useTexts(adminTexts);
  const form = useRecordForm({
    schema: invitationInput,
    initialValues: { name: '', email: '', language: useLanguage(), duties: [] as Duty[] },
    save: (body) => bodyOf(api.POST('/api/v1/admins', { body })),
    done: null,
    onSaved: (invitation) => reportSending(invitation, t.sending),
  });

  return (
    <Form form={form} submitLabel={t.send}>
      <TextInput label={t.name} required data-autofocus {...form.getInputProps('name')} />
      <TextInput
        label={t.email}
        description={t.emailHint}
        required
        type="email"
        {...form.getInputProps('email')}
      />
      <Select
        label={t.language}
        allowDeselect={false}
        data={optionsFrom(LANGUAGE_NAMES)}
        {...form.getInputProps('language')}
      />
      <DutiesInput {...form.getInputProps('duties')} />
    </Form>
  );
}

function DutiesForm({ admin }: { admin: Schemas['Admin'] }): ReactElement {
  const form = useRecordForm({
    schema: dutiesFields,
    version: admin.version,
    initialValues: { duties: admin.duties },
    save: (input, { version }) =>
      bodyOf(
        api.PUT('/api/v1/admins/{id}', {
          params: { path: { id: admin.id } },
          body: { ...input, version },
        }),
      ),
  });
  return (
    <Form form={form}>
      <Text c="dimmed">
        {admin.name} · {admin.email}
      </Text>
      <DutiesInput {...form.getInputProps('duties')} />
    </Form>
  );
}

export function StoredAdmin({ id }: { id: string }): ReactElement {
  const query = useQuery({
    queryKey: ['admins', id],
    queryFn: () => bodyOf(api.GET('/api/v1/admins/{id}', { params: { path: { id } } })),
  });
  return <QueryResult query={query}>{(admin) => <DutiesForm admin={admin} />}</QueryResult>;
}
