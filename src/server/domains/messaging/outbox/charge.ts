import { and, eq, isNotNull } from 'drizzle-orm';
import { after, DAY } from '../../../../shared/dates';
import type { MailAllowance } from '../../../../shared/messaging/allowances/schemas';
import { smsSize } from '../../../../shared/messaging/templates/sms-parts';
import { rulesOf, type TemplateType } from '../../../../shared/messaging/templates/types';
import type { Transaction } from '../../../platform/context';
import { outbox, type Outgoing } from '../../../schema/outbox';
import { reservations } from '../../../schema/reservations';
import { checkMailAllowed, type Sender, spendMail, takeMail } from '../allowances/mail';

/** Decides which allowance each message is counted against. */

type Purpose = 'SECRET' | 'NOTICE' | 'INVITATION' | 'BOOKING' | 'BULK' | 'TRIAL';

/**
 * A type of message counts as bulk unless it goes to a user or is about a reservation, so that a
 * new type cannot escape the limits.
 */
function purposeOf({ kind, reservationId }: Pick<Outgoing, 'kind' | 'reservationId'>): Purpose {
  if (kind === 'trial') return 'TRIAL';
  if (kind === 'staff_invitation' || kind === 'agent_invitation') return 'INVITATION';
  if (reservationId) return 'BOOKING';
  const { audience, secret } = rulesOf(kind as TemplateType);
  if (audience !== 'USER') return 'BULK';
  // A code or link is what the user asked for. Other account mail only reports what has happened.
  return secret ? 'SECRET' : 'NOTICE';
}

/** Mail about an agent's own sign-in is no supplier's, and is not counted against one. */
function isByOrganization({ actor }: Transaction): boolean {
  return actor.scope.kind === 'organization';
}

function isByStaff(tx: Transaction): boolean {
  return isByOrganization(tx) && tx.actor.kind === 'user';
}

/**
 * Gives null for a message that is not bulk. An organization's bulk messages are sent in the order
 * of this time. A message that someone is waiting for is dated a day back, so that it goes before
 * an import's confirmations.
 */
export function bulkDueAtOf({ now }: Transaction, message: Outgoing, sender: Sender): Date | null {
  if (!['BULK', 'TRIAL'].includes(purposeOf(message))) return null;
  const isAwaited = message.kind !== 'subscription_confirm' || sender.isAskedByVisitor;
  return isAwaited ? after(now, -DAY) : now;
}

/**
 * The first message of each kind about a reservation is not counted, so that every guest is told at
 * least once.
 */
async function isRepeat(
  { db }: Transaction,
  { reservationId, kind, channel }: Outgoing,
): Promise<boolean> {
  if (!reservationId || rulesOf(kind as TemplateType).audience !== 'GUEST') return false;
  const isSame = and(
    eq(outbox.reservationId, reservationId),
    eq(outbox.kind, kind),
    eq(outbox.channel, channel),
  );
  return (await db.$count(outbox, isSame)) > 0;
}

/**
 * Counts a message against its sender's allowance, and says whether it goes. Past the allowance a
 * notice is left out, so that an action such as a password change is never refused for its notice.
 * Any other message is refused.
 */
export async function chargeFor(
  tx: Transaction,
  message: Outgoing,
  sender: Sender,
): Promise<boolean> {
  if (purposeOf(message) === 'NOTICE') return !isByStaff(tx) || takeMail(tx, sender, 'accountMail');
  await chargeOrRefuse(tx, message, sender);
  return true;
}

async function chargeOrRefuse(tx: Transaction, message: Outgoing, sender: Sender): Promise<void> {
  // What an admin sends is not counted. It is still refused if the organization may not send that
  // kind of message at all.
  const charge = async (allowance: MailAllowance, amount?: number): Promise<void> => {
    if (isByOrganization(tx)) await spendMail(tx, sender, allowance, amount);
    else checkMailAllowed(tx, sender, allowance);
  };

  switch (purposeOf(message)) {
    case 'TRIAL':
      return message.channel === 'SMS'
        ? charge('trialSms', smsSize(message.body, { turkish: false }).parts)
        : charge('trialMails');
    case 'INVITATION':
      return charge('invitations');
    case 'BULK':
      // A welcome is not counted: its confirmation was, and the welcome holds the link to
      // unsubscribe.
      if (message.kind === 'subscription_welcome') return;
      if (message.kind === 'enquiry_answer') return charge('answers');
      if (message.kind === 'waiting_confirm') return charge('waitingLists');
      return sender.isAskedByVisitor ? spendMail(tx, sender, 'subscriptions') : charge('bulk');
    case 'SECRET':
      // A visitor's password reset has limits of its own, and staff must not be able to use them up.
      if (isByStaff(tx)) await charge('accountMail');
      return;
    case 'BOOKING':
      // Staff word these freely, so even the first one counts.
      if (message.kind === 'reservation_message')
        return message.channel === 'SMS'
          ? charge('guestSms', smsSize(message.body, { turkish: false }).parts)
          : charge('guestMails');
      if (isByStaff(tx) && sender.standing !== 'APPROVED' && (await isRepeat(tx, message)))
        await charge('repeats');
  }
}

/**
 * Says whether an SMS is sent along with its e-mail. Phone numbers are not verified, so an SMS
 * needs someone who is accountable for it: an approved organization, or a guest who paid.
 */
export async function takeSmsBesideMail(
  tx: Transaction,
  type: TemplateType,
  { reservationId }: Pick<Outgoing, 'reservationId'>,
  sender: Sender,
): Promise<boolean> {
  if (rulesOf(type).audience === 'USER' || !reservationId) return sender.standing === 'APPROVED';
  // The phone may be the only way to stop a guest from setting out.
  if (type === 'reservation_cancelled' && tx.actor.kind === 'user') return true;
  const isUnpaidFromWebsite = and(
    eq(reservations.id, reservationId),
    isNotNull(reservations.websiteId),
    eq(reservations.received, 0),
  );
  return (
    (await tx.db.$count(reservations, isUnpaidFromWebsite)) === 0 ||
    takeMail(tx, sender, 'unpaidSms')
  );
}
