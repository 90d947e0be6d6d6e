import { Text } from '@mantine/core';
import type { ReactElement } from 'react';
import { ROW_OUTCOMES } from '../../../../shared/console/imports/schemas';
import { hasHeading, headingOf } from '../../../../shared/headings';
import { api, bodyOf, type Schemas } from '../../../api/client';
import { useLanguage, useTexts } from '../../../kit/language';
import { SelectFilter } from '../../../kit/list/filters';
import { List } from '../../../kit/list/list';
import { useList } from '../../../kit/list/use-list';
import { StatusBadge } from '../../../kit/status-badge';
import { importTexts } from './texts';

const TONES = { CREATED: 'good', UPDATED: 'info', UNCHANGED: 'neutral', REFUSED: 'bad' } as const;

function Changes({ changes }: Pick<Schemas['ImportRow'], 'changes'>): ReactElement {
  const t = useTexts(importTexts);
  const language = useLanguage();
  return (
    <>
      {changes.map(({ field, before, after }) => (
        <Text key={field} mt={4} style={{ overflowWrap: 'anywhere' }}>
          {hasHeading(field) && headingOf(field, language)}:{' '}
          <Text span inherit c="dimmed">
            {before ?? (field === 'channel' ? t.allChannels : t.empty)}
          </Text>
          {' → '}
          <Text span inherit fw={600}>
            {after ?? t.empty}
          </Text>
        </Text>
      ))}
    </>
  );
}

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
          render: ({ outcome, errors, changes }) =>
            outcome && (
              <>
                <StatusBadge tone={TONES[outcome]}>{labels[outcome]}</StatusBadge>
                {errors.map((error) => (
                  <Text key={error} mt={4} style={{ overflowWrap: 'anywhere' }}>
                    {error}
                  </Text>
                ))}
                <Changes changes={changes} />
              </>
            ),
        },
      ]}
    />
  );
}
