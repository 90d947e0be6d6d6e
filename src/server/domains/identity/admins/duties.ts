import type { Admin, DutiesInput } from '../../../../shared/identity/admins/schemas';
import { fixedMessage } from '../../../../shared/message';
import type { Transaction } from '../../../platform/context';
import { type RecordKind, updateRecord } from '../../../platform/edit-record';
import { conflictAt } from '../../../platform/refusal';
import { users } from '../../../schema/accounts';
import { dropLinksIssuedBy } from '../accounts/password-links';
import { aboutAdmin } from '../accounts/user-history';
import { lockUser } from '../accounts/users';
import { getAdmin, lockActiveOwners } from './queries';

const lastOwner = fixedMessage('last_owner', {
  en: 'This is the last owner who can sign in. Make someone else an owner first.',
  tr: 'Bu kişi giriş yapabilen son platform sahibi. Önce başka birini platform sahibi yapın.',
});

export const adminKind: RecordKind<typeof users> = {
  table: users,
  lock: async (tx, id) => lockUser(tx, (await getAdmin(tx, id)).id),
  about: aboutAdmin,
  snapshot: (_tx, { duties }) => ({ duties }),
};

/** The new duties hold from the admin's next request on. */
export async function changeDuties(
  tx: Transaction,
  id: string,
  input: DutiesInput,
): Promise<Admin> {
  const owners = await lockActiveOwners(tx);
  await updateRecord(tx, adminKind, id, input, async (user) => {
    if (user.duties.includes('owner') && !input.duties.includes('owner')) {
      if (owners.every((owner) => owner.id === id)) throw conflictAt('duties', lastOwner);
      // An invitation that the former owner still holds would be a way back in.
      await dropLinksIssuedBy(tx, id);
    }
    return { duties: input.duties };
  });
  return getAdmin(tx, id);
}
