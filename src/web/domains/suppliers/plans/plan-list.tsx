import { useQuery } from '@tanstack/react-query';
import type { ReactElement } from 'react';
import { ENTRY_STATUSES } from '../../../../shared/catalogue/dictionaries/states';
import { LIMITED, PLAN_SORTS } from '../../../../shared/suppliers/plans/schemas';
import { PACKAGE_TYPES } from '../../../../shared/package-types';
import { api, bodyOf, type Schemas } from '../../../api/client';
import { AddButton } from '../../../kit/add-button';
import { commonTexts } from '../../../kit/common-texts';
import { FormDrawer } from '../../../kit/form/form-drawer';
import { useDrawer } from '../../../kit/form/use-drawer';
import { useTexts } from '../../../kit/language';
import { SelectFilter } from '../../../kit/list/filters';
import { List } from '../../../kit/list/list';
import { useList } from '../../../kit/list/use-list';
import { Page } from '../../../kit/page';
import { QueryResult } from '../../../kit/query-result';
import { useMe } from '../../../kit/session';
import { useFormat } from '../../../kit/use-format';
import { EntryActions, EntryBadge } from '../../catalogue/dictionaries/entry-parts';
import { dictionaryTexts } from '../../catalogue/dictionaries/texts';
import { PlanForm } from './plan-form';
import { Subscriptions } from './subscriptions';
import { planTexts } from './texts';

function StoredPlan({ id }: { id: string }): ReactElement {
  const query = useQuery({
    queryKey: ['saas-packages', id],
    queryFn: () => bodyOf(api.GET('/api/v1/saas-packages/{id}', { params: { path: { id } } })),
  });
  return <QueryResult query={query}>{(plan) => <PlanForm plan={plan} />}</QueryResult>;
}

export function PlanList(): ReactElement {
  const t = useTexts(planTexts);
  const common = useTexts(commonTexts);
  const { statuses } = useTexts(dictionaryTexts);
  const format = useFormat();
  const drawer = useDrawer('package');
  const { organization } = useMe();
  const isAdmin = !organization;
  const list = useList({
    queryKey: ['saas-packages'],
    sorts: PLAN_SORTS,
    defaultSort: 'type',
    filters: { type: PACKAGE_TYPES, status: ENTRY_STATUSES },
    load: (query) => bodyOf(api.GET('/api/v1/saas-packages', { params: { query } })),
  });
  const add = isAdmin && <AddButton to={drawer.linkTo('new')}>{t.add}</AddButton>;

  function limitsOf({ type, limits }: Schemas['SaasPackage']): string {
    const set = LIMITED.flatMap((name) =>
      limits[name] === null
        ? []
        : `${t.fields[name]}: ${type === 'ADD_ON' ? '+' : ''}${format.number(limits[name])}`,
    );
    return set.join(' · ') || (type === 'PRIMARY' ? t.unlimited : '—');
  }

  return (
    <Page title={t.title} description={isAdmin ? t.forAdmins : t.forClients} actions={add}>
      {organization && <Subscriptions id={organization.id} />}
      <List
        list={list}
        label={t.title}
        searchHint={t.searchHint}
        rowLink={isAdmin ? ({ id }) => drawer.linkTo(id) : undefined}
        empty={{ description: t.forAdmins, action: add }}
        filters={
          <>
            <SelectFilter list={list} name="type" label={t.fields.type} labels={t.types} />
            {isAdmin && (
              <SelectFilter list={list} name="status" label={common.status} labels={statuses} />
            )}
          </>
        }
        columns={[
          {
            title: t.one,
            sort: 'name',
            render: ({ name }) => name,
            detail: ({ description }) => description,
          },
          {
            title: t.fields.type,
            sort: 'type',
            render: ({ type }) => t.types[type],
            detail: ({ isDefault }) => isAdmin && isDefault && t.byDefault,
          },
          { title: t.limits, render: limitsOf },
          {
            title: t.fields.price,
            sort: 'price',
            kind: 'number',
            render: ({ price, currency }) => format.money(price, currency),
            detail: ({ period }) => t.periods[period],
          },
          isAdmin && {
            title: t.subscribers,
            kind: 'number',
            secondary: true,
            render: ({ subscribers }) => format.number(subscribers ?? 0),
          },
          isAdmin && {
            title: common.status,
            sort: 'status',
            render: ({ status }) => <EntryBadge status={status} />,
          },
          isAdmin && {
            title: common.actions,
            kind: 'actions',
            render: (row) => <EntryActions compact list="saas-packages" entry={row} />,
          },
        ]}
      />
      {isAdmin && (
        <FormDrawer drawer={drawer} title={drawer.value === 'new' ? t.add : common.edit}>
          {drawer.value === 'new' ? <PlanForm /> : <StoredPlan id={drawer.value ?? ''} />}
        </FormDrawer>
      )}
    </Page>
  );
}
