import { amounts, inCash, sell } from '../../support/cash';
import { addStaff } from '../../support/people';
import { booking } from '../../support/tours';
import {
  LEFT_OUT,
  listed,
  MANAGERS,
  open,
  owned,
  SELLERS,
  shared,
  STAFF,
} from '../support/expectations';
import { newTour, tour } from '../support/records';

const TREASURERS = [...MANAGERS, 'finance'];
const CASHIERS = [...SELLERS, 'finance'];

const organization = ({ owner }) => ({ id: owner.organizationId });
const unpaid = async (scene) => sell(scene.owner, await tour(scene));
const payment = { balance: 40_000, tenders: inCash({ EUR: 100 }) };

async function overpaid(scene) {
  const { id } = await unpaid(scene);
  await scene.owner.post(`/reservations/${id}/payments`, { method: 'TRANSFER', amount: 100 });
  return scene.owner.post(`/reservations/${id}/cancel`, { refund: 'FULL' });
}

const newClerk = ({ kervan, owner }) => addStaff(kervan, owner, 'SALES');

/** It is somebody else's, so it does not exist for staff who reach only their own. */
async function newDrawer(scene) {
  const { id: holderId } = await newClerk(scene);
  return scene.owner.post('/drawers', { holderId, float: amounts({ TRY: 100_000 }) });
}
const drawer = shared(newDrawer);
const othersGet = (outcome) => ({ operations: outcome, sales: outcome, guide: outcome });
const anothers = (request) => owned(TREASURERS, { ...request, except: othersGet(404) });

const day = { date: '2027-04-01' };
const period = { from: '2027-04-01', to: '2027-04-30' };
const report = (query) => owned(TREASURERS, { on: organization, query });

export const access = {
  'GET /organizations/:id/cash-settings': owned(STAFF, { on: organization }),
  'PUT /organizations/:id/cash-settings': owned(MANAGERS, {
    on: organization,
    body: { guidesCollect: false },
  }),
  'PUT /organizations/:id/desk-rates': owned(TREASURERS, {
    on: organization,
    body: { rates: [], version: 1 },
  }),
  'POST /reservations/paid': owned(SELLERS, {
    on: shared(newTour),
    body: ({ record }) => booking(record, { confirm: true, payment }),
  }),
  'POST /reservations/:id/tenders': owned(CASHIERS, { on: unpaid, body: payment }),
  'POST /reservations/:id/tender-refunds': owned(CASHIERS, {
    on: overpaid,
    body: inCash({ EUR: 100 })[0],
  }),
  'POST /reservations/:id/collect': owned(SELLERS, { on: unpaid, body: payment }),

  'GET /drawers': listed(TREASURERS, {
    on: drawer,
    query: { pageSize: 500 },
    except: othersGet(LEFT_OUT),
  }),
  'POST /drawers': open(TREASURERS, {
    on: newClerk,
    body: ({ record }) => ({ holderId: record.id }),
    except: { stranger: 422 },
  }),
  'GET /drawers/:id': anothers({ on: drawer }),
  'GET /drawers/totals': open(STAFF),
  'GET /drawers/:id/moves/totals': anothers({ on: drawer }),
  'GET /drawers/:id/moves': anothers({ on: drawer }),
  'POST /drawers/:id/moves': anothers({
    on: drawer,
    body: { kind: 'FLOAT', currency: 'TRY', amount: 100 },
  }),
  'POST /drawers/:id/close': anothers({
    on: newDrawer,
    body: ({ record }) => ({ version: record.version, counted: amounts({ TRY: 100_000 }) }),
  }),

  'GET /organizations/:id/end-of-day': report(day),
  'GET /organizations/:id/end-of-day/export': report({ ...day, format: 'csv' }),
  'GET /organizations/:id/sales-tax': report(period),
  'GET /organizations/:id/sales-tax/export': report({ ...period, format: 'csv' }),
};
