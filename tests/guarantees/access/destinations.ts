import { addDestination, called, destinationOf, firstId } from '../../support/catalogue';
import { ADMIN, EDITORS, listed, open, owned, shared, STAFF } from '../support/expectations';
import { CURATED, mediaAccess } from '../support/media-routes';
import { after } from '../support/records';

const proposal = ({ owner }) => owner.post('/destinations', destinationOf());
const kept = shared(proposal);
const submitted = after(proposal, '/destinations', 'submit');
const published = ({ admin }) => addDestination(admin);

async function featuredInput({ admin }) {
  return {
    ...called(),
    destinationId: (await addDestination(admin)).id,
    categoryId: await firstId(admin, '/product-categories', 'Tours'),
  };
}
const featured = async (scene) =>
  scene.admin.post('/featured-categories', await featuredInput(scene));

export const access = {
  'GET /destinations': listed(STAFF, {
    on: kept,
    query: ({ record }) => ({ q: record.code, pageSize: 500 }),
  }),
  'POST /destinations': open(EDITORS, { body: () => destinationOf() }),
  'GET /destinations/:id': owned(STAFF, { on: kept }),
  'GET /destinations/:id/history': owned(STAFF, { on: kept }),
  'PUT /destinations/:id': owned(EDITORS, {
    on: proposal,
    body: () => destinationOf({ version: 1 }),
  }),
  'DELETE /destinations/:id': owned(EDITORS, { on: proposal }),
  'POST /destinations/:id/generate': owned(EDITORS, { on: kept, body: { locale: 'EN' } }),
  'POST /destinations/:id/submit': owned(EDITORS, { on: proposal }),
  'POST /destinations/:id/publish': owned(ADMIN, { on: submitted }),
  'POST /destinations/:id/reject': owned(ADMIN, {
    on: submitted,
    body: { reason: 'It is there already.' },
  }),
  'POST /destinations/:id/unpublish': open(ADMIN, { on: published }),
  ...mediaAccess('/destinations', shared(published), CURATED),

  'GET /featured-categories': open(STAFF),
  'POST /featured-categories': open(ADMIN, { body: featuredInput }),
  'GET /featured-categories/:id': open(STAFF, { on: shared(featured) }),
  'GET /featured-categories/:id/history': open(STAFF, { on: shared(featured) }),
  'PUT /featured-categories/:id': open(ADMIN, {
    on: featured,
    body: async (scene) => ({ ...(await featuredInput(scene)), version: 1 }),
  }),
  'DELETE /featured-categories/:id': open(ADMIN, { on: featured }),
  'POST /featured-categories/:id/generate': open(ADMIN, { on: featured, body: { locale: 'EN' } }),
};
