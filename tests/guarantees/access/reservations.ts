import { booking } from '../../support/tours';
import { listed, owned, SELLERS, shared } from '../support/expectations';
import { after, tour } from '../support/records';

const READERS = [...SELLERS, 'finance'];

const newHold = async (scene) => scene.owner.post('/reservations', booking(await tour(scene)));
const hold = shared(newHold);

export const access = {
  'GET /reservations': listed(READERS, { on: hold, query: { pageSize: 500 } }),
  'POST /reservations': owned(SELLERS, { on: tour, body: ({ record }) => booking(record) }),
  'GET /reservations/:id': owned(READERS, { on: hold }),
  'GET /reservations/:id/history': owned(READERS, { on: hold }),
  'POST /reservations/:id/confirm': owned(SELLERS, { on: newHold }),
  'POST /reservations/:id/request': owned(SELLERS, { on: newHold }),
  'POST /reservations/:id/reject': owned(SELLERS, {
    on: after(newHold, '/reservations', 'request'),
    body: { reason: 'No guide is free.' },
  }),
  'POST /reservations/:id/cancel': owned(SELLERS, { on: newHold }),
};
