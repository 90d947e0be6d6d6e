import { useQuery } from '@tanstack/react-query';
import { useParams } from '@tanstack/react-router';
import type { ReactElement } from 'react';
import { api, bodyOf } from '../../../api/client';
import { useTexts } from '../../../kit/language';
import { FlagFilter } from '../../../kit/list/filters';
import { List } from '../../../kit/list/list';
import { useList } from '../../../kit/list/use-list';
import { Page, Section } from '../../../kit/page';
import { QueryResult } from '../../../kit/query-result';
import { StatusBadge } from '../../../kit/status-badge';
import { useFormat } from '../../../kit/use-format';
import { WrittenText } from '../../../kit/written-text';
import { organizationTexts } from '../../suppliers/organizations/texts';
import { announcementTexts } from './texts';

function Recipients({ id }: { id: string }): ReactElement {
  const t = useTexts(announcementTexts);
  const organization = useTexts(organizationTexts);
  const format = useFormat();
  const list = useList({
    queryKey: ['announcements', id, 'recipients'],
    sorts: ['name', 'readAt'],
    defaultSort: 'name',
    filters: { unread: ['true'] },
    load: (query) =>
      bodyOf(api.GET('/api/v1/announcements/{id}/recipients', { params: { path: { id }, query } })),
  });
  return (
    <List
      list={list}
      label={t.recipients}
      searchHint={organization.searchHint}
      rowLink={(row) => `/organizations/${row.id}/messages`}
      empty={{ description: t.nobody }}
      filters={<FlagFilter list={list} name="unread" label={t.unread} />}
      columns={[
        { title: organization.one, sort: 'name', render: ({ name }) => name },
        {
          title: t.readAt,
          sort: 'readAt',
          render: ({ readAt }) =>
            readAt ? format.instant(readAt) : <StatusBadge tone="waiting">{t.unread}</StatusBadge>,
        },
      ]}
    />
  );
}

export function AnnouncementPage(): ReactElement {
  const t = useTexts(announcementTexts);
  const format = useFormat();
  const { id }: { id: string } = useParams({ strict: false });
  const query = useQuery({
    queryKey: ['announcements', id],
    queryFn: () => bodyOf(api.GET('/api/v1/announcements/{id}', { params: { path: { id } } })),
  });
  return (
    <QueryResult query={query} main>
      {({ body, authorName, sentAt }) => (
        <Page
          title={t.one}
          description={[authorName, format.instant(sentAt)].filter(Boolean).join(' · ')}
          back={{ to: '/announcements', label: t.title }}
        >
          <Section title={t.text}>
            <WrittenText>{body}</WrittenText>
          </Section>
          <Recipients id={id} />
        </Page>
      )}
    </QueryResult>
  );
}
