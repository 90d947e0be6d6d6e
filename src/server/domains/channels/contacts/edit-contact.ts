import { and, eq, not } from 'drizzle-orm';
import { DAY } from '../../../../shared/dates';
import {
  contactStates,
  type ConsentStep,
  type ContactAction,
  type ContactInput,
} from '../../../../shared/channels/contacts/schemas';
import { enquiryStates, subscriberStates } from '../../../../shared/channels/contacts/states';
import { defineMessage, fixedMessage } from '../../../../shared/message';
import type { Sending } from '../../../../shared/messaging/outbox/schemas';
import { inE164 } from '../../../../shared/phone';
import { userOf } from '../../../platform/actor';
import type { Transaction } from '../../../platform/context';
import { recordHistory } from '../../../platform/history';
import { created } from '../../../platform/records';
import { conflict, found } from '../../../platform/refusal';
import type { Machine } from '../../../platform/states';
import { contacts, type ContactRow, type WebsiteRow } from '../../../schema/websites';
import { notify } from '../../messaging/notifications/notify';
import { sendMessage } from '../../messaging/templates/send';
import { privateUrl } from '../../messaging/links/links';
import { findOrganization } from '../../suppliers/organizations/record';
import { findWebsite } from '../websites/queries';
import { aboutContact, lockContact, unsubscribeUrlOf } from './queries';

const CONFIRM_WITHIN = 7 * DAY;

/**
 * Anyone can type someone else's address into a form, so an address is asked to confirm again only
 * after this long.
 */
const ASK_AGAIN_AFTER = DAY;

const MOST_ANSWERS = 20;

const newEnquiry = defineMessage<{ website: string }>('new_enquiry', {
  en: ({ website }) => `A new enquiry on ${website}`,
  tr: ({ website }) => `${website} sitesinden yeni bir mesaj geldi`,
});
const cannotAnswer = fixedMessage('cannot_answer', {
  en: `Only an enquiry that is not closed can be answered, up to ${MOST_ANSWERS} times.`,
  tr: `Yalnızca kapatılmamış bir mesaj, en fazla ${MOST_ANSWERS} kez yanıtlanabilir.`,
});

/** Who made the request and, for a subscription, the wording that they agreed to. */
type Asker = Omit<ConsentStep, 'at' | 'step'> & { isVisitor?: boolean };

function stepped(
  tx: Transaction,
  row: Pick<ContactRow, 'consent'>,
  step: Omit<ConsentStep, 'at'>,
): ConsentStep[] {
  return [...row.consent, { ...step, at: tx.now.toISOString() }];
}

function lastAsked({ consent }: ContactRow): number {
  return Date.parse(consent.findLast(({ step }) => step === 'ASKED')?.at ?? '');
}

/** Only the address's owner can confirm, so once they have, the next request is mailed at once. */
function hasUnusedLink({ now }: Transaction, row: ContactRow): boolean {
  const latest = row.consent.findLast(({ step }) => step !== 'WITHDRAWN');
  return latest?.step === 'ASKED' && now.getTime() - lastAsked(row) < ASK_AGAIN_AFTER;
}

async function askToConfirm(
  tx: Transaction,
  row: ContactRow,
  site: WebsiteRow,
  { isVisitor, ...asking }: Asker,
): Promise<Sending> {
  const hasLink = hasUnusedLink(tx, row);
  if (row.status === 'SUBSCRIBED' || (row.status === 'PENDING' && hasLink)) return 'LEFT_OUT';
  await tx.db
    .update(contacts)
    .set({
      status: subscriberStates.initial,
      consent: stepped(tx, row, { step: 'ASKED', ...asking }),
      updatedAt: tx.now,
    })
    .where(eq(contacts.id, row.id));
  // Staff withdrew the last request. Its link works again, now that the address is pending.
  if (hasLink) return 'LEFT_OUT';
  const link = privateUrl(tx, site.id, row.locale, 'confirm', row.id);
  return sendMessage(
    tx,
    'subscription_confirm',
    { name: row.name ?? '', organization: site.name, link },
    {
      email: row.email,
      locale: row.locale,
      organizationId: row.organizationId,
      isAskedByVisitor: isVisitor,
    },
  );
}

/**
 * An existing subscription is not added again. A new subscription is not stored if its confirmation
 * cannot be sent.
 */
export async function addContact(
  tx: Transaction,
  input: ContactInput,
  from: Asker,
): Promise<{ id: string; sending: Sending }> {
  const site = await findWebsite(tx, input.websiteId);
  const { organizationId } = site;
  const kind = input.isContactUs
    ? { status: enquiryStates.initial }
    : { status: subscriberStates.initial, type: 'NEWSLETTER' as const };
  const [added] = await tx.db
    .insert(contacts)
    .values({
      ...input,
      ...kind,
      ...created(tx),
      organizationId,
      phoneNumber: input.phoneNumber && inE164(input.phoneNumber),
    })
    .onConflictDoNothing()
    .returning();
  if (added) await recordHistory(tx, aboutContact(added), { action: 'create' });
  const row =
    added ??
    found(
      await tx.db
        .select()
        .from(contacts)
        .where(
          and(
            eq(contacts.websiteId, site.id),
            eq(contacts.email, input.email),
            not(contacts.isContactUs),
          ),
        )
        .for('update'),
    );

  if (!input.isContactUs) return { id: row.id, sending: await askToConfirm(tx, row, site, from) };
  await notify(tx, newEnquiry({ website: site.name }), {
    audience: organizationId ? 'ORGANIZATION' : 'ADMINS',
    organizationId,
    subject: 'Contact',
    link: `/contacts/basic?contact=${row.id}`,
  });
  return { id: row.id, sending: 'LEFT_OUT' };
}

/** An API key has no mailbox, so the replies to its answers go to the organization's manager. */
async function answerersEmail(tx: Transaction, row: ContactRow): Promise<string> {
  const { email, isKey } = userOf(tx);
  if (!isKey || !row.organizationId) return email;
  return (await findOrganization(tx, row.organizationId)).manager.email;
}

export async function answerEnquiry(tx: Transaction, id: string, text: string): Promise<Sending> {
  const row = await lockContact(tx, id);
  const { from, to } = enquiryStates.actions.answer;
  if (!from.some((status) => status === row.status) || row.answers.length >= MOST_ANSWERS)
    throw conflict(cannotAnswer);
  const { name: organization } = await findWebsite(tx, row.websiteId);
  const sending = await sendMessage(
    tx,
    'enquiry_answer',
    { name: row.name ?? '', question: row.message ?? '', answer: text, organization },
    {
      email: row.email,
      locale: row.locale,
      organizationId: row.organizationId,
      authorEmail: await answerersEmail(tx, row),
    },
  );
  // An answer that cannot be sent is kept, but the traveller is still waiting for one.
  const isSent = sending === 'QUEUED';
  const answer = { text, by: userOf(tx).name, at: tx.now.toISOString() };
  await tx.db
    .update(contacts)
    .set({
      status: isSent ? to : row.status,
      answers: [...row.answers, isSent ? answer : { ...answer, isUnsent: true }],
      updatedAt: tx.now,
    })
    .where(eq(contacts.id, id));
  await recordHistory(tx, aboutContact(row), { action: isSent ? 'answer' : 'saveAnswer' });
  return sending;
}

/** `by` is written into the record of consent when the one who acts is not a signed-in user. */
export function contactMachine(by?: string): Machine<ContactRow, ContactAction> {
  return {
    subject: 'Contact',
    states: contactStates,
    table: contacts,
    lock: lockContact,
    about: aboutContact,
    prepare: (tx, row, action) =>
      action === 'unsubscribe'
        ? { consent: stepped(tx, row, { step: 'WITHDRAWN', by: by ?? userOf(tx).name }) }
        : {},
  };
}

/** Says whether the address is subscribed now. */
export async function confirmSubscription(
  tx: Transaction,
  id: string,
  by: string,
): Promise<boolean> {
  const row = await lockContact(tx, id);
  if (row.status !== 'PENDING' || tx.now.getTime() - lastAsked(row) > CONFIRM_WITHIN)
    return row.status === 'SUBSCRIBED';
  await tx.db
    .update(contacts)
    .set({
      status: subscriberStates.actions.confirm.to,
      consent: stepped(tx, row, { step: 'CONFIRMED', by }),
      updatedAt: tx.now,
    })
    .where(eq(contacts.id, id));
  await recordHistory(tx, aboutContact(row), { action: 'confirm' });
  const { name: organization } = await findWebsite(tx, row.websiteId);
  const link = unsubscribeUrlOf(tx, row);
  await sendMessage(
    tx,
    'subscription_welcome',
    { name: row.name ?? '', organization, link },
    {
      email: row.email,
      locale: row.locale,
      organizationId: row.organizationId,
      unsubscribeUrl: link,
    },
  );
  return true;
}
