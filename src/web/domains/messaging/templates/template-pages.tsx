import { SegmentedControl, Text } from '@mantine/core';
import type { ReactElement, ReactNode } from 'react';
import type { TemplateKey } from '../../../../shared/messaging/templates/schemas';
import { rulesOf, TEMPLATE_TYPES } from '../../../../shared/messaging/templates/types';
import { localeOf, LOCALES } from '../../../../shared/language';
import { api, bodyOf } from '../../../api/client';
import { contentTexts } from '../../../kit/content/texts';
import { useDrawer } from '../../../kit/form/use-drawer';
import { useLanguage, useTexts } from '../../../kit/language';
import { FlagFilter } from '../../../kit/list/filters';
import { List } from '../../../kit/list/list';
import { useList } from '../../../kit/list/use-list';
import { Page } from '../../../kit/page';
import { useMe } from '../../../kit/session';
import { useUrlParams } from '../../../kit/use-url-params';
import { SourceBadge, TemplateEditor } from './template-editor';
import { templateTexts } from './texts';

function TemplateList({
  channel,
  locale,
  tabs,
}: Omit<TemplateKey, 'type'> & { tabs: ReactNode }): ReactElement {
  const t = useTexts(templateTexts);
  const { locales } = useTexts(contentTexts);
  const editor = useDrawer('template');
  const description = useMe().role === 'admin' ? t.forAdmins : t.forClients;
  const list = useList({
    queryKey: ['templates', { channel, locale }],
    sorts: ['type'],
    defaultSort: 'type',
    filters: { edited: ['true'] },
    load: (query) =>
      bodyOf(api.GET('/api/v1/templates', { params: { query: { ...query, channel, locale } } })),
  });
  return (
    <Page title={t.titles[channel]} description={description}>
      {tabs}
      <List
        list={list}
        label={t.titles[channel]}
        searchHint={t.searchHint}
        rowLink={({ type }) => editor.linkTo(type)}
        empty={{ description }}
        filters={<FlagFilter list={list} name="edited" label={t.editedOnly} />}
        columns={[
          {
            title: t.type,
            render: ({ type }) => t.types[type],
            detail: ({ type }) => t.audiences[rulesOf(type).audience],
          },
          {
            title: channel === 'SMS' ? t.body : t.subject,
            render: ({ subject, body }) => (
              <Text lineClamp={2} maw={520}>
                {subject ?? body}
              </Text>
            ),
          },
          { title: t.locale, secondary: true, render: (row) => locales[row.locale] },
          { title: t.source, render: (row) => <SourceBadge {...row} /> },
        ]}
      />
    </Page>
  );
}

function Templates({ channel }: Pick<TemplateKey, 'channel'>): ReactElement {
  const t = useTexts(templateTexts);
  const { locales } = useTexts(contentTexts);
  const language = useLanguage();
  const [params, setParams] = useUrlParams();
  const editor = useDrawer('template');
  const locale = LOCALES.find((each) => each === params.locale) ?? localeOf(language);
  const type = TEMPLATE_TYPES.find((each) => each === editor.value);
  const tabs = (
    <SegmentedControl
      aria-label={t.locale}
      mr="auto"
      maw="100%"
      size="xs"
      value={locale}
      onChange={(chosen) => setParams({ locale: chosen })}
      data={LOCALES.map((value) => ({ value, label: locales[value] }))}
    />
  );
  return type ? (
    <TemplateEditor path={{ channel, type, locale }} tabs={tabs} back={editor.linkTo('')} />
  ) : (
    <TemplateList channel={channel} locale={locale} tabs={tabs} />
  );
}

export function EmailTemplates(): ReactElement {
  return <Templates channel="EMAIL" />;
}

export function SmsTemplates(): ReactElement {
  return <Templates channel="SMS" />;
}
