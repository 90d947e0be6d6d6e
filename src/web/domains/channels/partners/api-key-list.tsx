import { Select, TextInput } from '@mantine/core';
import { type ReactElement, useState } from 'react';
import { API_KEY_SORTS, apiKeyInput } from '../../../../shared/suppliers/api-keys/schemas';
import { api, bodyOf } from '../../../api/client';
import { runtime } from '../../../api/runtime';
import { AddButton } from '../../../kit/add-button';
import { commonTexts } from '../../../kit/common-texts';
import { Form } from '../../../kit/form/form';
import { FormDrawer } from '../../../kit/form/form-drawer';
import { useDrawer } from '../../../kit/form/use-drawer';
import { useRecordForm } from '../../../kit/form/use-record-form';
import { optionsFrom } from '../../../kit/inputs/options';
import { Picker } from '../../../kit/inputs/picker';
import { useTexts } from '../../../kit/language';
import { List } from '../../../kit/list/list';
import { useList } from '../../../kit/list/use-list';
import { Page } from '../../../kit/page';
import { useMe } from '../../../kit/session';
import { SiteLink } from '../../../kit/site-link';
import { staffRoleTexts } from '../../../kit/staff-roles';
import { SingleAction } from '../../../kit/status-actions';
import { useFormat } from '../../../kit/use-format';
import { organizationSource } from '../../../kit/inputs/organization-source';
import { organizationTexts } from '../../suppliers/organizations/texts';
import { NewKey } from './parts';
import { apiKeyTexts, partnerTexts } from './texts';

function KeyForm({ onMade }: { onMade: (key: string) => void }): ReactElement {
  const t = useTexts(apiKeyTexts);
  const common = useTexts(commonTexts);
  const organization = useTexts(organizationTexts).one;
  const roles = useTexts(staffRoleTexts);
  const form = useRecordForm({
    schema: apiKeyInput,
    initialValues: { name: '', staffRole: 'SALES', organizationId: undefined },
    save: (body) => bodyOf(api.POST('/api/v1/api-keys', { body })),
    onSaved: ({ key }) => onMade(key),
  });
  return (
    <Form form={form}>
      {useMe().role === 'admin' && (
        <Picker
          label={organization}
          required
          source={organizationSource}
          {...form.getInputProps('organizationId')}
        />
      )}
      <TextInput label={common.name} required data-autofocus {...form.getInputProps('name')} />
      <Select
        label={t.role}
        required
        allowDeselect={false}
        data={optionsFrom(roles)}
        {...form.getInputProps('staffRole')}
      />
    </Form>
  );
}

export function ApiKeyList(): ReactElement {
  const t = useTexts(apiKeyTexts);
  const { key, lastUsed, never } = useTexts(partnerTexts);
  const common = useTexts(commonTexts);
  const roles = useTexts(staffRoleTexts);
  const format = useFormat();
  const drawer = useDrawer('key');
  const isAdmin = useMe().role === 'admin';
  const [made, setMade] = useState<string>();
  const list = useList({
    queryKey: ['api-keys'],
    sorts: API_KEY_SORTS,
    defaultSort: '-createdAt',
    load: (query) => bodyOf(api.GET('/api/v1/api-keys', { params: { query } })),
  });
  const add = <AddButton to={drawer.linkTo('new')}>{t.add}</AddButton>;
  return (
    <Page
      title={t.title}
      description={t.description}
      actions={
        <>
          <SiteLink href={`${runtime.apiBaseUrl}/api/docs`}>{t.docs}</SiteLink>
          {add}
        </>
      }
    >
      <List
        list={list}
        label={t.title}
        searchHint={common.name}
        empty={{ description: t.description, action: add }}
        columns={[
          {
            title: common.name,
            sort: 'name',
            render: ({ name }) => name,
            detail: ({ organization, keyHint }) =>
              isAdmin ? organization.name : key.endsIn(keyHint),
          },
          { title: t.role, render: ({ staffRole }) => roles[staffRole] },
          {
            title: t.made,
            sort: 'createdAt',
            render: ({ createdAt }) => format.instant(createdAt),
            detail: ({ createdBy }) => createdBy,
          },
          {
            title: lastUsed,
            render: ({ lastUsedAt }) => (lastUsedAt ? format.instant(lastUsedAt) : never),
          },
          {
            title: common.actions,
            kind: 'actions',
            render: ({ id, name }) => (
              <SingleAction
                compact
                dangerous
                name={name}
                wording={t.revoke}
                run={() => api.DELETE('/api/v1/api-keys/{id}', { params: { path: { id } } })}
              />
            ),
          },
        ]}
      />
      <FormDrawer drawer={drawer} title={t.add} size="md">
        <KeyForm onMade={setMade} />
      </FormDrawer>
      <NewKey value={made} onClose={() => setMade(undefined)} />
    </Page>
  );
}
