import { ActionIcon, Box, Button, Group, Indicator, NavLink, Popover, Text } from '@mantine/core';
import { IconBell } from '@tabler/icons-react';
import { keepPreviousData, useMutation, useQuery } from '@tanstack/react-query';
import { useState, type ReactElement } from 'react';
import { api, bodyOf } from '../../../api/client';
import { useTexts } from '../../../kit/language';
import { notify } from '../../../kit/notify';
import { PathLink } from '../../../kit/path-link';
import { QueryResult } from '../../../kit/query-result';
import { useFormat } from '../../../kit/use-format';
import { notificationTexts } from './texts';

const POLL_MS = 60_000;
const BATCH = 10;
const MOST_SHOWN = 500;

function UnreadDot({ read }: { read: boolean }): ReactElement {
  const texts = useTexts(notificationTexts);
  if (read) return <Box w={8} />;
  return <Box w={8} h={8} bdrs="xl" bg="brand.5" role="img" aria-label={texts.unread} />;
}

export function NotificationBell(): ReactElement {
  const texts = useTexts(notificationTexts);
  const format = useFormat();
  const [opened, setOpened] = useState(false);
  const [pageSize, setPageSize] = useState(BATCH);

  const notifications = useQuery({
    queryKey: ['notifications', pageSize],
    queryFn: () => bodyOf(api.GET('/api/v1/notifications', { params: { query: { pageSize } } })),
    placeholderData: keepPreviousData,
    refetchInterval: POLL_MS,
  });
  const markRead = useMutation({
    mutationFn: (body: { ids?: number[] }) => api.POST('/api/v1/notifications/read', { body }),
    onSuccess: () => notifications.refetch(),
    onError: notify.failed,
  });
  const unread = notifications.data?.unread ?? 0;

  function toggle(): void {
    if (!opened) void notifications.refetch();
    setOpened(!opened);
  }

  function follow({ id, read }: { id: number; read: boolean }): void {
    if (!read) markRead.mutate({ ids: [id] });
    setOpened(false);
  }

  return (
    <Popover
      opened={opened}
      onChange={setOpened}
      position="bottom-end"
      width="min(24rem, 100vw - 1rem)"
      trapFocus
      returnFocus
    >
      <Indicator
        label={unread > 99 ? '99+' : unread}
        disabled={unread === 0}
        color="red"
        size={16}
        offset={7}
        zIndex={1}
        styles={{ indicator: { pointerEvents: 'none', fontSize: 10, fontWeight: 600 } }}
      >
        <Popover.Target>
          <ActionIcon
            variant="subtle"
            color="gray"
            size="lg"
            display="flex"
            aria-label={unread > 0 ? texts.titleWithUnread(unread) : texts.title}
            onClick={toggle}
          >
            <IconBell size={20} stroke={1.6} />
          </ActionIcon>
        </Popover.Target>
      </Indicator>
      <Popover.Dropdown p={4} mah="75dvh" style={{ overflowY: 'auto' }}>
        <Group justify="space-between" px="sm" py={6}>
          <Text fw={600}>{texts.title}</Text>
          {unread > 0 && (
            <Button variant="subtle" size="compact-sm" onClick={() => markRead.mutate({})}>
              {texts.markAllRead}
            </Button>
          )}
        </Group>
        <QueryResult query={notifications}>
          {({ items, total }) => (
            <>
              {items.map((item) => (
                <NavLink
                  key={item.id}
                  component={PathLink}
                  to={item.link}
                  variant="subtle"
                  label={item.text}
                  description={format.instant(item.createdAt)}
                  leftSection={<UnreadDot read={item.read} />}
                  onClick={() => follow(item)}
                />
              ))}
              {total === 0 && (
                <Text c="dimmed" p="sm">
                  {texts.empty}
                </Text>
              )}
              {items.length < Math.min(total, MOST_SHOWN) && (
                <Button variant="subtle" fullWidth onClick={() => setPageSize(pageSize + BATCH)}>
                  {texts.showOlder}
                </Button>
              )}
            </>
          )}
        </QueryResult>
      </Popover.Dropdown>
    </Popover>
  );
}
