import { onTestFinished } from 'vitest';
import { post } from '../../../src/server/domains/accounting/ledger/post';
import { lockCardRow, succeed } from '../../../src/server/domains/payments/transactions/record';
import { startCharge } from '../../../src/server/domains/payments/transactions/start-charge';
import { centralBankAt } from '../../../src/server/providers/central-bank';
import { addTerminal, cardsOf, terminalOf } from '../../support/cards';
import { serveOnLoopback } from '../../support/loopback';
import { booking } from '../../support/tours';
import { ADMIN, listed, MANAGERS, open, owned, SELLERS, shared } from '../support/expectations';
import { tour } from '../support/records';

const TREASURERS = [...MANAGERS, 'finance'];
let count = 0;

const bankFields = () => ({ name: 'A bank', code: `B${++count}` });
const newBank = ({ admin }) => admin.post('/banks', bankFields());
const binFields = () => ({ prefix: String(500_000 + ++count) });
const newBin = ({ admin }) => admin.post('/bins', binFields());
const rate = { currency: 'USD', date: '2027-04-01', rate: 43_000_000 };

function sharedRecords(path, make, fields) {
  const one = shared(make);
  return {
    [`GET ${path}`]: open(TREASURERS),
    [`POST ${path}`]: open(ADMIN, { body: fields }),
    [`GET ${path}/:id`]: open(TREASURERS, { on: one }),
    [`GET ${path}/:id/history`]: open(TREASURERS, { on: one }),
    [`PUT ${path}/:id`]: open(ADMIN, { on: make, body: () => ({ ...fields(), version: 1 }) }),
    [`DELETE ${path}/:id`]: open(ADMIN, { on: make }),
  };
}

/** No name server knows it, so a call to it ends before it begins. */
const NOWHERE = { url: 'https://nowhere.example.test' };
const terminalFields = ({ owner }) => terminalOf(owner, NOWHERE);
const newTerminal = ({ owner }) => addTerminal(owner, NOWHERE);
const terminal = shared(newTerminal);

async function unpaid(scene) {
  await terminal(scene);
  return scene.owner.post('/reservations', booking(await tour(scene), { confirm: true }));
}

/** A payment on which the bank has been silent for long. */
async function stuck(scene) {
  const { id } = await unpaid(scene);
  const context = scene.kervan.system;
  const { chargeId } = await startCharge(
    context,
    id,
    { instalments: 1, currency: 'EUR', total: 40_000 },
    () => ({ returnUrl: '', notifyUrl: '' }),
  );
  await scene.kervan.sql(
    `update card_transactions set status = 'UNKNOWN', is_task = true, due_at = null where id = $1`,
    [chargeId],
  );
  return { id: chargeId, reservationId: id };
}

/** A payment that a test terminal took before such terminals were kept from guests. */
async function testPayment(scene, collector = 'SUPPLIER') {
  const { id, reservationId } = await stuck(scene);
  const { sql, system } = scene.kervan;
  await sql('update card_transactions set is_test = true, collector = $2 where id = $1', [
    id,
    collector,
  ]);
  await system.transaction(async (tx) => succeed(tx, await lockCardRow(tx, id), {}));
  return { id, reservationId };
}

async function statementWithTestMoney(scene) {
  await testPayment(scene, 'PLATFORM');
  return (await scene.owner.get('/statements')).items.find(
    ({ hasTestPayments }) => hasTestPayments,
  );
}

const testTerminal = shared(({ owner }) => addTerminal(owner, NOWHERE, { mode: 'TEST' }));
const trial = shared(async (scene) =>
  scene.owner.post(`/vpos-configs/${(await testTerminal(scene)).id}/trial-payments`, {
    amount: 100,
  }),
);

async function paid(scene) {
  const { id, reservationId } = await stuck(scene);
  await scene.owner.post(`/transactions/${id}/settle`, { reason: 'Seen' });
  return { id: reservationId };
}

async function failedRefund(scene) {
  const { id } = await paid(scene);
  await scene.owner.post(`/reservations/${id}/card-refunds`, { amount: 100, reason: 'Goodwill' });
  await scene.kervan.settled();
  const refund = (await cardsOf(scene.owner, id)).at(-1);
  await scene.kervan.sql(
    `update card_transactions set status = 'FAILED', is_task = true, due_at = null where id = $1`,
    [refund.id],
  );
  return refund;
}

/** The owner owes the platform for a month that is over. */
async function newStatement({ kervan, owner }) {
  const books = {
    organizationId: owner.organizationId,
    currency: 'GBP',
    month: '2026-10',
  };
  await kervan.system.transaction((tx) =>
    post(tx, { ...books, event: 'PLAN', note: '2020-01-01 Plan' }, [
      ['SUPPLIER_EARNINGS', 100],
      ['PLANS', -100],
    ]),
  );
  return (await owner.get('/statements', { currency: 'GBP', status: 'OPEN', sort: 'month' }))
    .items[0];
}
const statement = shared(newStatement);
const transaction = shared(stuck);

export const access = {
  ...sharedRecords('/banks', newBank, bankFields),
  ...sharedRecords('/bins', newBin, binFields),
  'GET /exchange-rates': open(TREASURERS),
  'GET /exchange-rates/current': open(TREASURERS),
  'POST /exchange-rates': open(ADMIN, { body: rate }),
  'DELETE /exchange-rates/:id': open(ADMIN, {
    on: ({ admin }) => admin.post('/exchange-rates', rate),
  }),
  'PUT /exchange-rates/settings': open(ADMIN, { body: { fetchDaily: false } }),
  'POST /exchange-rates/fetch': open(ADMIN, {
    async on({ kervan }) {
      const server = await serveOnLoopback(() => [200, '<Tarih_Date Tarih="02.04.2027"/>']);
      kervan.services.providers.centralBank = centralBankAt(server.url);
      onTestFinished(server.close);
    },
  }),

  'GET /vpos-configs': listed(TREASURERS, { on: terminal, query: { pageSize: 500 } }),
  'POST /vpos-configs': owned(TREASURERS, {
    body: async (scene) => ({
      ...(await terminalFields(scene)),
      organizationId: scene.owner.organizationId,
    }),
  }),
  'GET /vpos-configs/:id': owned(TREASURERS, { on: terminal }),
  'GET /vpos-configs/:id/history': owned(TREASURERS, { on: terminal }),
  'PUT /vpos-configs/:id': owned(TREASURERS, {
    on: newTerminal,
    body: async (scene) => ({ ...(await terminalFields(scene)), version: 1 }),
  }),
  'DELETE /vpos-configs/:id': owned(TREASURERS, { on: newTerminal }),
  'POST /vpos-configs/:id/test': owned(TREASURERS, { on: terminal }),
  'GET /vpos-configs/:id/trial-payments': owned(TREASURERS, { on: testTerminal }),
  'POST /vpos-configs/:id/trial-payments': owned(TREASURERS, {
    on: testTerminal,
    body: { amount: 100 },
  }),
  'POST /trial-payments/:id/check': owned(TREASURERS, { on: trial }),
  'POST /vpos-configs/try-card': owned(TREASURERS, {
    body: ({ owner }) => ({ digits: '450803', amount: 100, organizationId: owner.organizationId }),
  }),

  'GET /transactions': listed(TREASURERS, { on: transaction, query: { pageSize: 500 } }),
  'GET /transactions/totals': open(TREASURERS),
  'GET /transactions/:id': owned(TREASURERS, { on: transaction }),
  'POST /transactions/:id/check': owned(TREASURERS, { on: shared(stuck) }),
  'POST /transactions/:id/retry': owned(TREASURERS, { on: failedRefund }),
  'POST /transactions/:id/settle': owned(TREASURERS, { on: stuck, body: { reason: 'Seen' } }),
  'POST /transactions/:id/dismiss': owned(TREASURERS, { on: stuck }),
  'POST /transactions/:id/reverse': owned(TREASURERS, { on: (scene) => testPayment(scene) }),
  'GET /reservations/:id/card-transactions': owned([...SELLERS, 'finance'], { on: shared(unpaid) }),
  'POST /reservations/:id/payment-link': owned([...SELLERS, 'finance'], {
    on: shared(unpaid),
    body: { send: false },
  }),
  'POST /reservations/:id/card-refunds': owned(TREASURERS, {
    on: shared(paid),
    body: { amount: 100, reason: 'Goodwill' },
  }),

  'GET /statements': listed(TREASURERS, { on: statement, query: { pageSize: 500 } }),
  ...Object.fromEntries(
    ['', '/entries', '/entries/totals', '/pdf', '/export', '/history'].map((part) => [
      `GET /statements/:id${part}`,
      owned(TREASURERS, { on: statement }),
    ]),
  ),
  'POST /statements/:id/close': owned(ADMIN, { on: statement }),
  'POST /statements/:id/pay': owned(ADMIN, {
    on: async (scene) => scene.admin.post(`/statements/${(await newStatement(scene)).id}/close`),
    body: () => ({ bankReference: `EFT-${++count}` }),
  }),
  'POST /statements/:id/reverse-test-payments': owned(ADMIN, { on: statementWithTestMoney }),
  'GET /statements/totals': open(TREASURERS),
  'GET /statements/due': open(ADMIN),
  'POST /statements/close': open(ADMIN),
};
