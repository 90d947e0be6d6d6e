import { sql } from 'drizzle-orm';
import { pgPolicy, type PgPolicy } from 'drizzle-orm/pg-core';

/**
 * For a table with an `organizationId`: an organization's transaction reaches its own rows and no
 * others. The generated migration also grants the table to that transaction's role.
 */
export function tenantPolicy(): PgPolicy {
  return pgPolicy('tenant', {
    to: 'kervan_tenant',
    using: sql`organization_id = current_organization()`,
  });
}
