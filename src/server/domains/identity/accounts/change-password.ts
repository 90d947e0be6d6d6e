import { and, eq, ne } from 'drizzle-orm';
import { staffStates } from '../../../../shared/identity/accounts/user-states';
import { fixedMessage } from '../../../../shared/message';
import { userOf } from '../../../platform/actor';
import type { Context, Transaction } from '../../../platform/context';
import type { Caller } from '../../../platform/http/caller';
import { invalidAt } from '../../../platform/refusal';
import { forgetAttempts, throttled } from '../../../platform/throttle';
import { credentials, emailCodes, users, type UserRow } from '../../../schema/accounts';
import { mailUser } from '../../messaging/templates/send';
import { guessLimits } from './limits';
import { deadLink, dropLinks, readLink, useUpLink } from './password-links';
import { hashPassword, verifyPassword } from './passwords';
import { signOutEverywhere } from './sessions';
import { credentialsOf, lockUser } from './users';

const wrongPassword = fixedMessage('wrong_password', {
  en: 'This is not your password',
  tr: 'Şifre hatalı',
});

/**
 * Asks for the password again, so that someone who finds a screen unlocked cannot take over the
 * account.
 */
export async function withPassword<Result>(
  context: Context,
  password: string,
  work: (tx: Transaction, user: UserRow) => Promise<Result>,
): Promise<Result> {
  const { id } = userOf(context);
  const provenHash = await throttled(context, guessLimits('password', id), async () => {
    const { passwordHash } = await context.unrestricted((tx) => credentialsOf(tx, id));
    return (await verifyPassword(passwordHash, password)) && passwordHash;
  });

  return context.unrestricted(async (tx) => {
    const user = await lockUser(tx, id);
    // The password may have been changed while it was being checked.
    if ((await credentialsOf(tx, id)).passwordHash !== provenHash)
      throw invalidAt('password', wrongPassword);
    return work(tx, user);
  });
}

/**
 * Stores the password, and ends the sessions and the unfinished steps that began under the old one.
 */
async function storePassword(
  tx: Transaction,
  user: UserRow,
  passwordHash: string,
  keptToken?: string,
): Promise<void> {
  await tx.db
    .insert(credentials)
    .values({ userId: user.id, passwordHash })
    .onConflictDoUpdate({ target: credentials.userId, set: { passwordHash } });
  await signOutEverywhere(tx, user.id, keptToken);
  await dropLinks(tx, user.id);
  await tx.db
    .delete(emailCodes)
    .where(and(eq(emailCodes.userId, user.id), ne(emailCodes.email, user.email)));
  await forgetAttempts(tx, [user.email]);
}

export async function changePassword(
  context: Context,
  { password, newPassword }: { password: string; newPassword: string },
  caller: Caller,
): Promise<void> {
  const passwordHash = await hashPassword(newPassword);
  await withPassword(context, password, async (tx, user) => {
    await storePassword(tx, user, passwordHash, caller.token);
    await mailUser(tx, user, 'password_changed', {});
  });
}

/**
 * A reset leaves two-step sign-in on, so that access to the mailbox is not enough to open the
 * account.
 */
export async function resetPassword(
  context: Context,
  { token, password }: { token: string; password: string },
  caller: Caller,
): Promise<void> {
  const { purpose, userId } = await readLink(context, token, caller);
  if (!userId) throw deadLink();
  const passwordHash = await hashPassword(password);

  await context.unrestricted(async (tx) => {
    const user = await lockUser(tx, userId);
    if (user.status === 'DEACTIVATED') throw deadLink();
    const { mailed } = await useUpLink(tx, token);
    await storePassword(tx, user, passwordHash);
    await tx.db
      .update(users)
      .set({
        status: staffStates.actions.accept.to,
        emailConfirmedAt: user.emailConfirmedAt ?? (mailed ? tx.now : null),
      })
      .where(eq(users.id, userId));
    if (purpose === 'RESET') await mailUser(tx, user, 'password_changed', {});
  });
}

/** Ends every way into an account. Only a new link opens it again. */
export async function shutAccount(tx: Transaction, { id, email }: UserRow): Promise<void> {
  await lockUser(tx, id);
  await tx.db.delete(credentials).where(eq(credentials.userId, id));
  await tx.db.delete(emailCodes).where(eq(emailCodes.userId, id));
  await signOutEverywhere(tx, id);
  await dropLinks(tx, id);
  await forgetAttempts(tx, [email, id]);
}
