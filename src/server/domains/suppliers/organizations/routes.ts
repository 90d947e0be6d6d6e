import { idParams, pageOf } from '../../../../shared/api';
import { HOUR } from '../../../../shared/dates';
import { allowances } from '../../../../shared/messaging/allowances/schemas';
import {
  changeDecision,
  organizationInput,
} from '../../../../shared/suppliers/organizations/edit-schema';
import {
  organization,
  organizationItem,
  organizationQuery,
  registered,
  registrationInput,
} from '../../../../shared/suppliers/organizations/schemas';
import { historyRoute } from '../../../platform/http/record-routes';
import { route } from '../../../platform/http/route';
import { spendAttempt } from '../../../platform/throttle';
import { allowancesOf } from '../../messaging/allowances/queries';
import { decideChange } from './pending-change';
import { getOrganization, listOrganizations } from './queries';
import { register } from './register';
import { updateOrganization } from './update-organization';

export const organizationRoutes = [
  route({
    method: 'POST',
    path: '/registrations',
    summary: 'Register an organization and its first manager, and submit it for review',
    access: 'public',
    body: registrationInput,
    reply: registered,
    status: 201,
    async handle(context, { body, caller: { address } }) {
      // Registrations are limited, because each sends mail to an unconfirmed address, or reveals
      // that the address is taken.
      await context.unrestricted((tx) =>
        spendAttempt(tx, [{ name: 'registration', most: 60, within: HOUR, address }]),
      );
      return register(context, body);
    },
  }),
  route({
    method: 'GET',
    path: '/organizations',
    summary: 'List organizations; a client gets its own',
    access: ['read', 'Organization'],
    query: organizationQuery,
    reply: pageOf(organizationItem),
    run: (tx, { query }) => listOrganizations(tx, query),
  }),
  route({
    method: 'GET',
    path: '/organizations/:id',
    summary: 'Get an organization',
    access: ['read', 'Organization'],
    params: idParams,
    reply: organization,
    run: (tx, { params }) => getOrganization(tx, params.id),
  }),
  route({
    method: 'GET',
    path: '/organizations/:id/allowances',
    summary: 'Get what an organization may send today and store, and how much of it is used',
    access: ['read', 'Organization'],
    params: idParams,
    reply: allowances,
    run: (tx, { params }) => allowancesOf(tx, params.id),
  }),
  route({
    method: 'PUT',
    path: '/organizations/:id',
    summary: 'Edit an organization',
    access: ['update', 'Organization'],
    params: idParams,
    body: organizationInput,
    reply: organization,
    async run(tx, { params, body }) {
      await updateOrganization(tx, params.id, body);
      return getOrganization(tx, params.id);
    },
  }),

  ...(['approve', 'reject', 'withdraw'] as const).map((decision) =>
    route({
      method: 'POST',
      path: `/organizations/:id/pending-change/${decision}`,
      summary: `End the review of a new name, legal title, tax number or IBAN: ${decision} it`,
      access: [decision === 'withdraw' ? 'update' : decision, 'Organization'],
      params: idParams,
      body: changeDecision,
      reply: organization,
      async run(tx, { params, body }) {
        await decideChange(tx, params.id, decision, body);
        return getOrganization(tx, params.id);
      },
    }),
  ),
  // The history shows the bank details and the packages, so only users who may see the agreement
  // may read it.
  historyRoute('/organizations', 'Agreement', getOrganization),
];
