import { idParams } from '../../../../shared/api';
import {
  domainDecision,
  newWebsiteInput,
  website,
  websiteInput,
  websiteItem,
  websiteQuery,
} from '../../../../shared/channels/websites/schemas';
import { actionRoutes, historyRoute, recordRoutes } from '../../../platform/http/record-routes';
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

const routes = recordRoutes('/websites', 'Website', website, getWebsite);

export const websiteRoutes = [
  routes.list('List websites; a client gets its own', websiteQuery, websiteItem, listWebsites),
  routes.create('Create a supplier’s website', newWebsiteInput, createWebsite),
  routes.get('Get a website'),
  routes.update('Edit a website; a new domain waits for approval', websiteInput, updateWebsite),
  route({
    method: 'POST',
    path: '/websites/:id/domain',
    summary: 'Approve a website’s domain, or take it away',
    access: ['approve', 'Website'],
    params: idParams,
    body: domainDecision,
    run: (tx, { params, body }) => decideDomain(tx, params.id, body),
  }),
  routes.delete(
    'Delete a website that has no reservations or contacts, with its pages',
    deleteWebsite,
  ),
  ...actionRoutes('/websites', websiteMachine, website, getWebsite),
  ...mediaRoutes('/websites', websiteMedia),
  historyRoute('/websites', 'Website', findWebsite),
];
