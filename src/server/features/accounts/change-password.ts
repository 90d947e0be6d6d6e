import { and, eq, ne } from 'drizzle-orm';
import { fixedMessage } from '../../../shared/message';
import { userOf } from '../../platform/actor';
import type { Context, Transaction } from '../../platform/context';
import type { Caller } from '../../platform/http/caller';
import { invalidAt } from '../../platform/refusal';
import { forgetAttempts, spendAttempt, throttled } from '../../platform/throttle';
import { credentials, emailCodes, users, type UserRow } from '../../schema/accounts';
import { queueMail } from '../outbox/queue-mail';
import { guessLimits, resetMailLimits } from './limits';
import { resetMail, tellOfChange } from './mails';
import { deadLink, dropLinks, makeLink, readLink, useUpLink } from './password-links';
import { hashPassword, verifyPassword } from './passwords';
import { signOutEverywhere } from './sessions';
import { credentialsOf, lockUser, userAt } from './users';

const wrongPassword = fixedMessage('wrong_password', {
  en: 'This is not your password',
  tr: 'Şifre hatalı',
});

/** A token alone, from a screen left unlocked, must not be enough to take an account over. */
export async function confirmPassword(context: Context, password: string): Promise<void> {
  const { id } = userOf(context);
  const isRight = await throttled(context, guessLimits('password', id), async () => {
    const { passwordHash } = await context.unrestricted((tx) => credentialsOf(tx, id));
    return verifyPassword(passwordHash, password);
  });
  if (!isRight) throw invalidAt('password', wrongPassword);
}

/** Whatever the old password had opened or begun ends with it. */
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
  await confirmPassword(context, password);
  const passwordHash = await hashPassword(newPassword);
  await context.unrestricted(async (tx) => {
    const user = await lockUser(tx, userOf(tx).id);
    await storePassword(tx, user, passwordHash, caller.token);
    await tellOfChange(tx, user, 'password');
  });
}

/** Answers alike whether or not the address has an account. */
export function forgotPassword(
  context: Context,
  email: string,
  { address }: Caller,
): Promise<void> {
  return context.unrestricted(async (tx) => {
    await spendAttempt(tx, resetMailLimits(email, address));
    const user = await userAt(tx, email);
    if (!user) return;

    const { url, token } = await makeLink(tx, 'RESET', user.id);
    await queueMail(
      tx,
      resetMail,
      { name: user.name, link: url },
      { to: email, language: user.language, organizationId: null, secret: token },
    );
  });
}

/** Two-step sign-in stays on: a mailbox alone must not open the account. */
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
    await useUpLink(tx, token);
    await storePassword(tx, user, passwordHash);
    await tx.db
      .update(users)
      .set({ emailConfirmedAt: user.emailConfirmedAt ?? tx.now })
      .where(eq(users.id, userId));
    if (purpose === 'RESET') await tellOfChange(tx, user, 'password');
  });
}
