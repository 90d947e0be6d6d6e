import { Alert, Anchor, Group, Stack, Text } from '@mantine/core';
import { useQuery } from '@tanstack/react-query';
import { useNavigate } from '@tanstack/react-router';
import { friendlyFormatIBAN } from 'ibantools';
import { type ReactElement, type ReactNode, useId } from 'react';
import { OBSTACLES } from '../../../../shared/accounting/payouts/enums';
import { CANDIDATE_SORTS, type RunScope } from '../../../../shared/accounting/payouts/schemas';
import { CURRENCIES } from '../../../../shared/money';
import { api, bodyOf, type Schemas } from '../../../api/client';
import { commonTexts } from '../../../kit/common-texts';
import { Figures } from '../../../kit/figures';
import { useTexts } from '../../../kit/language';
import { SelectFilter } from '../../../kit/list/filters';
import { List } from '../../../kit/list/list';
import { useList } from '../../../kit/list/use-list';
import { PathLink } from '../../../kit/path-link';
import { QueryResult } from '../../../kit/query-result';
import { useReading } from '../../../kit/reading/use-reading';
import { SingleAction } from '../../../kit/status-actions';
import { StatusBadge } from '../../../kit/status-badge';
import { useFormat } from '../../../kit/use-format';
import { CloseMonths } from '../statements/close-months';
import { MonthChoice, useMonthChoice } from '../statements/month-choice';
import { PAYOUTS, STATEMENTS } from '../statements/parts';
import { useStatementCounts } from '../statements/use-statement-counts';
import { IbanNotes, PayoutsPage } from './parts';
import { payoutTexts } from './texts';

type Preview = Schemas['PayoutRunPreview'];

function openIn({ leftOut }: Preview): number {
  return leftOut.find(({ obstacle }) => obstacle === 'NOT_CLOSED')?.count ?? 0;
}

function MakeRun({ scope, preview }: { scope: RunScope; preview: Preview }): ReactElement {
  const t = useTexts(payoutTexts);
  const format = useFormat();
  const navigate = useNavigate();
  const { count } = preview.ready;
  const total = format.money(preview.ready.total, scope.currency);
  const open = openIn(preview);
  const reading = useReading(
    { id: useId(), version: `${count} ${total}`, facts: { count, total } },
    { count: t.rows, total: t.total },
  );

  async function make(): Promise<void> {
    const body = { ...scope, expected: preview.ready };
    const { id } = await bodyOf(api.POST('/api/v1/payout-runs', { body }));
    await navigate({ to: `${PAYOUTS}/${id}` });
  }

  const confirm = (
    <Stack gap="xs">
      {t.makeConfirm(count, total)}
      {open > 0 && <Text fw={600}>{t.stillOpen(open)}</Text>}
    </Stack>
  );
  return (
    <SingleAction
      primary={open === 0}
      name={`${format.month(scope.month)} · ${scope.currency}`}
      wording={{ ...t.makeRun, confirm }}
      reading={reading}
      run={make}
    />
  );
}

function Tallies({ scope, preview }: { scope: RunScope; preview: Preview }): ReactElement {
  const t = useTexts(payoutTexts);
  const format = useFormat();
  const groups = [{ ...preview.ready, obstacle: 'NONE' as const }, ...preview.leftOut];
  return (
    <Figures
      items={groups.map(({ obstacle, count, total }) => ({
        label: obstacle === 'NONE' ? t.ready : t.obstacles[obstacle],
        value: format.money(total, scope.currency),
        note: t.statementCount(count),
        to: `${PAYOUTS}/month?${new URLSearchParams({ ...scope, obstacle })}`,
      }))}
    />
  );
}

/** A run is in one currency, so the others are easily forgotten. */
function OtherCurrencies({ scope }: { scope: RunScope }): ReactNode {
  const t = useTexts(payoutTexts);
  const toClose = useStatementCounts({ due: 'CLOSE' });
  const toPay = useStatementCounts({ due: 'PAY' });
  const others = CURRENCIES.filter(
    (each) => each !== scope.currency && (toClose.has(each) || toPay.has(each)),
  );
  if (others.length === 0) return null;
  return (
    <Alert color="blue" role="note">
      <Group gap="xs">
        {t.otherCurrencies}
        {others.map((currency) => (
          <Anchor
            key={currency}
            component={PathLink}
            to={`${PAYOUTS}/month?${new URLSearchParams({ ...scope, currency })}`}
            inherit
            underline="always"
            c="inherit"
          >
            {currency}
          </Anchor>
        ))}
      </Group>
    </Alert>
  );
}

function Candidates({ scope }: { scope: RunScope }): ReactElement {
  const t = useTexts(payoutTexts);
  const format = useFormat();
  const common = useTexts(commonTexts);
  const list = useList({
    queryKey: ['payout-runs', 'candidates', scope],
    sorts: CANDIDATE_SORTS,
    defaultSort: 'organization',
    filters: { obstacle: ['NONE', ...OBSTACLES] },
    load: (query) =>
      bodyOf(
        api.GET('/api/v1/payout-runs/candidates', { params: { query: { ...query, ...scope } } }),
      ),
  });
  const labels = { NONE: t.ready, ...t.obstacles };
  return (
    <List
      list={list}
      label={t.upTo(format.month(scope.month))}
      totals={{ figures: ['total'] }}
      searchHint={t.organization}
      rowLink={({ id }) => `${STATEMENTS}/${id}`}
      empty={{ description: t.noCandidates }}
      filters={<SelectFilter list={list} name="obstacle" label={common.status} labels={labels} />}
      columns={[
        {
          title: t.organization,
          sort: 'organization',
          render: ({ organization }) => organization.name,
          detail: ({ month }) => format.month(month),
        },
        {
          title: 'IBAN',
          render: ({ iban }) => friendlyFormatIBAN(iban ?? '') || '—',
          detail: ({ failedLastTime, hasPendingChange }) => (
            <IbanNotes hasFailed={failedLastTime} notes={[hasPendingChange && t.changeWaits]} />
          ),
        },
        {
          title: common.status,
          render: ({ obstacle }) => (
            <StatusBadge tone={obstacle ? 'waiting' : 'good'}>
              {labels[obstacle ?? 'NONE']}
            </StatusBadge>
          ),
        },
        {
          title: t.total,
          sort: 'total',
          kind: 'number',
          render: ({ total, currency }) => format.money(total, currency),
        },
      ]}
    />
  );
}

export function MonthPage(): ReactElement {
  const choice = useMonthChoice('past');
  const scope = { month: choice.month, currency: choice.currency };
  const query = useQuery({
    queryKey: ['payout-runs', 'preview', scope],
    queryFn: () => bodyOf(api.GET('/api/v1/payout-runs/preview', { params: { query: scope } })),
  });
  const preview = query.data;
  return (
    <PayoutsPage tab="month">
      <Group justify="space-between" align="flex-end">
        <MonthChoice choice={choice} />
        {preview && (
          // What the admin has read starts afresh with another month, and once the month is closed.
          <Group gap="xs" key={`${scope.month} ${scope.currency} ${openIn(preview) > 0}`}>
            {openIn(preview) > 0 && <CloseMonths upTo={scope.month} />}
            {preview.ready.count > 0 && <MakeRun scope={scope} preview={preview} />}
          </Group>
        )}
      </Group>
      <QueryResult query={query}>{(data) => <Tallies scope={scope} preview={data} />}</QueryResult>
      <OtherCurrencies scope={scope} />
      <Candidates scope={scope} />
    </PayoutsPage>
  );
}
