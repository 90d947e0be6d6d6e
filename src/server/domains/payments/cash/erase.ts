import { sql, type SQL } from 'drizzle-orm';
import { mentionOf, type TypedTexts } from '../../../platform/erasure/typed-texts';
import { drawerMoves, drawers } from '../../../schema/cash';

function drawerWith(id: SQL): SQL {
  const holder = sql`(select holder_name from drawers own where own.id = ${id})`;
  return mentionOf('DRAWER', id, holder, sql`'/cash/drawers/' || ${id}`);
}

export const drawerTexts: TypedTexts[] = [
  { table: drawers, columns: ['note'], record: drawerWith(sql`stored.id`) },
  { table: drawerMoves, columns: ['note'], record: drawerWith(sql`stored.drawer_id`) },
];
