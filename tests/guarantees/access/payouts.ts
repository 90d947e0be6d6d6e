import { turnOnTwoStep } from '../../support/accounts';
import { adjust, giveIban, PAYING_ACCOUNT, rowsOfRun } from '../../support/payouts';
import { addAdmin, addSupplier } from '../../support/people';
import { ADMIN, MANAGERS, open, shared } from '../support/expectations';

const scope = { month: '2026-09', currency: 'RUB' };
const account = { ...PAYING_ACCOUNT, currency: 'USD' };

async function withoutAccount({ kervan }) {
  await kervan.sql(`delete from paying_accounts where currency = 'USD'`);
}

async function newAccount(scene) {
  await withoutAccount(scene);
  return scene.admin.post('/paying-accounts', account);
}

const maker = shared(({ kervan }) => addAdmin(kervan, ['finance']));

async function payable({ kervan, admin }) {
  await admin.send('POST', '/paying-accounts', { body: { ...account, currency: scope.currency } });
  const supplier = await addSupplier(kervan, admin);
  await giveIban(admin, supplier);
  await admin.post(`/statements/${(await adjust(admin, supplier, 100, scope)).id}/close`);
}

async function newRun(scene) {
  await payable(scene);
  return (await maker(scene)).post('/payout-runs', scope);
}

const approver = shared(async ({ kervan }) => {
  const admin = await addAdmin(kervan, ['finance']);
  await turnOnTwoStep(kervan, admin);
  return admin;
});

async function approved(scene) {
  const { id, version } = await newRun(scene);
  return (await approver(scene)).post(`/payout-runs/${id}/approve`, { version });
}

const issued = async (scene) =>
  scene.admin.post(`/payout-runs/${(await approved(scene)).id}/submit`);
const issuedRow = async (scene) => (await rowsOfRun(scene.admin, await issued(scene)))[0];
const run = shared(issued);

export const access = {
  'GET /paying-accounts': open(ADMIN),
  'POST /paying-accounts': open(ADMIN, { on: withoutAccount, body: account }),
  'PUT /paying-accounts/:id': open(ADMIN, { on: newAccount, body: { ...account, version: 1 } }),
  'DELETE /paying-accounts/:id': open(ADMIN, { on: newAccount }),

  'GET /payout-runs': open(ADMIN),
  'GET /payout-runs/preview': open(ADMIN, { query: scope }),
  'GET /payout-runs/candidates': open(ADMIN, { query: scope }),
  'GET /payout-runs/totals': open(ADMIN),
  'GET /payout-runs/candidates/totals': open(ADMIN, { query: scope }),
  'POST /payout-runs': open(ADMIN, { on: payable, body: scope }),
  ...Object.fromEntries(
    ['', '/payouts', '/payouts/totals', '/file', '/history'].map((part) => [
      `GET /payout-runs/:id${part}`,
      open(ADMIN, { on: run }),
    ]),
  ),
  // No caller here has two-step sign-in, so those with the permission are refused for that alone.
  'POST /payout-runs/:id/approve': open(ADMIN, {
    on: shared(newRun),
    body: { version: 1 },
    status: 403,
    says: /two_step_required/,
  }),
  'POST /payout-runs/:id/submit': open(ADMIN, { on: approved }),
  'POST /payout-runs/:id/cancel': open(ADMIN, { on: newRun }),
  'POST /payout-runs/:id/reject': open(ADMIN, { on: issued, body: { reason: 'Refused' } }),
  'POST /payouts/:id/take-out': open(ADMIN, { on: issuedRow }),
  'POST /payouts/:id/answer': open(ADMIN, { on: shared(issuedRow), body: { status: 'PAID' } }),

  'POST /statements/adjustments': open(ADMIN, {
    body: ({ owner: { organizationId } }) => ({
      organizationId,
      currency: 'USD',
      amount: 100,
      reason: 'Agreed by phone',
    }),
  }),
  'GET /reconciliation': open([...MANAGERS, 'finance'], { query: scope }),
  'GET /reconciliation/export': open([...MANAGERS, 'finance'], { query: scope }),
};
