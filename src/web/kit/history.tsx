import { Text, VisuallyHidden } from '@mantine/core';
import { useInfiniteQuery, type QueryKey } from '@tanstack/react-query';
import type { ReactElement, ReactNode } from 'react';
import type { HistoryEntry, Page } from '../../shared/api';
import { localDate } from '../../shared/fields';
import type { Subject } from '../../shared/permissions';
import { useActorName } from './actor-name';
import { BusyButton } from './busy-button';
import { commonTexts } from './common-texts';
import { LoadFailure } from './empty-state';
import classes from './history.module.css';
import { defineTexts, useTexts } from './language';
import { Loading } from './query-result';
import { useFormat } from './use-format';

const PAGE_SIZE = 20;

const texts = defineTexts({
  en: {
    actions: { create: 'Created', update: 'Edited', delete: 'Deleted' },
    otherAction: 'Status changed',
    changed: 'changed',
    before: 'before:',
    after: 'after:',
    otherFields: 'Other details changed',
    details: 'Details',
    none: 'Nothing has happened yet.',
    older: 'Show older',
  },
  tr: {
    actions: { create: 'Oluşturuldu', update: 'Düzenlendi', delete: 'Silindi' },
    otherAction: 'Durum değişti',
    changed: 'değişti',
    before: 'önce:',
    after: 'sonra:',
    otherFields: 'Başka bilgiler de değişti',
    details: 'Ayrıntılar',
    none: 'Henüz bir hareket yok.',
    older: 'Daha eskileri göster',
  },
});

/** An entry as it is on the wire. */
type Entry = Omit<HistoryEntry, 'at'> & { at: string };
type Change = Entry['changes'][number];

/**
 * A label alone is enough for text, numbers, dates and yes or no. Codes and amounts also need a
 * format.
 */
type HistoryField =
  | string
  | {
      label: string;
      format: (value: never) => ReactNode;
      /** Where `format` cuts a long text short: all of it, for someone who is asked to approve it. */
      inFull?: (value: never) => ReactNode;
    };

/** A field that holds one of some codes, or a list of them. */
export function coded(label: string, names: Record<string, string>): HistoryField {
  return {
    label,
    format: (codes: string | string[]) =>
      [codes]
        .flat()
        .map((code) => names[code])
        .join(', '),
  };
}

export interface HistoryWording {
  /**
   * The key is a field's name, or `Subject.field` where two subjects need different wordings. A
   * field that is not listed is never shown.
   */
  fields: Record<string, HistoryField>;
  /** Status actions, in the past tense. */
  actions?: Record<string, string>;
  /** The parts of the record that have entries of their own, such as a product's packages. */
  subjects?: Partial<Record<Subject, string>>;
}

interface EntryProps {
  entry: Entry;
  wording: HistoryWording;
}

function isBlank(value: unknown): boolean {
  return value == null || (Array.isArray(value) && value.length === 0);
}

export function labelOf(field: HistoryField): string {
  return typeof field === 'string' ? field : field.label;
}

/** Puts a field's value into words. */
export function useValueWording({ inFull = false } = {}): (
  value: unknown,
  field: HistoryField,
) => ReactNode {
  const t = useTexts(texts);
  const common = useTexts(commonTexts);
  const format = useFormat();

  function plain(item: unknown): string {
    if (typeof item === 'boolean') return item ? common.yes : common.no;
    if (typeof item === 'number') return format.number(item);
    if (typeof item !== 'string') return t.changed;
    return localDate.safeParse(item).success ? format.date(item) : item;
  }

  return (value, field) => {
    if (isBlank(value)) return '—';
    if (typeof field !== 'string')
      return ((inFull && field.inFull) || field.format)(value as never);
    return Array.isArray(value) ? [...new Set(value.map(plain))].join(', ') : plain(value);
  };
}

function Value({ value, field }: { value: unknown; field: HistoryField }): ReactNode {
  return useValueWording()(value, field);
}

function Difference({ change, field }: { change: Change; field: HistoryField }): ReactNode {
  const t = useTexts(texts);
  if (change.hidden) return t.changed;
  if (isBlank(change.before)) return <Value value={change.after} field={field} />;
  return (
    <>
      <del>
        <VisuallyHidden>{t.before}</VisuallyHidden> <Value value={change.before} field={field} />
      </del>
      <span aria-hidden> → </span>
      <VisuallyHidden>{t.after}</VisuallyHidden> <Value value={change.after} field={field} />
    </>
  );
}

export function ActionName({ entry, wording }: EntryProps): ReactNode {
  const t = useTexts(texts);
  const actions: Record<string, string> = { ...t.actions, ...wording.actions };
  return actions[entry.action] ?? t.otherAction;
}

/** An entry's reason, and its values before and after. */
export function Changes({ entry, wording }: EntryProps): ReactElement {
  const t = useTexts(texts);
  const known = entry.changes.flatMap((change) => {
    const field =
      wording.fields[`${entry.subject}.${change.field}`] ?? wording.fields[change.field];
    return field ? [{ change, field }] : [];
  });
  const changes = (
    <ul className={classes.changes}>
      {known.map(({ change, field }) => (
        <li key={change.field}>
          <span className={classes.quiet}>{labelOf(field)}:</span>{' '}
          <Difference change={change} field={field} />
        </li>
      ))}
      {entry.action === 'update' && known.length < entry.changes.length && (
        <li className={classes.quiet}>{t.otherFields}</li>
      )}
    </ul>
  );
  // A new or deleted record lists every field it has, which would bury the entries around it.
  const listsEverything = entry.action === 'create' || entry.action === 'delete';

  return (
    <>
      {entry.reason && <blockquote className={classes.reason}>{entry.reason}</blockquote>}
      {!listsEverything && changes}
      {listsEverything && known.length > 0 && (
        <details>
          <summary className={classes.summary}>{t.details}</summary>
          {changes}
        </details>
      )}{' '}
    </>
  );
}

function Happening({ entry, wording }: EntryProps): ReactElement {
  const format = useFormat();
  const actorName = useActorName();
  const part = wording.subjects?.[entry.subject];
  return (
    <li className={classes.entry}>
      <Text fw={550}>
        <ActionName entry={entry} wording={wording} />
        {part && entry.subjectName && ` · ${part}: ${entry.subjectName}`}
      </Text>
      <Text c="dimmed" size="xs">
        {actorName(entry.actorName)} · <time dateTime={entry.at}>{format.instant(entry.at)}</time>
      </Text>
      <Changes entry={entry} wording={wording} />
    </li>
  );
}

interface HistoryProps extends HistoryWording {
  queryKey: QueryKey;
  load: (query: { page: number; pageSize: number }) => Promise<Page<Entry>>;
}

/** Who changed what and when, newest first. */
export function History({ queryKey, load, ...wording }: HistoryProps): ReactElement {
  const t = useTexts(texts);
  const query = useInfiniteQuery({
    queryKey: [...queryKey, 'history'],
    queryFn: ({ pageParam }) => load({ page: pageParam, pageSize: PAGE_SIZE }),
    initialPageParam: 1,
    getNextPageParam: (last, _pages, page) =>
      page * PAGE_SIZE < last.total ? page + 1 : undefined,
  });
  if (query.isPending) return <Loading />;

  const entries = query.data?.pages.flatMap(({ items }) => items) ?? [];
  const byId = new Map(entries.map((entry) => [entry.id, entry]));
  return (
    <div>
      {query.isSuccess && entries.length === 0 && <Text c="dimmed">{t.none}</Text>}
      <ol className={classes.timeline}>
        {[...byId.values()].map((entry) => (
          <Happening key={entry.id} entry={entry} wording={wording} />
        ))}
      </ol>
      {query.isError && <LoadFailure query={query} />}
      {query.isSuccess && query.hasNextPage && (
        <BusyButton
          variant="subtle"
          mt="sm"
          loading={query.isFetchingNextPage}
          onClick={() => void query.fetchNextPage()}
        >
          {t.older}
        </BusyButton>
      )}
    </div>
  );
}
