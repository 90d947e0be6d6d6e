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
    run: (tx, { query }) => listWebsites(tx, query),
  }),
  route({
    method: 'POST',
    path: '/websites',
    summary: 'Create a supplier’s website',
    access: ['create', 'Website'],
    body: newWebsiteInput,
    reply: website,
    status: 201,
    run: async (tx, { body }) => getWebsite(tx, await createWebsite(tx, body)),
  }),
  route({
    method: 'GET',
    path: '/websites/:id',
    summary: 'Get a website',
    access: ['read', 'Website'],
    params: idParams,
    reply: website,
    run: (tx, { params }) => getWebsite(tx, params.id),
  }),
  route({
    method: 'PUT',
    path: '/websites/:id',
    summary: 'Edit a website; a new domain waits for approval',
    access: ['update', 'Website'],
    params: idParams,
    body: websiteInput,
    reply: website,
    async run(tx, { params, body }) {
      await updateWebsite(tx, params.id, body);
      return getWebsite(tx, params.id);
    },
  }),
  route({
    method: 'POST',
    path: '/websites/:id/domain',
    summary: 'Approve a website’s domain, or take it away',
    access: ['approve', 'Website'],
    params: idParams,
    body: domainDecision,
    run: (tx, { params, body }) => decideDomain(tx, params.id, body),
  }),
  route({
    method: 'DELETE',
    path: '/websites/:id',
    summary: 'Delete a website that has no reservations or contacts, with its pages',
    access: ['delete', 'Website'],
    params: idParams,
    run: (tx, { params }) => deleteWebsite(tx, params.id),
  }),
  ...actionRoutes('/websites', websiteMachine, website, getWebsite),
  ...mediaRoutes('/websites', websiteMedia),
  historyRoute('/websites', 'Website', findWebsite),
];
