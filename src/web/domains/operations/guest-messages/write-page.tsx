import { Button, Checkbox, Group, Radio, Text, Textarea } from '@mantine/core';
import { useDebouncedValue } from '@mantine/hooks';
import { IconBrandWhatsapp } from '@tabler/icons-react';
import { keepPreviousData, skipToken, useQuery } from '@tanstack/react-query';
import { type ReactElement, type ReactNode, useState } from 'react';
import { id, localDate } from '../../../../shared/fields';
import { inEachLocale, LOCALES } from '../../../../shared/language';
import {
  type GuestMessageDraft,
  guestMessageDraft,
  guestMessageInput,
  LONGEST_TEXT,
  WRITING_CHANNELS,
  type WritingChannel,
} from '../../../../shared/operations/guest-messages/schemas';
import { leavingQuery } from '../../../../shared/operations/retimings/schemas';
import { api, bodyOf, type Schemas } from '../../../api/client';
import { contentTexts } from '../../../kit/content/texts';
import { Form } from '../../../kit/form/form';
import { useRecordForm } from '../../../kit/form/use-record-form';
import { useTexts } from '../../../kit/language';
import { DataTable } from '../../../kit/list/data-table';
import { Page, Section } from '../../../kit/page';
import { QueryResult } from '../../../kit/query-result';
import { reportSending } from '../../../kit/sending';
import { useFormat } from '../../../kit/use-format';
import { useUrlParams } from '../../../kit/use-url-params';
import { departureLinkTexts } from '../../offer/calendar/departure-links';
import {
  isReached,
  LeavingProducts,
  NoDeparture,
  Reach,
  unreachedFirst,
  useGuestColumn,
} from './parts';
import { guestMessageTexts } from './texts';

const TYPING_PAUSE_MS = 400;

type Preview = Schemas['GuestMessagePreview'];

function WhatsAppLink({ url, isHeld }: { url: string; isHeld: boolean }): ReactElement {
  const t = useTexts(guestMessageTexts);
  const [opened, setOpened] = useState<string>();
  return (
    <Button
      component="a"
      size="xs"
      variant={opened === url ? 'subtle' : 'light'}
      href={isHeld ? undefined : url}
      disabled={isHeld}
      target="_blank"
      rel="noreferrer"
      leftSection={<IconBrandWhatsapp size={16} aria-hidden />}
      onClick={() => setOpened(url)}
    >
      {opened === url ? t.opened : t.open}
    </Button>
  );
}

function Recipients({
  preview: { parties, allowanceLeft },
  channel,
  isOutdated,
}: {
  preview: Preview;
  channel: WritingChannel;
  /** The links still have an earlier text. */
  isOutdated: boolean;
}): ReactElement {
  const t = useTexts(guestMessageTexts);
  const { locales } = useTexts(contentTexts);
  const format = useFormat();
  const guestColumn = useGuestColumn();
  if (parties.length === 0) return <Text c="dimmed">{t.nobody}</Text>;
  const reached = parties.filter(isReached).length;
  return (
    <>
      <div role="status">
        <Text fw={600}>{t.count(reached, parties.length - reached)}</Text>
        <Text c="dimmed" size="xs">
          {channel === 'WHATSAPP'
            ? t.byHand
            : allowanceLeft !== null && `${t.left[channel]}: ${format.number(allowanceLeft)}`}
        </Text>
      </div>
      <DataTable
        label={t.recipients}
        items={unreachedFirst(parties)}
        columns={[
          guestColumn,
          {
            title: t.message,
            render: (party) =>
              party.whatsAppUrl ? (
                <WhatsAppLink url={party.whatsAppUrl} isHeld={isOutdated} />
              ) : (
                <Reach party={party} />
              ),
            detail: ({ locale }) => locales[locale],
          },
        ]}
      />
    </>
  );
}

function Letter({
  audience,
  choice,
}: {
  audience: Pick<GuestMessageDraft, 'departure' | 'runId'>;
  choice?: ReactNode;
}): ReactElement {
  const t = useTexts(guestMessageTexts);
  const { locales } = useTexts(contentTexts);
  const [channel, setChannel] = useState<WritingChannel>('EMAIL');
  const [byLanguage, setByLanguage] = useState(false);
  const initialValues = { text: '', translations: inEachLocale(() => '') };
  const draftOf = ({ text, translations }: typeof initialValues): object => ({
    ...audience,
    channel,
    text,
    translations: byLanguage ? translations : {},
  });
  const form = useRecordForm({
    schema: guestMessageInput,
    initialValues,
    toInput: draftOf,
    save: (body) => bodyOf(api.POST('/api/v1/guest-messages', { body })),
    done: null,
    onSaved: (result) => reportSending(result, { QUEUED: t.queued(result.queued) }),
  });

  const typed = JSON.stringify(draftOf(form.values));
  const [settled] = useDebouncedValue(typed, TYPING_PAUSE_MS);
  const body = guestMessageDraft.safeParse(JSON.parse(settled)).data;
  const preview = useQuery({
    queryKey: ['guest-messages', body],
    queryFn: body ? () => bodyOf(api.POST('/api/v1/guest-messages/preview', { body })) : skipToken,
    placeholderData: keepPreviousData,
    gcTime: 0,
  });
  const hasAudience = audience.departure?.productIds.length !== 0;
  const parties = preview.data?.parties ?? [];
  const area = { autosize: true, minRows: 3, maxLength: LONGEST_TEXT[channel] };

  const fields = (
    <>
      {choice}
      <Radio.Group label={t.channel} value={channel} onChange={setChannel}>
        <Group mt="xs">
          {WRITING_CHANNELS.map((each) => (
            <Radio key={each} value={each} label={t.channels[each]} />
          ))}
        </Group>
      </Radio.Group>
      <Textarea
        label={t.text}
        description={byLanguage && t.textHint}
        {...area}
        {...form.getInputProps('text')}
      />
      <Checkbox
        label={t.ownLanguages}
        checked={byLanguage}
        onChange={({ currentTarget }) => setByLanguage(currentTarget.checked)}
      />
      {byLanguage &&
        LOCALES.map((locale) => {
          const count = parties.filter((party) => party.locale === locale).length;
          return (
            (count > 0 || form.values.translations[locale]) && (
              <Textarea
                key={locale}
                label={t.inLanguage(locales[locale], count)}
                lang={locale.toLowerCase()}
                {...area}
                {...form.getInputProps(`translations.${locale}`)}
              />
            )
          );
        })}
    </>
  );
  return (
    <>
      <Section title={t.message}>
        {channel === 'WHATSAPP' ? (
          fields
        ) : (
          <Form form={form} submitLabel={t.send} isHeld={!hasAudience || parties.length === 0}>
            {fields}
          </Form>
        )}
      </Section>
      {hasAudience && (
        <Section title={t.recipients}>
          <QueryResult query={preview}>
            {(data) => (
              <Recipients
                preview={data}
                channel={channel}
                isOutdated={typed !== settled || preview.isPlaceholderData}
              />
            )}
          </QueryResult>
        </Section>
      )}
    </>
  );
}

export function WriteToGuestsPage(): ReactElement {
  const t = useTexts(guestMessageTexts);
  const format = useFormat();
  const title = useTexts(departureLinkTexts).write;
  const [params] = useUrlParams();
  const { time, organizationId } = params;
  const date = localDate.safeParse(params.date).data;
  const runId = id.safeParse(params.runId).data;
  const productId = id.safeParse(params.productId).data;
  const timed = leavingQuery.safeParse({ date, time, productId, organizationId }).data;
  const about = [date && format.date(date), timed && format.time(timed.time), params.name];

  function content(): ReactElement {
    if (runId) return <Letter audience={{ runId }} />;
    if (timed)
      return (
        <LeavingProducts
          departure={timed}
          isTicked={(each) => (productId ? each.id === productId : each.guests > 0)}
        >
          {(productIds, choice) => (
            <Letter
              audience={{ departure: { date: timed.date, time: timed.time, productIds } }}
              choice={choice}
            />
          )}
        </LeavingProducts>
      );
    if (date && productId && time === 'day')
      return <Letter audience={{ departure: { date, time: null, productIds: [productId] } }} />;
    return <NoDeparture title={t.chooseFirst} />;
  }
  return (
    <Page title={title} description={about.filter(Boolean).join(' · ')}>
      {content()}
    </Page>
  );
}
