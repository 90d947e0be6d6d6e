import { Group, Image, List, SegmentedControl, SimpleGrid, Stack, Text } from '@mantine/core';
import { type ReactElement, type ReactNode, useState } from 'react';
import { type Locale, LOCALES } from '../../../../shared/language';
import { productContent } from '../../../../shared/offer/products/content';
import { runtime } from '../../../api/runtime';
import { useLanguage, useTexts } from '../../../kit/language';
import { SiteLink } from '../../../kit/site-link';
import type { Review } from './queries';
import { listingTexts } from './texts';

const FACTS = ['packages', 'guides', 'stops', 'points', 'places', 'captions', 'videos'] as const;

function Part({
  title,
  lines,
  isList,
}: {
  title: string;
  lines: string[];
  isList: boolean;
}): ReactNode {
  if (lines.length === 0) return null;
  return (
    <Stack gap={4} role="group" aria-label={title}>
      <Text fw={600}>{title}</Text>
      {isList ? (
        <List size="sm">
          {lines.map((line, index) => (
            <List.Item key={index}>{line}</List.Item>
          ))}
        </List>
      ) : (
        lines.map((line, index) => <Text key={index}>{line}</Text>)
      )}
    </Stack>
  );
}

/**
 * What a traveller would read of the product as it is now, in each language that it has. It is drawn
 * from the very fields that a decision approves. The link opens the real page, with its prices.
 */
export function TravellerView({
  listing,
  changes,
}: Pick<Review, 'listing' | 'changes'>): ReactElement {
  const t = useTexts(listingTexts);
  const language = useLanguage();
  const { fields, contentLanguage } = changes;
  const written = LOCALES.filter((each) =>
    Object.keys(fields).some((field) => field.startsWith(`content.${each}.`)),
  );
  const [chosen, setChosen] = useState<Locale>();
  const locale = chosen && written.includes(chosen) ? chosen : contentLanguage;
  const textOf = (name: string): string[] =>
    fields[`content.${locale}.${name}`] ??
    fields[`content.${contentLanguage}.${name}`] ??
    fields[`content.EN.${name}`] ??
    [];

  return (
    <Stack style={{ whiteSpace: 'pre-line', overflowWrap: 'anywhere' }}>
      <Group justify="space-between" gap="xs">
        {written.length > 1 && (
          <SegmentedControl
            aria-label={t.inLanguage}
            size="xs"
            data={written}
            value={locale}
            onChange={setChosen}
          />
        )}
        <SiteLink compact href={listing.previewUrl}>
          {t.openPage}
        </SiteLink>
      </Group>
      <div>
        <Text size="xs" c="dimmed">
          {[fields.destination, fields.category].flat().filter(Boolean).join(' · ')}
        </Text>
        <Text fz="xl" fw={650} lang={locale.toLowerCase()}>
          {textOf('title')[0] ?? fields.name?.[0]}
        </Text>
      </div>
      {fields.images?.[0] && (
        <SimpleGrid cols={{ base: 2, xs: 3 }} spacing="xs">
          {fields.images.map((path) => (
            <Image key={path} src={runtime.apiBaseUrl + path} alt="" radius="sm" />
          ))}
        </SimpleGrid>
      )}
      {productContent.map(
        ({ name, kind, label }) =>
          name !== 'title' && (
            <Part
              key={name}
              title={label[language]}
              lines={textOf(name)}
              isList={kind === 'list'}
            />
          ),
      )}
      {FACTS.map((name) => (
        <Part
          key={name}
          title={t.changedFields[name]}
          lines={fields[name] ?? []}
          isList={name !== 'captions'}
        />
      ))}
    </Stack>
  );
}
