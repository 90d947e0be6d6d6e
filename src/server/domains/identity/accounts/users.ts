import { and, eq, gt, isNull, notExists, type SQL } from 'drizzle-orm';
import { fixedMessage } from '../../../../shared/message';
import type { Member } from '../../../../shared/permissions';
import { systemActor, userActor, type UserActor } from '../../../platform/actor';
import type { Transaction } from '../../../platform/context';
import { recordHistory } from '../../../platform/history';
import { created } from '../../../platform/records';
import { conflictAt, found, onConstraint } from '../../../platform/refusal';
import {
  credentials,
  passwordLinks,
  users,
  type CredentialsRow,
  type UserRow,
} from '../../../schema/accounts';

export const emailTaken = fixedMessage('email_taken', {
  en: 'An account with this e-mail address already exists.',
  tr: 'Bu e-posta adresiyle açılmış bir hesap zaten var.',
});

type NewUser = Member &
  Pick<UserRow, 'name' | 'email' | 'language'> &
  Partial<Pick<UserRow, 'firstName' | 'lastName' | 'phone' | 'emailConfirmedAt'>>;

/**
 * Deletes an invited staff member whose invitation has lapsed, so that the address's owner can use
 * the address for another account.
 */
async function dropLapsedInvitation(tx: Transaction, email: string): Promise<void> {
  const liveLinks = tx.db
    .select()
    .from(passwordLinks)
    .where(and(eq(passwordLinks.userId, users.id), gt(passwordLinks.expiresAt, tx.now)));
  const [dropped] = await tx.db
    .delete(users)
    .where(
      and(
        eq(users.email, email),
        eq(users.role, 'client'),
        eq(users.status, 'INVITED'),
        notExists(liveLinks),
      ),
    )
    .returning();
  if (!dropped) return;
  // The history names the system as the actor, so that the inviting organization does not learn who
  // took the address next.
  await recordHistory(
    { ...tx, actor: systemActor({ kind: 'unrestricted' }) },
    { ...dropped, subject: 'Staff' },
    { action: 'delete' },
  );
}

/**
 * Needs the unrestricted scope. An invited user has no password yet. `emailPath` is the input to
 * blame if the address is taken.
 */
export async function createUser(
  tx: Transaction,
  user: NewUser,
  passwordHash: string | null,
  emailPath = 'email',
): Promise<UserRow> {
  await dropLapsedInvitation(tx, user.email);
  const row = found(
    await tx.db
      .insert(users)
      .values({ ...user, ...created(tx), status: passwordHash ? 'ACTIVE' : 'INVITED' })
      .returning()
      .catch(onConstraint('users_email_key', () => conflictAt(emailPath, emailTaken))),
  );
  if (passwordHash) await tx.db.insert(credentials).values({ userId: row.id, passwordHash });
  return row;
}

/** An agent's person comes with no agent: `workingFor` gives them one. */
export function actorFor(user: UserRow): UserActor {
  const { role, duties, organizationId, staffRole } = user;
  if (role === 'admin') return userActor(user, { role, duties });
  if (!organizationId || !staffRole) return userActor(user, { role, agent: null });
  return userActor(user, { role, organizationId, staffRole });
}

/** Every change to an account, its links or its codes takes this lock first. */
export async function lockUser({ db }: Transaction, id: string): Promise<UserRow> {
  return found(await db.select().from(users).where(eq(users.id, id)).for('no key update'));
}

export async function credentialsOf({ db }: Transaction, userId: string): Promise<CredentialsRow> {
  return found(await db.select().from(credentials).where(eq(credentials.userId, userId)));
}

export async function userAt({ db }: Transaction, email: string): Promise<UserRow | undefined> {
  const [user] = await db.select().from(users).where(eq(users.email, email));
  return user;
}

export function isAgentsSignInAt(email: string): SQL | undefined {
  return and(eq(users.email, email), eq(users.role, 'client'), isNull(users.organizationId));
}

/** Its password, sessions and links go with it. Says whether there was one. */
export async function deleteAgentsSignIn({ db }: Transaction, email: string): Promise<boolean> {
  return (
    (await db.delete(users).where(isAgentsSignInAt(email)).returning({ id: users.id })).length > 0
  );
}
