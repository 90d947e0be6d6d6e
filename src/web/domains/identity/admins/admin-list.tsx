import { Group } from '@mantine/core';
import type { ReactElement } from 'react';
import { DUTIES } from '../../../../shared/permissions';
import { api, bodyOf, type Schemas } from '../../../api/client';
import { AddButton } from '../../../kit/add-button';
import { commonTexts } from '../../../kit/common-texts';
import { DeleteButton } from '../../../kit/delete-button';
import { dutyNames } from '../../../kit/duties';
import { FormDrawer } from '../../../kit/form/form-drawer';
import { useDrawer } from '../../../kit/form/use-drawer';
import { History } from '../../../kit/history';
import { useTexts } from '../../../kit/language';
import { SelectFilter } from '../../../kit/list/filters';
import { List } from '../../../kit/list/list';
import { useList } from '../../../kit/list/use-list';
import { Page, Section } from '../../../kit/page';
import { SendButton } from '../../../kit/sending';
import { StatusBadge } from '../../../kit/status-badge';
import { useFormat } from '../../../kit/use-format';
import { InvitationBadge } from '../accounts/invitation-badge';
import { TwoStepRule } from '../accounts/two-step-rule';
import { InvitationForm, StoredAdmin } from './admin-forms';
import { adminTexts } from './texts';
import { useAdminWording } from './wording';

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
  const names = useTexts(dutyNames);
  const drawer = useDrawer('invite');
  const editor = useDrawer('admin');
  const list = useList({
    queryKey: ['admins'],
    sorts: ['name', 'createdAt'],
    defaultSort: 'name',
    filters: { duty: DUTIES },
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
        rowLink={({ id }) => editor.linkTo(id)}
        empty={{ description: t.description }}
        filters={<SelectFilter list={list} name="duty" label={t.duty} labels={names} />}
        columns={[
          { title: t.name, sort: 'name', render: ({ name }) => name, detail: ({ email }) => email },
          { title: t.duties, render: ({ duties }) => duties.map((duty) => names[duty]).join(', ') },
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
      <TwoStepRule
        of="admins"
        queryKey={['admins', 'two-step']}
        load={() => bodyOf(api.GET('/api/v1/admins/two-step'))}
        save={(body) => api.PUT('/api/v1/admins/two-step', { body })}
      />
      <Section title={common.history}>
        <History
          queryKey={['admins']}
          load={(query) => bodyOf(api.GET('/api/v1/admins/history', { params: { query } }))}
          {...useAdminWording()}
          subjects={{ Admin: t.admin }}
        />
      </Section>
      <FormDrawer drawer={drawer} title={t.invite} size="md">
        <InvitationForm />
      </FormDrawer>
      <FormDrawer drawer={editor} title={t.changeDuties} size="md">
        <StoredAdmin id={editor.value ?? ''} />
      </FormDrawer>
    </Page>
  );
}
