import { Anchor } from '@mantine/core';
import type { ReactElement } from 'react';
import { PAYMENT_METHODS } from '../../../../shared/accounting/ledger/schemas';
import {
  TRANSACTION_KINDS,
  TRANSACTION_SORTS,
  TRANSACTION_STATUSES,
} from '../../../../shared/payments/transactions/schemas';
import { id, localDate } from '../../../../shared/fields';
import { api, bodyOf } from '../../../api/client';
import { commonTexts } from '../../../kit/common-texts';
import { FormDrawer } from '../../../kit/form/form-drawer';
import { useDrawer } from '../../../kit/form/use-drawer';
import { useTexts } from '../../../kit/language';
import { DateFilter, FlagFilter, MoreFilters, SelectFilter } from '../../../kit/list/filters';
import { List } from '../../../kit/list/list';
import { useList } from '../../../kit/list/use-list';
import { Page } from '../../../kit/page';
import { PathLink } from '../../../kit/path-link';
import { useMe } from '../../../kit/session';
import { useFormat } from '../../../kit/use-format';
import { OrganizationFilter } from '../../suppliers/organizations/organization-filter';
import { transactionTexts } from './texts';
import { TransactionBadge, TransactionView, useCardSummary } from './transaction-parts';

export function TransactionList(): ReactElement {
  const t = useTexts(transactionTexts);
  const common = useTexts(commonTexts);
  const format = useFormat();
  const summaryOf = useCardSummary();
  const drawer = useDrawer('transaction');
  const isAdmin = useMe().role === 'admin';
  const list = useList({
    queryKey: ['transactions'],
    sorts: TRANSACTION_SORTS,
    defaultSort: '-createdAt',
    filters: {
      kind: TRANSACTION_KINDS,
      status: TRANSACTION_STATUSES,
      method: PAYMENT_METHODS,
      isTask: ['true'],
      awaitsReversal: ['true'],
      organizationId: id,
      from: localDate,
      to: localDate,
    },
    load: (query) => bodyOf(api.GET('/api/v1/transactions', { params: { query } })),
  });
  return (
    <Page title={t.title} description={t.description}>
      <List
        list={list}
        label={t.title}
        totals={{
          figures: ['received', 'refunded', 'net'],
          rare: ['refunding'],
          note: t.totalsNote,
        }}
        bulk={{
          nameOf: ({ reservation, createdAt }) =>
            `${reservation.reference} · ${format.instant(createdAt)}`,
        }}
        searchHint={t.searchHint}
        rowLink={(row) => drawer.linkTo(row.id)}
        empty={{ description: t.description }}
        filters={
          <>
            <SelectFilter list={list} name="kind" label={t.kind} labels={t.kinds} />
            <SelectFilter list={list} name="status" label={common.status} labels={t.statuses} />
            <FlagFilter list={list} name="isTask" label={t.isTask} />
            <MoreFilters
              list={list}
              names={['method', 'from', 'to', 'organizationId', 'awaitsReversal']}
            >
              <SelectFilter list={list} name="method" label={t.method} labels={t.methods} />
              <DateFilter list={list} name="from" label={t.from} />
              <DateFilter list={list} name="to" label={t.to} />
              {isAdmin && <OrganizationFilter list={list} />}
              <FlagFilter list={list} name="awaitsReversal" label={t.awaitsReversal} />
            </MoreFilters>
          </>
        }
        columns={[
          {
            title: t.when,
            sort: 'createdAt',
            render: ({ createdAt }) => format.instant(createdAt),
            detail: ({ organization }) => isAdmin && organization.name,
          },
          {
            title: t.reservation,
            render: ({ reservation }) => (
              <Anchor component={PathLink} to={`/reservations/${reservation.id}`}>
                {reservation.reference}
              </Anchor>
            ),
            detail: ({ reservation }) => reservation.name,
          },
          {
            title: t.kind,
            render: ({ kind, method }) => `${t.kinds[kind]} · ${t.methods[method]}`,
            detail: summaryOf,
          },
          {
            title: common.status,
            render: (row) => <TransactionBadge {...row} />,
            detail: ({ card }) => card?.problem && t.problems[card.problem],
          },
          {
            title: common.amount,
            sort: 'amount',
            kind: 'number',
            render: ({ kind, amount, currency }) =>
              format.money(kind === 'REFUND' ? -amount : amount, currency),
          },
        ]}
      />
      <FormDrawer drawer={drawer} title={common.details}>
        {drawer.value && <TransactionView id={drawer.value} />}
      </FormDrawer>
    </Page>
  );
}
