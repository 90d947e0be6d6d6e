import { sql, type SQL, type SQLWrapper } from 'drizzle-orm';
import type { Me } from '../../../../shared/identity/accounts/schemas';
import type { Transaction } from '../../../platform/context';
import { found } from '../../../platform/refusal';

/** A supplier with no agents or no resources is spared the pages and reminders about them. */
export function inUseColumns(
  organizationId: SQLWrapper | string,
): Record<keyof Me['inUse'], SQL<boolean>> {
  const hasAny = (table: 'agents' | 'resources' | 'runs'): SQL<boolean> =>
    sql`exists (select from ${sql.raw(table)} own where own.organization_id = ${organizationId})`;
  return { agents: hasAny('agents'), resources: sql`${hasAny('resources')} or ${hasAny('runs')}` };
}

export async function inUseBy({ db }: Transaction, organizationId: string): Promise<Me['inUse']> {
  return found(await db.select(inUseColumns(organizationId)).from(sql`(select) as facts`));
}
