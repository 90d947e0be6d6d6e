import { PASSWORD } from '../../support/kervan';
import { booking, trip } from '../../support/tours';
import { agentsSale, newAgentsSale } from '../support/agents-sales';
import { AGENT, ANYONE, listed, MANAGERS, open, owned, shared } from '../support/expectations';
import { tour } from '../support/records';

let count = 0;
const person = () => ({ name: 'Emre', email: `desk${++count}@example.test`, by: 'LINK' });
const agent = shared(({ owner }) =>
  owner.post('/agents', { name: 'Invited desk', commissionRate: 1000 }),
);

async function invited(scene) {
  const invitation = await scene.owner.post(`/agents/${(await agent(scene)).id}/people`, person());
  return { ...invitation, token: new URL(invitation.link).searchParams.get('token') };
}

async function notice(scene) {
  const { id } = await newAgentsSale(scene);
  await scene.owner.post(`/reservations/${id}/cancel`);
  return (await scene.agent.get('/agent/notices', { reservationId: id })).items[0];
}

const change = { guests: [{ type: 'ADULT', name: 'Li' }] };

export const access = {
  'GET /agents/:id/people': owned(MANAGERS, { on: agent }),
  'POST /agents/:id/people': owned(MANAGERS, { on: agent, body: person }),
  'POST /agent-people/:id/invitation': owned(MANAGERS, { on: invited, body: { by: 'LINK' } }),
  'DELETE /agent-people/:id': owned(MANAGERS, { on: invited }),
  'POST /agent-invitations/check': open(ANYONE, {
    on: shared(invited),
    body: ({ record }) => ({ token: record.token }),
  }),
  'POST /agent-invitations/sign-up': open(ANYONE, {
    on: invited,
    body: ({ record: { token, email } }) => ({ token, email, password: PASSWORD }),
  }),
  'POST /agent-invitations/join': open(AGENT, {
    fresh: 'caller',
    on: invited,
    body: ({ record }) => ({
      token: record.token,
      passwordChange: { password: PASSWORD, newPassword: 'another-password' },
    }),
  }),

  'GET /agent/departures': open(AGENT, {
    on: tour,
    query: ({ record }) => ({ date: '2027-05-14', productId: record.id }),
  }),
  'GET /agent/products/:id': open(AGENT, { on: tour }),
  'POST /agent/quotes': open(AGENT, { on: tour, body: ({ record }) => trip(record) }),
  'POST /agent/reservations': open(AGENT, {
    on: tour,
    body: ({ record }) => booking(record, { collects: 'DEPOSIT', deposit: 8000, room: '12' }),
  }),
  'GET /agent/reservations/:id': owned(AGENT, { on: agentsSale }),
  'PUT /agent/reservations/:id': owned(AGENT, {
    on: newAgentsSale,
    body: ({ record }) => ({ contact: { name: 'Öz' }, version: record.version }),
  }),
  'POST /agent/reservations/:id/changes/preview': owned(AGENT, { on: agentsSale, body: change }),
  'POST /agent/reservations/:id/changes': owned(AGENT, { on: newAgentsSale, body: change }),
  'GET /agent/reservations/:id/cancel-preview': owned(AGENT, { on: agentsSale }),
  'POST /agent/reservations/:id/cancel': owned(AGENT, { on: newAgentsSale, body: {} }),
  'GET /agent/reservations/:id/voucher': owned(AGENT, { on: agentsSale }),
  'GET /vouchers/:token': open(ANYONE, {
    on: agentsSale,
    params: ({ record }) => ({ token: record.voucher.url.split('/').at(-1) }),
  }),
  'GET /agent/notices': listed(AGENT, { on: notice }),
  'POST /agent/notices/:id/done': owned(AGENT, { on: notice }),
};
