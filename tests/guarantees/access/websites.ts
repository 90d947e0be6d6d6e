import { addLegalPages, pageOf, setOf, siteOf } from '../../support/storefront';
import {
  ADMIN,
  EDITORS,
  listed,
  MANAGERS,
  open,
  owned,
  SELLERS,
  shared,
} from '../support/expectations';
import { mediaAccess } from '../support/media-routes';
import { after, tour } from '../support/records';

let count = 0;

const newSite = ({ owner }) =>
  owner.post('/websites', siteOf({ domain: `site${++count}.example.test` }));
const site = shared(newSite);
async function ready(scene) {
  const made = await newSite(scene);
  await addLegalPages(scene.owner, made);
  return made;
}

const newPage = async (scene) => scene.owner.post('/pages', pageOf((await site(scene)).id));
const page = shared(newPage);

const newSet = ({ owner }) => owner.post('/product-sets', setOf());
const set = shared(newSet);
const productOf = async (scene) => ({ productId: (await tour(scene)).id });
const newItem = async (scene) =>
  scene.owner.post(`/product-sets/${(await newSet(scene)).id}/items`, await productOf(scene));

const contactOf = async (scene, isContactUs = true) => ({
  websiteId: (await site(scene)).id,
  isContactUs,
  email: `contact${++count}@example.test`,
  locale: 'EN',
  name: 'Ada',
  message: 'Hello',
});
const newEnquiry = async (scene) => scene.owner.post('/contacts', await contactOf(scene));
const enquiry = shared(newEnquiry);
const person = { body: { email: 'nobody@example.test' } };

export const access = {
  'GET /websites': listed(SELLERS, { on: site, query: { pageSize: 500 } }),
  'POST /websites': owned(MANAGERS, {
    body: ({ owner }) => siteOf({ organizationId: owner.organizationId }),
  }),
  'GET /websites/:id': owned(SELLERS, { on: site }),
  'GET /websites/:id/history': owned(SELLERS, { on: site }),
  'PUT /websites/:id': owned(MANAGERS, { on: newSite, body: () => siteOf({ version: 1 }) }),
  'POST /websites/:id/domain': owned(ADMIN, { on: newSite, body: { approved: true, version: 1 } }),
  'DELETE /websites/:id': owned(MANAGERS, { on: newSite }),
  'POST /websites/:id/publish': owned(MANAGERS, { on: ready }),
  'POST /websites/:id/unpublish': owned(MANAGERS, { on: after(ready, '/websites', 'publish') }),
  ...mediaAccess('/websites', site, {
    read: (request) => owned(SELLERS, request),
    change: (request) => owned(MANAGERS, request),
  }),

  'GET /pages': listed(MANAGERS, { on: page, query: { pageSize: 500 } }),
  'POST /pages': owned(MANAGERS, { on: site, body: ({ record }) => pageOf(record.id) }),
  'GET /pages/:id': owned(MANAGERS, { on: page }),
  'GET /pages/:id/history': owned(MANAGERS, { on: page }),
  'PUT /pages/:id': owned(MANAGERS, { on: newPage, body: () => pageOf(undefined, { version: 1 }) }),
  'DELETE /pages/:id': owned(MANAGERS, { on: newPage }),
  'POST /pages/:id/publish': owned(MANAGERS, { on: newPage }),
  'POST /pages/:id/unpublish': owned(MANAGERS, { on: after(newPage, '/pages', 'publish') }),

  'GET /product-sets': listed(EDITORS, { on: set, query: { pageSize: 500 } }),
  'POST /product-sets': open(EDITORS, { body: () => setOf() }),
  'GET /product-sets/:id': owned(EDITORS, { on: set }),
  'GET /product-sets/:id/history': owned(EDITORS, { on: set }),
  'PUT /product-sets/:id': owned(EDITORS, { on: newSet, body: () => setOf({ version: 1 }) }),
  'DELETE /product-sets/:id': owned(EDITORS, { on: newSet }),
  'POST /product-sets/:id/publish': owned(EDITORS, { on: newSet }),
  'POST /product-sets/:id/unpublish': owned(EDITORS, {
    on: after(newSet, '/product-sets', 'publish'),
  }),
  'GET /product-sets/:id/items': owned(EDITORS, { on: set }),
  'POST /product-sets/:id/items': owned(EDITORS, { on: set, body: productOf }),
  'POST /product-set-items/:id/move': owned(EDITORS, { on: shared(newItem), body: { ordinal: 0 } }),
  'DELETE /product-set-items/:id': owned(EDITORS, { on: newItem }),
  'POST /product-set-items/:id/hide': owned(EDITORS, { on: newItem }),
  'POST /product-set-items/:id/show': owned(EDITORS, {
    on: after(newItem, '/product-set-items', 'hide'),
  }),

  'GET /contacts': listed(SELLERS, { on: enquiry, query: { pageSize: 500 } }),
  'POST /contacts': owned(SELLERS, { body: (scene) => contactOf(scene) }),
  'GET /contacts/:id': owned(SELLERS, { on: enquiry }),
  'POST /contacts/:id/answer': owned(SELLERS, { on: newEnquiry, body: { text: 'Yes' } }),
  'POST /contacts/:id/close': owned(SELLERS, { on: newEnquiry }),
  'POST /contacts/:id/reopen': owned(SELLERS, { on: after(newEnquiry, '/contacts', 'close') }),
  'POST /contacts/:id/unsubscribe': owned(SELLERS, {
    on: async (scene) => scene.owner.post('/contacts', await contactOf(scene, false)),
  }),
  'POST /personal-data/export': open(MANAGERS, person),
  'POST /personal-data/erase': open(MANAGERS, person),
};
