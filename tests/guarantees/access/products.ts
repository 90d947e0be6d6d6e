import { addPackage, ADULT } from '../../support/tours';
import { EDITORS, listed, owned, STAFF } from '../support/expectations';
import { after, newDraft, newTour, tour } from '../support/records';

let count = 0;

const PACKAGE = { name: 'Standard', code: 'STANDARD' };

const partOfDraft = (part, input) => async (scene) =>
  scene.owner.post(`/products/${(await newDraft(scene)).id}/${part}`, input);

const guestType = partOfDraft('guest-types', ADULT);
const draftPackage = partOfDraft('packages', PACKAGE);
const publishedPackage = async (scene) => addPackage(scene.owner, await newDraft(scene));

export const access = {
  'GET /products': listed(STAFF, { on: tour, query: ({ record }) => ({ q: record.code }) }),
  'POST /products': owned(EDITORS, {
    body: ({ owner: { organizationId } }) => ({
      organizationId,
      name: 'Hike',
      code: `H${++count}`,
    }),
  }),
  'GET /products/:id': owned(STAFF, { on: tour }),
  'PUT /products/:id': owned(EDITORS, {
    on: newDraft,
    body: ({ record: { code, version } }) => ({ name: 'Hike', code, version }),
  }),
  'DELETE /products/:id': owned(EDITORS, { on: newDraft }),
  'GET /products/:id/readiness': owned(STAFF, { on: tour }),
  'GET /products/:id/history': owned(STAFF, { on: tour }),
  'POST /products/:id/publish': owned(EDITORS, { on: after(newTour, '/products', 'unpublish') }),
  'POST /products/:id/unpublish': owned(EDITORS, { on: newTour }),
  'POST /products/:id/archive': owned(EDITORS, { on: newTour }),
  'POST /products/:id/restore': owned(EDITORS, { on: after(newTour, '/products', 'archive') }),

  'GET /products/:id/guest-types': owned(STAFF, { on: tour }),
  'POST /products/:id/guest-types': owned(EDITORS, { on: newDraft, body: ADULT }),
  'PUT /guest-types/:id': owned(EDITORS, { on: guestType, body: { ...ADULT, version: 1 } }),
  'DELETE /guest-types/:id': owned(EDITORS, { on: guestType }),

  'GET /products/:id/packages': owned(STAFF, { on: tour }),
  'POST /products/:id/packages': owned(EDITORS, { on: newDraft, body: PACKAGE }),
  'PUT /packages/:id': owned(EDITORS, { on: draftPackage, body: { ...PACKAGE, version: 1 } }),
  'DELETE /packages/:id': owned(EDITORS, { on: draftPackage }),
  'POST /packages/:id/publish': owned(EDITORS, { on: draftPackage }),
  'POST /packages/:id/unpublish': owned(EDITORS, { on: publishedPackage }),
  'POST /packages/:id/archive': owned(EDITORS, { on: publishedPackage }),
  'POST /packages/:id/restore': owned(EDITORS, {
    on: after(publishedPackage, '/packages', 'archive'),
  }),
};
