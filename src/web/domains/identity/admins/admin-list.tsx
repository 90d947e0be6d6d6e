import { Group, Select, TextInput } from '@mantine/core';
import type { ReactElement } from 'react';
import { invitationInput } from '../../../../shared/identity/admins/schemas';
import { api, bodyOf, type Schemas } from '../../../api/client';
import { AddButton } from '../../../kit/add-button';
import { commonTexts } from '../../../kit/common-texts';
import { DeleteButton } from '../../../kit/delete-button';
import { Form } from '../../../kit/form/form';
import { FormDrawer } from '../../../kit/form/form-drawer';
import { useDrawer } from '../../../kit/form/use-drawer';
import { useRecordForm } from '../../../kit/form/use-record-form';
import { History } from '../../../kit/history';
import { optionsFrom } from '../../../kit/inputs/options';
import { useLanguage, useTexts } from '../../../kit/language';
import { LANGUAGE_NAMES } from '../../../kit/language-names';
import { List } from '../../../kit/list/list';
import { useList } from '../../../kit/list/use-list';
import { Page, Section } from '../../../kit/page';
import { reportSending, SendButton } from '../../../kit/sending';
import { StatusBadge } from '../../../kit/status-badge';
import { useFormat } from '../../../kit/use-format';
import { InvitationBadge } from '../accounts/invitation-badge';
import { adminTexts } from './texts';

function InvitationForm(): ReactElement {
  const t = useTexts(adminTexts);
  const form = useRecordForm({
    schema: invitationInput,
    initialValues: { name: '', email: '', language: useLanguage() },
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
    </Form>
  );
}

function AdminActions({ admin: { id, name, invited } }: { admin: Schemas['Admin'] }): ReactElement {
  const t = useTexts(adminTexts);
  const params = { path: { id } };
  return (
    <Group gap={6} justify="flex-end" wrap="nowrap">
      {invited && (
        <SendButton
          compact
          label={t.sendAgain}
          wording={t.sending}
          send={() => bodyOf(api.POST('/api/v1/admins/{id}/invitation', { params }))}
        />
      )}
      <DeleteButton
        compact
        name={name}
        remove={() => api.DELETE('/api/v1/admins/{id}', { params })}
      />
    </Group>
  );
}

export function AdminList(): ReactElement {
  const t = useTexts(adminTexts);
  const common = useTexts(commonTexts);
  const format = useFormat();
  const drawer = useDrawer('invite');
  const list = useList({
    queryKey: ['admins'],
    sorts: ['name', 'email', 'createdAt'],
    defaultSort: 'name',
    load: (query) => bodyOf(api.GET('/api/v1/admins', { params: { query } })),
  });

  return (
    <Page
      title={t.title}
      description={t.description}
      actions={<AddButton to={drawer.linkTo('new')}>{t.invite}</AddButton>}
    >
      <List
        list={list}
        label={t.title}
        searchHint={t.searchHint}
        empty={{ description: t.description }}
        columns={[
          { title: t.name, sort: 'name', render: ({ name }) => name },
          { title: t.email, sort: 'email', render: ({ email }) => email },
          {
            title: common.status,
            render: ({ invited, invitationExpiresAt }) =>
              invited ? (
                <InvitationBadge expiresAt={invitationExpiresAt} />
              ) : (
                <StatusBadge tone="good">{t.active}</StatusBadge>
              ),
          },
          { title: t.twoStep, render: ({ twoStep }) => (twoStep ? common.yes : common.no) },
          {
            title: t.added,
            sort: 'createdAt',
            secondary: true,
            render: ({ createdAt }) => format.instant(createdAt),
          },
          { title: common.actions, kind: 'actions', render: (row) => <AdminActions admin={row} /> },
        ]}
      />
      <Section title={common.history}>
        <History
          queryKey={['admins']}
          load={(query) => bodyOf(api.GET('/api/v1/admins/history', { params: { query } }))}
          fields={{}}
          actions={t.happened}
          subjects={{ Admin: t.admin }}
        />
      </Section>
      <FormDrawer drawer={drawer} title={t.invite} size="md">
        <InvitationForm />
      </FormDrawer>
    </Page>
  );
}
