import { Skeleton, Stack } from '@mantine/core';
import type { UseQueryResult } from '@tanstack/react-query';
import type { ReactElement, ReactNode } from 'react';
import { ApiError } from '../api/client';
import { LoadFailure } from './empty-state';
import { defineTexts, useTexts } from './language';

const texts = defineTexts({ en: { loading: 'Loading' }, tr: { loading: 'Yükleniyor' } });

export function Loading(): ReactElement {
  const t = useTexts(texts);
  return (
    <Stack role="status" aria-label={t.loading} aria-busy gap="sm" py="xs">
      {['35%', '90%', '75%', '82%'].map((width) => (
        <Skeleton key={width} height={18} width={width} />
      ))}
    </Stack>
  );
}

interface QueryResultProps<Data> {
  query: UseQueryResult<Data>;
  /**
   * Set for the record that the page is about. If that record does not exist, the page is a 404.
   */
  main?: boolean;
  children: (data: Data) => ReactNode;
}

export function QueryResult<Data>({
  query,
  main = false,
  children,
}: QueryResultProps<Data>): ReactNode {
  // The earlier data stays on screen after a failed refetch, so that an open form is never removed.
  if (query.data !== undefined) return children(query.data);
  if (!query.isError) return <Loading />;

  const { error } = query;
  if (main && error instanceof ApiError && error.problem?.status === 404) throw error;
  return <LoadFailure query={query} />;
}
