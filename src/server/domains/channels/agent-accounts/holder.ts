import { and, eq, sql, type SQL } from 'drizzle-orm';
import type { CreditLimit } from '../../../../shared/channels/agents/schemas';
import type { Currency } from '../../../../shared/money';
import { isAgentsPerson, owned } from '../../../platform/actor';
import type { Transaction } from '../../../platform/context';
import { found } from '../../../platform/refusal';
import { agents } from '../../../schema/agents';
import { organizations } from '../../../schema/organizations';
import { connections, partners } from '../../../schema/partners';

/** What names an account in the ledger, and in this feature's tables. */
export interface AccountKey {
  organizationId: string;
  debtorId: string;
  currency: Currency;
}

/** An agent, or a reseller by its connection to the supplier. */
export interface Holder extends Omit<AccountKey, 'currency'> {
  id: string;
  kind: 'AGENT' | 'PARTNER';
  name: string;
  organization: { id: string; name: string };
  creditLimits: CreditLimit[];
}

export type HeldAccount = Holder & AccountKey;

export async function findHolder(tx: Transaction, id: string): Promise<Holder> {
  const organization = { id: organizations.id, name: organizations.name };
  const ownAgents = await tx.db
    .select({ organization, name: agents.name, creditLimits: agents.creditLimits })
    .from(agents)
    .innerJoin(organizations, eq(organizations.id, agents.organizationId))
    .where(and(eq(agents.id, id), owned(tx, agents.organizationId)));
  if (ownAgents.length > 0 || isAgentsPerson(tx.actor)) {
    const agent = found(ownAgents);
    return { ...agent, id, kind: 'AGENT', debtorId: id, organizationId: agent.organization.id };
  }
  const reseller = found(
    await tx.db
      .select({ organization, name: partners.name, debtorId: partners.id })
      .from(connections)
      .innerJoin(partners, eq(partners.id, connections.partnerId))
      .innerJoin(organizations, eq(organizations.id, connections.organizationId))
      .where(and(eq(connections.id, id), owned(tx, connections.organizationId))),
  );
  const organizationId = reseller.organization.id;
  return { ...reseller, id, kind: 'PARTNER', organizationId, creditLimits: [] };
}

export async function findAccount(
  tx: Transaction,
  id: string,
  { currency }: { currency: Currency },
): Promise<HeldAccount> {
  return { ...(await findHolder(tx, id)), currency };
}

export function keyOf({ organizationId, debtorId, currency }: AccountKey): AccountKey {
  return { organizationId, debtorId, currency };
}

/** For the rows of a table, or of its alias, that belong to the account. */
export function isOn(table: string, { organizationId, debtorId, currency }: AccountKey): SQL {
  const rows = sql.identifier(table);
  return sql`(${rows}.organization_id = ${organizationId} and ${rows}.debtor_id = ${debtorId}
    and ${rows}.currency = ${currency})`;
}

/**
 * Makes the writes to an account take turns. An account has no row to lock. Locks are taken in this
 * order: organization, products, reservations, account, drawer. Whoever posts to the ledger holds
 * the organization's lock, so that no month is closed or confirmed meanwhile.
 */
export async function lockAccount(tx: Transaction, account: AccountKey): Promise<void> {
  await tx.db
    .select({ id: organizations.id })
    .from(organizations)
    .where(eq(organizations.id, account.organizationId))
    .for('key share');
  const name = Object.values(keyOf(account)).join();
  await tx.db.execute(sql`select pg_advisory_xact_lock(hashtextextended(${name}, 0))`);
}
