import { booking } from '../../support/tours';
import { listed, MANAGERS, owned, SELLERS, shared } from '../support/expectations';
import { tour } from '../support/records';

const READERS = [...SELLERS, 'finance'];

let count = 0;
const fields = () => ({ name: `Hotel desk ${++count}`, commissionRate: 2000 });
const newAgent = ({ owner }) => owner.post('/agents', fields());
const agent = shared(newAgent);

const newSale = async (scene) =>
  scene.owner.post('/reservations', booking(await tour(scene), { confirm: true }));

async function prepaid(scene) {
  const { id, version } = await newSale(scene);
  const sale = { id: (await agent(scene)).id, collects: 'AGENT' };
  return scene.owner.put(`/reservations/${id}/agent`, { agent: sale, version });
}

export const access = {
  'GET /agents': listed(READERS, { on: agent, query: { pageSize: 500 } }),
  'POST /agents': owned(MANAGERS, {
    body: ({ owner }) => ({ ...fields(), organizationId: owner.organizationId }),
  }),
  'GET /agents/:id': owned(READERS, { on: agent }),
  'GET /agents/:id/history': owned(READERS, { on: agent }),
  'PUT /agents/:id': owned(MANAGERS, { on: newAgent, body: () => ({ ...fields(), version: 1 }) }),
  'DELETE /agents/:id': owned(MANAGERS, { on: newAgent }),

  'PUT /reservations/:id/agent': owned(SELLERS, {
    on: newSale,
    body: async (scene) => ({
      agent: { id: (await agent(scene)).id, collects: 'OPERATOR' },
      version: scene.record.version,
    }),
  }),
  'POST /reservations/:id/agent-refunds': owned([...MANAGERS, 'finance'], {
    on: prepaid,
    body: { amount: 100, reason: 'Late start' },
  }),
};
