import { Alert, SimpleGrid } from '@mantine/core';
import { useQuery } from '@tanstack/react-query';
import type { ReactElement } from 'react';
import type { ReconciliationQuery } from '../../../../shared/console/reconciliation/schemas';
import { halvesOf } from '../../../../shared/console/reconciliation/words';
import { id } from '../../../../shared/fields';
import { api, bodyOf, type Schemas } from '../../../api/client';
import { Figures } from '../../../kit/figures';
import { organizationSource } from '../../../kit/inputs/organization-source';
import { Picker } from '../../../kit/inputs/picker';
import { useLanguage, useTexts } from '../../../kit/language';
import { DataTable } from '../../../kit/list/data-table';
import { Page, Section } from '../../../kit/page';
import { QueryResult } from '../../../kit/query-result';
import { useMe } from '../../../kit/session';
import { SheetMenu } from '../../../kit/sheet-menu';
import { StatusBadge } from '../../../kit/status-badge';
import { useFormat } from '../../../kit/use-format';
import { useUrlParams } from '../../../kit/use-url-params';
import { MonthChoice, useMonthChoice } from '../../accounting/statements/month-choice';
import { STATEMENTS } from '../../accounting/statements/parts';
import { statementTexts } from '../../accounting/statements/texts';
import { Amounts } from '../../offer/availability/amounts';
import { reconciliationTexts } from './texts';
import { DiscountNotes } from '../../accounting/statements/discount-notes';

function Result({
  scope,
  result,
}: {
  scope: ReconciliationQuery;
  result: Schemas['Reconciliation'];
}): ReactElement {
  const t = useTexts(reconciliationTexts);
  const { statuses } = useTexts(statementTexts);
  const format = useFormat();
  const halves = halvesOf(result, useLanguage());
  const money = (amount: number): string => format.money(amount, scope.currency);
  const worded = ([label, amount]: [string, number]): [string, string] => [label, money(amount)];
  const amounts = (name: keyof typeof halves): ReactElement => (
    <Amounts
      label={t[name]}
      rows={halves[name].steps.map(worded)}
      total={worded(halves[name].result)}
    />
  );
  const { difference, days } = result;
  return (
    <>
      {difference !== 0 && (
        <Alert color="red" title={t.differs(money(difference))}>
          {t.differsHint}
        </Alert>
      )}
      <SimpleGrid cols={{ base: 1, md: 2 }} spacing="lg">
        <Section title={t.timing} description={t.timingHint}>
          {amounts('timing')}
          <DiscountNotes discounts={result.discounts} currency={scope.currency} />
        </Section>
        <Section
          title={t.settlement}
          description={t.settlementHint}
          actions={difference === 0 && <StatusBadge tone="good">{t.agrees}</StatusBadge>}
        >
          {amounts('settlement')}
        </Section>
      </SimpleGrid>
      {result.statements.length > 0 && (
        <Figures
          items={result.statements.map(({ status, count, total }) => ({
            label: statuses[status],
            value: money(total),
            note: t.statements(count),
            to: `${STATEMENTS}?${new URLSearchParams({ ...scope, status })}`,
          }))}
        />
      )}
      <Section title={t.days} description={days.length === 0 && t.noSales}>
        {days.length > 0 && (
          <DataTable
            label={t.days}
            items={days.map((day) => ({ ...day, id: day.date }))}
            columns={[
              { title: t.day, render: ({ date }) => format.date(date) },
              { title: t.netSales, kind: 'number', render: ({ netSales }) => money(netSales) },
              { title: t.ownMonth, kind: 'number', render: ({ ownMonth }) => money(ownMonth) },
              {
                title: t.otherMonths,
                kind: 'number',
                render: ({ netSales, ownMonth }) => money(netSales - ownMonth),
              },
            ]}
          />
        )}
      </Section>
    </>
  );
}

export function ReconciliationPage(): ReactElement {
  const t = useTexts(reconciliationTexts);
  const words = useTexts(statementTexts);
  const isAdmin = useMe().role === 'admin';
  const [params, setParams] = useUrlParams();
  const choice = useMonthChoice('begun');
  const organizationId = isAdmin ? id.safeParse(params.organizationId).data : undefined;
  const { month, currency } = choice;
  const scope = { month, currency, ...(organizationId && { organizationId }) };
  const query = useQuery({
    queryKey: ['reconciliation', scope],
    queryFn: () => bodyOf(api.GET('/api/v1/reconciliation', { params: { query: scope } })),
  });
  return (
    <Page
      title={t.title}
      description={t.description}
      actions={
        <SheetMenu
          sheets={[
            {
              fileName: `${t.title} ${month} ${currency}`,
              load: (format) =>
                api.GET('/api/v1/reconciliation/export', {
                  params: { query: { ...scope, format } },
                  parseAs: 'blob',
                }),
            },
          ]}
        >
          {t.export}
        </SheetMenu>
      }
    >
      <MonthChoice choice={choice}>
        {isAdmin && (
          <Picker
            label={words.organization}
            placeholder={t.everyone}
            w="18rem"
            clearable
            source={organizationSource}
            value={organizationId ?? null}
            onChange={(value) => setParams({ organizationId: value ?? undefined })}
          />
        )}
      </MonthChoice>
      <QueryResult query={query}>
        {(result) => <Result scope={scope} result={result} />}
      </QueryResult>
    </Page>
  );
}
