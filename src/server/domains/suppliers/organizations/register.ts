import type { RegistrationInput } from '../../../../shared/suppliers/organizations/schemas';
import { organizationStates } from '../../../../shared/suppliers/organizations/states';
import type { Context } from '../../../platform/context';
import { recordHistory } from '../../../platform/history';
import { created } from '../../../platform/records';
import { found } from '../../../platform/refusal';
import { runAction } from '../../../platform/states';
import { organizations } from '../../../schema/organizations';
import { mailCode } from '../../identity/accounts/confirm-email';
import { hashPassword } from '../../identity/accounts/passwords';
import { actorFor, createUser } from '../../identity/accounts/users';
import { organizationMachine } from './machine';
import { aboutOrganization, cityOf, lockOrganization, snapshotOf, storeLicenses } from './record';

/** Makes the organization and its first manager, and submits it for review. */
export async function register(
  context: Context,
  { account, company: { licenses, ...company }, manager, personal }: RegistrationInput,
): Promise<{ organizationId: string; reviewDueAt: Date }> {
  const city = cityOf(company, 'company.');
  const registrant = personal ?? manager;
  const passwordHash = await hashPassword(account.password);

  return context.unrestricted(async (tx) => {
    const status = organizationStates.initial;
    const row = found(
      await tx.db
        .insert(organizations)
        .values({ ...company, ...created(tx), city, manager, registrant, status })
        .returning(),
    );
    await storeLicenses(tx, row.id, licenses);
    const user = await createUser(
      tx,
      {
        role: 'client',
        organizationId: row.id,
        staffRole: 'MANAGER',
        name: account.name,
        email: account.email,
        language: tx.language,
        firstName: registrant.firstName,
        lastName: registrant.lastName,
        phone: registrant.phone,
      },
      passwordHash,
      'account.email',
    );

    await mailCode(tx, user, user.email);

    const asManager = { ...tx, actor: actorFor(user) };
    await recordHistory(asManager, aboutOrganization(row), {
      action: 'create',
      after: snapshotOf(row, licenses),
    });
    await runAction(asManager, organizationMachine, row.id, 'submit');

    const { reviewDueAt } = await lockOrganization(tx, row.id);
    if (!reviewDueAt) throw new Error('Submitting sets the review’s due date');
    return { organizationId: row.id, reviewDueAt };
  });
}
