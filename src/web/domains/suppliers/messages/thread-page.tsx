import { Paper, Stack } from '@mantine/core';
import { useInfiniteQuery, useQueryClient } from '@tanstack/react-query';
import { useEffect, useState, type ReactElement } from 'react';
import { api, bodyOf } from '../../../api/client';
import { BusyButton } from '../../../kit/busy-button';
import { LoadFailure } from '../../../kit/empty-state';
import { useTexts } from '../../../kit/language';
import { notify } from '../../../kit/notify';
import { Loading } from '../../../kit/query-result';
import { useMe } from '../../../kit/session';
import { OrganizationFrame } from '../organizations/organization-frame';
import { Composer, type WrittenType } from './composer';
import { MessageCard } from './message-card';
import { messageTexts } from './texts';

const PAGE_SIZE = 30;
const REFRESH_MS = 30_000;

function Conversation({ id }: { id: string }): ReactElement {
  const t = useTexts(messageTexts);
  const queryClient = useQueryClient();
  const side = useMe().role === 'admin' ? 'PLATFORM' : 'ORGANIZATION';
  const [sent, setSent] = useState<{ count: number; type: WrittenType }>({
    count: 0,
    type: 'MESSAGE',
  });
  const query = useInfiniteQuery({
    queryKey: ['messages', id],
    queryFn: ({ pageParam: page }) =>
      bodyOf(
        api.GET('/api/v1/organizations/{id}/messages', {
          params: { path: { id }, query: { page, pageSize: PAGE_SIZE } },
        }),
      ),
    initialPageParam: 1,
    getNextPageParam: (last, _pages, page) =>
      page * PAGE_SIZE < last.total ? page + 1 : undefined,
    refetchInterval: REFRESH_MS,
  });
  const byId = new Map(
    query.data?.pages.flatMap(({ items }) => items).map((each) => [each.id, each]),
  );
  const shown = [...byId.values()];
  const upTo = shown.find(
    (each) => each.type === 'MESSAGE' && each.side !== side && !each.readAt,
  )?.id;

  useEffect(() => {
    if (!upTo) return;
    api
      .POST('/api/v1/organizations/{id}/messages/read', {
        params: { path: { id } },
        body: { upTo },
      })
      .then(() => queryClient.invalidateQueries({ queryKey: ['threads'] }), notify.failed);
  }, [id, upTo, queryClient]);

  return (
    <Stack maw={820}>
      <Paper p="md">
        <Composer
          key={sent.count}
          organizationId={id}
          type={sent.type}
          onSent={(type) => setSent({ count: sent.count + 1, type })}
        />
      </Paper>
      {query.isPending && <Loading />}
      <Stack component="ol" aria-label={t.title} gap="xs" m={0} p={0} style={{ listStyle: 'none' }}>
        {shown.map((each) => (
          <MessageCard key={each.id} message={each} isOwn={each.side === side} />
        ))}
      </Stack>
      {query.isError && <LoadFailure query={query} />}
      {query.hasNextPage && (
        <BusyButton
          variant="subtle"
          loading={query.isFetchingNextPage}
          onClick={() => void query.fetchNextPage()}
        >
          {t.older}
        </BusyButton>
      )}
    </Stack>
  );
}

export function ThreadPage(): ReactElement {
  return <OrganizationFrame>{({ id }) => <Conversation id={id} />}</OrganizationFrame>;
}
