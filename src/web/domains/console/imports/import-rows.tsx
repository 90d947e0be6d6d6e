import { Text } from '@mantine/core';
import type { ReactElement } from 'react';
import { ROW_OUTCOMES } from '../../../../shared/console/imports/schemas';
import { api, bodyOf, type Schemas } from '../../../api/client';
import { useTexts } from '../../../kit/language';
import { SelectFilter } from '../../../kit/list/filters';
import { List } from '../../../kit/list/list';
import { useList } from '../../../kit/list/use-list';
import { StatusBadge } from '../../../kit/status-badge';
import { importTexts } from './texts';

const TONES = { CREATED: 'good', UPDATED: 'info', UNCHANGED: 'neutral', REFUSED: 'bad' } as const;

export function ImportRows({
  run: { id, status, options },
}: {
  run: Schemas['Import'];
}): ReactElement {
  const t = useTexts(importTexts);
  const labels = status === 'DONE' ? t.outcomes : t.planned;
  const list = useList({
    queryKey: ['imports', id, 'rows', status, options],
    sorts: ['row'],
    defaultSort: 'row',
    filters: { outcome: ROW_OUTCOMES },
    load: (query) =>
      bodyOf(api.GET('/api/v1/imports/{id}/rows', { params: { path: { id }, query } })),
  });

  return (
    <List
      list={list}
      label={t.rows}
      empty={{ description: t.nothingSaved }}
      filters={<SelectFilter list={list} name="outcome" label={t.result} labels={labels} />}
      columns={[
        { title: t.row, sort: 'row', render: ({ row }) => row },
        {
          title: t.cells,
          render: ({ detail }) => <Text style={{ overflowWrap: 'anywhere' }}>{detail}</Text>,
        },
        {
          title: t.result,
          render: ({ outcome, errors }) =>
            outcome && (
              <>
                <StatusBadge tone={TONES[outcome]}>{labels[outcome]}</StatusBadge>
                {errors.map((error) => (
                  <Text key={error} mt={4} style={{ overflowWrap: 'anywhere' }}>
                    {error}
                  </Text>
                ))}
              </>
            ),
        },
      ]}
    />
  );
}
