import { Stack, Text } from '@mantine/core';
import { useQuery } from '@tanstack/react-query';
import { useId, type ReactElement, type ReactNode } from 'react';
import {
  STATEMENT_SORTS,
  STATEMENT_STATUSES,
} from '../../../../shared/accounting/statements/schemas';
import { id } from '../../../../shared/fields';
import { CURRENCIES } from '../../../../shared/money';
import { api, bodyOf, type Schemas } from '../../../api/client';
import { useTexts } from '../../../kit/language';
import { SelectFilter } from '../../../kit/list/filters';
import { List } from '../../../kit/list/list';
import { useList } from '../../../kit/list/use-list';
import { Page } from '../../../kit/page';
import { useReading, useReadings } from '../../../kit/reading/use-reading';
import { useMe } from '../../../kit/session';
import { SingleAction } from '../../../kit/status-actions';
import { useFormat } from '../../../kit/use-format';
import { OrganizationFilter } from '../../suppliers/organizations/organization-filter';
import { StatementBadge, STATEMENTS } from './parts';
import { statementTexts } from './texts';

function ClosePastMonths({ shown }: { shown: Schemas['StatementItem'][] }): ReactNode {
  const t = useTexts(statementTexts);
  const format = useFormat();
  const visit = useId();
  const due = shown.filter(({ actions }) => actions.includes('close'));
  const readings = useReadings(
    due.map(({ id: statementId, organization, month, currency, total }) => ({
      id: `${visit} ${statementId}`,
      name: `${organization.name} · ${format.month(month)}`,
      version: total,
      facts: { total: format.money(total, currency) },
    })),
    { total: t.payout },
  );
  const expected = due.map((row) => ({ id: row.id, total: row.total }));

  // The action closes the statements of the list's other pages too.
  const expectedSums = useQuery({
    queryKey: ['statements', 'due'],
    queryFn: () => bodyOf(api.GET('/api/v1/statements/due')),
  }).data?.items;
  const sums = expectedSums
    ?.map(({ count, total, currency }) => t.dueSum(count, format.money(total, currency)))
    .join('\n');
  const ofAll = useReading(
    expectedSums && { id: visit, version: JSON.stringify(expectedSums), facts: { sums } },
    { sums: t.toClose },
  );
  if (!ofAll) return null;

  const confirm = (
    <Stack gap="xs">
      {t.closeAll.confirm}
      <Text fw={600} style={{ whiteSpace: 'pre-line' }}>
        {sums || t.noneDue}
      </Text>
    </Stack>
  );
  return (
    <SingleAction
      name={t.title}
      wording={{ ...t.closeAll, confirm }}
      reading={() => [ofAll, ...readings]}
      run={() => api.POST('/api/v1/statements/close', { body: { expected, expectedSums } })}
    />
  );
}

export function StatementList(): ReactElement {
  const t = useTexts(statementTexts);
  const format = useFormat();
  const isAdmin = useMe().role === 'admin';
  const list = useList({
    queryKey: ['statements'],
    sorts: STATEMENT_SORTS,
    defaultSort: '-month',
    filters: {
      status: STATEMENT_STATUSES,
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
      actions={isAdmin && <ClosePastMonths shown={list.items} />}
    >
      <List
        list={list}
        label={t.title}
        searchHint={isAdmin ? t.searchHint : t.bankReference}
        rowLink={(row) => `${STATEMENTS}/${row.id}`}
        empty={{ description: t.none }}
        filters={
          <>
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
            detail: ({ bankReference, isHeld, hasTestPayments }) =>
              [isHeld ? t.held : bankReference, hasTestPayments && t.testPayment]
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
    </Page>
  );
}
