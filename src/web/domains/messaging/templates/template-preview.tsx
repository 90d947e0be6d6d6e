import { Paper, Text } from '@mantine/core';
import { useDebouncedValue } from '@mantine/hooks';
import { keepPreviousData, useQuery } from '@tanstack/react-query';
import type { ReactElement } from 'react';
import {
  templateFields,
  type TemplateFields,
  type TemplateKey,
} from '../../../../shared/messaging/templates/schemas';
import { api, bodyOf } from '../../../api/client';
import { FindingsAlert } from '../../../kit/findings';
import { useLanguage, useTexts } from '../../../kit/language';
import { Section } from '../../../kit/page';
import { QueryResult } from '../../../kit/query-result';
import { WrittenText } from '../../../kit/written-text';
import { templateTexts } from './texts';

const TYPING_PAUSE = 300;

export function TemplatePreviewPane({
  path,
  subject,
  body,
}: {
  path: TemplateKey;
  subject: string;
  body: string;
}): ReactElement {
  const t = useTexts(templateTexts);
  const [typed] = useDebouncedValue(JSON.stringify({ subject, body }), TYPING_PAUSE);
  const query = useQuery({
    queryKey: ['template-preview', path, typed, useLanguage()],
    queryFn: () =>
      bodyOf(
        api.POST('/api/v1/templates/{channel}/{type}/{locale}/preview', {
          params: { path },
          body: JSON.parse(typed) as TemplateFields,
        }),
      ),
    placeholderData: keepPreviousData,
    enabled: templateFields.safeParse(JSON.parse(typed)).success,
  });
  return (
    <Section title={t.preview} description={t.previewHint}>
      <QueryResult query={query}>
        {({ faults, parts: [home, abroad], ...filled }) =>
          faults.length > 0 ? (
            <FindingsAlert
              findings={faults.map((fault) => ({
                message: `${fault.path === 'subject' ? t.subject : t.body}: ${fault.message}`,
              }))}
            />
          ) : (
            <>
              <Paper withBorder p="md" radius="lg" lang={path.locale.toLowerCase()}>
                {filled.subject && (
                  <Text fw={600} mb="sm">
                    {filled.subject}
                  </Text>
                )}
                <WrittenText>{filled.body ?? ''}</WrittenText>
              </Paper>
              {home && (
                <Text role="status" c="dimmed">
                  {t.parts(home.parts, home.length)}
                  {abroad && abroad.parts !== home.parts && `; ${t.abroad(abroad.parts)}`}
                </Text>
              )}
            </>
          )
        }
      </QueryResult>
    </Section>
  );
}
