import { Alert } from '@mantine/core';
import { IconMailOff } from '@tabler/icons-react';
import { useQuery } from '@tanstack/react-query';
import { useEffect, type ReactElement, type ReactNode } from 'react';
import { MESSAGE_CHANNELS, OUTBOX_STATUSES } from '../../../../shared/messaging/outbox/schemas';
import { api, bodyOf } from '../../../api/client';
import { commonTexts } from '../../../kit/common-texts';
import { FormDrawer } from '../../../kit/form/form-drawer';
import { useDrawer } from '../../../kit/form/use-drawer';
import { useTexts } from '../../../kit/language';
import { SelectFilter } from '../../../kit/list/filters';
import { List } from '../../../kit/list/list';
import { useList } from '../../../kit/list/use-list';
import { Page } from '../../../kit/page';
import { useFormat } from '../../../kit/use-format';
import { DeliveryBadge, QUEUED_POLL_MS } from './delivery';
import { MessageView } from './message-view';
import { outboxTexts } from './texts';

function NoServerNote(): ReactNode {
  const t = useTexts(outboxTexts);
  const { data } = useQuery({
    queryKey: ['outbox', 'server'],
    queryFn: () => bodyOf(api.GET('/api/v1/outbox', { params: { query: { pageSize: 1 } } })),
  });
  if (!data || (data.mailConfigured && data.smsConfigured)) return null;
  return (
    <Alert
      role="note"
      color="blue"
      icon={<IconMailOff aria-hidden />}
      title={data.mailConfigured ? t.noSms : t.noServer}
    >
      {!data.mailConfigured && t.noServerAdvice} {!data.smsConfigured && t.noSmsAdvice}
    </Alert>
  );
}

export function OutboxPage(): ReactElement {
  const t = useTexts(outboxTexts);
  const common = useTexts(commonTexts);
  const format = useFormat();
  const reader = useDrawer('message');
  const list = useList({
    queryKey: ['outbox'],
    sorts: ['createdAt', 'recipient', 'status'],
    defaultSort: '-createdAt',
    filters: { status: OUTBOX_STATUSES, channel: MESSAGE_CHANNELS },
    load: (query) => bodyOf(api.GET('/api/v1/outbox', { params: { query } })),
  });

  const { refetch } = list.query;
  const hasQueued = list.items.some(({ status }) => status === 'QUEUED');
  useEffect(() => {
    if (!hasQueued) return;
    const timer = setInterval(() => void refetch({ cancelRefetch: false }), QUEUED_POLL_MS);
    return () => clearInterval(timer);
  }, [hasQueued, refetch]);

  return (
    <Page title={t.title} description={t.description}>
      <NoServerNote />
      <List
        list={list}
        label={t.title}
        searchHint={t.searchHint}
        rowLink={({ id }) => reader.linkTo(id)}
        empty={{ description: t.empty }}
        filters={
          <>
            <SelectFilter list={list} name="status" label={common.status} labels={t.statuses} />
            <SelectFilter list={list} name="channel" label={t.channel} labels={t.channels} />
          </>
        }
        columns={[
          {
            title: t.message,
            render: ({ subject, body }) => subject || body.slice(0, 80),
            detail: ({ channel }) => t.channels[channel],
          },
          { title: t.recipient, sort: 'recipient', render: ({ recipient }) => recipient },
          {
            title: common.status,
            sort: 'status',
            render: ({ status }) => <DeliveryBadge status={status} />,
            detail: ({ status, error }) => status === 'QUEUED' && error && t.lastError,
          },
          {
            title: t.written,
            sort: 'createdAt',
            render: ({ createdAt }) => format.instant(createdAt),
          },
        ]}
      />
      <FormDrawer drawer={reader} title={t.message}>
        {reader.value && <MessageView id={reader.value} />}
      </FormDrawer>
    </Page>
  );
}
