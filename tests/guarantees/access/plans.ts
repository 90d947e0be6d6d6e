import { ADMIN, MANAGERS, open, owned, shared } from '../support/expectations';
import { after, ownOrganization } from '../support/records';

const READERS = [...MANAGERS, 'finance'];
let count = 0;

const fields = () => ({
  name: `Add-on ${++count}`,
  type: 'ADD_ON',
  price: 900,
  currency: 'EUR',
  period: 'MONTHLY',
  limits: { products: 10 },
});
const newPlan = ({ admin }) => admin.post('/saas-packages', fields());
const plan = shared(newPlan);
const choice = async (scene) => ({ packageId: (await newPlan(scene)).id });
async function held(scene) {
  const body = await choice(scene);
  const { items } = await scene.admin.post(
    `/organizations/${scene.owner.organizationId}/subscriptions`,
    body,
  );
  return items.find(({ packageId }) => packageId === body.packageId);
}

export const access = {
  'GET /saas-packages': open(READERS),
  'POST /saas-packages': open(ADMIN, { body: fields }),
  'GET /saas-packages/:id': open(READERS, { on: plan }),
  'GET /saas-packages/:id/history': open(READERS, { on: plan }),
  'PUT /saas-packages/:id': open(ADMIN, { on: newPlan, body: () => ({ ...fields(), version: 1 }) }),
  'DELETE /saas-packages/:id': open(ADMIN, { on: newPlan }),
  'POST /saas-packages/:id/archive': open(ADMIN, { on: newPlan }),
  'POST /saas-packages/:id/restore': open(ADMIN, {
    on: after(newPlan, '/saas-packages', 'archive'),
  }),
  'GET /organizations/:id/subscriptions': owned(READERS, { on: ownOrganization }),
  'POST /organizations/:id/subscriptions': owned(ADMIN, { on: ownOrganization, body: choice }),
  'POST /organizations/:id/subscriptions/preview': owned(ADMIN, {
    on: ownOrganization,
    body: choice,
  }),
  'POST /subscriptions/:id/preview': owned(ADMIN, { on: held, body: { quantity: 0 } }),
  'PUT /subscriptions/:id': owned(ADMIN, { on: held, body: { quantity: 2 } }),
  'DELETE /subscriptions/:id': owned(ADMIN, { on: held }),
};
