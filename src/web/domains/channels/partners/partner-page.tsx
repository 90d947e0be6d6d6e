import { Button, Checkbox, Group, Textarea, TextInput, Title } from '@mantine/core';
import type { ReactElement } from 'react';
import {
  CONNECTION_SORTS,
  PARTNER_SORTS,
  partnerFields,
} from '../../../../shared/channels/partners/schemas';
import { id } from '../../../../shared/fields';
import { api, bodyOf, type Schemas } from '../../../api/client';
import { AddButton } from '../../../kit/add-button';
import { commonTexts } from '../../../kit/common-texts';
import { DeleteButton } from '../../../kit/delete-button';
import { FieldRow, Form } from '../../../kit/form/form';
import { FormDrawer } from '../../../kit/form/form-drawer';
import { useDrawer } from '../../../kit/form/use-drawer';
import { useRecordForm } from '../../../kit/form/use-record-form';
import { useTexts } from '../../../kit/language';
import { List } from '../../../kit/list/list';
import { useList } from '../../../kit/list/use-list';
import { Page } from '../../../kit/page';
import { useCan, useMe } from '../../../kit/session';
import { useFormat } from '../../../kit/use-format';
import { ActiveBadge } from '../../payments/banks/parts';
import { OrganizationFilter } from '../../suppliers/organizations/organization-filter';
import { organizationTexts } from '../../suppliers/organizations/texts';
import { ConnectionBadge, PARTNERS, PROTOCOL_NAMES } from './parts';
import { partnerTexts } from './texts';

function PartnerForm({ partner }: { partner?: Schemas['Partner'] }): ReactElement {
  const { partnerFields: labels, activeHint } = useTexts(partnerTexts);
  const form = useRecordForm({
    schema: partnerFields,
    version: partner?.version,
    initialValues: {
      name: partner?.name ?? '',
      code: partner?.code ?? '',
      note: partner?.note ?? '',
      active: partner?.active ?? true,
    },
    save: (body, { version }) =>
      bodyOf(
        partner
          ? api.PUT('/api/v1/partners/{id}', {
              params: { path: { id: partner.id } },
              body: { ...body, version },
            })
          : api.POST('/api/v1/partners', { body }),
      ),
  });
  return (
    <Form form={form}>
      <FieldRow>
        <TextInput label={labels.name} required data-autofocus {...form.getInputProps('name')} />
        <TextInput label={labels.code} required {...form.getInputProps('code')} />
      </FieldRow>
      <Textarea label={labels.note} autosize minRows={2} {...form.getInputProps('note')} />
      <Checkbox
        label={labels.active}
        description={activeHint}
        {...form.getInputProps('active', { type: 'checkbox' })}
      />
    </Form>
  );
}

function Resellers(): ReactElement {
  const t = useTexts(partnerTexts);
  const common = useTexts(commonTexts);
  const drawer = useDrawer('reseller');
  const list = useList({
    queryKey: ['partners'],
    prefix: 'r.',
    sorts: PARTNER_SORTS,
    defaultSort: 'name',
    load: (query) => bodyOf(api.GET('/api/v1/partners', { params: { query } })),
  });
  const opened = list.items.find(({ id }) => id === drawer.value);
  return (
    <>
      <Group justify="space-between">
        <Title order={2} size="h3">
          {t.resellers}
        </Title>
        <Button variant="default" onClick={() => drawer.open('new')}>
          {t.add}
        </Button>
      </Group>
      <List
        list={list}
        label={t.resellers}
        searchHint={t.partnerFields.name}
        rowLink={({ id }) => drawer.linkTo(id)}
        empty={{ description: t.noResellers }}
        columns={[
          {
            title: t.partnerFields.name,
            sort: 'name',
            render: ({ name }) => name,
            detail: ({ note }) => note,
          },
          { title: t.partnerFields.code, sort: 'code', render: ({ code }) => code },
          { title: common.status, render: ({ active }) => <ActiveBadge active={active} /> },
          {
            title: common.actions,
            kind: 'actions',
            render: ({ id, name }) => (
              <DeleteButton
                compact
                name={name}
                remove={() => api.DELETE('/api/v1/partners/{id}', { params: { path: { id } } })}
              />
            ),
          },
        ]}
      />
      <FormDrawer
        drawer={opened || drawer.value === 'new' ? drawer : { ...drawer, value: undefined }}
        title={opened?.name ?? t.add}
      >
        <PartnerForm partner={opened} />
      </FormDrawer>
    </>
  );
}

export function PartnerPage(): ReactElement {
  const t = useTexts(partnerTexts);
  const common = useTexts(commonTexts);
  const format = useFormat();
  const organization = useTexts(organizationTexts).one;
  const isAdmin = useMe().role === 'admin';
  const list = useList({
    queryKey: ['connections'],
    sorts: CONNECTION_SORTS,
    defaultSort: 'name',
    filters: { organizationId: id },
    load: (query) => bodyOf(api.GET('/api/v1/connections', { params: { query } })),
  });
  const add = useCan()('create', 'Connection') && (
    <AddButton to={`${PARTNERS}/connections/new`}>{t.connect}</AddButton>
  );
  return (
    <Page title={t.title} description={t.description} actions={add}>
      {isAdmin && (
        <Title order={2} size="h3">
          {t.connections}
        </Title>
      )}
      <List
        list={list}
        label={t.connections}
        searchHint={t.one}
        rowLink={(row) => `${PARTNERS}/connections/${row.id}`}
        empty={{ description: t.description, action: add }}
        filters={isAdmin && <OrganizationFilter list={list} />}
        columns={[
          { title: t.one, sort: 'name', render: ({ name }) => name },
          isAdmin && { title: organization, render: (row) => row.organization.name },
          { title: t.fields.protocol, render: ({ protocol }) => PROTOCOL_NAMES[protocol] },
          {
            title: t.fields.products,
            render: ({ productIds }) => productIds?.length ?? t.allProducts,
          },
          {
            title: t.fields.commissionRate,
            kind: 'number',
            render: ({ commissionRate }) => format.percent(commissionRate),
          },
          {
            title: t.lastUsed,
            sort: 'lastUsedAt',
            render: ({ lastUsedAt }) => (lastUsedAt ? format.instant(lastUsedAt) : t.never),
          },
          { title: common.status, render: (row) => <ConnectionBadge connection={row} /> },
        ]}
      />
      {isAdmin && <Resellers />}
    </Page>
  );
}
