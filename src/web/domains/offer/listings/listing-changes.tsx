import { Group, Image, Paper, SimpleGrid, Stack, Text } from '@mantine/core';
import { useQuery } from '@tanstack/react-query';
import type { ReactElement } from 'react';
import { productContent } from '../../../../shared/offer/products/content';
import { api, bodyOf } from '../../../api/client';
import { runtime } from '../../../api/runtime';
import { useContentLabels } from '../../../kit/content/values';
import { useTexts } from '../../../kit/language';
import { QueryResult } from '../../../kit/query-result';
import { useCan } from '../../../kit/session';
import { SingleAction } from '../../../kit/status-actions';
import { WrittenText } from '../../../kit/written-text';
import { listingTexts } from './texts';

function Side({
  label,
  field,
  values,
  others,
}: {
  label: string;
  field: string;
  values: string[];
  others: string[];
}): ReactElement {
  return (
    <Paper withBorder p="sm">
      <Text size="xs" c="dimmed">
        {label}
      </Text>
      <Group gap={4}>
        {values.length === 0 && '—'}
        {values.map((value, index) =>
          field === 'images' ? (
            <Image key={index} src={runtime.apiBaseUrl + value} alt="" w={96} radius="sm" />
          ) : (
            <Text
              key={index}
              component="div"
              w="100%"
              c={others.includes(value) ? 'dimmed' : undefined}
            >
              <WrittenText>{value}</WrittenText>
            </Text>
          ),
        )}
      </Group>
    </Paper>
  );
}

/** What was approved, beside what travellers see now. */
export function ListingChanges({ id, onDone }: { id: string; onDone: () => void }): ReactElement {
  const t = useTexts(listingTexts);
  const labelOf = useContentLabels(productContent, t.changedFields);
  const decides = useCan()('approve', 'Listing');
  const params = { path: { id } };
  const query = useQuery({
    queryKey: ['listings', id, 'changes'],
    queryFn: async () => ({
      listing: await bodyOf(api.GET('/api/v1/listings/{id}', { params })),
      ...(await bodyOf(api.GET('/api/v1/listings/{id}/changes', { params }))),
    }),
  });
  return (
    <QueryResult query={query}>
      {({ listing, items, fingerprint }) => (
        <Stack>
          <Text fw={600}>{listing.name}</Text>
          {listing.changed && items.length === 0 && <Text c="dimmed">{t.onlyFormatting}</Text>}
          {items.map(({ field, before, after }) => (
            <div key={field}>
              <Text fw={550} mb={4}>
                {labelOf(field)}
              </Text>
              <SimpleGrid cols={{ base: 1, xs: 2 }} spacing="xs">
                <Side label={t.approved} field={field} values={before} others={after} />
                <Side label={t.now} field={field} values={after} others={before} />
              </SimpleGrid>
            </div>
          ))}
          {decides && (
            <Group gap="xs">
              <SingleAction
                primary
                name={listing.name}
                wording={t.accept}
                run={() =>
                  api
                    .POST('/api/v1/listings/{id}/changes/accept', { params, body: { fingerprint } })
                    .then(onDone)
                }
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
