import { eq } from 'drizzle-orm';
import type { Me } from '../../../../shared/identity/accounts/schemas';
import { userOf } from '../../../platform/actor';
import type { Transaction } from '../../../platform/context';
import { found } from '../../../platform/refusal';
import { users } from '../../../schema/accounts';
import { organizations } from '../../../schema/organizations';

export async function getMe(tx: Transaction): Promise<Me> {
  const { id, rules } = userOf(tx);
  const { user, organization } = found(
    await tx.db
      .select({
        user: users,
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
  return { ...user, emailConfirmed: user.emailConfirmedAt !== null, organization, rules };
}
