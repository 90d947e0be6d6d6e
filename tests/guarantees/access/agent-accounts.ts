import { adjustmentOf, EUR, transferOf } from '../../support/agent-accounts';
import { AGENT, listed, MANAGERS, open, owned, shared } from '../support/expectations';

const KEEPERS = [...MANAGERS, 'finance'];
const BOTH_SIDES = [...KEEPERS, ...AGENT];
const path = '/agent-accounts/:id';

const addEntry = ({ owner, agent }, fields?) =>
  owner.post(`/agent-accounts/${agent.agentId}/adjustments`, adjustmentOf(100, fields));

const account = shared(async (scene) => {
  await addEntry(scene, { date: '2027-01-10' });
  return { id: scene.agent.agentId };
});

async function newLine(scene) {
  const { id } = await addEntry(scene);
  const { items } = await scene.owner.get(`/agent-accounts/${scene.agent.agentId}/lines`, {
    ...EUR,
    pageSize: 500,
  });
  return { id: scene.agent.agentId, lineId: items.find(({ entryId }) => entryId === id).id };
}

const disputing = ({ lineId }) => ({ ...EUR, lineId, reason: 'Not ours' });

async function newDispute(scene) {
  const line = await newLine(scene);
  return scene.agent.post(`/agent-accounts/${line.id}/disputes`, disputing(line));
}

async function newAnswer(scene) {
  const { id } = await newDispute(scene);
  return scene.owner.post(`/agent-account-disputes/${id}/answer`, { answer: 'It is right' });
}

const read = owned(BOTH_SIDES, { on: account, query: EUR });
const january = { on: account, params: { month: '2027-01' } };

export const access = {
  'GET /agent-accounts': listed(KEEPERS, { on: account, query: { pageSize: 500 } }),
  [`GET ${path}`]: owned(BOTH_SIDES, { on: account }),
  [`GET ${path}/lines`]: read,
  [`GET ${path}/open-items`]: read,
  'GET /agent-accounts/totals': open(KEEPERS),
  [`GET ${path}/lines/totals`]: read,
  [`GET ${path}/open-items/totals`]: read,
  [`GET ${path}/disputes/totals`]: read,
  [`GET ${path}/statements`]: read,
  [`GET ${path}/disputes`]: read,
  [`GET ${path}/statements/:month/pdf`]: owned(BOTH_SIDES, { ...january, query: EUR }),
  [`GET ${path}/statements/:month/export`]: owned(BOTH_SIDES, { ...january, query: EUR }),
  [`POST ${path}/statements/:month/confirm`]: owned(AGENT, {
    ...january,
    body: { ...EUR, version: 2 },
  }),
  [`POST ${path}/disputes`]: owned(AGENT, { on: newLine, body: ({ record }) => disputing(record) }),
  [`POST ${path}/preview`]: owned(KEEPERS, { on: account, body: EUR }),
  [`POST ${path}/spread`]: owned(KEEPERS, { on: account, body: EUR }),
  [`POST ${path}/transfers`]: owned(KEEPERS, { on: account, body: transferOf(100) }),
  [`POST ${path}/adjustments`]: owned(KEEPERS, { on: account, body: adjustmentOf(100) }),
  'GET /agent/answers': listed(AGENT, { on: newAnswer, query: { pageSize: 500 } }),
  'POST /agent/answers/:id/done': owned(AGENT, { on: newAnswer }),
  'POST /agent-account-entries/:id/reverse': owned(KEEPERS, {
    on: (scene) => addEntry(scene),
    body: { reason: 'Wrong' },
  }),
  'POST /agent-account-disputes/:id/answer': owned(KEEPERS, {
    on: newDispute,
    body: { answer: 'It is right' },
  }),
};
