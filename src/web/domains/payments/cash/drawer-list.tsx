import type { ReactElement } from 'react';
import { id } from '../../../../shared/fields';
import { DRAWER_SORTS, DRAWER_STATUSES } from '../../../../shared/payments/cash/drawer-schemas';
import { api, bodyOf } from '../../../api/client';
import { AddButton } from '../../../kit/add-button';
import { commonTexts } from '../../../kit/common-texts';
import { FormDrawer } from '../../../kit/form/form-drawer';
import { useDrawer } from '../../../kit/form/use-drawer';
import { useTexts } from '../../../kit/language';
import { SelectFilter } from '../../../kit/list/filters';
import { List } from '../../../kit/list/list';
import { useList } from '../../../kit/list/use-list';
import { useMe } from '../../../kit/session';
import { OrganizationFilter } from '../../suppliers/organizations/organization-filter';
import { CashPage } from './cash-page';
import { OpenForm } from './drawer-forms';
import { useDrawerColumns } from './drawer-parts';
import { cashTexts } from './texts';

export function DrawerList(): ReactElement {
  const { drawers: t, tabs } = useTexts(cashTexts);
  const common = useTexts(commonTexts);
  const panel = useDrawer('open');
  const isAdmin = useMe().role === 'admin';
  const list = useList({
    queryKey: ['drawers'],
    sorts: DRAWER_SORTS,
    defaultSort: '-openedAt',
    filters: { status: DRAWER_STATUSES, organizationId: id },
    load: (query) => bodyOf(api.GET('/api/v1/drawers', { params: { query } })),
  });
  const add = !isAdmin && <AddButton to={panel.linkTo('new')}>{t.open}</AddButton>;
  return (
    <CashPage tab="drawers" actions={add}>
      <List
        list={list}
        label={tabs.drawers}
        totals={{ figures: ['takings', 'expenses', 'expected', 'difference'] }}
        searchHint={t.person}
        rowLink={(row) => `/cash/drawers/${row.id}`}
        empty={{ description: t.description, action: add }}
        filters={
          <>
            <SelectFilter list={list} name="status" label={common.status} labels={t.statuses} />
            {isAdmin && <OrganizationFilter list={list} />}
          </>
        }
        columns={useDrawerColumns()}
      />
      <FormDrawer drawer={panel} title={t.open} size="md">
        <OpenForm />
      </FormDrawer>
    </CashPage>
  );
}
