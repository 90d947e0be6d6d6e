import { Button } from '@mantine/core';
import type { ReactElement } from 'react';
import {
  STATEMENT_SORTS,
  STATEMENT_STATUSES,
} from '../../../../shared/accounting/statements/schemas';
import { month as aMonth } from '../../../../shared/fields';
import { id } from '../../../../shared/fields';
import { CURRENCIES } from '../../../../shared/money';
import { api, bodyOf } from '../../../api/client';
import { FormDrawer } from '../../../kit/form/form-drawer';
import { useDrawer } from '../../../kit/form/use-drawer';
import { useTexts } from '../../../kit/language';
import { SelectFilter } from '../../../kit/list/filters';
import { List } from '../../../kit/list/list';
import { useList } from '../../../kit/list/use-list';
import { Page } from '../../../kit/page';
import { useCan, useMe } from '../../../kit/session';
import { useFormat } from '../../../kit/use-format';
import { OrganizationFilter } from '../../suppliers/organizations/organization-filter';
import { AdjustmentForm } from './adjustment-form';
import { CloseMonths } from './close-months';
import { useMonths } from './month-choice';
import { StatementBadge, STATEMENTS } from './parts';
import { statementTexts } from './texts';

export function StatementList(): ReactElement {
  const t = useTexts(statementTexts);
  const format = useFormat();
  const isAdmin = useMe().role === 'admin';
  const mayEdit = useCan()('update', 'Statement');
  const drawer = useDrawer('adjust');
  const months = useMonths();
  const list = useList({
    queryKey: ['statements'],
    sorts: STATEMENT_SORTS,
    defaultSort: '-month',
    filters: {
      status: STATEMENT_STATUSES,
      month: aMonth,
      currency: CURRENCIES,
      due: ['CLOSE', 'PAY'],
      organizationId: id,
    },
    load: (query) => bodyOf(api.GET('/api/v1/statements', { params: { query } })),
  });
  return (
    <Page
      title={t.title}
      description={t.description}
      actions={
        mayEdit && (
          <>
            <Button variant="default" onClick={() => drawer.open('new')}>
              {t.adjust.label}
            </Button>
            <CloseMonths shown={list.items} />
          </>
        )
      }
    >
      <List
        list={list}
        label={t.title}
        totals={{ figures: ['total'], rare: ['carried'], note: t.totalsNote }}
        bulk={{
          nameOf: ({ organization, month, currency }) =>
            `${organization.name} · ${format.month(month)} · ${currency}`,
        }}
        searchHint={isAdmin ? t.searchHint : t.bankReference}
        rowLink={(row) => `${STATEMENTS}/${row.id}`}
        empty={{ description: t.none }}
        filters={
          <>
            <SelectFilter
              list={list}
              name="month"
              label={t.month}
              labels={Object.fromEntries(months.map((each) => [each, format.month(each)]))}
            />
            <SelectFilter list={list} name="status" label={t.status} labels={t.statuses} />
            <SelectFilter
              list={list}
              name="currency"
              label={t.currency}
              labels={Object.fromEntries(CURRENCIES.map((code) => [code, code]))}
            />
            {isAdmin && <SelectFilter list={list} name="due" label={t.due} labels={t.dues} />}
            {isAdmin && <OrganizationFilter list={list} />}
          </>
        }
        columns={[
          {
            title: t.month,
            sort: 'month',
            render: ({ month, currency }) => `${format.month(month)} · ${currency}`,
          },
          isAdmin && {
            title: t.organization,
            sort: 'organization',
            render: ({ organization }) => organization.name,
          },
          {
            title: t.status,
            render: ({ status }) => <StatementBadge status={status} />,
            detail: ({ bankReference, isHeld, hasTestPayments, obstacle }) =>
              [
                isHeld ? t.held : bankReference,
                hasTestPayments && t.testPayment,
                (obstacle === 'NO_IBAN' || obstacle === 'IN_RUN') && t.obstacles[obstacle],
              ]
                .filter(Boolean)
                .join(' · '),
          },
          {
            title: t.payout,
            kind: 'number',
            render: ({ total, currency }) => format.money(total, currency),
            detail: ({ total }) => total < 0 && t.owedToPlatform,
          },
        ]}
      />
      <FormDrawer drawer={drawer} title={t.adjust.label} size="md">
        <AdjustmentForm />
      </FormDrawer>
    </Page>
  );
}
