import { Code, Text } from '@mantine/core';
import type { ReactElement } from 'react';
import { deliveryErrorText } from '../../../../shared/channels/partners/delivery-errors';
import { DELIVERY_STATUSES } from '../../../../shared/channels/partners/schemas';
import { api, bodyOf, type Schemas } from '../../../api/client';
import { commonTexts } from '../../../kit/common-texts';
import { FormDrawer } from '../../../kit/form/form-drawer';
import { useDrawer } from '../../../kit/form/use-drawer';
import { useLanguage, useTexts } from '../../../kit/language';
import { FlagFilter, SelectFilter } from '../../../kit/list/filters';
import { List } from '../../../kit/list/list';
import { useList } from '../../../kit/list/use-list';
import { useCan } from '../../../kit/session';
import { SingleAction } from '../../../kit/status-actions';
import { StatusBadge } from '../../../kit/status-badge';
import { useFormat } from '../../../kit/use-format';
import { partnerTexts } from './texts';

export function RequestLog({ id }: { id: string }): ReactElement {
  const { log: t, tabs } = useTexts(partnerTexts);
  const common = useTexts(commonTexts);
  const format = useFormat();
  const drawer = useDrawer('call');
  const list = useList({
    queryKey: ['connections', id, 'requests'],
    sorts: ['at'],
    defaultSort: '-at',
    filters: { failed: ['true'] },
    load: (query) =>
      bodyOf(api.GET('/api/v1/connections/{id}/requests', { params: { path: { id }, query } })),
  });
  const opened = list.items.find((row) => String(row.id) === drawer.value);
  return (
    <>
      <List
        list={list}
        label={tabs.requests}
        searchHint={t.hint}
        rowLink={(row) => drawer.linkTo(String(row.id))}
        empty={{ description: t.none }}
        filters={<FlagFilter list={list} name="failed" label={t.failed} />}
        columns={[
          { title: t.when, sort: 'at', render: ({ at }) => format.instant(at) },
          {
            title: t.call,
            render: ({ method, path }) =>
              `${method} ${path.replace(/([\da-f]{8})-[\da-f-]{27}/, '$1…')}`,
          },
          {
            title: t.result,
            // GetYourGuide and Viator get most errors with the status 200.
            render: ({ status, error }) => (
              <StatusBadge tone={error ? 'bad' : 'good'}>
                {error && status < 400 ? t.refused : status}
              </StatusBadge>
            ),
            detail: ({ error }) => error,
          },
          {
            title: t.took,
            kind: 'number',
            render: ({ milliseconds }) => `${format.number(milliseconds)} ms`,
          },
        ]}
      />
      <FormDrawer drawer={opened ? drawer : { ...drawer, value: undefined }} title={common.details}>
        <Code block style={{ whiteSpace: 'pre-wrap', overflowWrap: 'anywhere' }}>
          {[
            `${opened?.method} ${opened?.path}`,
            opened?.body,
            `${opened?.status} ${opened?.error ?? ''}`,
          ]
            .filter(Boolean)
            .join('\n\n')}
        </Code>
      </FormDrawer>
    </>
  );
}

const TONES = { PENDING: 'waiting', DELIVERED: 'good', FAILED: 'bad' } as const;

export function DeliveryLog({
  connection: { id, protocol, undelivered },
}: {
  connection: Schemas['Connection'];
}): ReactElement {
  const { deliveries: t, log, tabs } = useTexts(partnerTexts);
  const language = useLanguage();
  const common = useTexts(commonTexts);
  const format = useFormat();
  const list = useList({
    queryKey: ['connections', id, 'deliveries'],
    prefix: 'w.',
    sorts: ['createdAt'],
    defaultSort: '-createdAt',
    filters: { status: DELIVERY_STATUSES },
    load: (query) =>
      bodyOf(api.GET('/api/v1/connections/{id}/deliveries', { params: { path: { id }, query } })),
  });
  const canResend =
    useCan()('update', 'Connection') && (undelivered > 0 || list.items.some(({ error }) => error));
  function daysOf({
    productId,
    localDateStart: from,
    localDateEnd: to,
  }: Record<string, string>): string | undefined {
    if (!from || !to) return productId && t.allDays;
    return from === to ? format.date(from) : `${format.date(from)} – ${format.date(to)}`;
  }
  return (
    <List
      list={list}
      label={tabs.deliveries}
      searchHint={t.hint}
      empty={{ description: protocol === 'OCTO' ? t.none : t.nonePushed }}
      filters={
        <>
          <SelectFilter list={list} name="status" label={common.status} labels={t.statuses} />
          {canResend && (
            <SingleAction
              name={tabs.deliveries}
              wording={t.resend}
              run={() =>
                api.POST('/api/v1/connections/{id}/deliveries/resend', { params: { path: { id } } })
              }
            />
          )}
        </>
      }
      columns={[
        {
          title: log.when,
          sort: 'createdAt',
          render: ({ createdAt }) => format.instant(createdAt),
          detail: ({ type }) => t.types[type],
        },
        {
          title: t.about,
          render: ({ productName, data }) =>
            productName ?? data.reference ?? data.uuid?.replace(/-.*/, '…'),
          detail: ({ data, url }) => (
            <Text inherit style={{ overflowWrap: 'anywhere' }}>
              {[daysOf(data), url].filter(Boolean).join(' · ')}
            </Text>
          ),
        },
        {
          title: common.status,
          render: ({ status }) => (
            <StatusBadge tone={TONES[status]}>{t.statuses[status]}</StatusBadge>
          ),
          detail: ({ error }) => error && deliveryErrorText(error, language),
        },
        {
          title: t.attempts,
          kind: 'number',
          render: ({ attempts }) => attempts,
          detail: ({ dueAt }) => dueAt && t.next(format.instant(dueAt)),
        },
      ]}
    />
  );
}
