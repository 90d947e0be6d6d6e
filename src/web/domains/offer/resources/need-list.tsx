import { skipToken, useQuery } from '@tanstack/react-query';
import type { ReactElement } from 'react';
import { id } from '../../../../shared/fields';
import { NEED_SORTS } from '../../../../shared/offer/resources/need-schemas';
import { api, bodyOf } from '../../../api/client';
import { AddButton } from '../../../kit/add-button';
import { commonTexts } from '../../../kit/common-texts';
import { DeleteButton } from '../../../kit/delete-button';
import { FormDrawer } from '../../../kit/form/form-drawer';
import { useDrawer } from '../../../kit/form/use-drawer';
import { writeDuration } from '../../../kit/inputs/duration-text';
import { useLanguage, useTexts } from '../../../kit/language';
import { useBulkDeletion } from '../../../kit/list/bulk-actions';
import { PickerFilter } from '../../../kit/list/filters';
import { List } from '../../../kit/list/list';
import { useList } from '../../../kit/list/use-list';
import { QueryResult } from '../../../kit/query-result';
import { useCan, useMe } from '../../../kit/session';
import { OrganizationFilter } from '../../suppliers/organizations/organization-filter';
import { productSource } from '../products/queries';
import { NeedForm } from './need-form';
import { ResourcesPage } from './resources-page';
import { needTexts, resourceTexts } from './texts';

export function NeedList(): ReactElement {
  const t = useTexts(needTexts);
  const { kinds } = useTexts(resourceTexts);
  const common = useTexts(commonTexts);
  const language = useLanguage();
  const can = useCan();
  const isAdmin = useMe().role === 'admin';
  const drawer = useDrawer('need');
  const deletion = useBulkDeletion('ResourceNeed', (params) =>
    api.DELETE('/api/v1/resource-needs/{id}', { params }),
  );
  const list = useList({
    queryKey: ['resource-needs'],
    sorts: NEED_SORTS,
    defaultSort: 'product',
    filters: { productId: id, organizationId: id },
    load: (query) => bodyOf(api.GET('/api/v1/resource-needs', { params: { query } })),
  });
  const openId = id.safeParse(drawer.value).data;
  const open = useQuery({
    queryKey: ['resource-needs', openId],
    queryFn: openId
      ? () => bodyOf(api.GET('/api/v1/resource-needs/{id}', { params: { path: { id: openId } } }))
      : skipToken,
  });
  const add = can('create', 'ResourceNeed') && (
    <AddButton to={drawer.linkTo('new')}>{t.add}</AddButton>
  );

  return (
    <ResourcesPage tab="needs" actions={add}>
      <List
        list={list}
        label={t.title}
        bulk={
          deletion && {
            nameOf: (need) => `${need.product.name}: ${kinds[need.kind]}`,
            actions: [deletion],
          }
        }
        searchHint={t.searchHint}
        rowLink={(row) => drawer.linkTo(row.id)}
        empty={{ description: t.none, action: add }}
        filters={
          <>
            <PickerFilter list={list} name="productId" label={t.product} source={productSource} />
            {isAdmin && <OrganizationFilter list={list} />}
          </>
        }
        columns={[
          {
            title: t.product,
            sort: 'product',
            render: ({ product }) => product.name,
            detail: (need) => need.package.name,
          },
          {
            title: t.fields.resources,
            render: ({ resources }) => resources.map(({ name }) => name).join(', '),
            detail: ({ kind, isShared }) => `${kinds[kind]} · ${t.uses[`${isShared}`]}`,
          },
          {
            title: t.fields.minutes,
            render: ({ minutes }) => writeDuration(minutes, language),
            detail: ({ turnaroundMinutes }) =>
              turnaroundMinutes > 0 && t.plus(writeDuration(turnaroundMinutes, language)),
          },
          can('delete', 'ResourceNeed') && {
            title: common.actions,
            kind: 'actions',
            render: (need) => (
              <DeleteButton
                compact
                name={`${need.product.name}: ${kinds[need.kind]}`}
                remove={() =>
                  api.DELETE('/api/v1/resource-needs/{id}', { params: { path: { id: need.id } } })
                }
              />
            ),
          },
        ]}
      />
      <FormDrawer drawer={drawer} title={openId ? t.one : t.add}>
        {openId ? (
          <QueryResult query={open}>{(need) => <NeedForm need={need} />}</QueryResult>
        ) : (
          <NeedForm />
        )}
      </FormDrawer>
    </ResourcesPage>
  );
}
