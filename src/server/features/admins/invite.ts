import { eq } from 'drizzle-orm';
import type { Admin, InvitationInput } from '../../../shared/features/admins/schemas';
import { fixedMessage } from '../../../shared/message';
import { userOf } from '../../platform/actor';
import type { Transaction } from '../../platform/context';
import { recordHistory } from '../../platform/history';
import { conflict } from '../../platform/refusal';
import { users, type UserRow } from '../../schema/accounts';
import { dropLinks, makeLink } from '../accounts/password-links';
import { createUser, lockUser } from '../accounts/users';
import { letter } from '../outbox/letter';
import { queueMail } from '../outbox/queue-mail';
import { aboutAdmin, getAdmin, lockActiveAdmins } from './queries';

const invitationMail = letter<{ name: string; inviter: string; link: string }>(
  'admin_invitation',
  ({ inviter, link }) => ({
    subject: 'You are invited to administer Kervan',
    paragraphs: [
      `${inviter} has made you an admin. Choose your password at this address. It works once, for 7 days.`,
      link,
    ],
  }),
  ({ inviter, link }) => ({
    subject: 'Kervan yöneticiliğine davet edildiniz',
    paragraphs: [
      `${inviter} sizi yönetici olarak ekledi. Şifrenizi bu adresten belirleyin. Bağlantı tek kullanımlıktır ve 7 gün geçerlidir.`,
      link,
    ],
  }),
);

const alreadyAccepted = fixedMessage('invitation_accepted', {
  en: 'This admin has already accepted the invitation.',
  tr: 'Bu yönetici daveti zaten kabul etmiş.',
});

const lastAdmin = fixedMessage('last_admin', {
  en: 'The last admin who can sign in cannot be removed.',
  tr: 'Giriş yapabilen son yönetici silinemez.',
});

async function mailInvitation(tx: Transaction, user: UserRow): Promise<void> {
  await dropLinks(tx, user.id);
  const { url, token } = await makeLink(tx, 'INVITATION', user.id);
  const params = { name: user.name, inviter: userOf(tx).name, link: url };
  await queueMail(tx, invitationMail, params, {
    to: user.email,
    language: user.language,
    organizationId: null,
    secret: token,
  });
  await recordHistory(tx, aboutAdmin(user), { action: 'invite' });
}

export async function inviteAdmin(tx: Transaction, input: InvitationInput): Promise<Admin> {
  const user = await createUser(tx, { ...input, role: 'admin' }, null);
  await mailInvitation(tx, user);
  return getAdmin(tx, user.id);
}

export async function inviteAgain(tx: Transaction, id: string): Promise<void> {
  const user = await lockUser(tx, id);
  if (!(await getAdmin(tx, id)).invited) throw conflict(alreadyAccepted);
  await mailInvitation(tx, user);
}

/** Their devices are signed out at once. History keeps their name. */
export async function removeAdmin(tx: Transaction, id: string): Promise<void> {
  const active = await lockActiveAdmins(tx);
  const removed = await getAdmin(tx, id);
  if (active.every((each) => each.id === id)) throw conflict(lastAdmin);
  await tx.db.delete(users).where(eq(users.id, id));
  await recordHistory(tx, aboutAdmin(removed), { action: 'delete' });
}
