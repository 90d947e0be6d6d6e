import { eq, sql } from 'drizzle-orm';
import type { Me } from '../../../../shared/identity/accounts/schemas';
import { userOf } from '../../../platform/actor';
import type { Transaction } from '../../../platform/context';
import { found } from '../../../platform/refusal';
import { users } from '../../../schema/accounts';
import { organizations } from '../../../schema/organizations';
import { openMemberships } from './agent-memberships';
import { inUseColumns } from './in-use';
import { hasTwoStep } from './two-step-rule';

/** Needs the unrestricted scope, since an agent's person may work for several suppliers. */
export async function getMe(tx: Transaction): Promise<Me> {
  const { id, rules, member, owesTwoStep = false } = userOf(tx);
  const { user, organization, isCrew, inUse, twoStep } = found(
    await tx.db
      .select({
        user: users,
        twoStep: hasTwoStep,
        isCrew: sql<boolean>`exists (select from resources where user_id = ${id} and active)`,
        inUse: inUseColumns(users.organizationId),
        organization: {
          id: organizations.id,
          name: organizations.name,
          status: organizations.status,
        },
      })
      .from(users)
      .leftJoin(organizations, eq(organizations.id, users.organizationId))
      .where(eq(users.id, id)),
  );
  return {
    ...user,
    emailConfirmed: user.emailConfirmedAt !== null,
    organization,
    isCrew,
    inUse,
    twoStep,
    owesTwoStep,
    agents: 'agent' in member ? await openMemberships(tx, id) : null,
    agentId: 'agent' in member ? (member.agent?.id ?? null) : null,
    rules: owesTwoStep ? [] : rules,
  };
}
