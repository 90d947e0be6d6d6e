import { Alert, Anchor, Checkbox, Group, Paper, Text } from '@mantine/core';
import { useMutation, useQuery, useQueryClient } from '@tanstack/react-query';
import { type ReactElement, useState } from 'react';
import { ACCOUNT_WORDS } from '../../../../shared/channels/agent-accounts/words';
import { api, bodyOf, type Schemas } from '../../../api/client';
import { BusyButton } from '../../../kit/busy-button';
import { commonTexts } from '../../../kit/common-texts';
import { DownloadButton } from '../../../kit/download-button';
import { useDrawer } from '../../../kit/form/use-drawer';
import { useTexts } from '../../../kit/language';
import { PagedTable } from '../../../kit/list/paged-table';
import { notify } from '../../../kit/notify';
import { Facts, Section } from '../../../kit/page';
import { PathLink } from '../../../kit/path-link';
import { QueryResult } from '../../../kit/query-result';
import { StatusBadge, type Tone } from '../../../kit/status-badge';
import { useFormat } from '../../../kit/use-format';
import { Lines } from './lines';
import { type Shown, useIsAgent } from './parts';
import { accountTexts } from './texts';

type Statement = Schemas['AgentStatement'];

const SUMS = ['opening', 'debits', 'credits', 'closing'] as const;
const TONES: Record<Statement['status'], Tone> = {
  RUNNING: 'info',
  ENDED: 'neutral',
  DISPUTED: 'waiting',
  CONFIRMED: 'good',
};

function Status({ status }: Statement): ReactElement {
  return <StatusBadge tone={TONES[status]}>{useTexts(ACCOUNT_WORDS).statuses[status]}</StatusBadge>;
}

/** Confirms the statement as it was first shown. If it changes, the agent must say that they have read it again. */
function Confirmation({ id, statement }: { id: string; statement: Statement }): ReactElement {
  const t = useTexts(accountTexts).statement;
  const { closing } = useTexts(ACCOUNT_WORDS);
  const format = useFormat();
  const queryClient = useQueryClient();
  const [read, setRead] = useState(statement);
  const { month, currency, version } = read;
  const hasChanged = statement.version !== version;
  const confirm = useMutation({
    mutationFn: () =>
      api.POST('/api/v1/agent-accounts/{id}/statements/{month}/confirm', {
        params: { path: { id, month } },
        body: { currency, version },
      }),
    onSuccess: () => notify.success(t.done),
    onError: notify.failed,
    onSettled: () => queryClient.invalidateQueries({ queryKey: ['agent-accounts', id] }),
  });
  return (
    <>
      {hasChanged && (
        <Alert color="yellow" title={t.changed}>
          {closing}: {format.money(read.closing, currency)} →{' '}
          {format.money(statement.closing, currency)}
          <Checkbox
            mt="xs"
            label={t.readAgain}
            checked={false}
            onChange={() => setRead(statement)}
          />
        </Alert>
      )}
      <Text c="dimmed">{t.hint}</Text>
      <BusyButton
        disabled={hasChanged}
        loading={confirm.isPending}
        onClick={() => confirm.mutate()}
      >
        {t.confirm}
      </BusyButton>
    </>
  );
}

function StatementView({ statement, ...shown }: Shown & { statement: Statement }): ReactElement {
  const words = useTexts(ACCOUNT_WORDS);
  const common = useTexts(commonTexts);
  const format = useFormat();
  const isAgent = useIsAgent();
  const { id, name } = shown.account;
  const { month, currency, confirmedBy, confirmedAt } = statement;
  const params = { path: { id, month }, query: { currency } };
  const fileName = `${name} ${month} ${currency}`;
  return (
    <>
      <Section title={format.month(month)} description={words.sign}>
        <Facts
          items={[
            ...SUMS.map((sum) => ({
              label: words[sum],
              value: format.money(statement[sum], currency),
            })),
            { label: common.status, value: <Status {...statement} /> },
            confirmedAt !== null && {
              label: words.confirmedBy,
              value: `${confirmedBy} · ${format.instant(confirmedAt)}`,
            },
          ]}
        />
        <Group gap="xs">
          <DownloadButton
            fileName={`${fileName}.pdf`}
            load={() =>
              api.GET('/api/v1/agent-accounts/{id}/statements/{month}/pdf', {
                params,
                parseAs: 'blob',
              })
            }
          >
            PDF
          </DownloadButton>
          <DownloadButton
            fileName={`${fileName}.xlsx`}
            load={() =>
              api.GET('/api/v1/agent-accounts/{id}/statements/{month}/export', {
                params,
                parseAs: 'blob',
              })
            }
          >
            XLSX
          </DownloadButton>
        </Group>
        {isAgent && statement.status === 'ENDED' && <Confirmation id={id} statement={statement} />}
      </Section>
      <Lines {...shown} statement={statement} />
    </>
  );
}

export function Statements(shown: Shown): ReactElement {
  const t = useTexts(accountTexts);
  const words = useTexts(ACCOUNT_WORDS);
  const common = useTexts(commonTexts);
  const format = useFormat();
  const month = useDrawer('month');
  const { account, currency } = shown;
  const params = { path: { id: account.id }, query: { currency } };
  const query = useQuery({
    queryKey: ['agent-accounts', account.id, 'statements', currency],
    queryFn: () => bodyOf(api.GET('/api/v1/agent-accounts/{id}/statements', { params })),
  });
  return (
    <QueryResult query={query}>
      {({ items }) => {
        const statement = items.find((each) => each.month === month.value);
        if (statement)
          return (
            <>
              <Anchor component={PathLink} to={month.linkTo('')}>
                ← {t.statement.all}
              </Anchor>
              <StatementView key={statement.month} {...shown} statement={statement} />
            </>
          );
        return (
          <Paper>
            <PagedTable
              name="agent-statements"
              label={t.views.statements}
              items={items.map((each) => ({ ...each, id: each.month }))}
              rowLink={({ id }) => month.linkTo(id)}
              columns={[
                { title: words.month, render: ({ id }) => format.month(id) },
                { title: common.status, render: (each) => <Status {...each} /> },
                ...SUMS.map((sum) => ({
                  title: words[sum],
                  kind: 'number' as const,
                  secondary: sum !== 'closing',
                  render: (each: Statement) => format.money(each[sum], currency),
                })),
              ]}
            />
          </Paper>
        );
      }}
    </QueryResult>
  );
}
