import { and, eq, inArray } from 'drizzle-orm';
import type { Sending } from '../../../../shared/messaging/outbox/schemas';
import type { TemplateFields, TemplateKey } from '../../../../shared/messaging/templates/schemas';
import {
  rulesOf,
  type TemplateType,
  type Variable,
} from '../../../../shared/messaging/templates/types';
import { localeOf, type Locale } from '../../../../shared/language';
import type { StaffRole } from '../../../../shared/permissions';
import { inE164 } from '../../../../shared/phone';
import { organizationIdOf, userIdOf } from '../../../platform/actor';
import type { Transaction } from '../../../platform/context';
import { users, type UserRow } from '../../../schema/accounts';
import type { OutboxRow, Outgoing } from '../../../schema/outbox';
import { type Sender, senderOf } from '../allowances/mail';
import { takeSmsBesideMail } from '../outbox/charge';
import { queueMessage } from '../outbox/queue';
import { faultsOf, render, type TemplateValues } from './render';
import { withoutStrangersWords } from './strangers-words';
import { defaultWording, withReason } from './defaults/layout';
import { isAbout, storedWordings } from './wordings';

type ValuesOf<Type extends TemplateType> = Record<Variable<Type>, string>;

export interface Addressee extends Pick<
  Outgoing,
  'locale' | 'reservationId' | 'hasAttachments' | 'unsubscribeUrl' | 'textDigest'
> {
  organizationId: string | null;
  email: string | null;
  /** E.164. Used by the types that have an SMS. */
  phone?: string | null;
  /** A user has shown that the e-mail address is theirs. */
  isConfirmed?: boolean;
  /** Someone who is not signed in gave the address. */
  isAskedByVisitor?: boolean;
  /** The organization must not learn the message's link, so it neither words the message nor gets a reply. */
  isKeptFromOrganization?: boolean;
  /** The user who wrote the message, or in whose name it goes. */
  authorEmail?: string;
  /** The message says that a departure is cancelled, so it gives the reason whatever its wording. */
  isDepartureOff?: boolean;
}

/**
 * A guest's reply goes to the organization, and any other reply to the message's author. Nobody has
 * vouched for an applicant, so its addresses are left out, as its names are.
 */
function replyAddress(type: TemplateType, sender: Sender, authorEmail?: string): string | null {
  if (sender.standing === 'APPLICANT') return null;
  if (rulesOf(type).audience === 'GUEST') return sender.replyEmail ?? authorEmail ?? null;
  return sender.standing === 'APPROVED' ? (authorEmail ?? null) : null;
}

function sendingOf(written: OutboxRow[]): Sending {
  if (written.length === 0) return 'LEFT_OUT';
  return written.some(({ status }) => status === 'QUEUED') ? 'QUEUED' : 'NO_PROVIDER';
}

/** Nothing, if the reason would make an SMS too long. */
function givingReason(
  own: TemplateFields,
  key: TemplateKey,
  values: TemplateValues,
): TemplateFields | undefined {
  const bodyWith = (reason?: string): string => render(own, { ...values, reason }, key.locale).body;
  if (bodyWith(values.reason) !== bodyWith('-')) return own;
  const longer = withReason(own, key);
  return faultsOf(key, longer, values).length === 0 ? longer : undefined;
}

async function write(
  tx: Transaction,
  type: TemplateType,
  given: TemplateValues,
  {
    email,
    phone,
    isConfirmed,
    isAskedByVisitor,
    authorEmail,
    isDepartureOff,
    isKeptFromOrganization,
    ...envelope
  }: Addressee,
  senderId: string | null,
): Promise<Sending> {
  const { sms, secret = type.startsWith('reservation_') ? 'link' : undefined } = rulesOf(type);
  const sender = { ...(await senderOf(tx, senderId)), isAskedByVisitor };
  // A banned organization could add any address to its staff, and have each of its edits mailed there.
  const isByBannedStaff = sender.standing === 'BANNED' && organizationIdOf(tx) && userIdOf(tx);
  if (isByBannedStaff && type.startsWith('supplier_') && !isConfirmed) return 'LEFT_OUT';
  // An agent's person can give any address, and no allowance would bound the notices sent to it.
  if (tx.actor.scope.kind === 'agent' && !isConfirmed && !secret) return 'LEFT_OUT';

  const values = withoutStrangersWords(tx, type, given, sender, isConfirmed);
  // An organization's own wordings wait for its approval.
  const mayReword = sender.standing === 'APPROVED' && !isKeptFromOrganization;
  const wordingsOf = mayReword ? envelope.organizationId : null;
  const stored = await storedWordings(tx, wordingsOf, type);

  const written: OutboxRow[] = [];
  for (const [channel, recipient] of [
    ['EMAIL', email],
    ['SMS', sms && phone],
  ] as const) {
    if (!recipient) continue;
    // The phone may be the only way to stop a guest from setting out.
    if (
      channel === 'SMS' &&
      email &&
      !isDepartureOff &&
      !(await takeSmsBesideMail(tx, type, envelope, sender))
    )
      continue;
    const key = { channel, type, locale: envelope.locale };
    // A wording that passed with sample values may still fail with these. The message goes anyway.
    const own = stored
      .filter(isAbout(key))
      .find((each) => faultsOf(key, each, values).length === 0);
    const wording =
      (own && isDepartureOff ? givingReason(own, key, values) : own) ?? defaultWording(key);
    const bodyOnceSent =
      secret && values[secret]
        ? render(wording, { ...values, [secret]: '••••••' }, key.locale).body
        : null;
    const message = {
      ...envelope,
      ...render(wording, values, key.locale),
      channel,
      kind: type,
      recipient,
      replyTo:
        channel === 'EMAIL' && !isKeptFromOrganization
          ? replyAddress(type, sender, authorEmail)
          : null,
      bodyOnceSent,
    };
    const row = await queueMessage(tx, message, sender);
    if (row) written.push(row);
  }
  return sendingOf(written);
}

/** Writes a message from its templates, as an e-mail and, if it has one, an SMS. */
export function sendMessage<Type extends TemplateType>(
  tx: Transaction,
  type: Type,
  values: ValuesOf<Type>,
  addressee: Addressee,
): Promise<Sending> {
  return write(tx, type, values, addressee, addressee.organizationId);
}

/** About a user's own account, and so kept from their organization. Needs the unrestricted scope. */
export function mailUser<Type extends TemplateType>(
  tx: Transaction,
  user: Pick<UserRow, 'name' | 'email' | 'language' | 'organizationId' | 'emailConfirmedAt'>,
  type: Type,
  values: Omit<ValuesOf<Type>, 'name'>,
  authorEmail?: string,
): Promise<Sending> {
  const addressee = {
    authorEmail,
    email: user.email,
    isConfirmed: user.emailConfirmedAt !== null,
    locale: localeOf(user.language),
    organizationId: null,
  };
  return write(tx, type, { ...values, name: user.name }, addressee, user.organizationId);
}

/** Writes to each active user of an organization who has one of the roles, in their own language. */
export async function tellStaff<Type extends TemplateType>(
  tx: Transaction,
  {
    organizationId,
    reservationId,
    roles = ['MANAGER'],
    except,
  }: {
    organizationId: string;
    reservationId?: string;
    roles?: StaffRole[];
    except?: string | null;
  },
  type: Type,
  valuesIn: (locale: Locale) => Omit<ValuesOf<Type>, 'name'>,
): Promise<void> {
  const staff = await tx.db
    .select()
    .from(users)
    .where(
      and(
        eq(users.organizationId, organizationId),
        inArray(users.staffRole, roles),
        eq(users.status, 'ACTIVE'),
      ),
    );
  for (const { id, name, email, emailConfirmedAt, phone, language } of staff) {
    if (id === except) continue;
    const locale = localeOf(language);
    await sendMessage(tx, type, { ...valuesIn(locale), name } as ValuesOf<Type>, {
      email,
      isConfirmed: emailConfirmedAt !== null,
      phone: phone && inE164(phone),
      locale,
      organizationId,
      reservationId,
    });
  }
}
