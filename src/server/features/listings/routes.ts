import { idParams, pageOf } from '../../../shared/api';
import { listing, listingInput, listingQuery } from '../../../shared/features/listings/schemas';
import { actionRoutes } from '../../platform/http/record-routes';
import { route } from '../../platform/http/route';
import { listingMachine, submitProduct } from './machine';
import { getListing, listListings } from './queries';

export const listingRoutes = [
  route({
    method: 'GET',
    path: '/listings',
    summary: 'List marketplace products',
    access: ['read', 'Listing'],
    query: listingQuery,
    reply: pageOf(listing),
    handle: (context, { query }) => context.transaction((tx) => listListings(tx, query)),
  }),
  route({
    method: 'POST',
    path: '/listings',
    summary: 'Submit a published product for the marketplace',
    access: ['submit', 'Listing'],
    body: listingInput,
    reply: listing,
    status: 201,
    handle: (context, { body }) =>
      context.transaction(async (tx) => getListing(tx, await submitProduct(tx, body.productId))),
  }),
  route({
    method: 'GET',
    path: '/listings/:id',
    summary: 'Get a marketplace product',
    access: ['read', 'Listing'],
    params: idParams,
    reply: listing,
    handle: (context, { params }) => context.transaction((tx) => getListing(tx, params.id)),
  }),
  ...actionRoutes('/listings', listingMachine, listing, getListing),
];
