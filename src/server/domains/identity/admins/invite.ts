import { eq } from 'drizzle-orm';
import type { AdminInvitation, InvitationInput } from '../../../../shared/identity/admins/schemas';
import { fixedMessage } from '../../../../shared/message';
import { userOf } from '../../../platform/actor';
import type { Transaction } from '../../../platform/context';
import { recordHistory } from '../../../platform/history';
import { conflict } from '../../../platform/refusal';
import { users, type UserRow } from '../../../schema/accounts';
import { dropLinks, makeLink } from '../accounts/password-links';
import { aboutAdmin } from '../accounts/user-history';
import { createUser, lockUser } from '../accounts/users';
import { mailUser } from '../../messaging/templates/send';
import { getAdmin, lockActiveOwners } from './queries';

const alreadyAccepted = fixedMessage('invitation_accepted', {
  en: 'This admin has already accepted the invitation.',
  tr: 'Bu yönetici daveti zaten kabul etmiş.',
});

const lastAdmin = fixedMessage('last_admin', {
  en: 'The last owner who can sign in cannot be removed.',
  tr: 'Giriş yapabilen son platform sahibi silinemez.',
});

async function mailInvitation(tx: Transaction, user: UserRow): Promise<AdminInvitation> {
  await dropLinks(tx, user.id);
  const { url } = await makeLink(tx, 'INVITATION', user.id, { issuedBy: userOf(tx).id });
  const values = { inviter: userOf(tx).name, link: url };
  const sending = await mailUser(tx, user, 'admin_invitation', values, userOf(tx).email);
  await recordHistory(tx, aboutAdmin(user), { action: 'invite', after: { duties: user.duties } });
  return { ...(await getAdmin(tx, user.id)), sending };
}

export async function inviteAdmin(
  tx: Transaction,
  input: InvitationInput,
): Promise<AdminInvitation> {
  const user = await createUser(tx, { ...input, role: 'admin' }, null);
  return mailInvitation(tx, user);
}

export async function inviteAgain(tx: Transaction, id: string): Promise<AdminInvitation> {
  const user = await lockUser(tx, id);
  if (!(await getAdmin(tx, id)).invited) throw conflict(alreadyAccepted);
  return mailInvitation(tx, user);
}

/** Their devices are signed out at once, and their invitations end. History keeps their name. */
export async function removeAdmin(tx: Transaction, id: string): Promise<void> {
  const owners = await lockActiveOwners(tx);
  const removed = await getAdmin(tx, id);
  if (owners.every((each) => each.id === id)) throw conflict(lastAdmin);
  await tx.db.delete(users).where(eq(users.id, id));
  await recordHistory(tx, aboutAdmin(removed), { action: 'delete' });
}
