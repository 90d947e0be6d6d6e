import type { ReactElement } from 'react';
import { ACCOUNT_SORTS, HOLDER_KINDS } from '../../../../shared/channels/agent-accounts/schemas';
import { ACCOUNT_WORDS } from '../../../../shared/channels/agent-accounts/words';
import { id } from '../../../../shared/fields';
import { CURRENCIES } from '../../../../shared/money';
import { api, bodyOf, type Schemas } from '../../../api/client';
import { commonTexts } from '../../../kit/common-texts';
import { useTexts } from '../../../kit/language';
import { SelectFilter } from '../../../kit/list/filters';
import { List } from '../../../kit/list/list';
import { useList } from '../../../kit/list/use-list';
import { Page } from '../../../kit/page';
import { useMe } from '../../../kit/session';
import { StatusBadge } from '../../../kit/status-badge';
import { useFormat } from '../../../kit/use-format';
import { OrganizationFilter } from '../../suppliers/organizations/organization-filter';
import { AgentsTabs, useOwes } from './parts';
import { accountTexts } from './texts';

type Row = Schemas['AgentAccountBalance'] & { holderId: string };

export function AccountList(): ReactElement {
  const t = useTexts(accountTexts);
  const words = useTexts(ACCOUNT_WORDS);
  const common = useTexts(commonTexts);
  const format = useFormat();
  const owes = useOwes();
  const isAdmin = useMe().role === 'admin';
  const list = useList({
    queryKey: ['agent-accounts'],
    sorts: ACCOUNT_SORTS,
    defaultSort: '-amount',
    filters: { kind: HOLDER_KINDS, currency: CURRENCIES, organizationId: id },
    async load(query): Promise<{ items: Row[]; total: number }> {
      const page = await bodyOf(api.GET('/api/v1/agent-accounts', { params: { query } }));
      // A holder has a row for each currency. The page stays the same object, which knows its address.
      const items = page.items.map((row): Row => ({
        ...row,
        id: row.id + row.currency,
        holderId: row.id,
      }));
      return Object.assign(page, { items });
    },
  });
  return (
    <Page title={t.title} description={t.description}>
      <AgentsTabs current="accounts" />
      <List
        list={list}
        label={t.title}
        totals={{ figures: ['owed', 'owing', 'total'] }}
        searchHint={common.name}
        rowLink={({ holderId, currency }) => `/agents/accounts/${holderId}?currency=${currency}`}
        empty={{ description: t.none }}
        filters={
          <>
            <SelectFilter list={list} name="kind" label={t.kind} labels={words.holders} />
            <SelectFilter
              list={list}
              name="currency"
              label={common.currency}
              labels={Object.fromEntries(CURRENCIES.map((code) => [code, code]))}
            />
            {isAdmin && <OrganizationFilter list={list} />}
          </>
        }
        columns={[
          {
            title: common.name,
            sort: 'name',
            render: ({ name }) => name,
            detail: ({ kind, organization }) =>
              [words.holders[kind], isAdmin && organization.name].filter(Boolean).join(' · '),
          },
          {
            title: t.confirmedMonth,
            render: ({ confirmedMonth }) => (confirmedMonth ? format.month(confirmedMonth) : '—'),
            detail: ({ openDisputes }) =>
              openDisputes > 0 && (
                <StatusBadge tone="waiting">{t.openDisputes(openDisputes)}</StatusBadge>
              ),
          },
          {
            title: words.balance,
            sort: 'amount',
            kind: 'number',
            render: ({ amount, currency }) => format.money(amount, currency),
            detail: (row) => row.amount < 0 && owes(row, row.amount, row.currency),
          },
        ]}
      />
    </Page>
  );
}
