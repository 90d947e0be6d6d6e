import { and, eq, type SQL } from 'drizzle-orm';
import type { Page } from '../../../../shared/api';
import type { Entry, EntryQuery } from '../../../../shared/catalogue/dictionaries/schemas';
import { entryStates } from '../../../../shared/catalogue/dictionaries/states';
import { localeOf } from '../../../../shared/language';
import { needingTranslation, translationState } from '../../../platform/content';
import type { Transaction } from '../../../platform/context';
import { alphabetical, filter, listPage, matching, type Rows } from '../../../platform/lists';
import { found } from '../../../platform/refusal';
import { withActions } from '../../../platform/states';
import { translated } from '../../../schema/content';
import type { NameList } from './name-lists';

function selectEntries(
  tx: Transaction,
  { table }: NameList,
  where: SQL | undefined,
): Rows<Omit<Entry, 'actions'>> {
  return tx.db
    .select({
      id: table.id,
      name: translated(table, 'name', localeOf(tx.language)),
      ...translationState(table),
      content: table.content,
      status: table.status,
      updatedAt: table.updatedAt,
      version: table.version,
    })
    .from(table)
    .where(where);
}

export async function listEntries(
  tx: Transaction,
  list: NameList,
  query: EntryQuery,
): Promise<Page<Entry>> {
  const { table, subject } = list;
  const where = and(
    matching(table.searchText, query.q),
    filter(table.status, query.status),
    needingTranslation(table, query.translation),
  );
  const { items, total } = await listPage(tx, selectEntries(tx, list, where), {
    query,
    sorts: {
      name: alphabetical(translated(table, 'name', localeOf(tx.language))),
      status: table.status,
      updatedAt: table.updatedAt,
    },
    id: table.id,
  });
  return { items: items.map((row) => withActions(tx, subject, entryStates, row)), total };
}

export async function getEntry(tx: Transaction, list: NameList, id: string): Promise<Entry> {
  const row = found(await selectEntries(tx, list, eq(list.table.id, id)));
  return withActions(tx, list.subject, entryStates, row);
}
