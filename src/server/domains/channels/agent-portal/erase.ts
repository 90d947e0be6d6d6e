import { and, eq, inArray, or, type SQL } from 'drizzle-orm';
import { rulesOf, TEMPLATE_TYPES } from '../../../../shared/messaging/templates/types';
import { organizationIdOf, owned } from '../../../platform/actor';
import type { Transaction } from '../../../platform/context';
import { recordHistories } from '../../../platform/history';
import { users } from '../../../schema/accounts';
import { agentPeople } from '../../../schema/agent-portal';
import { agents } from '../../../schema/agents';
import { outbox } from '../../../schema/outbox';
import { deleteAgentsSignIn, isAgentsSignInAt } from '../../identity/accounts/users';
import { eraseMessages } from '../../messaging/outbox/erase';
import { aboutPerson } from './people';

/** A manager reaches the people that its organization invited at this address. An admin also reaches the sign-in's. */
function isTheirs(tx: Transaction, email: string): SQL | undefined {
  const invited = and(eq(agentPeople.email, email), owned(tx, agentPeople.organizationId));
  if (organizationIdOf(tx)) return invited;
  const signIn = tx.db.select({ id: users.id }).from(users).where(isAgentsSignInAt(email));
  return or(invited, inArray(agentPeople.userId, signIn));
}

export async function agentWorkOf(
  tx: Transaction,
  email: string,
): Promise<Record<string, unknown>[]> {
  const { name, language, createdAt, joinedAt } = agentPeople;
  const places = await tx.db
    .select({ agent: agents.name, name, email: agentPeople.email, language, createdAt, joinedAt })
    .from(agentPeople)
    .innerJoin(agents, eq(agents.id, agentPeople.agentId))
    .where(isTheirs(tx, email))
    .orderBy(createdAt);
  if (organizationIdOf(tx)) return places;
  const { firstName, lastName, phone } = users;
  const signIns = await tx.db
    .select({
      name: users.name,
      firstName,
      lastName,
      email: users.email,
      phone,
      createdAt: users.createdAt,
    })
    .from(users)
    .where(isAgentsSignInAt(email));
  return [...signIns, ...places];
}

/** Only an admin's erasure deletes the sign-in, which may serve other suppliers. Gives the number of places that were removed. */
export async function eraseAgentPeople(tx: Transaction, email: string): Promise<number> {
  const removed = await tx.db.delete(agentPeople).where(isTheirs(tx, email)).returning();
  await recordHistories(
    tx,
    removed.map((row) => [aboutPerson(row), { action: 'delete' }]),
  );
  if (!organizationIdOf(tx)) {
    const hadSignIn = await deleteAgentsSignIn(tx, email);
    // An agent's address is no other user's, so all account mail to it is theirs.
    const kinds = TEMPLATE_TYPES.filter((type) =>
      hadSignIn ? rulesOf(type).audience === 'USER' : type === 'agent_invitation',
    );
    await eraseMessages(tx, and(eq(outbox.recipient, email), inArray(outbox.kind, kinds)));
  }
  return removed.length;
}
