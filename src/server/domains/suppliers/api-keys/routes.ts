import { idParams, pageOf } from '../../../../shared/api';
import {
  apiKey,
  apiKeyInput,
  apiKeyQuery,
  newApiKey,
} from '../../../../shared/suppliers/api-keys/schemas';
import { route } from '../../../platform/http/route';
import { createApiKey, listApiKeys, revokeApiKey } from './api-keys';

export const apiKeyRoutes = [
  route({
    method: 'GET',
    path: '/api-keys',
    summary: 'List the keys to this API',
    access: ['read', 'ApiKey'],
    query: apiKeyQuery,
    reply: pageOf(apiKey),
    handle: (context, { query }) => context.transaction((tx) => listApiKeys(tx, query)),
  }),
  route({
    method: 'POST',
    path: '/api-keys',
    summary: 'Make a key that acts with a staff role',
    access: ['create', 'ApiKey'],
    body: apiKeyInput,
    reply: newApiKey,
    status: 201,
    handle: (context, { body }) => context.transaction((tx) => createApiKey(tx, body)),
  }),
  route({
    method: 'DELETE',
    path: '/api-keys/:id',
    summary: 'Revoke a key',
    access: ['delete', 'ApiKey'],
    params: idParams,
    handle: (context, { params }) => context.transaction((tx) => revokeApiKey(tx, params.id)),
  }),
];
