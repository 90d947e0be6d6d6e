import type {
  Delivery,
  StaffInvitation,
  StaffInvitationInput,
} from '../../../shared/features/staff/schemas';
import { fixedMessage } from '../../../shared/message';
import { userOf } from '../../platform/actor';
import type { Transaction } from '../../platform/context';
import { recordHistory } from '../../platform/history';
import { conflict } from '../../platform/refusal';
import { dropLinks, makeLink } from '../accounts/password-links';
import { createUser } from '../accounts/users';
import { findOrganization } from '../organizations/record';
import { letter } from '../outbox/letter';
import { queueMail } from '../outbox/queue-mail';
import {
  aboutStaff,
  getStaffMember,
  lockStaffMember,
  staffSnapshot,
  type StaffRow,
} from './queries';

const invitationMail = letter<{
  name: string;
  inviter: string;
  organization: string;
  link: string;
}>(
  'staff_invitation',
  ({ inviter, organization, link }) => ({
    subject: `You are invited to join ${organization} on Kervan`,
    paragraphs: [
      `${inviter} has added you to the staff of ${organization}. Choose your password at this address. It works once, for 7 days.`,
      link,
    ],
  }),
  ({ inviter, organization, link }) => ({
    subject: `Kervan’da ${organization} ekibine davet edildiniz`,
    paragraphs: [
      `${inviter} sizi ${organization} personeline ekledi. Şifrenizi bu adresten belirleyin. Bağlantı tek kullanımlıktır ve 7 gün geçerlidir.`,
      link,
    ],
  }),
);

const alreadyAccepted = fixedMessage('invitation_accepted', {
  en: 'This person has already accepted the invitation.',
  tr: 'Bu kişi daveti zaten kabul etmiş.',
});

async function sendInvitation(
  tx: Transaction,
  user: StaffRow,
  by: Delivery,
): Promise<StaffInvitation> {
  const member = await getStaffMember(tx, user.id);
  const mailed = by === 'EMAIL';
  await dropLinks(tx, user.id);
  const { url, token } = await makeLink(tx, 'INVITATION', user.id, {
    mailed,
    issuedBy: userOf(tx).id,
  });
  if (mailed) {
    const params = {
      name: user.name,
      inviter: userOf(tx).name,
      organization: member.organization.name,
      link: url,
    };
    await queueMail(tx, invitationMail, params, {
      to: user.email,
      language: user.language,
      organizationId: null,
      secret: token,
    });
  }
  return { ...member, link: mailed ? null : url };
}

export async function inviteStaff(
  tx: Transaction,
  organizationId: string,
  { by, ...person }: StaffInvitationInput,
  emailPath?: string,
): Promise<StaffInvitation> {
  await findOrganization(tx, organizationId);
  const name = `${person.firstName} ${person.lastName}`;
  const user = (await createUser(
    tx,
    { ...person, name, role: 'client', organizationId },
    null,
    emailPath,
  )) as StaffRow;
  await recordHistory(tx, aboutStaff(user), {
    action: 'create',
    after: staffSnapshot(user),
    personal: ['phone'],
  });
  return sendInvitation(tx, user, by);
}

/** The link that was given before stops working. */
export async function inviteStaffAgain(
  tx: Transaction,
  id: string,
  by: Delivery,
): Promise<StaffInvitation> {
  const user = await lockStaffMember(tx, id);
  if (user.status !== 'INVITED') throw conflict(alreadyAccepted);
  await recordHistory(tx, aboutStaff(user), { action: 'invite' });
  return sendInvitation(tx, user, by);
}
