import { idParams, pageOf } from '../../../../shared/api';
import { HOUR } from '../../../../shared/dates';
import {
  answerInput,
  contactInput,
  contactQuery,
  contactRecord,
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
    reply: contactRecord,
    status: 201,
    async handle(context, { body }) {
      // A subscription sends mail to an address that nobody has confirmed.
      const subject = organizationIdOf(context);
      if (subject)
        await context.unrestricted((tx) =>
          spendAttempt(tx, [{ name: 'contact by staff', most: 100, within: HOUR, subject }]),
        );
      return context.transaction(async (tx) =>
        getContact(tx, await addContact(tx, body, { by: userOf(tx).name })),
      );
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
    reply: contactRecord,
    async run(tx, { params, body }) {
      await answerEnquiry(tx, params.id, body.text);
      return getContact(tx, params.id);
    },
  }),
  ...actionRoutes('/contacts', contactMachine(), contactRecord, getContact),
];
