import { z } from 'zod';
import { idParams, pageFields, pageOf } from '../../../../shared/api';
import {
  agentCancelInput,
  agentChangeFields,
  agentChangeInput,
  agentDetailsInput,
  agentNotice,
  agentPreview,
  agentReservation,
  agentReservationInput,
} from '../../../../shared/channels/agent-portal/reservation-schemas';
import {
  agentDay,
  agentDayQuery,
  agentProduct,
  agentQuote,
  agentQuoteInput,
} from '../../../../shared/channels/agent-portal/sale-schemas';
import * as field from '../../../../shared/fields';
import { fileRoute, route } from '../../../platform/http/route';
import { onceRoute } from '../../../platform/idempotency';
import { PDF_TYPE } from '../../../platform/pdf';
import { tickOffNotice } from '../../booking/reservations/tell-agent';
import { quoteForAgent, readDay, readProductForAgent } from './catalogue';
import { listNotices } from './notices';
import { previewAgentsCancellation, previewAgentsChange } from './previews';
import {
  bookAsAgent,
  cancelAsAgent,
  changeAsAgent,
  editDetailsAsAgent,
  getAgentReservation,
} from './reservations';
import { agentsVoucher, linkedVoucher, TEXT_TYPE } from './voucher-link';

export const agentPortalRoutes = [
  route({
    method: 'GET',
    path: '/agent/departures',
    summary: 'List the agent’s products with a day’s departures, seats and prices',
    access: 'agent',
    query: agentDayQuery,
    reply: agentDay,
    run: (tx, { query }) => readDay(tx, query),
  }),
  route({
    method: 'GET',
    path: '/agent/products/:id',
    summary: 'Get what a booking of a product has to choose and answer',
    access: 'agent',
    params: idParams,
    reply: agentProduct,
    run: (tx, { params }) => readProductForAgent(tx, params.id),
  }),
  route({
    method: 'POST',
    path: '/agent/quotes',
    summary: 'Price a party, with what the agent earns on it',
    access: 'agent',
    body: agentQuoteInput,
    reply: agentQuote,
    run: (tx, { body }) => quoteForAgent(tx, body),
  }),
  onceRoute({
    method: 'POST',
    path: '/agent/reservations',
    summary: 'Book a party, or ask for it if the product is on request',
    access: 'agent',
    body: agentReservationInput,
    reply: agentReservation,
    status: 201,
    write: (tx, { body }, newId) => bookAsAgent(tx, body, newId),
    read: getAgentReservation,
  }),
  route({
    method: 'GET',
    path: '/agent/reservations/:id',
    summary: 'Get one of the agent’s reservations, with its voucher’s links',
    access: 'agent',
    params: idParams,
    reply: agentReservation,
    run: (tx, { params }) => getAgentReservation(tx, params.id),
  }),
  route({
    method: 'PUT',
    path: '/agent/reservations/:id',
    summary: 'Edit a reservation’s contact, language, room, ticket number and pick-up',
    access: 'agent',
    params: idParams,
    body: agentDetailsInput,
    reply: agentReservation,
    run: async (tx, { params, body }) =>
      getAgentReservation(tx, await editDetailsAsAgent(tx, params.id, body)),
  }),
  route({
    method: 'POST',
    path: '/agent/reservations/:id/changes/preview',
    summary: 'Work out what a change would cost, or give every reason against it',
    access: 'agent',
    params: idParams,
    body: agentChangeFields,
    reply: agentPreview,
    run: (tx, { params, body }) => previewAgentsChange(tx, params.id, body),
  }),
  onceRoute({
    method: 'POST',
    path: '/agent/reservations/:id/changes',
    summary: 'Move a reservation, or change its guests or extras, within the policy',
    access: 'agent',
    params: idParams,
    body: agentChangeInput,
    reply: agentReservation,
    write: (tx, { params, body }) => changeAsAgent(tx, params.id, body),
    read: getAgentReservation,
  }),
  route({
    method: 'GET',
    path: '/agent/reservations/:id/cancel-preview',
    summary: 'Work out what cancelling would cost',
    access: 'agent',
    params: idParams,
    reply: agentPreview,
    run: (tx, { params }) => previewAgentsCancellation(tx, params.id),
  }),
  onceRoute({
    method: 'POST',
    path: '/agent/reservations/:id/cancel',
    summary: 'Cancel a reservation by its policy',
    access: 'agent',
    params: idParams,
    body: agentCancelInput,
    reply: agentReservation,
    write: (tx, { params, body }) => cancelAsAgent(tx, params.id, body),
    read: getAgentReservation,
  }),
  fileRoute({
    method: 'GET',
    path: '/agent/reservations/:id/voucher',
    summary: 'Download the voucher, in the guest’s language',
    access: 'agent',
    params: idParams,
    serves: [PDF_TYPE],
    handle: (context, { params }) => agentsVoucher(context, params.id),
  }),
  fileRoute({
    method: 'GET',
    path: '/vouchers/:token',
    summary: 'Open a voucher by the link that an agent sent to its guest',
    access: 'public',
    params: z.strictObject({ token: z.string().max(100) }),
    serves: [PDF_TYPE, TEXT_TYPE],
    handle: (context, { params }) => linkedVoucher(context, params.token),
  }),
  route({
    method: 'GET',
    path: '/agent/notices',
    summary: 'List the notices that the agent has not ticked off',
    access: 'agent',
    query: z.strictObject({ ...pageFields, reservationId: field.id.optional() }),
    reply: pageOf(agentNotice),
    run: (tx, { query }) => listNotices(tx, query),
  }),
  route({
    method: 'POST',
    path: '/agent/notices/:id/done',
    summary: 'Tick a notice off, for all of the agent’s people',
    access: 'agent',
    params: idParams,
    run: (tx, { params }) => tickOffNotice(tx, params.id),
  }),
];
