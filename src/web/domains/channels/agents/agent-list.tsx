import type { ReactElement } from 'react';
import { AGENT_SORTS } from '../../../../shared/channels/agents/schemas';
import { id } from '../../../../shared/fields';
import { api, bodyOf } from '../../../api/client';
import { AddButton } from '../../../kit/add-button';
import { commonTexts } from '../../../kit/common-texts';
import { useTexts } from '../../../kit/language';
import { PickerFilter, SelectFilter } from '../../../kit/list/filters';
import { List } from '../../../kit/list/list';
import { useList } from '../../../kit/list/use-list';
import { Page } from '../../../kit/page';
import { useCan, useMe } from '../../../kit/session';
import { useFormat } from '../../../kit/use-format';
import { productSource } from '../../offer/products/queries';
import { ActiveBadge } from '../../payments/banks/parts';
import { OrganizationFilter } from '../../suppliers/organizations/organization-filter';
import { AgentsTabs } from '../agent-accounts/parts';
import { termsTexts } from '../selling-terms/texts';
import { agentTexts } from './texts';
import { useLimitsText } from './wording';

export function AgentList(): ReactElement {
  const t = useTexts(agentTexts);
  const terms = useTexts(termsTexts);
  const common = useTexts(commonTexts);
  const format = useFormat();
  const limitsText = useLimitsText();
  const isAdmin = useMe().role === 'admin';
  const list = useList({
    queryKey: ['agents'],
    sorts: AGENT_SORTS,
    defaultSort: 'name',
    filters: { active: ['true', 'false'], productId: id, organizationId: id },
    load: (query) => bodyOf(api.GET('/api/v1/agents', { params: { query } })),
  });
  const add = useCan()('create', 'Agent') && <AddButton to="/agents/new">{t.add}</AddButton>;
  return (
    <Page title={t.title} description={t.description} actions={add}>
      <AgentsTabs current="agents" />
      <List
        list={list}
        label={t.title}
        searchHint={t.searchHint}
        imports="agents"
        rowLink={(row) => `/agents/${row.id}`}
        empty={{ description: t.none, action: add }}
        filters={
          <>
            <SelectFilter list={list} name="active" label={common.status} labels={t.statuses} />
            <PickerFilter
              list={list}
              name="productId"
              label={terms.rates.product}
              source={productSource}
            />
            {isAdmin && <OrganizationFilter list={list} />}
          </>
        }
        columns={[
          {
            title: t.fields.name,
            sort: 'name',
            render: ({ name }) => name,
            detail: (row) => (isAdmin ? row.organization.name : row.legalTitle),
          },
          {
            title: t.fields.contactName,
            secondary: true,
            render: ({ contactName, email }) => contactName ?? email,
            detail: ({ phone }) => phone,
          },
          {
            title: terms.fields.products,
            secondary: true,
            render: ({ productIds }) => productIds?.length ?? terms.allProducts,
          },
          {
            title: terms.fields.commissionRate,
            kind: 'number',
            sort: 'commissionRate',
            render: ({ commissionRate }) => format.percent(commissionRate),
          },
          {
            title: t.fields.creditLimits,
            kind: 'number',
            render: ({ creditLimits }) => limitsText(creditLimits),
          },
          { title: common.status, render: ({ active }) => <ActiveBadge active={active} /> },
        ]}
      />
    </Page>
  );
}
