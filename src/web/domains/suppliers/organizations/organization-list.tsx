import { Button, Group } from '@mantine/core';
import type { ReactElement } from 'react';
import { ORGANIZATION_TYPES } from '../../../../shared/suppliers/organizations/enums';
import { ORGANIZATION_STATUSES } from '../../../../shared/organization-statuses';
import { api, bodyOf } from '../../../api/client';
import { AddButton } from '../../../kit/add-button';
import { commonTexts } from '../../../kit/common-texts';
import { FormDrawer } from '../../../kit/form/form-drawer';
import { useDrawer } from '../../../kit/form/use-drawer';
import { useLanguage, useTexts } from '../../../kit/language';
import { FlagFilter, SelectFilter } from '../../../kit/list/filters';
import { List } from '../../../kit/list/list';
import { useList } from '../../../kit/list/use-list';
import { Page } from '../../../kit/page';
import { PathLink } from '../../../kit/path-link';
import { useCan } from '../../../kit/session';
import { StatusBadge } from '../../../kit/status-badge';
import { useFormat } from '../../../kit/use-format';
import { countryName } from './describe';
import { DraftForm } from './draft-form';
import { fieldTexts } from './field-texts';
import { OrganizationStatusBadge } from './organization-status';
import { OrganizationListTabs } from './organization-tabs';
import { organizationTexts } from './texts';

export function OrganizationList(): ReactElement {
  const t = useTexts(organizationTexts);
  const fields = useTexts(fieldTexts);
  const common = useTexts(commonTexts);
  const language = useLanguage();
  const format = useFormat();
  const drawer = useDrawer('organization');
  const canCreate = useCan()('create', 'Organization');
  const list = useList({
    queryKey: ['organizations'],
    sorts: ['name', 'city', 'status', 'createdAt', 'reviewDueAt'],
    defaultSort: '-createdAt',
    filters: {
      status: ORGANIZATION_STATUSES,
      organizationType: ORGANIZATION_TYPES,
      overdue: ['true'],
      changePending: ['true'],
    },
    load: (query) => bodyOf(api.GET('/api/v1/organizations', { params: { query } })),
  });

  return (
    <Page
      title={t.title}
      description={t.description}
      actions={
        canCreate && (
          <>
            <Button
              variant="default"
              component={PathLink}
              to="/organizations?status=PENDING_APPROVAL&sort=reviewDueAt"
            >
              {t.queue}
            </Button>
            <AddButton to={drawer.linkTo('new')}>{t.add}</AddButton>
          </>
        )
      }
    >
      <OrganizationListTabs />
      <List
        list={list}
        label={t.title}
        searchHint={t.searchHint}
        rowLink={({ id }) => `/organizations/${id}`}
        empty={{ description: t.empty }}
        filters={
          <>
            <SelectFilter list={list} name="status" label={common.status} labels={t.statuses} />
            <SelectFilter
              list={list}
              name="organizationType"
              label={t.type}
              labels={fields.organizationTypes}
            />
            <FlagFilter list={list} name="overdue" label={t.overdueOnly} />{' '}
            <FlagFilter list={list} name="changePending" label={t.change.pending} />
          </>
        }
        columns={[
          {
            title: t.name,
            sort: 'name',
            render: ({ name }) => name,
            detail: ({ organizationType }) => fields.organizationTypes[organizationType],
          },
          {
            title: fields.company.city,
            sort: 'city',
            render: ({ city }) => city,
            detail: ({ country }) => countryName(country, language),
          },
          {
            title: common.status,
            sort: 'status',
            render: ({ status }) => <OrganizationStatusBadge status={status} />,
            detail: ({ pendingChange }) => pendingChange && t.change.pending,
          },
          {
            title: t.reviewDue,
            sort: 'reviewDueAt',
            render: ({ reviewDueAt, overdue }) => (
              <Group gap={6}>
                {reviewDueAt ? format.instant(reviewDueAt) : '—'}
                {overdue && <StatusBadge tone="bad">{t.overdue}</StatusBadge>}
              </Group>
            ),
          },
          {
            title: t.registered,
            sort: 'createdAt',
            secondary: true,
            render: ({ createdAt }) => format.instant(createdAt),
          },
        ]}
      />
      {canCreate && (
        <FormDrawer drawer={drawer} title={t.add}>
          <DraftForm />
        </FormDrawer>
      )}
    </Page>
  );
}
