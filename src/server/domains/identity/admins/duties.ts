import { eq } from 'drizzle-orm';
import type { Admin, DutiesInput } from '../../../../shared/identity/admins/schemas';
import { fixedMessage } from '../../../../shared/message';
import type { Duty } from '../../../../shared/permissions';
import type { Transaction } from '../../../platform/context';
import { recordHistory } from '../../../platform/history';
import { edited } from '../../../platform/records';
import { checkVersion, conflictAt } from '../../../platform/refusal';
import { users, type UserRow } from '../../../schema/accounts';
import { dropLinksIssuedBy } from '../accounts/password-links';
import { lockUser } from '../accounts/users';
import { aboutAdmin, getAdmin, lockActiveOwners } from './queries';

const lastOwner = fixedMessage('last_owner', {
  en: 'This is the last owner who can sign in. Make someone else an owner first.',
  tr: 'Bu kişi giriş yapabilen son platform sahibi. Önce başka birini platform sahibi yapın.',
});

export async function storeDuties(tx: Transaction, user: UserRow, duties: Duty[]): Promise<void> {
  await tx.db
    .update(users)
    .set({ duties, ...edited(tx, user) })
    .where(eq(users.id, user.id));
  await recordHistory(tx, aboutAdmin(user), {
    action: 'update',
    before: { duties: user.duties },
    after: { duties },
  });
}

/** The new duties hold from the admin's next request on. */
export async function changeDuties(
  tx: Transaction,
  id: string,
  input: DutiesInput,
): Promise<Admin> {
  const owners = await lockActiveOwners(tx);
  const user = await lockUser(tx, (await getAdmin(tx, id)).id);
  checkVersion(user, input);
  if (user.duties.includes('owner') && !input.duties.includes('owner')) {
    if (owners.every((owner) => owner.id === id)) throw conflictAt('duties', lastOwner);
    // An invitation that the former owner still holds would be a way back in.
    await dropLinksIssuedBy(tx, id);
  }
  await storeDuties(tx, user, input.duties);
  return getAdmin(tx, id);
}
