import { Group } from '@mantine/core';
import type { ReactElement, ReactNode } from 'react';
import { api, type Schemas } from '../../../api/client';
import { commonTexts } from '../../../kit/common-texts';
import { useTranslationColumn } from '../../../kit/content/translation-marks';
import { DeleteButton } from '../../../kit/delete-button';
import { useTexts } from '../../../kit/language';
import type { Bulk } from '../../../kit/list/bulk';
import { allows, type BulkAction, useDeletionOf } from '../../../kit/list/bulk-actions';
import type { Column } from '../../../kit/list/data-table';
import { StatusActions } from '../../../kit/status-actions';
import { StatusBadge } from '../../../kit/status-badge';
import type { NameListPath } from './sources';
import { dictionaryTexts } from './texts';

type Entry = Pick<Schemas['DictionaryEntry'], 'id' | 'name' | 'status' | 'actions'>;

export function EntryBadge({ status }: Pick<Entry, 'status'>): ReactElement {
  return (
    <StatusBadge tone={status === 'ACTIVE' ? 'good' : 'neutral'}>
      {useTexts(dictionaryTexts).statuses[status]}
    </StatusBadge>
  );
}

interface EntryActionsProps {
  list: NameListPath | 'product-categories' | 'places' | 'saas-packages';
  entry: Entry;
  compact?: boolean;
  onDeleted?: () => unknown;
}

/** Archive, restore and delete, for anything that is either active or archived. */
export function EntryActions({
  list,
  entry: { id, name, actions },
  compact,
  onDeleted,
}: EntryActionsProps): ReactNode {
  const wording = useTexts(dictionaryTexts).actions;
  const params = { path: { id } };
  if (actions.length === 0) return null;

  return (
    <Group gap={compact ? 6 : 'xs'} justify="flex-end" wrap="nowrap">
      <StatusActions
        compact={compact}
        name={name}
        actions={actions}
        wording={wording}
        run={(action) => api.POST(`/api/v1/${list}/{id}/${action}`, { params, body: {} })}
      />
      <DeleteButton
        compact={compact}
        name={name}
        remove={() => api.DELETE(`/api/v1/${list}/{id}`, { params })}
        onDeleted={onDeleted}
      />
    </Group>
  );
}

/** The same actions, for a list's selection. A row with none is one that the user may not change. */
export function useEntryBulk(list: EntryActionsProps['list']): Bulk<Entry & { version: number }> {
  const wording = useTexts(dictionaryTexts).actions;
  const deletion = useDeletionOf((params) => api.DELETE(`/api/v1/${list}/{id}`, { params }));
  return {
    nameOf: ({ name }) => name,
    actions: [
      ...(['archive', 'restore'] as const).map(
        (action): BulkAction<Entry & { version: number }> => ({
          ...wording[action],
          appliesTo: allows(action),
          run: ({ id, version }) =>
            api.POST(`/api/v1/${list}/{id}/${action}`, {
              params: { path: { id } },
              body: { version },
            }),
        }),
      ),
      { ...deletion, appliesTo: ({ actions }) => actions.length > 0 },
    ],
  };
}

/** The columns that end every list of such records. */
export function useEntryColumns(
  list: EntryActionsProps['list'],
): Column<Entry & Pick<Schemas['DictionaryEntry'], 'locales' | 'outdated'>, 'status'>[] {
  const common = useTexts(commonTexts);
  return [
    useTranslationColumn(),
    {
      title: common.status,
      sort: 'status',
      render: ({ status }) => <EntryBadge status={status} />,
    },
    {
      title: common.actions,
      kind: 'actions',
      render: (row) => <EntryActions compact list={list} entry={row} />,
    },
  ];
}
