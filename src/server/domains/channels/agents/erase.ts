import { and, eq, sql, type SQL } from 'drizzle-orm';
import { owned } from '../../../platform/actor';
import type { Transaction } from '../../../platform/context';
import { recordHistories } from '../../../platform/history';
import { agents } from '../../../schema/agents';

/** An agent is a business, and stays. Its contact person is known by the agent's e-mail address. */

function hasContact(tx: Transaction, email: string): SQL | undefined {
  return and(eq(agents.email, email), owned(tx, agents.organizationId));
}

export function agentContactsOf(
  tx: Transaction,
  email: string,
): Promise<Record<string, unknown>[]> {
  return tx.db
    .select({
      agent: agents.name,
      name: agents.contactName,
      email: agents.email,
      phone: agents.phone,
    })
    .from(agents)
    .where(hasContact(tx, email))
    .orderBy(agents.createdAt);
}

/** Gives the number of agents that lost their contact. */
export async function eraseAgentContacts(tx: Transaction, email: string): Promise<number> {
  const erased = await tx.db
    .update(agents)
    .set({
      contactName: null,
      email: null,
      phone: null,
      updatedAt: tx.now,
      version: sql`${agents.version} + 1`,
    })
    .where(hasContact(tx, email))
    .returning({ id: agents.id, name: agents.name, organizationId: agents.organizationId });
  await recordHistories(
    tx,
    erased.map((row) => [{ subject: 'Agent', ...row }, { action: 'erase' }]),
  );
  return erased.length;
}
