import { Group } from '@mantine/core';
import type { ReactElement } from 'react';
import { kindsDecidedBy } from '../../../../shared/console/review-desk/rules';
import { ASSIGNED_TO } from '../../../../shared/console/review-desk/schemas';
import { api, bodyOf } from '../../../api/client';
import { commonTexts } from '../../../kit/common-texts';
import { useTexts } from '../../../kit/language';
import { FlagFilter, SelectFilter } from '../../../kit/list/filters';
import { List } from '../../../kit/list/list';
import { useList } from '../../../kit/list/use-list';
import { Page } from '../../../kit/page';
import { useCan } from '../../../kit/session';
import { StatusBadge } from '../../../kit/status-badge';
import { useFormat } from '../../../kit/use-format';
import { NextButton, useDeskLink } from './next';
import { deskTexts } from './texts';

export function ReviewQueue(): ReactElement {
  const t = useTexts(deskTexts);
  const common = useTexts(commonTexts);
  const format = useFormat();
  const kinds = kindsDecidedBy(useCan());
  const linkTo = useDeskLink();
  const list = useList({
    queryKey: ['review-items'],
    sorts: ['reviewDueAt', 'submittedAt'],
    defaultSort: 'reviewDueAt',
    filters: { kind: kinds, assignedTo: ASSIGNED_TO, overdue: ['true'] },
    load: (query) => bodyOf(api.GET('/api/v1/review-items', { params: { query } })),
  });

  return (
    <Page title={t.title} description={t.description} actions={<NextButton />}>
      <List
        list={list}
        label={t.title}
        searchHint={t.searchHint}
        rowLink={({ id }) => linkTo(id)}
        empty={{ description: t.empty }}
        filters={
          <>
            <SelectFilter
              list={list}
              name="kind"
              label={t.kind}
              labels={Object.fromEntries(kinds.map((kind) => [kind, t.kinds[kind]]))}
            />
            <SelectFilter list={list} name="assignedTo" label={t.assignee} labels={t.assignedTo} />
            <FlagFilter list={list} name="overdue" label={t.overdue} />
          </>
        }
        columns={[
          {
            title: common.name,
            render: ({ name }) => name,
            detail: ({ id, organization }) => organization?.id !== id && organization?.name,
          },
          { title: t.kind, render: ({ kind }) => t.kinds[kind] },
          {
            title: t.submitted,
            sort: 'submittedAt',
            secondary: true,
            render: ({ submittedAt }) => format.instant(submittedAt),
          },
          {
            title: t.deadline,
            sort: 'reviewDueAt',
            render: ({ reviewDueAt, overdue }) => (
              <Group gap={6}>
                {format.instant(reviewDueAt)}
                {overdue && <StatusBadge tone="bad">{t.overdue}</StatusBadge>}
              </Group>
            ),
          },
          { title: t.assignee, render: ({ assignee }) => assignee?.name ?? '—' },
        ]}
      />
    </Page>
  );
}
