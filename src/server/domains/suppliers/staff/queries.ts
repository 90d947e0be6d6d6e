import { and, eq, isNotNull, isNull, sql, type SQL } from 'drizzle-orm';
import type { Page } from '../../../../shared/api';
import {
  managedStates,
  type StaffMember,
  type StaffQuery,
} from '../../../../shared/suppliers/staff/schemas';
import type { StaffRole } from '../../../../shared/permissions';
import { owned } from '../../../platform/actor';
import type { Transaction } from '../../../platform/context';
import { lockName } from '../../../platform/db/lock-name';
import type { HistorySubject, Snapshot } from '../../../platform/history';
import { alphabetical, filter, listPage, matching, type Rows } from '../../../platform/lists';
import { found } from '../../../platform/refusal';
import { withActions } from '../../../platform/states';
import { users, type UserRow } from '../../../schema/accounts';
import { organizations } from '../../../schema/organizations';
import { liveLinkExpiry } from '../../identity/accounts/password-links';
import { lockUser } from '../../identity/accounts/users';

export type StaffRow = UserRow & { organizationId: string; staffRole: StaffRole };

export function aboutStaff({ id, name, organizationId }: StaffRow): HistorySubject {
  return { subject: 'Staff', id, name, organizationId };
}

export function staffSnapshot({
  firstName,
  lastName,
  email,
  phone,
  staffRole,
}: StaffRow): Snapshot {
  return { firstName, lastName, email, phone, staffRole };
}

type Selected = {
  user: UserRow;
  organization: { id: string; name: string };
  linkExpiresAt: Date | null;
};

function selectStaff(tx: Transaction, ...conditions: (SQL | undefined)[]): Rows<Selected> {
  return tx.db
    .select({
      user: users,
      organization: { id: organizations.id, name: organizations.name },
      linkExpiresAt: liveLinkExpiry(tx),
    })
    .from(users)
    .innerJoin(organizations, eq(organizations.id, users.organizationId))
    .where(and(owned(tx, users.organizationId), ...conditions));
}

function present(tx: Transaction, { user, organization, linkExpiresAt }: Selected): StaffMember {
  return {
    ...withActions(tx, 'Staff', managedStates, user as StaffRow),
    organization,
    invitationExpiresAt: user.status === 'INVITED' ? linkExpiresAt : null,
  };
}

export async function listStaff(tx: Transaction, query: StaffQuery): Promise<Page<StaffMember>> {
  const rows = selectStaff(
    tx,
    matching(sql`fold(${users.name} || ' ' || ${users.email})`, query.q),
    filter(users.organizationId, query.organizationId),
    filter(users.staffRole, query.staffRole),
    filter(users.status, query.status),
    query.invitation &&
      and(
        eq(users.status, 'INVITED'),
        (query.invitation === 'LIVE' ? isNotNull : isNull)(liveLinkExpiry(tx)),
      ),
  );
  const { items, total } = await listPage(tx, rows, {
    query,
    sorts: {
      name: alphabetical(users.name),
      email: users.email,
      staffRole: users.staffRole,
      organization: alphabetical(organizations.name),
      status: users.status,
    },
    id: users.id,
  });
  return { items: items.map((each) => present(tx, each)), total };
}

export async function getStaffMember(tx: Transaction, id: string): Promise<StaffMember> {
  return present(tx, found(await selectStaff(tx, eq(users.id, id))));
}

/** Changes to one team take turns, so that two managers cannot demote each other. */
export async function lockStaffMember(tx: Transaction, id: string): Promise<StaffRow> {
  const { organization } = await getStaffMember(tx, id);
  await lockName(tx.db, `staff ${organization.id}`);
  return (await lockUser(tx, id)) as StaffRow;
}
