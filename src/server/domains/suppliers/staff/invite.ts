import { eq } from 'drizzle-orm';
import type {
  Delivery,
  StaffInvitation,
  StaffInvitationInput,
} from '../../../../shared/suppliers/staff/schemas';
import { HOUR } from '../../../../shared/dates';
import { fixedMessage } from '../../../../shared/message';
import { organizationIdOf, userOf } from '../../../platform/actor';
import type { Context, Transaction } from '../../../platform/context';
import { recordHistory } from '../../../platform/history';
import { conflict, forbidden } from '../../../platform/refusal';
import { spendAttempt } from '../../../platform/throttle';
import { users } from '../../../schema/accounts';
import { dropLinks, makeLink } from '../../identity/accounts/password-links';
import { createUser } from '../../identity/accounts/users';
import { findOrganization } from '../organizations/record';
import { checkPlanAllows } from '../plans/limits';
import { mailUser } from '../../messaging/templates/send';
import {
  aboutStaff,
  getStaffMember,
  lockStaffMember,
  staffSnapshot,
  type StaffRow,
} from './queries';

export const alreadyAccepted = fixedMessage('invitation_accepted', {
  en: 'This person has already accepted the invitation.',
  tr: 'Bu kişi daveti zaten kabul etmiş.',
});

/**
 * Invitations are limited, because each sends mail to an unconfirmed address, or reveals that the
 * address is taken.
 */
export async function inviting<Invitation>(
  context: Context,
  work: (tx: Transaction) => Promise<Invitation>,
): Promise<Invitation> {
  const subject = organizationIdOf(context);
  if (subject)
    await context.unrestricted((tx) =>
      spendAttempt(tx, [{ name: 'invitation', most: 100, within: HOUR, subject }]),
    );
  return context.unrestricted(work);
}

async function sendInvitation(
  tx: Transaction,
  user: StaffRow,
  by: Delivery,
): Promise<StaffInvitation> {
  const mailed = by === 'EMAIL';
  await dropLinks(tx, user.id);
  const { url } = await makeLink(tx, 'INVITATION', user.id, {
    mailed,
    issuedBy: userOf(tx).id,
  });
  const member = await getStaffMember(tx, user.id);
  if (!mailed) return { ...member, link: url, sending: 'LEFT_OUT' };

  const values = { inviter: userOf(tx).name, organization: member.organization.name, link: url };
  const sending = await mailUser(tx, user, 'staff_invitation', values, userOf(tx).email);
  return { ...member, link: null, sending };
}

export async function inviteStaff(
  tx: Transaction,
  organizationId: string,
  { by, ...person }: StaffInvitationInput,
  emailPath?: string,
): Promise<StaffInvitation> {
  await findOrganization(tx, organizationId);
  // An organization's first manager is invited without checking the SaaS package's limit on staff.
  if (await tx.db.$count(users, eq(users.organizationId, organizationId)))
    await checkPlanAllows(tx, organizationId, 'staff');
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
  // Whoever holds the link can take the account.
  if (by !== 'EMAIL' && tx.actor.ability.cannot('create', 'Staff')) throw forbidden();
  const user = await lockStaffMember(tx, id);
  if (user.status !== 'INVITED') throw conflict(alreadyAccepted);
  await recordHistory(tx, aboutStaff(user), { action: 'invite' });
  return sendInvitation(tx, user, by);
}
