import { Alert, Group, Select, Stack, Text, Textarea } from '@mantine/core';
import { useMutation, useQuery, type UseQueryResult } from '@tanstack/react-query';
import { useState, type ReactElement } from 'react';
import type { ContentFields, FieldValue } from '../../../shared/content/fields';
import { wordsOf } from '../../../shared/content/words';
import { LOCALES, type Locale } from '../../../shared/language';
import { api, bodyOf, type Schemas } from '../../api/client';
import { BusyButton } from '../busy-button';
import { useTexts } from '../language';
import { describeFailure } from '../notify';
import { QueryResult } from '../query-result';
import { SideBySide } from './side-by-side';
import { contentTexts } from './texts';
import type { ContentValues } from './values';

export type Generate = (body: { locale: Locale; brief: string }) => Promise<Schemas['Suggestion']>;

export interface AssistantProps {
  fields: ContentFields;
  values: ContentValues;
  locale: Locale;
  acceptLabel: string;
  /** Something is typed that is not accepted yet. */
  isEdited: boolean;
  onEdit: () => void;
  onAccept: (locale: Locale, texts: Record<string, FieldValue>) => void;
  onCancel: () => void;
}

function useProviders(): UseQueryResult<{ translator: string | null; writer: string | null }> {
  return useQuery({
    queryKey: ['translation-providers'],
    queryFn: () => bodyOf(api.GET('/api/v1/translations/providers')),
  });
}

export function Translate({
  fields,
  values,
  locale,
  isEdited,
  onAccept,
  ...answers
}: AssistantProps): ReactElement {
  const t = useTexts(contentTexts);
  const { content, contentLanguage: from } = values;
  const hasText = (each: Locale): boolean =>
    fields.some((shape) => wordsOf(shape, content[each][shape.name]));
  const targets = LOCALES.filter((each) => each !== from);
  const [to, setTo] = useState(
    locale === from ? (targets.find((each) => !hasText(each)) ?? targets[0] ?? locale) : locale,
  );
  const written = fields.filter((shape) => wordsOf(shape, content[from][shape.name]));
  const providers = useProviders();
  const translation = useMutation({
    mutationFn() {
      const sent = written.map(({ name, kind, max }) => ({
        name,
        kind,
        max,
        value: content[from][name] ?? '',
      }));
      return bodyOf(api.POST('/api/v1/translations', { body: { from, to, fields: sent } }));
    },
  });

  if (written.length === 0) return <Text>{t.noSource(t.locales[from])}</Text>;
  return (
    <QueryResult query={providers}>
      {({ translator }) => (
        <Stack>
          {!translator && (
            <Alert role="note" color="blue">
              {t.noTranslator}
            </Alert>
          )}
          <Group align="flex-end" gap="xs">
            <Select
              label={t.into}
              disabled={isEdited}
              allowDeselect={false}
              data={targets.map((value) => ({ value, label: t.locales[value] }))}
              value={to}
              onChange={(next) => {
                setTo(next ?? to);
                translation.reset();
              }}
            />
            {translator && (
              <BusyButton
                variant="light"
                loading={translation.isPending}
                onClick={() => translation.mutate()}
              >
                {t.translateWith(translator)}
              </BusyButton>
            )}
          </Group>
          {translation.isError && (
            <Alert color="red" title={t.failed}>
              {describeFailure(translation.error)}
            </Alert>
          )}
          <SideBySide
            key={to}
            fields={written}
            left={{ locale: from, heading: t.locales[from], texts: content[from] }}
            right={{ locale: to, heading: t.locales[to], present: content[to] }}
            suggestion={translation.data}
            onAccept={(texts) => onAccept(to, texts)}
            {...answers}
          />
        </Stack>
      )}
    </QueryResult>
  );
}

export function GenerateTexts({
  fields,
  values,
  locale,
  generate,
  onAccept,
  ...answers
}: AssistantProps & { generate: Generate }): ReactElement {
  const t = useTexts(contentTexts);
  const [brief, setBrief] = useState('');
  const generation = useMutation({ mutationFn: () => generate({ locale, brief }) });
  const present = values.content[locale];
  const { data } = generation;

  return (
    <QueryResult query={useProviders()}>
      {({ writer }) => (
        <Stack>
          {writer ? (
            <Textarea
              label={t.brief}
              description={t.briefHint}
              maxLength={1000}
              rows={2}
              value={brief}
              onChange={({ currentTarget }) => setBrief(currentTarget.value)}
            />
          ) : (
            <Alert role="note" color="blue">
              {t.noWriter}
            </Alert>
          )}
          <BusyButton
            variant="light"
            mr="auto"
            loading={generation.isPending}
            onClick={() => generation.mutate()}
          >
            {writer ? t.generateWith(writer) : t.draft}
          </BusyButton>
          {generation.isError && (
            <Alert color="red" title={t.generationFailed}>
              {describeFailure(generation.error)}
            </Alert>
          )}
          {data && (
            <SideBySide
              fields={fields.filter(({ name }) => name in data.texts)}
              left={{ locale, heading: t.current, texts: present }}
              right={{ locale, heading: t.suggested, present }}
              suggestion={data}
              onAccept={(texts) => onAccept(locale, texts)}
              {...answers}
            />
          )}
        </Stack>
      )}
    </QueryResult>
  );
}
