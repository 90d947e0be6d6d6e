import { getTableName, sql, type SQL, type SQLWrapper } from 'drizzle-orm';
import { alias, type PgColumn, type PgTable } from 'drizzle-orm/pg-core';
import { fixedMessage } from '../../shared/message';
import type { Transaction } from './context';
import { rowsOf } from './db/rows';
import { databaseErrorOf } from './db/errors';
import { lockName } from './db/lock-name';
import { conflictAt } from './refusal';

/** A table with the `keep_tree` trigger, which refuses a cycle and an eleventh level. */
type Tree = PgTable & Record<'id' | 'parentId', PgColumn>;

const BREACHES = new Map([
  [
    'tree_cycle',
    fixedMessage('tree_cycle', {
      en: 'A record cannot be placed under itself, or under one that is below it.',
      tr: 'Bir kayıt kendisinin veya kendi altındaki bir kaydın altına taşınamaz.',
    }),
  ],
  [
    'tree_too_deep',
    fixedMessage('tree_too_deep', {
      en: 'This would make the tree more than 10 levels deep.',
      tr: 'Bu değişiklikle ağaç 10 düzeyden daha derin olur.',
    }),
  ],
]);

/** For `.catch` on a write to a tree: turns the trigger's errors into refusals. */
export function refuseBrokenTree(error: unknown): never {
  const message = BREACHES.get(databaseErrorOf(error).constraint ?? '');
  throw message ? conflictAt('parentId', message) : error;
}

/**
 * Takes the same lock as the `keep_tree` trigger. Call this before locking a row that may move in
 * the tree, or two moves can deadlock.
 */
export async function lockTable({ db }: Transaction, table: PgTable): Promise<void> {
  await lockName(db, getTableName(table));
}

/** If `rootId` is given, a filter for rows whose `column` is that node or any node below it. */
export function within(
  column: PgColumn | SQL,
  tree: Tree,
  rootId: string | undefined,
): SQL | undefined {
  if (!rootId) return undefined;
  return sql`${column} in (
    with recursive below (id) as (
      select ${rootId}::uuid
      union all
      select child.id from ${tree} child join below on child.parent_id = below.id
    ) select id from below)`;
}

/** An SQL array with a value for each node from the root down to the node `endId`. */
export function lineage<Table extends Tree>(
  tree: Table,
  endId: PgColumn,
  valueOf: (node: Table) => SQLWrapper,
): SQL {
  const value = valueOf(alias(tree as PgTable, 'node') as unknown as Table);
  const query = sql`
    with recursive above (id, height) as (
      select ${endId}, 0
      union all
      select step.parent_id, height + 1 from ${tree} step join above on step.id = above.id
    ) select ${value} from above join ${tree} node on node.id = above.id order by height desc`;
  // The query is a nested fragment, because Drizzle drops the table's name from a column at the top
  // level of a selected value.
  return sql`array(${query})`;
}

/**
 * Takes the lock of `lockTable` in shared mode. Callers of `lockTable` must wait, and other callers
 * of this function need not.
 */
export async function lockTableShared({ db }: Transaction, table: PgTable): Promise<void> {
  await rowsOf(db, sql`select pg_advisory_xact_lock_shared(hashtext(${getTableName(table)}))`);
}
