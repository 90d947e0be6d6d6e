import type { ReactElement } from 'react';
import { RUN_SORTS } from '../../../../shared/accounting/payouts/schemas';
import { payoutRunStates } from '../../../../shared/accounting/payouts/states';
import { CURRENCIES } from '../../../../shared/money';
import { api, bodyOf } from '../../../api/client';
import { AddButton } from '../../../kit/add-button';
import { commonTexts } from '../../../kit/common-texts';
import { useTexts } from '../../../kit/language';
import { SelectFilter } from '../../../kit/list/filters';
import { List } from '../../../kit/list/list';
import { useList } from '../../../kit/list/use-list';
import { useFormat } from '../../../kit/use-format';
import { PAYOUTS } from '../statements/parts';
import { PayoutsPage, RunBadge } from './parts';
import { payoutTexts } from './texts';

export function RunList(): ReactElement {
  const t = useTexts(payoutTexts);
  const common = useTexts(commonTexts);
  const format = useFormat();
  const list = useList({
    queryKey: ['payout-runs'],
    sorts: RUN_SORTS,
    defaultSort: '-createdAt',
    filters: { status: payoutRunStates.statuses, currency: CURRENCIES },
    load: (query) => bodyOf(api.GET('/api/v1/payout-runs', { params: { query } })),
  });
  const add = <AddButton to={`${PAYOUTS}/month`}>{t.tabs.month}</AddButton>;
  return (
    <PayoutsPage tab="runs" actions={add}>
      <List
        list={list}
        label={t.title}
        totals={{ figures: ['total'] }}
        searchHint={t.reference}
        rowLink={({ id }) => `${PAYOUTS}/${id}`}
        empty={{ description: t.none, action: add }}
        imports="payouts"
        filters={
          <>
            <SelectFilter list={list} name="status" label={common.status} labels={t.statuses} />
            <SelectFilter
              list={list}
              name="currency"
              label={common.currency}
              labels={Object.fromEntries(CURRENCIES.map((code) => [code, code]))}
            />
          </>
        }
        columns={[
          {
            title: t.run,
            sort: 'month',
            render: ({ month, currency }) => `${format.month(month)} · ${currency}`,
            detail: ({ reference }) => reference,
          },
          { title: common.status, render: ({ status }) => <RunBadge status={status} /> },
          {
            title: t.madeAt,
            sort: 'createdAt',
            render: ({ createdAt }) => format.instant(createdAt),
            detail: ({ authorName }) => authorName,
          },
          { title: t.approvedBy, secondary: true, render: ({ approverName }) => approverName },
          {
            title: t.total,
            kind: 'number',
            render: ({ total, currency }) => format.money(total, currency),
            detail: ({ rows }) => t.rowCount(rows),
          },
        ]}
      />
    </PayoutsPage>
  );
}
