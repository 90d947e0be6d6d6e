import { sql } from 'drizzle-orm';
import { abilityFrom } from '../../shared/permissions';
import { agentOf, userOf } from './actor';
import type { Transaction } from './context';

/**
 * The permissions that selling and cancelling check. They allow no override, option, walk-up or
 * payment.
 */
const SELLING = abilityFrom([
  { action: ['confirm', 'request', 'cancel'], subject: ['Reservation'] },
]);

async function takeRole({ db }: Transaction, role: string, organizationId: string): Promise<void> {
  await db.execute(
    sql`select set_config('role', ${role}, true), set_config('kervan.organization_id', ${organizationId}, true)`,
  );
}

/**
 * Runs one use case of an agent's person in the supplier's scope, within the same transaction.
 * `work` reaches all of the supplier's rows, so first find the record in the agent's own scope.
 * If `work` throws, let the error end the transaction, which is still in the supplier's scope.
 */
export async function asSupplier<Result>(
  tx: Transaction,
  work: (tx: Transaction) => Promise<Result>,
): Promise<Result> {
  const { organizationId } = agentOf(tx);
  const scope = { kind: 'organization', organizationId } as const;
  await takeRole(tx, 'kervan_tenant', organizationId);
  const result = await work({ ...tx, actor: { ...userOf(tx), scope, ability: SELLING } });
  await takeRole(tx, 'kervan_agent', '');
  return result;
}
