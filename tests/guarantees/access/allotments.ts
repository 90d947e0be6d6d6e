import { MANAGERS, owned, SELLERS, shared } from '../support/expectations';
import { addTour } from '../../support/tours';
import { addAgent, allot, allotmentOf } from '../../support/agents';

const READERS = [...SELLERS, 'finance'];
const ONE_SEAT = { seats: 1, startDate: '2027-05-14', endDate: '2027-05-14' };

const agent = shared(({ owner }) => addAgent(owner, { name: 'Desk with allotments' }));
const tour = shared(({ owner }) => addTour(owner, { quota: { capacity: 1000 } }));
const newAllotment = async (scene) =>
  allot(scene.owner, await agent(scene), await tour(scene), ONE_SEAT);
const fields = async (scene) => allotmentOf(await tour(scene), ONE_SEAT);

export const access = {
  'GET /agents/:id/allotments': owned(READERS, { on: agent }),
  'POST /agents/:id/allotments': owned(MANAGERS, { on: agent, body: fields }),
  'GET /allotments/:id': owned(READERS, { on: shared(newAllotment) }),
  'PUT /allotments/:id': owned(MANAGERS, {
    on: newAllotment,
    body: async (scene) => ({ ...(await fields(scene)), version: 1 }),
  }),
  'DELETE /allotments/:id': owned(MANAGERS, { on: newAllotment }),
};
