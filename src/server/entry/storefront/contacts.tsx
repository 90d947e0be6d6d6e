import { contactInput } from '../../../shared/channels/contacts/schemas';
import { phoneIn } from '../../../shared/phone';
import { ContactForm, OneButton } from '../../../storefront/contact-forms';
import type { Page } from '../../../storefront/frame';
import { Notice } from '../../../storefront/parts';
import { addressOf } from '../../../storefront/site';
import { say, type Word } from '../../../storefront/words';
import { checkMailLeft, senderOf } from '../../domains/messaging/allowances/mail';
import {
  addContact,
  confirmSubscription,
  contactMachine,
} from '../../domains/channels/contacts/edit-contact';
import { lockContact } from '../../domains/channels/contacts/queries';
import { readPrivatePath } from '../../domains/messaging/links/links';
import { hasProvider } from '../../domains/messaging/outbox/queries';
import type { Transaction } from '../../platform/context';
import { runAction } from '../../platform/states';
import { checked, missing, refusedForm, spendVisitorsAttempt } from './forms';
import type { Fields, Handler, Visit } from './visit';

const FORMS_IN_AN_HOUR = 10;

function notice({ site: { locale } }: Visit, heading: Word, word: Word): Page {
  const title = say(locale, heading);
  return { title, isPrivate: true, body: <Notice title={title} text={say(locale, word)} /> };
}

async function send(visit: Visit, isContactUs: boolean, form: Fields): Promise<void> {
  const { website, site, address } = visit;
  const input = checked(
    contactInput,
    {
      websiteId: website.id,
      locale: site.locale,
      isContactUs,
      name: form.name,
      email: form.email ?? '',
      phoneNumber: phoneIn(form['phoneNumber.number']),
      ...(isContactUs && { type: form.type, message: form.message }),
    },
    missing(form, isContactUs ? ['name', 'message'] : ['consent']),
  );
  await spendVisitorsAttempt(visit, 'storefront form', FORMS_IN_AN_HOUR);
  await visit.context.transaction(async (tx) => {
    // Otherwise a known address, which gets no mail, would be told apart by not being refused.
    if (!isContactUs)
      await checkMailLeft(tx, await senderOf(tx, website.organizationId), 'subscriptions');
    await addContact(tx, input, {
      by: address,
      wording: say(site.locale, 'consent', { site: site.name }),
      isVisitor: true,
    });
  });
}

/** The text depends only on the installation, so it never tells whether the address was known. */
function thanks({ context }: Visit, isEnquiry: boolean): Word {
  if (isEnquiry) return 'sent';
  return hasProvider(context, 'EMAIL') ? 'lookInMail' : 'cannotMail';
}

function contactForm(path: string, isEnquiry: boolean): Handler {
  const heading = isEnquiry ? 'contact' : 'newsletter';
  return async (visit) => {
    const { form, query, site } = visit;
    if (!form && query.sent) return notice(visit, heading, thanks(visit, isEnquiry));
    const refused = form && (await send(visit, isEnquiry, form).catch(refusedForm(visit)));
    if (form && !refused) return { redirect: addressOf(site, path, { sent: 1 }) };
    return {
      form: { values: { type: query.type }, faults: {} },
      ...refused,
      title: say(site.locale, heading),
      body: <ContactForm isEnquiry={isEnquiry} />,
    };
  };
}

export const enquiry = contactForm('/contact', true);
export const subscribe = contactForm('/subscribe', false);

function byLink(
  page: 'confirm' | 'unsubscribe',
  act: (tx: Transaction, id: string, by: string) => Promise<Word>,
): Handler {
  return async (visit, token) => {
    const id = readPrivatePath(visit.context, page, token);
    if (!visit.form)
      return {
        title: say(visit.site.locale, page),
        isPrivate: true,
        body: <OneButton word={page} />,
      };
    return notice(
      visit,
      'newsletter',
      await visit.context.transaction((tx) => act(tx, id, visit.address)),
    );
  };
}

export const confirm = byLink('confirm', async (tx, id, by) =>
  (await confirmSubscription(tx, id, by)) ? 'subscribed' : 'linkExpired',
);

export const unsubscribe = byLink('unsubscribe', async (tx, id, by) => {
  if ((await lockContact(tx, id)).status !== 'UNSUBSCRIBED')
    await runAction(tx, contactMachine(by), id, 'unsubscribe');
  return 'unsubscribed';
});
