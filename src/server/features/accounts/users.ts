import { fixedMessage } from '../../../shared/message';
import type { Member } from '../../../shared/permissions';
import { userActor, type UserActor } from '../../platform/actor';
import type { Transaction } from '../../platform/context';
import { created } from '../../platform/records';
import { conflictAt, found, onConstraint } from '../../platform/refusal';
import { credentials, users, type UserRow } from '../../schema/accounts';

const emailTaken = fixedMessage('email_taken', {
  en: 'An account with this e-mail address already exists.',
  tr: 'Bu e-posta adresiyle açılmış bir hesap zaten var.',
});

type NewUser = Member &
  Pick<UserRow, 'name' | 'email' | 'language'> &
  Partial<Pick<UserRow, 'firstName' | 'lastName' | 'phone' | 'emailConfirmedAt'>>;

/** Needs the unrestricted scope. `emailPath` is the input to blame if the address is taken. */
export async function createUser(
  tx: Transaction,
  user: NewUser,
  passwordHash: string,
  emailPath = 'email',
): Promise<UserRow> {
  const row = found(
    await tx.db
      .insert(users)
      .values({ ...user, ...created(tx) })
      .returning()
      .catch(onConstraint('users_email_key', () => conflictAt(emailPath, emailTaken))),
  );
  await tx.db.insert(credentials).values({ userId: row.id, passwordHash });
  return row;
}

export function actorFor(user: UserRow): UserActor {
  const { role, organizationId, staffRole } = user;
  if (role === 'admin') return userActor(user, { role });
  if (!organizationId || !staffRole) throw new Error('A client has an organization and a role');
  return userActor(user, { role, organizationId, staffRole });
}
