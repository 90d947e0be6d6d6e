import type { ReactElement } from 'react';
import {
  GATEWAY_NAMES,
  TERMINAL_MODES,
  TERMINAL_SORTS,
} from '../../../../shared/payments/terminals/schemas';
import { id } from '../../../../shared/fields';
import { api, bodyOf } from '../../../api/client';
import { AddButton } from '../../../kit/add-button';
import { commonTexts } from '../../../kit/common-texts';
import { useTexts } from '../../../kit/language';
import { FlagFilter, SelectFilter } from '../../../kit/list/filters';
import { List } from '../../../kit/list/list';
import { useList } from '../../../kit/list/use-list';
import { Page } from '../../../kit/page';
import { useMe } from '../../../kit/session';
import { ActiveBadge } from '../banks/parts';
import { OrganizationFilter } from '../../suppliers/organizations/organization-filter';
import { ModeBadge, TERMINALS } from './parts';
import { terminalTexts } from './texts';
import { TryCard } from './try-card';

export function TerminalList(): ReactElement {
  const t = useTexts(terminalTexts);
  const common = useTexts(commonTexts);
  const isAdmin = useMe().role === 'admin';
  const list = useList({
    queryKey: ['vpos-configs'],
    sorts: TERMINAL_SORTS,
    defaultSort: 'name',
    filters: { organizationId: id, platform: ['true'], mode: TERMINAL_MODES },
    load: (query) => bodyOf(api.GET('/api/v1/vpos-configs', { params: { query } })),
  });
  const add = <AddButton to={`${TERMINALS}/new/editor`}>{t.add}</AddButton>;
  return (
    <Page title={t.title} description={t.description} actions={add}>
      <List
        list={list}
        label={t.title}
        searchHint={t.searchHint}
        rowLink={(row) => `${TERMINALS}/${row.id}/editor`}
        empty={{ description: t.description, action: add }}
        filters={
          <>
            <SelectFilter list={list} name="mode" label={t.fields.mode} labels={t.modes} />
            {isAdmin && <OrganizationFilter list={list} />}
            {isAdmin && <FlagFilter list={list} name="platform" label={common.platform} />}
          </>
        }
        columns={[
          {
            title: t.fields.name,
            sort: 'name',
            render: ({ name }) => name,
            detail: ({ isDefault }) => isDefault && t.fields.isDefault,
          },
          isAdmin && {
            title: t.owner,
            render: ({ organization }) => organization?.name ?? common.platform,
          },
          {
            title: t.fields.gateway,
            render: ({ gateway }) => GATEWAY_NAMES[gateway],
            detail: ({ bank }) => bank?.name,
          },
          {
            title: t.fields.currencies,
            secondary: true,
            render: ({ currencies }) => currencies.join(', '),
          },
          {
            title: t.fields.instalments,
            secondary: true,
            render: ({ instalments }) =>
              [...new Set(instalments.map(({ count }) => count))].join(', ') || '—',
          },
          { title: t.fields.mode, render: ({ mode }) => <ModeBadge mode={mode} /> },
          {
            title: common.status,
            render: ({ active, bank }) => <ActiveBadge active={active && bank?.active !== false} />,
          },
        ]}
      />
      <TryCard />
    </Page>
  );
}
