import type { ReactElement } from 'react';
import { id } from '../../../../shared/fields';
import { RESOURCE_SORTS } from '../../../../shared/offer/resources/schemas';
import { RESOURCE_KINDS } from '../../../../shared/resource-kinds';
import { api, bodyOf } from '../../../api/client';
import { AddButton } from '../../../kit/add-button';
import { commonTexts } from '../../../kit/common-texts';
import { useTexts } from '../../../kit/language';
import { SelectFilter } from '../../../kit/list/filters';
import { List } from '../../../kit/list/list';
import { useList } from '../../../kit/list/use-list';
import { useCan, useMe } from '../../../kit/session';
import { StatusBadge } from '../../../kit/status-badge';
import { OrganizationFilter } from '../../suppliers/organizations/organization-filter';
import { ResourcesPage } from './resources-page';
import { resourceTexts } from './texts';
import { useLanguagesText } from './wording';

export function ResourceList(): ReactElement {
  const t = useTexts(resourceTexts);
  const common = useTexts(commonTexts);
  const languagesText = useLanguagesText();
  const isAdmin = useMe().role === 'admin';
  const list = useList({
    queryKey: ['resources'],
    sorts: RESOURCE_SORTS,
    defaultSort: 'kind',
    filters: { kind: RESOURCE_KINDS, active: ['true', 'false'], organizationId: id },
    load: (query) => bodyOf(api.GET('/api/v1/resources', { params: { query } })),
  });
  const add = useCan()('create', 'Resource') && <AddButton to="/resources/new">{t.add}</AddButton>;
  return (
    <ResourcesPage tab="list" actions={add}>
      <List
        list={list}
        label={t.title}
        searchHint={t.searchHint}
        rowLink={(row) => `/resources/${row.id}`}
        empty={{ description: t.none, action: add }}
        filters={
          <>
            <SelectFilter list={list} name="kind" label={t.fields.kind} labels={t.kinds} />
            <SelectFilter list={list} name="active" label={common.status} labels={t.statuses} />
            {isAdmin && <OrganizationFilter list={list} />}
          </>
        }
        columns={[
          {
            title: t.fields.name,
            sort: 'name',
            render: ({ name }) => name,
            detail: (row) => (isAdmin ? row.organization.name : (row.plate ?? row.phone)),
          },
          { title: t.fields.kind, sort: 'kind', render: ({ kind }) => t.kinds[kind] },
          {
            title: t.fields.capacity,
            kind: 'number',
            sort: 'capacity',
            render: ({ capacity }) => capacity,
          },
          {
            title: t.fields.languages,
            secondary: true,
            render: ({ languages }) => languagesText(languages),
          },
          {
            title: common.status,
            render: ({ active }) => (
              <StatusBadge tone={active ? 'good' : 'neutral'}>
                {t.statuses[`${active}`]}
              </StatusBadge>
            ),
          },
        ]}
      />
    </ResourcesPage>
  );
}
