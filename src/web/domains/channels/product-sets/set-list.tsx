import type { ReactElement } from 'react';
import { SET_SORTS } from '../../../../shared/channels/product-sets/schemas';
import { PUBLISHING_STATUSES } from '../../../../shared/channels/websites/states';
import { id } from '../../../../shared/fields';
import { api, bodyOf } from '../../../api/client';
import { AddButton } from '../../../kit/add-button';
import { commonTexts } from '../../../kit/common-texts';
import { FormDrawer } from '../../../kit/form/form-drawer';
import { useDrawer } from '../../../kit/form/use-drawer';
import { useTexts } from '../../../kit/language';
import { FlagFilter, SelectFilter } from '../../../kit/list/filters';
import { List } from '../../../kit/list/list';
import { useList } from '../../../kit/list/use-list';
import { Page } from '../../../kit/page';
import { useMe } from '../../../kit/session';
import { OrganizationFilter } from '../../suppliers/organizations/organization-filter';
import { ProductBadge } from '../../offer/products/product-badge';
import { productTexts } from '../../offer/products/texts';
import { websiteTexts } from '../websites/texts';
import { SetForm } from './set-form';
import { useSetWarnings } from './set-warnings';
import { setTexts } from './texts';

export function SetList(): ReactElement {
  const t = useTexts(setTexts);
  const common = useTexts(commonTexts);
  const { marketplace } = useTexts(websiteTexts);
  const {
    statuses: { DRAFT, PUBLISHED },
  } = useTexts(productTexts);
  const isAdmin = useMe().role === 'admin';
  const warningsOf = useSetWarnings();
  const drawer = useDrawer('set');
  const list = useList({
    queryKey: ['product-sets'],
    sorts: SET_SORTS,
    defaultSort: 'ordinal',
    filters: { status: PUBLISHING_STATUSES, organizationId: id, platform: ['true'] },
    load: (query) => bodyOf(api.GET('/api/v1/product-sets', { params: { query } })),
  });
  const add = <AddButton to={drawer.linkTo('new')}>{t.add}</AddButton>;

  return (
    <Page title={t.title} description={t.description} actions={add}>
      <List
        list={list}
        label={t.title}
        searchHint={t.searchHint}
        rowLink={(row) => `/product-set/${row.id}/item`}
        empty={{ description: t.description, action: add }}
        filters={
          <>
            <SelectFilter
              list={list}
              name="status"
              label={common.status}
              labels={{ DRAFT, PUBLISHED }}
            />
            {isAdmin && <OrganizationFilter list={list} />}
            {isAdmin && <FlagFilter list={list} name="platform" label={marketplace} />}
          </>
        }
        columns={[
          {
            title: common.name,
            sort: 'name',
            render: ({ name }) => name,
            detail: ({ organization }) => isAdmin && (organization?.name ?? marketplace),
          },
          { title: t.fields.code, sort: 'code', render: ({ code }) => code },
          {
            title: t.fields.destination,
            render: ({ destination }) => destination?.name ?? t.any,
            detail: ({ category }) => category?.name,
          },
          {
            title: t.fields.autoUpdate,
            secondary: true,
            render: ({ autoUpdate }) => (autoUpdate ? common.yes : common.no),
          },
          {
            title: t.onSale,
            render: ({ onSale }) => onSale,
            detail: (set) => warningsOf(set).join('; ') || t.showsAtMost(set.maxCount),
          },
          { title: t.fields.locales, secondary: true, render: ({ locales }) => locales.join(' ') },
          {
            title: t.fields.ordinal,
            sort: 'ordinal',
            kind: 'number',
            render: ({ ordinal }) => ordinal,
          },
          {
            title: common.status,
            sort: 'status',
            render: ({ status }) => <ProductBadge status={status} />,
          },
        ]}
      />
      <FormDrawer drawer={drawer} title={t.add}>
        <SetForm />
      </FormDrawer>
    </Page>
  );
}
