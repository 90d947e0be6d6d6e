import { Button } from '@mantine/core';
import type { ReactElement, ReactNode } from 'react';
import { ACCOUNT_WORDS, detailsOf } from '../../../../shared/channels/agent-accounts/words';
import { api, bodyOf, type Schemas } from '../../../api/client';
import { commonTexts } from '../../../kit/common-texts';
import { FormDrawer } from '../../../kit/form/form-drawer';
import { useDrawer } from '../../../kit/form/use-drawer';
import { useLanguage, useTexts } from '../../../kit/language';
import { List } from '../../../kit/list/list';
import { useList } from '../../../kit/list/use-list';
import { useCan } from '../../../kit/session';
import { StatusBadge } from '../../../kit/status-badge';
import { useFormat } from '../../../kit/use-format';
import { DisputeForm, ReverseForm } from './entry-forms';
import { LineName, type Shown, useIsAgent } from './parts';
import { accountTexts } from './texts';

/** A statement's lines are read again whenever its `version` changes. */
export function Lines({
  account: { id },
  currency,
  statement,
}: Shown & { statement?: Pick<Schemas['AgentStatement'], 'month' | 'version'> }): ReactElement {
  const t = useTexts(accountTexts);
  const words = useTexts(ACCOUNT_WORDS);
  const common = useTexts(commonTexts);
  const language = useLanguage();
  const format = useFormat();
  const isAgent = useIsAgent();
  const canReverse = useCan()('update', 'AgentAccount');
  const panel = useDrawer('line');
  const month = statement?.month;
  const list = useList({
    queryKey: ['agent-accounts', id, 'lines', currency, month, statement?.version],
    sorts: ['date'],
    defaultSort: month ? 'date' : '-date',
    load: (query) =>
      bodyOf(
        api.GET('/api/v1/agent-accounts/{id}/lines', {
          params: { path: { id }, query: { ...query, currency, month } },
        }),
      ),
  });
  const chosen = list.items.find((line) => String(line.id) === panel.value);
  const action = isAgent ? t.dispute.title : t.reverse.title;

  function actionOn(line: Schemas['AgentAccountLine']): ReactNode {
    const isReversible = line.entryId !== null && line.kind !== 'REVERSAL' && !line.isReversed;
    if (isAgent ? line.isConfirmed || line.isDisputed : !canReverse || !isReversible) return null;
    return (
      <Button variant="subtle" size="xs" onClick={() => panel.open(String(line.id))}>
        {action}
      </Button>
    );
  }

  return (
    <>
      <List
        list={list}
        label={t.views.lines}
        totals={{ figures: ['total'] }}
        searchHint={t.searchHint}
        empty={{ description: month ? t.statement.empty : t.nothingYet }}
        columns={[
          {
            title: t.line,
            render: (line) => (
              <>
                <LineName {...line} />{' '}
                {line.isDisputed && <StatusBadge tone="waiting">{words.disputed}</StatusBadge>}
                {line.isReversed && <StatusBadge tone="neutral">{t.reversed}</StatusBadge>}
              </>
            ),
            detail: (line) =>
              [detailsOf(line, language), line.authorName].filter(Boolean).join(' · '),
          },
          { title: common.date, sort: 'date', render: ({ date }) => format.date(date) },
          {
            title: common.amount,
            kind: 'number',
            render: ({ amount }) => format.money(amount, currency),
          },
          {
            title: words.balance,
            kind: 'number',
            render: ({ runningBalance }) => format.money(runningBalance, currency),
          },
          { title: common.actions, kind: 'actions', render: actionOn },
        ]}
      />
      <FormDrawer drawer={panel} title={action} size="md">
        {chosen &&
          (isAgent ? <DisputeForm id={id} line={chosen} /> : <ReverseForm line={chosen} />)}
      </FormDrawer>
    </>
  );
}

export function OpenItems({ account: { id }, currency }: Shown): ReactElement {
  const t = useTexts(accountTexts);
  const common = useTexts(commonTexts);
  const language = useLanguage();
  const format = useFormat();
  const list = useList({
    queryKey: ['agent-accounts', id, 'open-items', currency],
    sorts: ['date'],
    defaultSort: 'date',
    load: (query) =>
      bodyOf(
        api.GET('/api/v1/agent-accounts/{id}/open-items', {
          params: { path: { id }, query: { ...query, currency } },
        }),
      ),
  });
  return (
    <List
      list={list}
      label={t.views.open}
      totals={{ figures: ['owed', 'owing', 'total'] }}
      searchHint={t.searchHint}
      empty={{ description: t.allSettled }}
      columns={[
        {
          title: t.line,
          render: (item) => <LineName {...item} />,
          detail: (item) => detailsOf(item, language),
        },
        { title: common.date, sort: 'date', render: ({ date }) => format.date(date) },
        { title: t.total, kind: 'number', render: ({ total }) => format.money(total, currency) },
        {
          title: t.unsettled,
          kind: 'number',
          render: ({ balance }) => format.money(balance, currency),
        },
      ]}
    />
  );
}
