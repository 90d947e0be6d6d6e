import { and, eq, not } from 'drizzle-orm';
import type { TwoStepRule } from '../../../../shared/identity/accounts/schemas';
import { organizationIdOf } from '../../../platform/actor';
import type { Transaction } from '../../../platform/context';
import { recordHistory } from '../../../platform/history';
import { users } from '../../../schema/accounts';
import { organizations } from '../../../schema/organizations';
import { checkTwoStep, hasTwoStep } from '../../identity/accounts/two-step-rule';
import { aboutOrganization, findOrganization, lockOrganization } from './record';

/** Both need the unrestricted scope, which alone reaches credentials. */

export async function ruleForStaff(tx: Transaction, id: string): Promise<TwoStepRule> {
  return {
    required: (await findOrganization(tx, id)).requiresTwoStep,
    without: await tx.db.$count(
      users,
      and(eq(users.organizationId, id), eq(users.status, 'ACTIVE'), not(hasTwoStep)),
    ),
  };
}

/** A manager must have it first, so that someone is always left who can lift the rule. */
export async function requireOfStaff(
  tx: Transaction,
  id: string,
  required: boolean,
): Promise<TwoStepRule> {
  const row = await lockOrganization(tx, id);
  if (required && organizationIdOf(tx)) await checkTwoStep(tx);
  if (row.requiresTwoStep !== required) {
    await tx.db
      .update(organizations)
      .set({ requiresTwoStep: required })
      .where(eq(organizations.id, id));
    await recordHistory(tx, aboutOrganization(row), {
      action: required ? 'require_two_step' : 'waive_two_step',
    });
  }
  return ruleForStaff(tx, id);
}
