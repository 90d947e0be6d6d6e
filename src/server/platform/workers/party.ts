import { eq } from 'drizzle-orm';
import { organizations } from '../../schema/organizations';
import { organizationIdOf, userIdOf } from '../actor';
import type { Context } from '../context';

/**
 * The organization or admin for whom work is done. Groups take turns, and so do the members within
 * a group.
 */
export interface Party {
  group: string;
  member: string;
}

export const PLATFORM: Party = { group: 'platform', member: 'system' };

export const APPLICANTS = 'applicants';

export function organizationParty(organizationId: string): Party {
  return { group: organizationId, member: organizationId };
}

/** Anyone can register many organizations, so all that are not approved are one group. */
export async function partyOf(context: Context): Promise<Party> {
  const id = organizationIdOf(context);
  if (!id) return { ...PLATFORM, member: userIdOf(context) ?? PLATFORM.member };
  const [organization] = await context.transaction(({ db }) =>
    db.select({ status: organizations.status }).from(organizations).where(eq(organizations.id, id)),
  );
  return organization?.status === 'APPROVED'
    ? organizationParty(id)
    : { group: APPLICANTS, member: id };
}
