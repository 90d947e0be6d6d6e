import { sql } from 'drizzle-orm';
import { formatNumber } from '../../shared/format';
import { localeOf } from '../../shared/language';
import { defineMessage, type Finding } from '../../shared/message';
import type { Subject } from '../../shared/permissions';
import { REFERENCES } from '../schema/references';
import type { Transaction } from './context';
import { alphabetical } from './lists';

const MOST_NAMED = 10;

const usedBy = defineMessage<{ kind: string; name: string }>('used_by', {
  en: ({ kind, name }) => `${kind}: ${name}`,
  tr: ({ kind, name }) => `${kind}: ${name}`,
});

export const usedByMore = defineMessage<{ count: number }>('used_by_more', {
  en: ({ count }) => `and ${formatNumber(count, 'en')} more`,
  tr: ({ count }) => `ve ${formatNumber(count, 'tr')} kayıt daha`,
});

/**
 * Finds the records that use a shared record, for `refuseIfUsed`. Lock the shared record first, so
 * that no new use is added meanwhile.
 */
export async function findUses(tx: Transaction, subject: Subject, id: string): Promise<Finding[]> {
  const findings: Finding[] = [];
  for (const { kind, table, name: nameIn, page, uses } of REFERENCES[subject] ?? []) {
    const name = sql<string>`${nameIn(localeOf(tx.language))}`;
    const rows = await tx.db
      .select({ id: sql<string>`${table.id}`, name, total: sql`count(*) over ()`.mapWith(Number) })
      .from(table)
      .where(uses(id))
      .orderBy(alphabetical(name))
      .limit(MOST_NAMED);

    for (const row of rows) {
      const message = usedBy({ kind: kind[tx.language], name: row.name });
      findings.push({ message, fix: page(row.id) });
    }
    const count = (rows[0]?.total ?? 0) - rows.length;
    if (count > 0) findings.push({ message: usedByMore({ count }) });
  }
  return findings;
}
