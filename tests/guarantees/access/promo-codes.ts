import { addCode, codeOf } from '../../support/promo-codes';
import { addTour, trip } from '../../support/tours';
import { EDITORS, listed, open, owned, SELLERS, shared } from '../support/expectations';

const READERS = [...EDITORS, 'finance'];
const newCode = ({ owner }) => addCode(owner);
const code = shared(newCode);
const tour = shared(({ owner }) => addTour(owner));

export const access = {
  'GET /promo-codes': listed(READERS, { on: code, query: { pageSize: 500 } }),
  'POST /promo-codes': open(EDITORS, { body: () => codeOf() }),
  'GET /promo-codes/:id': owned(READERS, { on: code }),
  'GET /promo-codes/:id/history': owned(READERS, { on: code }),
  'GET /promo-codes/:id/reservations': owned(READERS, { on: code }),
  'PUT /promo-codes/:id': owned(EDITORS, { on: newCode, body: () => codeOf({ version: 1 }) }),
  'DELETE /promo-codes/:id': owned(EDITORS, { on: newCode }),
  'POST /promo-code-trials': owned(SELLERS, {
    body: async (scene) => ({ promoCode: (await code(scene)).code, sale: trip(await tour(scene)) }),
  }),
};
