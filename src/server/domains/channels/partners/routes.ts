import { z } from 'zod';
import { idParams, pageOf } from '../../../../shared/api';
import { feed } from '../../../../shared/channels/mappings/schemas';
import {
  connection,
  connectionInput,
  connectionItem,
  connectionQuery,
  connectionWithKey,
  credentialsInput,
  deliveryQuery,
  newConnectionInput,
  partner,
  partnerFields,
  partnerInput,
  partnerQuery,
  partnerRequest,
  protocolInput,
  requestQuery,
  webhookDelivery,
} from '../../../../shared/channels/partners/schemas';
import { historyRoute, recordRoutes } from '../../../platform/http/record-routes';
import { route } from '../../../platform/http/route';
import { findConnection, getConnection, listConnections, listRequests } from './connection-queries';
import { newPartnerKey } from './credentials';
import { listDeliveries, resendWebhooks } from './deliver-webhooks';
import { createConnection, deleteConnection, updateConnection } from './edit-connection';
import { changeProtocol, renewKey, revokeKey, setCredentials } from './edit-credentials';
import { feedOf } from './feed';
import { createPartner, deletePartner, getPartner, listPartners, updatePartner } from './partners';

const path = '/connections/:id';

const ofPartners = recordRoutes('/partners', 'Partner', partner, getPartner);
const ofConnections = recordRoutes('/connections', 'Connection', connection, getConnection);

export const partnerRoutes = [
  ofPartners.list('List resellers', partnerQuery, partner, listPartners),
  route({
    method: 'POST',
    path: '/partners',
    summary: 'Add a reseller',
    access: ['create', 'Partner'],
    body: partnerFields,
    reply: partner,
    status: 201,
    run: (tx, { body }) => createPartner(tx, body),
  }),
  ofPartners.get('Get a reseller'),
  ofPartners.update('Edit a reseller', partnerInput, updatePartner),
  ofPartners.delete(
    'Delete a reseller that nobody has connected, with its mappings',
    deletePartner,
  ),
  ofConnections.list(
    'List the connections between suppliers and resellers',
    connectionQuery,
    connectionItem,
    listConnections,
  ),
  route({
    method: 'POST',
    path: '/connections',
    summary: 'Connect a reseller, and get its key',
    access: ['create', 'Connection'],
    body: newConnectionInput,
    reply: connectionWithKey,
    status: 201,
    async run(tx, { body }) {
      const key = newPartnerKey(body.protocol);
      return { ...(await getConnection(tx, await createConnection(tx, body, key))), key };
    },
  }),
  ofConnections.get('Get a connection'),
  ofConnections.update(
    'Edit a connection; reservations keep the terms that they were made on',
    connectionInput,
    updateConnection,
  ),
  ofConnections.delete('Delete a connection that has no reservations', deleteConnection),
  route({
    method: 'POST',
    path: `${path}/key`,
    summary: 'Make a new key, in place of any earlier one',
    access: ['update', 'Connection'],
    params: idParams,
    reply: z.object({ key: z.string() }),
    run: async (tx, { params }) => ({ key: await renewKey(tx, params.id) }),
  }),
  route({
    method: 'PUT',
    path: `${path}/credentials`,
    summary: 'Store the credentials that GetYourGuide or Viator has issued',
    access: ['update', 'Connection'],
    params: idParams,
    body: credentialsInput,
    reply: connection,
    async run(tx, { params, body }) {
      await setCredentials(tx, params.id, body);
      return getConnection(tx, params.id);
    },
  }),
  route({
    method: 'PUT',
    path: `${path}/protocol`,
    summary: 'Change the protocol, which ends all earlier credentials',
    access: ['update', 'Connection'],
    params: idParams,
    body: protocolInput,
    reply: connectionWithKey,
    async run(tx, { params, body }) {
      const key = await changeProtocol(tx, params.id, body.protocol);
      return { ...(await getConnection(tx, params.id)), key };
    },
  }),
  route({
    method: 'DELETE',
    path: `${path}/key`,
    summary: 'Revoke the key, and end the partner’s webhooks',
    access: ['update', 'Connection'],
    params: idParams,
    run: (tx, { params }) => revokeKey(tx, params.id),
  }),
  route({
    method: 'GET',
    path: `${path}/requests`,
    summary: 'List the partner’s calls of the last 7 days',
    access: ['read', 'Connection'],
    params: idParams,
    query: requestQuery,
    reply: pageOf(partnerRequest),
    run: (tx, { params, query }) => listRequests(tx, params.id, query),
  }),
  route({
    method: 'GET',
    path: `${path}/deliveries`,
    summary: 'List the notifications of the last 7 days',
    access: ['read', 'Connection'],
    params: idParams,
    query: deliveryQuery,
    reply: pageOf(webhookDelivery),
    run: (tx, { params, query }) => listDeliveries(tx, params.id, query),
  }),
  route({
    method: 'POST',
    path: `${path}/deliveries/resend`,
    summary: 'Send again the notifications that have not arrived',
    access: ['update', 'Connection'],
    params: idParams,
    run: (tx, { params }) => resendWebhooks(tx, params.id),
  }),
  route({
    method: 'GET',
    path: `${path}/feed`,
    summary: 'Get the catalogue in the partner’s own codes, with what is left out as unmapped',
    access: ['read', 'Connection'],
    params: idParams,
    reply: feed,
    run: async (tx, { params }) => feedOf(tx, await findConnection(tx, params.id)),
  }),
  historyRoute('/connections', 'Connection', findConnection),
];
