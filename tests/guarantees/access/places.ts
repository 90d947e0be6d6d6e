import { addPlace, eventOf, placeOf } from '../../support/catalogue';
import { ADMIN, EDITORS, listed, open, owned, shared, STAFF } from '../support/expectations';
import { CURATED, mediaAccess } from '../support/media-routes';
import { after } from '../support/records';

const place = ({ owner }) => addPlace(owner);
const kept = shared(place);

const venue = shared(({ admin }) => addPlace(admin));
const eventInput = async (scene) => eventOf((await venue(scene)).id);
const draft = async (scene) => scene.admin.post('/events', await eventInput(scene));
const published = after(draft, '/events', 'publish');
const shown = shared(published);

export const access = {
  'GET /places': listed(STAFF, {
    on: kept,
    query: ({ record }) => ({ q: record.name, pageSize: 500 }),
  }),
  'POST /places': owned(EDITORS, {
    body: ({ owner }) => placeOf(owner, { organizationId: owner.organizationId }),
  }),
  'GET /places/:id': owned(STAFF, { on: kept }),
  'GET /places/:id/history': owned(STAFF, { on: kept }),
  'PUT /places/:id': owned(EDITORS, {
    on: place,
    body: ({ owner }) => placeOf(owner, { version: 1, position: { latitude: 38, longitude: 34 } }),
  }),
  'DELETE /places/:id': owned(EDITORS, { on: place }),
  'POST /places/:id/archive': owned(EDITORS, { on: place }),
  'POST /places/:id/restore': owned(EDITORS, { on: after(place, '/places', 'archive') }),
  'POST /places/:id/generate': owned(EDITORS, { on: kept, body: { locale: 'EN' } }),

  'GET /events': open(STAFF),
  'POST /events': open(ADMIN, { body: eventInput }),
  'GET /events/:id': open(STAFF, { on: shown }),
  'GET /events/:id/history': open(STAFF, { on: shown }),
  'PUT /events/:id': open(ADMIN, {
    on: draft,
    body: async (scene) => ({ ...(await eventInput(scene)), version: 1 }),
  }),
  'DELETE /events/:id': open(ADMIN, { on: draft }),
  'POST /events/:id/publish': open(ADMIN, { on: draft }),
  'POST /events/:id/unpublish': open(ADMIN, { on: published }),
  'POST /events/:id/archive': open(ADMIN, { on: published }),
  'POST /events/:id/restore': open(ADMIN, { on: after(published, '/events', 'archive') }),
  'POST /events/:id/generate': open(ADMIN, { on: shown, body: { locale: 'EN' } }),
  ...mediaAccess('/events', shown, CURATED),
};
