import { and, eq, not } from 'drizzle-orm';
import type { TwoStepRule } from '../../../../shared/identity/accounts/schemas';
import { userOf } from '../../../platform/actor';
import type { Transaction } from '../../../platform/context';
import { recordHistory } from '../../../platform/history';
import { readFact, writeFact } from '../../../platform/installation';
import { users } from '../../../schema/accounts';
import { ADMINS_NEED_TWO_STEP, checkTwoStep, hasTwoStep } from '../accounts/two-step-rule';
import { aboutAdmin } from '../accounts/user-history';

export async function ruleForAdmins({ db }: Transaction): Promise<TwoStepRule> {
  return {
    required: (await readFact(db, ADMINS_NEED_TWO_STEP)) === 'true',
    without: await db.$count(
      users,
      and(eq(users.role, 'admin'), eq(users.status, 'ACTIVE'), not(hasTwoStep)),
    ),
  };
}

/** The owner must have it first, so that someone is always left who can lift the rule. */
export async function requireOfAdmins(tx: Transaction, required: boolean): Promise<TwoStepRule> {
  if (required) await checkTwoStep(tx);
  const rule = await ruleForAdmins(tx);
  if (rule.required !== required) {
    await writeFact(tx.db, ADMINS_NEED_TWO_STEP, String(required));
    await recordHistory(tx, aboutAdmin(userOf(tx)), {
      action: required ? 'require_two_step' : 'waive_two_step',
    });
  }
  return { ...rule, required };
}
