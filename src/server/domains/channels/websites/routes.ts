import { idParams, pageOf } from '../../../../shared/api';
import {
  domainDecision,
  newWebsiteInput,
  website,
  websiteInput,
  websiteItem,
  websiteQuery,
} from '../../../../shared/channels/websites/schemas';
import { actionRoutes, historyRoute } from '../../../platform/http/record-routes';
import { route } from '../../../platform/http/route';
import { mediaRoutes } from '../../catalogue/media/routes';
import {
  createWebsite,
  decideDomain,
  deleteWebsite,
  updateWebsite,
  websiteMachine,
} from './edit-website';
import { findWebsite, getWebsite, listWebsites, websiteMedia } from './queries';

export const websiteRoutes = [
  route({
    method: 'GET',
    path: '/websites',
    summary: 'List websites; a client gets its own',
    access: ['read', 'Website'],
    query: websiteQuery,
    reply: pageOf(websiteItem),
    handle: (context, { query }) => context.transaction((tx) => listWebsites(tx, query)),
  }),
  route({
    method: 'POST',
    path: '/websites',
    summary: 'Create a supplier’s website',
    access: ['create', 'Website'],
    body: newWebsiteInput,
    reply: website,
    status: 201,
    handle: (context, { body }) =>
      context.transaction(async (tx) => getWebsite(tx, await createWebsite(tx, body))),
  }),
  route({
    method: 'GET',
    path: '/websites/:id',
    summary: 'Get a website',
    access: ['read', 'Website'],
    params: idParams,
    reply: website,
    handle: (context, { params }) => context.transaction((tx) => getWebsite(tx, params.id)),
  }),
  route({
    method: 'PUT',
    path: '/websites/:id',
    summary: 'Edit a website; a new domain waits for approval',
    access: ['update', 'Website'],
    params: idParams,
    body: websiteInput,
    reply: website,
    handle: (context, { params, body }) =>
      context.transaction(async (tx) => {
        await updateWebsite(tx, params.id, body);
        return getWebsite(tx, params.id);
      }),
  }),
  route({
    method: 'POST',
    path: '/websites/:id/domain',
    summary: 'Approve a website’s domain, or take it away',
    access: ['approve', 'Website'],
    params: idParams,
    body: domainDecision,
    handle: (context, { params, body }) =>
      context.transaction((tx) => decideDomain(tx, params.id, body)),
  }),
  route({
    method: 'DELETE',
    path: '/websites/:id',
    summary: 'Delete a website that has no reservations or contacts, with its pages',
    access: ['delete', 'Website'],
    params: idParams,
    handle: (context, { params }) => context.transaction((tx) => deleteWebsite(tx, params.id)),
  }),
  ...actionRoutes('/websites', websiteMachine, website, getWebsite),
  ...mediaRoutes('/websites', websiteMedia),
  historyRoute('/websites', 'Website', findWebsite),
];
