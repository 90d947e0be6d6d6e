import { Paper, Text } from '@mantine/core';
import type { ReactElement } from 'react';
import type { Locale } from '../../../shared/language';
import { useTexts } from '../language';
import { contentTexts } from './texts';
import type { ContentValues } from './values';

/** About where search engines cut a title and a description off. */
const TITLE_LENGTH = 60;
const DESCRIPTION_LENGTH = 160;

function cut(text: string, length: number): string {
  return text.length > length ? `${text.slice(0, length).trimEnd()}…` : text;
}

interface SearchPreviewProps {
  values: ContentValues;
  locale: Locale;
  /** Stands in for a title that is not written yet. */
  name: string;
}

export function SearchPreview({
  values: { content, contentLanguage },
  locale,
  name,
}: SearchPreviewProps): ReactElement {
  const t = useTexts(contentTexts);
  const firstOf = (...names: string[]): string | undefined =>
    [locale, contentLanguage, 'EN' as const]
      .flatMap((each) => names.map((one) => String(content[each][one] ?? '').trim()))
      .find(Boolean);

  return (
    <Paper
      component="figure"
      aria-label={t.preview}
      withBorder
      p="md"
      m={0}
      maw={640}
      style={{ overflowWrap: 'anywhere' }}
    >
      <Text component="figcaption" size="xs" c="dimmed" mb={4}>
        {t.preview}
      </Text>
      <Text fz="xl" c="var(--mantine-color-blue-light-color)">
        {cut(firstOf('metaTitle', 'title') ?? name, TITLE_LENGTH)}
      </Text>
      <Text>{cut(firstOf('metaDescription', 'summary') ?? '', DESCRIPTION_LENGTH)}</Text>
    </Paper>
  );
}
