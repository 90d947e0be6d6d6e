import { ADMIN, EDITORS, listed, owned, shared } from '../support/expectations';
import { after, newTour } from '../support/records';

const newListing = async (scene) =>
  scene.owner.post('/listings', { productId: (await newTour(scene)).id });

const listing = shared(newListing);
const listingAfter = (...actions) => after(newListing, '/listings', ...actions);

export const access = {
  'GET /listings': listed(EDITORS, { on: listing, query: { pageSize: 500 } }),
  'POST /listings': owned(EDITORS, {
    on: newTour,
    body: ({ record }) => ({ productId: record.id }),
  }),
  'GET /listings/contents': listed(EDITORS, {
    on: listing,
    query: ({ record }) => ({ ids: record.id }),
  }),
  'GET /listings/:id': owned(EDITORS, { on: listing }),
  'GET /listings/:id/changes': owned(EDITORS, { on: listing }),
  'POST /listings/:id/changes/accept': owned(ADMIN, {
    on: listing,
    body: async ({ admin, record }) => ({
      fingerprint: (await admin.get(`/listings/${record.id}/changes`)).fingerprint,
    }),
  }),
  'POST /listings/bulk': owned(ADMIN, {
    on: listing,
    body: ({ record }) => ({ ids: [record.id], action: 'show' }),
  }),
  'POST /listings/:id/submit': owned(EDITORS, { on: listingAfter('reject') }),
  'POST /listings/:id/approve': owned(ADMIN, { on: newListing }),
  'POST /listings/:id/reject': owned(ADMIN, { on: newListing, body: { reason: 'No photos.' } }),
  'POST /listings/:id/show': owned(ADMIN, { on: listingAfter('approve') }),
  'POST /listings/:id/remove': owned(ADMIN, { on: listingAfter('approve', 'show') }),
};
