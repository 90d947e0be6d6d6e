import { and, arrayContains, eq, isNotNull, isNull, sql, type SQL } from 'drizzle-orm';
import type { Page } from '../../../../shared/api';
import type { Admin, AdminQuery } from '../../../../shared/identity/admins/schemas';
import { abilityFrom, type Action, rulesFor, type Subject } from '../../../../shared/permissions';
import type { Transaction } from '../../../platform/context';
import { lockName } from '../../../platform/db/lock-name';
import { alphabetical, listPage, matching, type Rows } from '../../../platform/lists';
import { found } from '../../../platform/refusal';
import { credentials, passwordLinks, users } from '../../../schema/accounts';
import { liveLinkExpiry } from '../accounts/password-links';

export function selectAdmins(tx: Transaction, where?: SQL): Rows<Admin> {
  return tx.db
    .select({
      id: users.id,
      name: users.name,
      email: users.email,
      duties: users.duties,
      invited: isNull(credentials.userId).mapWith(Boolean),
      invitationExpiresAt:
        sql`case when ${credentials.userId} is null then ${liveLinkExpiry(tx)} end`.mapWith(
          passwordLinks.expiresAt,
        ),
      twoStep: sql<boolean>`coalesce(${credentials.totpEnabled}, false)`,
      createdAt: users.createdAt,
      version: users.version,
    })
    .from(users)
    .leftJoin(credentials, eq(credentials.userId, users.id))
    .where(and(eq(users.role, 'admin'), where));
}

export function listAdmins(tx: Transaction, query: AdminQuery): Promise<Page<Admin>> {
  const searched = sql`fold(${users.name} || ' ' || ${users.email})`;
  const hasDuty = query.duty && arrayContains(users.duties, [query.duty]);
  return listPage(tx, selectAdmins(tx, and(matching(searched, query.q), hasDuty)), {
    query,
    sorts: { name: alphabetical(users.name), email: users.email, createdAt: users.createdAt },
    id: users.id,
  });
}

export async function getAdmin(tx: Transaction, id: string): Promise<Admin> {
  return found(await selectAdmins(tx, eq(users.id, id)));
}

/** The admins who can sign in and have a permission. */
export async function adminsWhoMay(
  tx: Transaction,
  action: Action,
  subject: Subject,
): Promise<Admin[]> {
  return (await selectAdmins(tx, isNotNull(credentials.userId))).filter(({ duties }) =>
    abilityFrom(rulesFor({ role: 'admin', duties })).can(action, subject),
  );
}

/** The owners who can sign in. Until the transaction ends, nobody else removes or demotes one. */
export async function lockActiveOwners(tx: Transaction): Promise<Admin[]> {
  await lockName(tx.db, 'kervan admins');
  return adminsWhoMay(tx, 'update', 'Admin');
}
