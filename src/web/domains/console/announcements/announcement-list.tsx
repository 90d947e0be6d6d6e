import { Text } from '@mantine/core';
import type { ReactElement } from 'react';
import { api, bodyOf } from '../../../api/client';
import { AddButton } from '../../../kit/add-button';
import { FormDrawer } from '../../../kit/form/form-drawer';
import { useDrawer } from '../../../kit/form/use-drawer';
import { useTexts } from '../../../kit/language';
import { List } from '../../../kit/list/list';
import { useList } from '../../../kit/list/use-list';
import { Page } from '../../../kit/page';
import { useFormat } from '../../../kit/use-format';
import { AnnouncementForm } from './announcement-form';
import { announcementTexts } from './texts';

export function AnnouncementList(): ReactElement {
  const t = useTexts(announcementTexts);
  const format = useFormat();
  const drawer = useDrawer('announcement');
  const list = useList({
    queryKey: ['announcements'],
    sorts: ['sentAt'],
    defaultSort: '-sentAt',
    load: (query) => bodyOf(api.GET('/api/v1/announcements', { params: { query } })),
  });

  return (
    <Page
      title={t.title}
      description={t.description}
      actions={<AddButton to={drawer.linkTo('new')}>{t.add}</AddButton>}
    >
      <List
        list={list}
        label={t.title}
        searchHint={t.text}
        rowLink={({ id }) => `/announcements/${id}`}
        empty={{ description: t.description }}
        columns={[
          {
            title: t.text,
            render: ({ body }) => (
              <Text inherit lineClamp={2} maw={560} style={{ overflowWrap: 'anywhere' }}>
                {body}
              </Text>
            ),
          },
          {
            title: t.sentAt,
            sort: 'sentAt',
            render: ({ sentAt }) => format.instant(sentAt),
            detail: ({ authorName }) => authorName,
          },
          {
            title: t.readBy,
            kind: 'number',
            render: ({ readCount, recipientCount }) =>
              `${format.number(readCount)} / ${format.number(recipientCount)}`,
          },
        ]}
      />
      <FormDrawer drawer={drawer} title={t.add}>
        <AnnouncementForm />
      </FormDrawer>
    </Page>
  );
}
