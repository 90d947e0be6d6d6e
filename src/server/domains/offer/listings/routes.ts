import { bulkResult, idParams, pageOf, wholePage } from '../../../../shared/api';
import {
  listingChecks,
  listingChecksQuery,
  listingContent,
  listingContentsQuery,
} from '../../../../shared/offer/listings/content-schemas';
import {
  acceptChangesInput,
  approveAndShowInput,
  bulkListingInput,
  listing,
  listingChanges,
  listingInput,
  listingQuery,
  rejectChangesInput,
  trust,
} from '../../../../shared/offer/listings/schemas';
import { forEachItem } from '../../../platform/bulk';
import { actionRoutes } from '../../../platform/http/record-routes';
import { route } from '../../../platform/http/route';
import { runAction } from '../../../platform/states';
import { acceptChanges, listingChangesOf, rejectChanges } from './changes';
import { listContents } from './contents';
import { listingMachine, submitProduct } from './machine';
import { getListing, listListings } from './queries';
import { getTrust, setTrust } from './trust';
import { checkProducts } from './warnings';

export const listingRoutes = [
  route({
    method: 'GET',
    path: '/listings',
    summary: 'List marketplace products',
    access: ['read', 'Listing'],
    query: listingQuery,
    reply: pageOf(listing),
    run: (tx, { query }) => listListings(tx, query),
  }),
  route({
    method: 'POST',
    path: '/listings',
    summary: 'Submit a published product for the marketplace',
    access: ['submit', 'Listing'],
    body: listingInput,
    reply: listing,
    status: 201,
    run: async (tx, { body }) => getListing(tx, await submitProduct(tx, body.productId)),
  }),
  route({
    method: 'GET',
    path: '/listings/contents',
    summary: 'Get what an admin reviews of some listings, each with the version to approve it by',
    access: ['read', 'Listing'],
    query: listingContentsQuery,
    reply: pageOf(listingContent),
    run: async (tx, { query }) => wholePage(await listContents(tx, query.ids)),
  }),
  route({
    method: 'GET',
    path: '/listings/checks',
    summary: 'Get the warnings about some products for the marketplace, submitted or not',
    access: ['read', 'Listing'],
    query: listingChecksQuery,
    reply: pageOf(listingChecks),
    handle: async (context, { query }) => wholePage(await checkProducts(context, query.productIds)),
  }),
  route({
    method: 'GET',
    path: '/listings/:id',
    summary: 'Get a marketplace product',
    access: ['read', 'Listing'],
    params: idParams,
    reply: listing,
    run: (tx, { params }) => getListing(tx, params.id),
  }),
  route({
    method: 'GET',
    path: '/listings/:id/changes',
    summary: 'Get a product as it is now, and how it differs from its approved revision',
    access: ['read', 'Listing'],
    params: idParams,
    reply: listingChanges,
    run: (tx, { params }) => listingChangesOf(tx, params.id),
  }),
  route({
    method: 'POST',
    path: '/listings/:id/changes/accept',
    summary: 'Approve the edit that was read, which the marketplace then shows',
    access: ['approve', 'Listing'],
    params: idParams,
    body: acceptChangesInput,
    run: (tx, { params, body }) => acceptChanges(tx, params.id, body.fingerprint),
  }),
  route({
    method: 'POST',
    path: '/listings/:id/changes/reject',
    summary: 'Reject the edit that was read; the approved revision stays on sale',
    access: ['reject', 'Listing'],
    params: idParams,
    body: rejectChangesInput,
    run: (tx, { params, body }) => rejectChanges(tx, params.id, body),
  }),
  route({
    method: 'GET',
    path: '/listings/trust/:id',
    summary: 'Tell whether an organization’s edits reach the marketplace without review',
    access: ['read', 'Listing'],
    params: idParams,
    reply: trust,
    run: (tx, { params }) => getTrust(tx, params.id),
  }),
  route({
    method: 'PUT',
    path: '/listings/trust/:id',
    summary: 'Let an organization’s edits through without review, or stop doing so',
    access: ['approve', 'Listing'],
    params: idParams,
    body: trust,
    reply: trust,
    run: (tx, { params, body }) => setTrust(tx, params.id, body),
  }),
  route({
    method: 'POST',
    path: '/listings/bulk',
    summary: 'Take one action on several listings, with a result for each',
    access: ['approve', 'Listing'],
    body: bulkListingInput,
    reply: pageOf(bulkResult),
    handle: (context, { body: { ids, versions, action, reason } }) =>
      forEachItem(
        context,
        ids.map((id, index) => ({ id, version: versions?.[index] })),
        (tx, { id, version }) => runAction(tx, listingMachine, id, action, { reason, version }),
      ),
  }),
  route({
    method: 'POST',
    path: '/listings/:id/approve-and-show',
    summary: 'Approve a listing and show it on the marketplace, or do neither',
    access: ['approve', 'Listing'],
    params: idParams,
    body: approveAndShowInput,
    reply: listing,
    async run(tx, { params, body }) {
      for (const action of ['approve', 'show'] as const)
        await runAction(tx, listingMachine, params.id, action, body);
      return getListing(tx, params.id);
    },
  }),
  ...actionRoutes('/listings', listingMachine, listing, getListing),
];
