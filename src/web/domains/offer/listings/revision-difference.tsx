import { Stack, Text } from '@mantine/core';
import type { ReactElement } from 'react';
import { useTexts } from '../../../kit/language';
import { OldBesideNew } from '../../../kit/reading/old-beside-new';
import { useContentWording } from './listed-content';
import type { Review } from './queries';
import { listingTexts } from './texts';

/** The approved revision beside the edit, field by field. */
export function RevisionDifference({ changes }: Pick<Review, 'changes'>): ReactElement {
  const t = useTexts(listingTexts);
  const wording = useContentWording();
  return (
    <Stack>
      {changes.partlyShown && <Text>{t.partlyShown}</Text>}
      {changes.items.length === 0 && <Text c="dimmed">{t.onlyFormatting}</Text>}
      {changes.items.map(({ field, before, after }) => {
        const { label = field, format } = wording[field] ?? {};
        return (
          <OldBesideNew
            key={field}
            label={label}
            before={{ title: t.approved, value: before.length > 0 ? format?.(before) : '—' }}
            after={{ title: t.now, value: after.length > 0 ? format?.(after) : '—' }}
          />
        );
      })}
    </Stack>
  );
}
