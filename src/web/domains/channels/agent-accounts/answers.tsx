import { Anchor, Group, Text } from '@mantine/core';
import { useMutation, useQuery, useQueryClient } from '@tanstack/react-query';
import type { ReactElement, ReactNode } from 'react';
import { MINUTE } from '../../../../shared/dates';
import { api, bodyOf, type Schemas } from '../../../api/client';
import { BusyButton } from '../../../kit/busy-button';
import { LoadFailure } from '../../../kit/empty-state';
import { useTexts } from '../../../kit/language';
import { notify } from '../../../kit/notify';
import { Section } from '../../../kit/page';
import { PathLink } from '../../../kit/path-link';
import { useFormat } from '../../../kit/use-format';
import { accountTexts } from './texts';

const queryKey = ['agent', 'answers'];

function Answer({
  id,
  currency,
  reason,
  answer,
  correction,
}: Schemas['AgentAnswer']): ReactElement {
  const t = useTexts(accountTexts).dispute;
  const format = useFormat();
  const queryClient = useQueryClient();
  const done = useMutation({
    mutationFn: () => api.POST('/api/v1/agent/answers/{id}/done', { params: { path: { id } } }),
    onError: notify.failed,
    onSettled: () => queryClient.invalidateQueries({ queryKey }),
  });
  return (
    <Group justify="space-between" wrap="nowrap" gap="sm">
      <div style={{ overflowWrap: 'anywhere' }}>
        <Anchor
          component={PathLink}
          to={`/agent/account?currency=${currency}&view=disputes`}
          size="md"
          fw={600}
        >
          {answer}
        </Anchor>
        {correction !== null && (
          <Text>
            {t.correction}: {format.money(correction, currency)}
          </Text>
        )}
        <Text c="dimmed">{t.youWrote(reason)}</Text>
      </div>
      <BusyButton
        variant="default"
        flex="none"
        loading={done.isPending}
        data-single-click
        onClick={() => done.mutate()}
      >
        {t.read}
      </BusyButton>
    </Group>
  );
}

/** The supplier's answers that nobody at the agent has ticked off. With none, it draws nothing. */
export function Answers(): ReactNode {
  const t = useTexts(accountTexts).dispute;
  const query = useQuery({
    queryKey,
    queryFn: () => bodyOf(api.GET('/api/v1/agent/answers', { params: { query: { pageSize: 3 } } })),
    refetchInterval: MINUTE,
  });
  if (query.isLoadingError) return <LoadFailure query={query} />;
  if (!query.data?.total) return null;
  return (
    <Section title={t.answered(query.data.total)}>
      {query.data.items.map((each) => (
        <Answer key={each.id} {...each} />
      ))}
    </Section>
  );
}
