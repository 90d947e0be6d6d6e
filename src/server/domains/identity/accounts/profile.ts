import { and, eq, gt } from 'drizzle-orm';
import type { ProfileInput } from '../../../../shared/identity/accounts/profile-schema';
import type { Account } from '../../../../shared/identity/accounts/schemas';
import { userOf } from '../../../platform/actor';
import type { Transaction } from '../../../platform/context';
import { updateRecord } from '../../../platform/edit-record';
import { found } from '../../../platform/refusal';
import { credentials, emailCodes, users } from '../../../schema/accounts';
import { needsTwoStep } from './two-step-rule';
import { ownAccountKind } from './user-history';

/** Needs the unrestricted scope, which alone reaches credentials. */
export async function getAccount(tx: Transaction): Promise<Account> {
  const { user, stored, codeSentTo, twoStepRequired } = found(
    await tx.db
      .select({
        user: users,
        stored: credentials,
        codeSentTo: emailCodes.email,
        twoStepRequired: needsTwoStep,
      })
      .from(users)
      .innerJoin(credentials, eq(credentials.userId, users.id))
      .leftJoin(emailCodes, and(eq(emailCodes.userId, users.id), gt(emailCodes.expiresAt, tx.now)))
      .where(eq(users.id, userOf(tx).id)),
  );
  return {
    ...user,
    emailConfirmed: user.emailConfirmedAt !== null,
    codeSentTo,

    twoStep: stored.totpEnabled,
    twoStepRequired,
    recoveryCodesLeft: stored.recoveryHashes.length,
  };
}

export async function updateProfile(tx: Transaction, input: ProfileInput): Promise<Account> {
  await updateRecord(tx, ownAccountKind, userOf(tx).id, input, () => input);
  return getAccount(tx);
}
