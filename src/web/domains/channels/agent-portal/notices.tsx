import { Anchor, Button, Group, Text } from '@mantine/core';
import { keepPreviousData, useMutation, useQuery, useQueryClient } from '@tanstack/react-query';
import { useState, type ReactElement, type ReactNode } from 'react';
import { MAX_PAGE_SIZE } from '../../../../shared/api';
import { api, bodyOf, type Schemas } from '../../../api/client';
import { BusyButton } from '../../../kit/busy-button';
import { LoadFailure } from '../../../kit/empty-state';
import { useTexts } from '../../../kit/language';
import { notify } from '../../../kit/notify';
import { Section } from '../../../kit/page';
import { PathLink } from '../../../kit/path-link';
import { useFormat } from '../../../kit/use-format';
import { REFRESH_EVERY } from './queries';
import { portalTexts } from './texts';

const SHOWN_AT_FIRST = 3;

function Notice({ notice }: { notice: Schemas['AgentNotice'] }): ReactElement {
  const t = useTexts(portalTexts);
  const format = useFormat();
  const queryClient = useQueryClient();
  const { id, kind, amount, currency, reservation } = notice;
  const done = useMutation({
    mutationFn: () => api.POST('/api/v1/agent/notices/{id}/done', { params: { path: { id } } }),
    onError: notify.failed,
    onSettled: () => queryClient.invalidateQueries({ queryKey: ['agent', 'notices'] }),
  });
  const text = t.notices[kind](reservation.name, format.money(amount ?? 0, currency));
  const { room, product, date, time } = reservation;

  return (
    <Group justify="space-between" wrap="nowrap" gap="sm">
      <div style={{ overflowWrap: 'anywhere' }}>
        <Anchor
          component={PathLink}
          to={`/agent/reservations/${reservation.id}`}
          size="md"
          fw={600}
        >
          {text}
        </Anchor>
        <Text c="dimmed">
          {[room && t.roomNumber(room), product, `${format.date(date)}, ${format.time(time)}`]
            .filter(Boolean)
            .join(' · ')}
        </Text>
      </div>
      <BusyButton
        variant="default"
        flex="none"
        aria-label={t.notices.doneWith(text)}
        loading={done.isPending}
        data-single-click
        onClick={() => done.mutate()}
      >
        {t.notices.done}
      </BusyButton>
    </Group>
  );
}

/** What the agent has yet to tell its guests or hand back to them. With nothing to do, it draws nothing. */
export function Notices({ reservationId }: { reservationId?: string }): ReactNode {
  const t = useTexts(portalTexts).notices;
  const [pageSize, setPageSize] = useState(SHOWN_AT_FIRST);
  const query = useQuery({
    queryKey: ['agent', 'notices', reservationId, pageSize],
    queryFn: () =>
      bodyOf(api.GET('/api/v1/agent/notices', { params: { query: { reservationId, pageSize } } })),
    placeholderData: keepPreviousData,
    refetchInterval: REFRESH_EVERY,
  });
  if (query.isLoadingError) return <LoadFailure query={query} />;
  if (!query.data?.total) return null;

  const { items, total } = query.data;
  return (
    <Section title={t.title}>
      {items.map((notice) => (
        <Notice key={notice.id} notice={notice} />
      ))}
      {total > items.length && pageSize === SHOWN_AT_FIRST && (
        <Button variant="light" onClick={() => setPageSize(MAX_PAGE_SIZE)}>
          {t.showAll(total)}
        </Button>
      )}
    </Section>
  );
}
