import { contractsOf, TERMS } from '../../support/dealings';
import { ADMIN, MANAGERS, open, owned, shared } from '../support/expectations';
import { ownOrganization } from '../support/records';

const READERS = [...MANAGERS, 'finance'];
const body = { ...TERMS, startDate: '2027-06-01' };

const draft = ({ admin, owner }) =>
  admin.post(`/organizations/${owner.organizationId}/contracts`, body);

async function draftWithNoOffer(scene) {
  const waiting = (await contractsOf(scene.admin, scene.owner)).find(
    ({ status }) => status === 'OFFERED',
  );
  if (waiting) await scene.admin.post(`/contracts/${waiting.id}/withdraw`);
  return draft(scene);
}

const offered = async (scene) =>
  scene.admin.post(`/contracts/${(await draftWithNoOffer(scene)).id}/offer`);
const declined = shared(async (scene) =>
  scene.owner.post(`/contracts/${(await offered(scene)).id}/decline`, { reason: 'No' }),
);

export const access = {
  'GET /organizations/:id/contracts': owned(READERS, { on: ownOrganization }),
  'POST /organizations/:id/contracts': owned(ADMIN, { on: ownOrganization, body }),
  'GET /contracts/:id': owned(READERS, { on: declined }),
  'GET /contracts/:id/pdf': owned(READERS, { on: declined }),
  'GET /contracts/:id/history': owned(READERS, { on: declined }),
  'PUT /contracts/:id': owned(ADMIN, { on: draft, body: { ...body, version: 1 } }),
  'DELETE /contracts/:id': owned(ADMIN, { on: draft }),
  'POST /contracts/:id/offer': owned(ADMIN, { on: draftWithNoOffer }),
  'POST /contracts/:id/withdraw': owned(ADMIN, { on: offered }),
  'POST /contracts/:id/decline': owned(['manager'], { on: offered, body: { reason: 'Too much.' } }),
  'POST /contracts/:id/accept': owned(['manager'], { on: offered, fresh: 'organization' }),
  'GET /standard-terms': open(ADMIN),
  'PUT /standard-terms': open(ADMIN, { body: { ...TERMS, version: 1 } }),
};
