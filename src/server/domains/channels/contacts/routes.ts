import { idParams, pageOf } from '../../../../shared/api';
import { HOUR } from '../../../../shared/dates';
import {
  answerInput,
  contactInput,
  contactQuery,
  contactRecord,
  mailedContact,
} from '../../../../shared/channels/contacts/schemas';
import { organizationIdOf, userOf } from '../../../platform/actor';
import { actionRoutes } from '../../../platform/http/record-routes';
import { route } from '../../../platform/http/route';
import { spendAttempt } from '../../../platform/throttle';
import { addContact, answerEnquiry, contactMachine } from './edit-contact';
import { getContact, listContacts } from './queries';

export const contactRoutes = [
  route({
    method: 'GET',
    path: '/contacts',
    summary: 'List enquiries and subscriptions',
    access: ['read', 'Contact'],
    query: contactQuery,
    reply: pageOf(contactRecord),
    run: (tx, { query }) => listContacts(tx, query),
  }),
  route({
    method: 'POST',
    path: '/contacts',
    summary: 'Add an enquiry, or a subscription that its owner is then asked to confirm',
    access: ['create', 'Contact'],
    body: contactInput,
    reply: mailedContact,
    status: 201,
    async handle(context, { body }) {
      // A subscription sends mail to an address that nobody has confirmed.
      const subject = organizationIdOf(context);
      if (subject)
        await context.unrestricted((tx) =>
          spendAttempt(tx, [{ name: 'contact by staff', most: 100, within: HOUR, subject }]),
        );
      return context.transaction(async (tx) => {
        const { id, sending } = await addContact(tx, body, { by: userOf(tx).name });
        return { ...(await getContact(tx, id)), sending };
      });
    },
  }),
  route({
    method: 'GET',
    path: '/contacts/:id',
    summary: 'Get an enquiry or a subscription',
    access: ['read', 'Contact'],
    params: idParams,
    reply: contactRecord,
    run: (tx, { params }) => getContact(tx, params.id),
  }),
  route({
    method: 'POST',
    path: '/contacts/:id/answer',
    summary: 'Answer an enquiry by e-mail',
    access: ['update', 'Contact'],
    params: idParams,
    body: answerInput,
    reply: mailedContact,
    async run(tx, { params, body }) {
      const sending = await answerEnquiry(tx, params.id, body.text);
      return { ...(await getContact(tx, params.id)), sending };
    },
  }),
  ...actionRoutes('/contacts', contactMachine(), contactRecord, getContact),
];
