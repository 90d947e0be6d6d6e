import { addNeed, addResource, needOf } from '../../support/resources';
import { addTour } from '../../support/tours';
import { EDITORS, listed, MANAGERS, owned, SELLERS, shared } from '../support/expectations';

let count = 0;
const fields = () => ({ kind: 'BASKET', name: `Basket ${++count}`, capacity: 20 });
const newResource = ({ owner }) => addResource(owner);
const resource = shared(newResource);
const newNeed = async (scene) =>
  addNeed(scene.owner, await addTour(scene.owner), [await resource(scene)]);
const need = shared(newNeed);

export const access = {
  'GET /resources': listed(SELLERS, { on: resource, query: { pageSize: 500 } }),
  'POST /resources': owned(EDITORS, {
    body: ({ owner }) => ({ ...fields(), organizationId: owner.organizationId }),
  }),
  'GET /resources/:id': owned(SELLERS, { on: resource }),
  'GET /resources/:id/history': owned(SELLERS, { on: resource }),
  'PUT /resources/:id': owned(EDITORS, {
    on: newResource,
    body: () => ({ ...fields(), version: 1 }),
  }),
  'DELETE /resources/:id': owned(EDITORS, { on: newResource }),
  'POST /resources/:id/erase': owned(MANAGERS, {
    on: ({ owner }) => addResource(owner, { kind: 'DRIVER' }),
  }),
  'GET /resource-days': owned(SELLERS, {
    query: ({ owner }) => ({ date: '2027-05-14', organizationId: owner.organizationId }),
  }),

  'GET /resource-needs': listed(SELLERS, { on: need, query: { pageSize: 500 } }),
  'POST /resource-needs': owned(EDITORS, {
    body: async (scene) => ({
      packageId: (await need(scene)).package.id,
      ...needOf([await newResource(scene)]),
    }),
    except: { stranger: 422 },
  }),
  'GET /resource-needs/:id': owned(SELLERS, { on: need }),
  'PUT /resource-needs/:id': owned(EDITORS, {
    on: newNeed,
    body: async (scene) => ({ ...needOf([await resource(scene)]), version: 1 }),
  }),
  'DELETE /resource-needs/:id': owned(EDITORS, { on: newNeed }),
};
