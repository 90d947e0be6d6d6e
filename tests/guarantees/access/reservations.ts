import { addTour, booking } from '../../support/tours';
import {
  AGENT,
  EDITORS,
  listed,
  MANAGERS,
  open,
  owned,
  SELLERS,
  shared,
  STAFF,
} from '../support/expectations';
import { agentsSale } from '../support/agents-sales';
import { after, tour } from '../support/records';

const READERS = [...SELLERS, 'finance'];

const newHold = async (scene) => scene.owner.post('/reservations', booking(await tour(scene)));
const hold = shared(newHold);

const BOOKKEEPERS = [...MANAGERS, 'finance'];
const GUIDES = [...SELLERS, 'guide'];
const cash = { method: 'CASH', amount: 100 };

const newConfirmed = async (scene) =>
  scene.owner.post(
    '/reservations',
    booking(await tour(scene), {
      confirm: true,
      contact: { name: 'Li', email: 'li@example.test' },
    }),
  );
const confirmed = shared(newConfirmed);

async function owedARefund(scene) {
  const { id } = await newConfirmed(scene);
  await scene.owner.post(`/reservations/${id}/payments`, cash);
  return scene.owner.post(`/reservations/${id}/cancel`);
}

const today = { date: '2027-04-05', time: '18:00' };
const travelling = shared(async ({ owner }) =>
  owner.post(
    '/reservations',
    booking(await addTour(owner, { quota: { startTimes: [today.time] } }), {
      ...today,
      confirm: true,
    }),
  ),
);

const stormy = shared(({ owner }) => addTour(owner));
const departures = ({ record }) => ({
  departures: [{ productId: record.id, date: '2027-06-12', time: '06:00' }],
});
const cancellation = shared(async (scene) =>
  scene.owner.post('/departure-cancellations', {
    ...departures({ record: await stormy(scene) }),
    cause: 'WEATHER',
  }),
);

const view = { list: 'reservations', name: 'Unpaid', query: 'paymentState=UNPAID' };

export const access = {
  'GET /returning-guests': listed(SELLERS, {
    on: shared(async (scene) =>
      scene.owner.post('/reservations', booking(await tour(scene), { contact: { name: 'Zofia' } })),
    ),
    query: ({ owner: { organizationId } }) => ({ organizationId, q: 'zofia' }),
  }),
  'GET /reservations/:id/return-trip': owned(SELLERS, { on: hold }),
  'PUT /reservations/:id': owned(SELLERS, {
    on: newHold,
    body: { contact: { name: 'Öz' }, version: 1 },
  }),
  'POST /reservations/:id/changes/preview': owned(SELLERS, {
    on: hold,
    body: { pricing: 'REPRICE' },
  }),
  'POST /reservations/:id/changes': owned(SELLERS, {
    on: newHold,
    body: { guests: [{ type: 'ADULT', name: 'Li' }] },
  }),
  'PUT /reservations/:id/option': owned(MANAGERS, {
    on: newHold,
    body: { optionUntil: '2027-05-01T17:00:00+03:00' },
  }),
  'GET /reservations/:id/cancel-preview': owned(SELLERS, { on: hold }),
  'GET /reservations/:id/notes': owned(READERS, { on: hold }),
  'POST /reservations/:id/notes': owned(SELLERS, { on: hold, body: { text: 'Called twice' } }),
  'GET /reservations/:id/messages': owned(READERS, { on: hold }),
  'POST /reservations/:id/messages': owned(SELLERS, { on: confirmed }),
  'GET /reservations/:id/voucher': owned(READERS, { on: confirmed }),
  'GET /reservations/:id/payments': owned(READERS, { on: hold }),
  'POST /reservations/:id/payments': owned(READERS, { on: confirmed, body: cash }),
  'POST /reservations/:id/refunds': owned(READERS, { on: owedARefund, body: cash }),
  'POST /reservations/:id/write-offs': owned(BOOKKEEPERS, {
    on: confirmed,
    body: { amount: 1, reason: 'Goodwill' },
  }),
  'GET /reservations/:id/ledger': owned(BOOKKEEPERS, { on: confirmed }),
  'POST /reservations/:id/attendance': owned(GUIDES, {
    on: travelling,
    body: { attendance: 'CHECKED_IN' },
  }),
  'GET /manifest': listed(GUIDES, { on: travelling, query: { date: today.date } }),
  'GET /manifest/pdf': open(GUIDES, { query: { date: today.date } }),
  'GET /manifest/date': open(GUIDES, { query: { reference: 'K7M2PD' } }),
  'POST /check-ins': open(GUIDES, { body: { code: 'K7M2PD' } }),
  'POST /departure-cancellations/preview': owned(EDITORS, { on: stormy, body: departures }),
  'POST /departure-cancellations': owned(EDITORS, {
    on: stormy,
    body: (scene) => ({ ...departures(scene), cause: 'WEATHER' }),
  }),
  'GET /departure-cancellations': listed(EDITORS, { on: cancellation }),
  'GET /departure-cancellations/:id': owned(EDITORS, { on: cancellation }),
  'GET /saved-views': open(STAFF, { query: { list: view.list } }),
  'POST /saved-views': open(STAFF, { body: view }),
  'DELETE /saved-views/:id': open(STAFF, { on: ({ caller }) => caller.post('/saved-views', view) }),
  'GET /reservations': listed([...READERS, ...AGENT], { on: agentsSale, query: { pageSize: 500 } }),
  'POST /reservations': owned(SELLERS, { on: tour, body: ({ record }) => booking(record) }),
  'GET /reservations/totals': open([...READERS, ...AGENT]),
  'GET /reservations/:id': owned([...READERS, ...AGENT], { on: agentsSale }),
  'GET /reservations/:id/history': owned(READERS, { on: hold }),
  'POST /reservations/:id/confirm': owned(SELLERS, { on: newHold }),
  'POST /reservations/:id/request': owned(SELLERS, { on: newHold }),
  'POST /reservations/:id/reject': owned(SELLERS, {
    on: after(newHold, '/reservations', 'request'),
    body: { reason: 'No guide is free.' },
  }),
  'POST /reservations/:id/cancel': owned(SELLERS, { on: newHold }),
};
