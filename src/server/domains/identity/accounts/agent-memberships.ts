import { and, eq } from 'drizzle-orm';
import type { Me } from '../../../../shared/identity/accounts/schemas';
import { userActor, type UserActor } from '../../../platform/actor';
import type { Transaction } from '../../../platform/context';
import { agentPeople } from '../../../schema/agent-portal';
import { agents } from '../../../schema/agents';
import { organizations } from '../../../schema/organizations';

type Membership = NonNullable<Me['agents']>[number] & { personName: string };

/**
 * The agents that a user can work for now, in the order of joining. They are read for each request,
 * so a removal, a deactivation or a ban holds from the next one. Needs the unrestricted scope.
 */
export function openMemberships(
  { db }: Pick<Transaction, 'db'>,
  userId: string,
): Promise<Membership[]> {
  return db
    .select({
      id: agents.id,
      name: agents.name,
      supplier: { id: organizations.id, name: organizations.name },
      personName: agentPeople.name,
    })
    .from(agentPeople)
    .innerJoin(agents, eq(agents.id, agentPeople.agentId))
    .innerJoin(organizations, eq(organizations.id, agents.organizationId))
    .where(
      and(
        eq(agentPeople.userId, userId),
        eq(agents.active, true),
        eq(organizations.status, 'APPROVED'),
      ),
    )
    .orderBy(agentPeople.joinedAt, agentPeople.id);
}

/**
 * An agent's person, working for the agent that the request names, or else for their first. They go
 * by the name that its supplier gave them, so that its history shows nothing of their own profile.
 */
export async function workingFor(
  tx: Pick<Transaction, 'db'>,
  person: UserActor,
  agentId: string | undefined,
): Promise<UserActor> {
  const chosen = (await openMemberships(tx, person.id)).find(({ id }) => id === (agentId ?? id));
  if (!chosen) return person;
  return userActor(
    { ...person, name: chosen.personName },
    { role: 'client', agent: { id: chosen.id, organizationId: chosen.supplier.id } },
  );
}
