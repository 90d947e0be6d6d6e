import { editSection } from '../../support/desk';
import { ADMIN, EDITORS, listed, owned, shared } from '../support/expectations';
import { after, newTour } from '../support/records';

const newListing = async (scene) =>
  scene.owner.post('/listings', { productId: (await newTour(scene)).id });

const listing = shared(newListing);
const listingAfter = (...actions) => after(newListing, '/listings', ...actions);

async function waitingEdit(scene) {
  const record = await listingAfter('approve')(scene);
  await editSection(scene.owner, { id: record.productId }, 'guides', {
    guides: [{ type: 'HOST', languages: ['en'] }],
  });
  return record;
}
const asRead = async ({ admin, record }) => ({
  fingerprint: (await admin.get(`/listings/${record.id}/changes`)).fingerprint,
});
const ownOrganization = ({ owner }) => ({ id: owner.organizationId });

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
    on: waitingEdit,
    body: asRead,
  }),
  'POST /listings/:id/changes/reject': owned(ADMIN, {
    on: waitingEdit,
    body: async (scene) => ({ ...(await asRead(scene)), reason: 'No hosts.' }),
  }),
  'GET /listings/checks': listed(EDITORS, {
    on: shared(newTour),
    query: ({ record }) => ({ productIds: record.id }),
  }),
  'GET /listings/trust/:id': owned(EDITORS, { on: ownOrganization }),
  'PUT /listings/trust/:id': owned(ADMIN, { on: ownOrganization, body: { trusted: false } }),
  'POST /listings/bulk': owned(ADMIN, {
    on: listing,
    body: ({ record }) => ({ ids: [record.id], action: 'show' }),
  }),
  'POST /listings/:id/submit': owned(EDITORS, { on: listingAfter('reject') }),
  'POST /listings/:id/approve': owned(ADMIN, { on: newListing }),
  'POST /listings/:id/approve-and-show': owned(ADMIN, {
    on: newListing,
    body: ({ record }) => ({ version: record.version }),
  }),
  'POST /listings/:id/reject': owned(ADMIN, { on: newListing, body: { reason: 'No photos.' } }),
  'POST /listings/:id/show': owned(ADMIN, { on: listingAfter('approve') }),
  'POST /listings/:id/remove': owned(ADMIN, { on: listingAfter('approve', 'show') }),
};
