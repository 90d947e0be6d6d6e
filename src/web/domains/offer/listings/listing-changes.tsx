import { Group, Stack, Text } from '@mantine/core';
import { useQuery } from '@tanstack/react-query';
import { useId, type ReactElement } from 'react';
import { api, bodyOf } from '../../../api/client';
import { useTexts } from '../../../kit/language';
import { QueryResult } from '../../../kit/query-result';
import { markAsRead } from '../../../kit/reading/baseline';
import { OldBesideNew } from '../../../kit/reading/old-beside-new';
import { useReading } from '../../../kit/reading/use-reading';
import { useCan } from '../../../kit/session';
import { SingleAction } from '../../../kit/status-actions';
import { loadContents, shownContent, useContentWording } from './listed-content';
import { listingTexts } from './texts';

/** What was approved, beside what travellers see now. */
export function ListingChanges({ id, onDone }: { id: string; onDone: () => void }): ReactElement {
  const t = useTexts(listingTexts);
  const wording = useContentWording();
  const decides = useCan()('approve', 'Listing');
  const params = { path: { id } };
  const query = useQuery({
    queryKey: ['listings', id, 'changes'],
    gcTime: 0,
    queryFn: async () => ({
      listing: await bodyOf(api.GET('/api/v1/listings/{id}', { params })),
      ...(await bodyOf(api.GET('/api/v1/listings/{id}/changes', { params }))),
      // Read last, so that the fingerprint is never of newer content than this.
      shown: (await loadContents([id])).map(shownContent)[0],
    }),
  });
  const shown = query.data?.shown;
  // The drawer shows every change up to its opening, so its reading begins afresh each time.
  const opening = useId();
  const reading = useReading(shown && { ...shown, id: opening }, wording);

  async function accept(fingerprint: string): Promise<void> {
    await api.POST('/api/v1/listings/{id}/changes/accept', { params, body: { fingerprint } });
    if (shown) markAsRead(id, shown.facts);
    onDone();
  }

  return (
    <QueryResult query={query}>
      {({ listing, items, fingerprint }) => (
        <Stack>
          <Text fw={600}>{listing.name}</Text>
          {listing.changed && items.length === 0 && <Text c="dimmed">{t.onlyFormatting}</Text>}
          {items.map(({ field, before, after }) => {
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
          {decides && (
            <Group gap="xs">
              <SingleAction
                primary
                name={listing.name}
                wording={t.accept}
                reading={reading}
                run={() => accept(fingerprint)}
              />
              {listing.status === 'CONFIRMED' && (
                <SingleAction
                  dangerous
                  name={listing.name}
                  wording={t.actions.remove}
                  run={() =>
                    api.POST('/api/v1/listings/{id}/remove', { params, body: {} }).then(onDone)
                  }
                />
              )}
            </Group>
          )}
        </Stack>
      )}
    </QueryResult>
  );
}
