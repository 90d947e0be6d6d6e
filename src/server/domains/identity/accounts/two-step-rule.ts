import { eq, sql } from 'drizzle-orm';
import { fixedMessage } from '../../../../shared/message';
import { userOf } from '../../../platform/actor';
import type { Transaction } from '../../../platform/context';
import { found, Refusal } from '../../../platform/refusal';
import { users } from '../../../schema/accounts';

/** Who must use two-step sign-in. All of this needs the unrestricted scope. */

/** The installation's fact, which is `true` while an owner requires it of all admins. */
export const ADMINS_NEED_TWO_STEP = 'admins_need_two_step';

/** This and `needsTwoStep` are for a query on `users`. */
export const hasTwoStep = sql<boolean>`exists (
  select from credentials where user_id = users.id and totp_enabled
)`;

export const needsTwoStep = sql<boolean>`case
  when users.role = 'admin'
  then exists (select from installation where key = ${sql.raw(`'${ADMINS_NEED_TWO_STEP}'`)} and value = 'true')
  else exists (select from organizations where id = users.organization_id and requires_two_step)
end`;

const turnItOn = fixedMessage('two_step_required', {
  en: 'For this, first turn on two-step sign-in for your own account.',
  tr: 'Bunun için önce kendi hesabınızda iki adımlı girişi açın.',
});

export async function twoStepOf(
  { db }: Transaction,
  userId: string,
): Promise<{ isOn: boolean; isRequired: boolean }> {
  return found(
    await db
      .select({ isOn: hasTwoStep, isRequired: needsTwoStep })
      .from(users)
      .where(eq(users.id, userId)),
  );
}

/**
 * Refuses a caller who did not sign in with two steps. Turning it on signs out the other devices, so
 * every session of a user who has it has passed it.
 */
export async function checkTwoStep(tx: Transaction): Promise<void> {
  const { id, isKey } = userOf(tx);
  if (isKey || !(await twoStepOf(tx, id)).isOn)
    throw new Refusal(403, turnItOn, [{ message: turnItOn, fix: '/account/security' }]);
}
