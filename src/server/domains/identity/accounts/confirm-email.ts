import { randomInt } from 'node:crypto';
import { and, eq, gt, type SQL } from 'drizzle-orm';
import { after, HOUR } from '../../../../shared/dates';
import { fixedMessage } from '../../../../shared/message';
import type { Sending } from '../../../../shared/messaging/outbox/schemas';
import { userOf } from '../../../platform/actor';
import type { Context, Transaction } from '../../../platform/context';
import { updateLocked } from '../../../platform/edit-record';
import { conflictAt, invalidAt } from '../../../platform/refusal';
import { spendAttempt, throttled } from '../../../platform/throttle';
import { emailCodes, users, type UserRow } from '../../../schema/accounts';
import { mailUser } from '../../messaging/templates/send';
import { codeMailLimits, guessLimits } from './limits';
import { dropLinks } from './password-links';
import { wrongCode } from './tokens';
import { ownAccountKind } from './user-history';
import { emailTaken, lockUser, userAt } from './users';

const CODE_LIFETIME = HOUR;

const alreadyConfirmed = fixedMessage('already_confirmed', {
  en: 'This e-mail address is already confirmed.',
  tr: 'Bu e-posta adresi zaten doğrulanmış.',
});

/**
 * The hash uses a secret key, because a plain hash of six digits could be reversed with a million
 * guesses.
 */
function hashOf({ secrets }: Transaction, userId: string, code: string): string {
  return secrets.sign('e-mail code', `${userId} ${code}`);
}

/** Mails a code, which replaces any earlier one. Needs the unrestricted scope. */
export async function mailCode(tx: Transaction, user: UserRow, email: string): Promise<Sending> {
  const { id } = user;
  const code = String(randomInt(1_000_000)).padStart(6, '0');
  const waiting = {
    email,
    codeHash: hashOf(tx, id, code),
    expiresAt: after(tx.now, CODE_LIFETIME),
  };
  await tx.db
    .insert(emailCodes)
    .values({ userId: id, ...waiting })
    .onConflictDoUpdate({ target: emailCodes.userId, set: waiting });
  return mailUser(tx, { ...user, email, emailConfirmedAt: null }, 'email_code', { code });
}

/** Sends a code to the user's address, or to the new one that is to replace it. */
export async function requestCode(tx: Transaction, newEmail?: string): Promise<Sending> {
  const user = await lockUser(tx, userOf(tx).id);
  const email = newEmail ?? user.email;
  if (email === user.email && user.emailConfirmedAt) throw conflictAt('email', alreadyConfirmed);
  if (email !== user.email && (await userAt(tx, email))) throw conflictAt('email', emailTaken);

  await spendAttempt(tx, codeMailLimits(user.id));
  return mailCode(tx, user, email);
}

/** The address that the code went to becomes the user's confirmed one. */
export async function confirmEmail(context: Context, code: string): Promise<void> {
  const { id } = userOf(context);
  const isThisCode = (tx: Transaction): SQL | undefined =>
    and(
      eq(emailCodes.userId, id),
      eq(emailCodes.codeHash, hashOf(tx, id, code)),
      gt(emailCodes.expiresAt, tx.now),
    );

  const isRight = await throttled(context, guessLimits('e-mail code', id), () =>
    context.unrestricted((tx) => tx.db.$count(emailCodes, isThisCode(tx))),
  );
  if (!isRight) throw invalidAt('code', wrongCode);

  await context.unrestricted(async (tx) => {
    const user = await lockUser(tx, id);
    const [used] = await tx.db.delete(emailCodes).where(isThisCode(tx)).returning();
    if (!used) throw invalidAt('code', wrongCode);

    if (used.email === user.email) {
      await tx.db
        .update(users)
        .set({ emailConfirmedAt: tx.now, updatedAt: tx.now })
        .where(eq(users.id, id));
      return;
    }

    await updateLocked(tx, ownAccountKind, user, { email: used.email, emailConfirmedAt: tx.now });
    // Links that went to the old address no longer open the account.
    await dropLinks(tx, id);
    await mailUser(tx, user, 'email_changed', {});
  });
}
