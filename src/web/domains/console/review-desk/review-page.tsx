import { Alert, Paper } from '@mantine/core';
import { IconChecks, IconUser } from '@tabler/icons-react';
import { useQuery } from '@tanstack/react-query';
import { useParams } from '@tanstack/react-router';
import type { ReactElement } from 'react';
import { api, ApiError, bodyOf, type Schemas } from '../../../api/client';
import { EmptyState } from '../../../kit/empty-state';
import { useTexts } from '../../../kit/language';
import { Page } from '../../../kit/page';
import { QueryResult } from '../../../kit/query-result';
import { useMe } from '../../../kit/session';
import { StatusBadge } from '../../../kit/status-badge';
import { useFormat } from '../../../kit/use-format';
import { REVIEWS } from './kinds';
import { NextButton, useDeskLink } from './next';
import { deskTexts } from './texts';

function Item({ item }: { item: Schemas['ReviewItem'] }): ReactElement {
  const t = useTexts(deskTexts);
  const format = useFormat();
  const me = useMe();
  const linkTo = useDeskLink();
  const { id, kind, organization, assignee } = item;
  const Review = REVIEWS[kind];
  const facts = [
    t.kinds[kind],
    organization?.id !== id && organization?.name,
    `${t.deadline}: ${format.instant(item.reviewDueAt)}`,
  ];

  return (
    <Page
      title={item.name}
      badge={item.overdue && <StatusBadge tone="bad">{t.overdue}</StatusBadge>}
      description={facts.filter(Boolean).join(' · ')}
      back={{ to: linkTo(), label: t.title }}
      actions={<NextButton from={id} />}
    >
      {assignee && assignee.id !== me.id && (
        <Alert role="status" color="blue" icon={<IconUser aria-hidden />}>
          {t.withOther(assignee.name)}
        </Alert>
      )}
      <Review item={item} />
    </Page>
  );
}

export function ReviewPage(): ReactElement {
  const t = useTexts(deskTexts);
  const linkTo = useDeskLink();
  const { id }: { id: string } = useParams({ strict: false });
  const query = useQuery({
    queryKey: ['review-items', id],
    queryFn: () => bodyOf(api.GET('/api/v1/review-items/{id}', { params: { path: { id } } })),
  });

  if (query.error instanceof ApiError && query.error.problem?.status === 404) {
    return (
      <Page title={t.title} back={{ to: linkTo(), label: t.title }}>
        <Paper>
          <EmptyState
            icon={IconChecks}
            title={t.gone}
            description={t.goneWhy}
            action={<NextButton from={id} />}
          />
        </Paper>
      </Page>
    );
  }
  return (
    <QueryResult query={query}>
      {(item) => <Item key={item.id + item.kind} item={item} />}
    </QueryResult>
  );
}
