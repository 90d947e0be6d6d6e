import { Alert, Paper, Stack, Text, Title } from '@mantine/core';
import { IconAlertCircle, IconSend } from '@tabler/icons-react';
import { useMutation, useQuery, useQueryClient } from '@tanstack/react-query';
import type { ReactElement } from 'react';
import { api, bodyOf } from '../../../api/client';
import { BusyButton } from '../../../kit/busy-button';
import { commonTexts } from '../../../kit/common-texts';
import { useTexts } from '../../../kit/language';
import { notify } from '../../../kit/notify';
import { Facts } from '../../../kit/page';
import { QueryResult } from '../../../kit/query-result';
import { useFormat } from '../../../kit/use-format';
import { DeliveryBadge, QUEUED_POLL_MS } from './delivery';
import { outboxTexts } from './texts';

const AS_WRITTEN = { whiteSpace: 'pre-wrap', overflowWrap: 'anywhere' } as const;

export function MessageView({ id }: { id: string }): ReactElement {
  const t = useTexts(outboxTexts);
  const common = useTexts(commonTexts);
  const format = useFormat();
  const queryClient = useQueryClient();
  const params = { path: { id } };
  const query = useQuery({
    queryKey: ['outbox', id],
    queryFn: () => bodyOf(api.GET('/api/v1/outbox/{id}', { params })),
    refetchInterval: ({ state }) => state.data?.status === 'QUEUED' && QUEUED_POLL_MS,
  });
  const retry = useMutation({
    mutationFn: () => api.POST('/api/v1/outbox/{id}/retry', { params }),
    onSuccess: () => notify.success(t.queued),
    onError: notify.failed,
    onSettled: () => queryClient.invalidateQueries({ queryKey: ['outbox'] }),
  });

  return (
    <QueryResult query={query}>
      {({
        subject,
        body,
        recipient,
        replyTo,
        status,
        attempts,
        error,
        canRetry,
        createdAt,
        sentAt,
      }) => (
        <Stack>
          <Facts
            items={[
              { label: t.recipient, value: recipient },
              replyTo !== null && { label: t.replyTo, value: replyTo },
              { label: common.status, value: <DeliveryBadge status={status} /> },
              { label: t.written, value: format.instant(createdAt) },
              sentAt !== null && { label: t.sent, value: format.instant(sentAt) },
              attempts > 0 && { label: t.attempts, value: format.number(attempts) },
            ]}
          />
          {status === 'NOT_SENT' && <Text c="dimmed">{t.notSent}</Text>}
          {error && (
            <Alert
              role="status"
              color={status === 'QUEUED' ? 'yellow' : 'red'}
              icon={<IconAlertCircle aria-hidden />}
              title={t.lastError}
            >
              <Text style={AS_WRITTEN}>{error}</Text>
              {status === 'QUEUED' && <Text mt={4}>{t.willRetry}</Text>}
            </Alert>
          )}
          {canRetry && (
            <BusyButton
              mr="auto"
              leftSection={<IconSend size={16} aria-hidden />}
              loading={retry.isPending}
              onClick={() => retry.mutate()}
            >
              {t.retry}
            </BusyButton>
          )}
          <Paper component="article" withBorder p="lg" style={AS_WRITTEN}>
            {subject && (
              <Title order={3} mb="sm">
                {subject}
              </Title>
            )}
            <Text>{body}</Text>
          </Paper>
        </Stack>
      )}
    </QueryResult>
  );
}
