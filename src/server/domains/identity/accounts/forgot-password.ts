import { and, eq } from 'drizzle-orm';
import { defineMessage } from '../../../../shared/message';
import type { Context, Transaction } from '../../../platform/context';
import type { Caller } from '../../../platform/http/caller';
import { found, Refusal } from '../../../platform/refusal';
import { spendAttempt } from '../../../platform/throttle';
import { users, type UserRow } from '../../../schema/accounts';
import { notify } from '../../messaging/notifications/notify';
import { mailUser } from '../../messaging/templates/send';
import { invitationRequestLimits, resetMailLimits } from './limits';
import { liveLinkExpiry, makeLink } from './password-links';
import { userAt } from './users';

const invitationWanted = defineMessage<{ name: string }>('invitation_wanted', {
  en: ({ name }) => `A new link was asked for in the name of ${name}, whose invitation has expired`,
  tr: ({ name }) => `Davetinin süresi dolan ${name} adına yeni bir bağlantı istendi`,
});

/** Rings the bell of those who can invite the user again, if the invitation no longer works. */
async function askForNewInvitation(tx: Transaction, user: UserRow): Promise<void> {
  const { id, name, organizationId } = user;
  const { expiresAt } = found(
    await tx.db
      .select({ expiresAt: liveLinkExpiry(tx) })
      .from(users)
      .where(eq(users.id, id)),
  );
  if (expiresAt) return;
  try {
    await spendAttempt(tx, invitationRequestLimits(id));
  } catch (error) {
    // A refusal would tell a stranger that the address is invited.
    if (error instanceof Refusal) return;
    throw error;
  }
  const message = invitationWanted({ name });
  if (!organizationId)
    return notify(tx, message, {
      audience: 'ADMINS',
      organizationId,
      subject: 'Admin',
      link: '/admins',
    });
  // The first manager of an organization has nobody but the admins to ask.
  const hasActiveStaff =
    (await tx.db.$count(
      users,
      and(eq(users.organizationId, organizationId), eq(users.status, 'ACTIVE')),
    )) > 0;
  await notify(tx, message, {
    audience: hasActiveStaff ? 'ORGANIZATION' : 'ADMINS',
    organizationId,
    subject: 'Staff',
    link: `/organizations/${organizationId}/staff`,
  });
}

/**
 * Answers alike whether or not the address has an account. Every account is sent an e-mail, so that
 * its owner learns there what the screen may not say.
 */
export function forgotPassword(
  context: Context,
  email: string,
  { address }: Caller,
): Promise<void> {
  return context.unrestricted(async (tx) => {
    await spendAttempt(tx, resetMailLimits(email, address));
    const user = await userAt(tx, email);
    if (!user) return;

    if (user.status === 'ACTIVE') {
      const { url } = await makeLink(tx, 'RESET', user.id);
      await mailUser(tx, user, 'password_reset', { link: url });
    } else if (user.status === 'INVITED') {
      // No link is sent, because it would revive an invitation that has expired or was withdrawn.
      await mailUser(tx, user, 'password_reset_invited', {});
      await askForNewInvitation(tx, user);
    } else {
      await mailUser(tx, user, 'password_reset_deactivated', {});
    }
  });
}
