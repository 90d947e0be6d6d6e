import { Text } from '@mantine/core';
import type { ReactElement } from 'react';
import { THREAD_SORTS } from '../../../../shared/suppliers/messages/schemas';
import { api, bodyOf } from '../../../api/client';
import { useTexts } from '../../../kit/language';
import { FlagFilter } from '../../../kit/list/filters';
import { List } from '../../../kit/list/list';
import { useList } from '../../../kit/list/use-list';
import { Page } from '../../../kit/page';
import { StatusBadge } from '../../../kit/status-badge';
import { useFormat } from '../../../kit/use-format';
import { OrganizationListTabs } from '../organizations/organization-tabs';
import { messageTexts } from './texts';

export function ThreadList(): ReactElement {
  const t = useTexts(messageTexts);
  const format = useFormat();
  const list = useList({
    queryKey: ['threads'],
    sorts: THREAD_SORTS,
    defaultSort: '-createdAt',
    filters: { unread: ['true'] },
    load: (query) => bodyOf(api.GET('/api/v1/threads', { params: { query } })),
  });
  return (
    <Page title={t.title} description={t.description}>
      <OrganizationListTabs />
      <List
        list={list}
        label={t.title}
        searchHint={t.searchHint}
        rowLink={({ id }) => `/organizations/${id}/messages`}
        empty={{ description: t.empty }}
        filters={<FlagFilter list={list} name="unread" label={t.unreadOnly} />}
        columns={[
          { title: t.organization, sort: 'name', render: ({ name }) => name },
          {
            title: t.last,
            render: ({ last: { data } }) => (
              <Text inherit lineClamp={1} maw={480} style={{ overflowWrap: 'anywhere' }}>
                {data.text ?? data.attachment?.name}
              </Text>
            ),
            detail: ({ last }) => last.authorName,
          },
          {
            title: t.when,
            sort: 'createdAt',
            render: ({ last }) => format.instant(last.createdAt),
          },
          {
            title: t.unread,
            sort: 'unread',
            render: ({ unread }) =>
              unread > 0 ? <StatusBadge tone="waiting">{format.number(unread)}</StatusBadge> : '—',
          },
        ]}
      />
    </Page>
  );
}
