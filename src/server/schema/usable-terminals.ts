import { sql, type SQL } from 'drizzle-orm';
import { banks, terminals } from './cards';

/**
 * A condition on a row of `terminals`: guests can pay on it. The terminal and its bank must be
 * active. A test terminal takes guests' payments only in the demo, and there only while its owner
 * has no live terminal.
 */
export function takesPayments({ settings }: { settings: { isDemo: boolean } }): SQL<boolean> {
  return sql`(${terminals.active}
    and not exists (select from ${banks} bank where bank.id = ${terminals.bankId} and not bank.active)
    and (${terminals.mode} = 'LIVE' or ${settings.isDemo} and not exists (
      select from ${terminals} live
      where live.mode = 'LIVE' and live.organization_id is not distinct from ${terminals.organizationId}
    )))`;
}
