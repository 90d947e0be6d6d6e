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
    run: (tx, { query }) => listApiKeys(tx, query),
  }),
  route({
    method: 'POST',
    path: '/api-keys',
    summary: 'Make a key that acts with a staff role',
    access: ['create', 'ApiKey'],
    body: apiKeyInput,
    reply: newApiKey,
    status: 201,
    run: (tx, { body }) => createApiKey(tx, body),
  }),
  route({
    method: 'DELETE',
    path: '/api-keys/:id',
    summary: 'Revoke a key',
    access: ['delete', 'ApiKey'],
    params: idParams,
    run: (tx, { params }) => revokeApiKey(tx, params.id),
  }),
];
