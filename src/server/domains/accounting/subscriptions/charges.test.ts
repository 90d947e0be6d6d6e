import { readFile } from 'node:fs/promises';
import { beforeEach, expect, test } from 'vitest';
import { differencesIn } from '../../../../../tests/support/check';
import { addAdmin, addApplicant, addSupplier } from '../../../../../tests/support/people';
import { useKervan } from '../../../../../tests/support/use-kervan';
import { post } from '../ledger/post';
import { chargePlans } from './charges';

const kervan = await useKervan();
const admin = await addAdmin(kervan);
let count = 0;

const on = (day) => kervan.clock.set(`2027-${day}T10:00:00+03:00`);
beforeEach(() => on('09-01'));

async function addPlan(price, more = {}) {
  const fields = {
    name: `Plan ${++count}`,
    type: 'PRIMARY',
    price,
    currency: 'EUR',
    period: 'MONTHLY',
    ...more,
  };
  const { id, name } = await admin.post('/saas-packages', fields);
  const reprice = (to) => admin.put(`/saas-packages/${id}`, { ...fields, price: to, version: 1 });
  return { id, name, reprice };
}
const addAddOn = (price, more?) =>
  addPlan(price, { type: 'ADD_ON', limits: { staff: 1 }, ...more });
const pathOf = ({ organizationId }) => `/organizations/${organizationId}/subscriptions`;
const preview = (who, { id }, quantity = 1) =>
  admin.post(`${pathOf(who)}/preview`, { packageId: id, quantity });

/** Gives a package as the screen does, and returns the preview and the subscription's id. */
async function give(who, plan, quantity = 1) {
  const shown = await preview(who, plan, quantity);
  const { items } = await admin.post(pathOf(who), {
    packageId: plan.id,
    quantity,
    digest: shown.digest,
  });
  return { ...shown, id: items.findLast(({ packageId }) => packageId === plan.id).id };
}
const amountsOf = ({ lines }) => lines.map(({ amount }) => amount);

/** Runs the job on that day, and gives all that the organization has been charged, in order. */
async function chargedBy(day, { organizationId }) {
  on(day);
  await kervan.runJob(chargePlans);
  const rows = await kervan.sql(
    `select -amount::int as amount from ledger_lines where organization_id = $1 and account = 'PLANS' order by id`,
    [organizationId],
  );
  return rows.map(({ amount }) => amount);
}

async function supplierOn(plan) {
  const supplier = await addSupplier(kervan, admin);
  await give(supplier, plan);
  return supplier;
}

const statementOf = async (who, month) =>
  (await who.get('/statements', { month, currency: 'EUR' })).items[0];

test('the present package is refused, also when it is given twice at once', async () => {
  const [supplier, plan] = [await addSupplier(kervan, admin), await addPlan(3000)];
  const body = { packageId: plan.id };
  const replies = await Promise.all(
    [1, 2, 3].map(() => admin.send('POST', pathOf(supplier), { body })),
  );
  expect(replies.map(({ status }) => status).sort()).toEqual([201, 409, 409]);
  on('09-11');
  for (const path of [pathOf(supplier), `${pathOf(supplier)}/preview`])
    expect((await admin.refused.post(path, body)).code).toBe('package_already_held');
  expect(await chargedBy('09-12', supplier)).toEqual([3000]);
});

test('a change credits the unused days at the price that was charged, as its preview showed', async () => {
  const [small, large] = [await addPlan(3000), await addPlan(9000)];
  const supplier = await supplierOn(small);
  await small.reprice(6000);
  expect(await chargedBy('09-11', supplier)).toEqual([3000]);
  expect(await give(supplier, large)).toMatchObject({
    lines: [
      { name: small.name, from: '2027-09-11', to: '2027-09-30', amount: -2000 },
      { name: large.name, from: '2027-09-11', to: '2027-10-10', amount: 9000 },
    ],
    totals: [{ currency: 'EUR', amount: 7000 }],
  });
  expect(await chargedBy('09-12', supplier)).toEqual([3000, -2000, 9000]);
  const { id, total } = await statementOf(supplier, '2027-09');
  expect(total).toBe(-10_000);
  expect((await supplier.get(`/statements/${id}/entries`)).items).toContainEqual(
    expect.objectContaining({
      line: 'PLANS',
      name: `${small.name} (2027-09-11 – 2027-09-30)`,
      amount: 2000,
    }),
  );
  expect(await chargedBy('10-12', supplier)).toEqual([3000, -2000, 9000, 9000]);
});

test('a credit stays in its own currency, and a yearly package is credited by its year', async () => {
  const supplier = await supplierOn(await addPlan(36_600, { period: 'YEARLY' }));
  on('09-11');
  expect((await give(supplier, await addPlan(50_000, { currency: 'TRY' }))).totals).toEqual([
    { currency: 'EUR', amount: -35_600 },
    { currency: 'TRY', amount: 50_000 },
  ]);
  expect(await chargedBy('09-12', supplier)).toEqual([36_600, -35_600, 50_000]);
});

test('a change on the day of renewal charges only the new package', async () => {
  const supplier = await supplierOn(await addPlan(3000));
  await chargedBy('10-01', supplier);
  await give(supplier, await addPlan(9000));
  expect(await chargedBy('10-02', supplier)).toEqual([3000, 9000]);
});

test('changing back on the same day costs nothing, and keeps the old price and periods', async () => {
  const [first, second] = [await addPlan(3000), await addPlan(9000)];
  const supplier = await supplierOn(first);
  await first.reprice(6000);
  await chargedBy('09-11', supplier);
  await give(supplier, second);
  await chargedBy('09-11', supplier);
  expect(await give(supplier, first)).toMatchObject({
    totals: [{ amount: -7000 }],
    rate: { amount: 3000 },
  });
  expect(await chargedBy('09-30', supplier)).toEqual([3000]);
  expect(await chargedBy('10-02', supplier)).toEqual([3000, 3000]);
});

test('an archived package can be given back on the day that it was replaced, and no later', async () => {
  const [first, second] = [await addPlan(3000), await addPlan(9000)];
  const supplier = await supplierOn(first);
  await admin.post(`/saas-packages/${first.id}/archive`);
  await chargedBy('09-11', supplier);
  await give(supplier, second);
  await give(supplier, first);
  expect(await chargedBy('09-12', supplier)).toEqual([3000]);

  await give(supplier, second);
  await chargedBy('09-13', supplier);
  const { errors } = await admin.refused.post(pathOf(supplier), {
    packageId: first.id,
    quantity: 1,
  });
  expect(errors).toMatchObject([{ code: 'package_archived' }]);
});

test('a change is refused if its amount is no longer the one that was shown', async () => {
  const [supplier, plan] = [await addSupplier(kervan, admin), await addPlan(3000)];
  const { digest } = await preview(supplier, plan);
  await plan.reprice(4000);
  expect((await admin.refused.post(pathOf(supplier), { packageId: plan.id, digest })).code).toBe(
    'amount_changed',
  );
  expect(await chargedBy('09-02', supplier)).toEqual([]);
});

test('an add-on is not given twice: its quantity changes at its old price, and ending it is credited', async () => {
  const [supplier, addOn] = [await addSupplier(kervan, admin), await addAddOn(300)];
  const { id } = await give(supplier, addOn, 2);
  await addOn.reprice(900);
  on('09-11');
  expect([
    await admin.refused.post(pathOf(supplier), { packageId: addOn.id, quantity: 5 }),
    await admin.refused.put(`/subscriptions/${id}`, { quantity: 2 }),
  ]).toMatchObject([{ code: 'package_already_held' }, { code: 'same_quantity' }]);

  const shown = await admin.post(`/subscriptions/${id}/preview`, { quantity: 5 });
  expect(amountsOf(shown)).toEqual([-400, 1500]);
  const { items } = await admin.put(`/subscriptions/${id}`, { quantity: 5, digest: shown.digest });
  expect((await admin.refused.put(`/subscriptions/${id}`, { quantity: 5 })).status).toBe(404);

  on('10-05');
  const path = `/subscriptions/${items[1].id}`;
  const ending = await admin.post(`${path}/preview`, { quantity: 0 });
  expect(amountsOf(ending)).toEqual([-300]);
  expect((await admin.refused.delete(`${path}?digest=${shown.digest}`)).code).toBe(
    'amount_changed',
  );
  await admin.delete(`${path}?digest=${ending.digest}`);
  expect(await chargedBy('12-01', supplier)).toEqual([600, -400, 1500, -300]);
});

test('a service that is paid once can be bought again on another day, and is not credited', async () => {
  const supplier = await addSupplier(kervan, admin);
  const service = await addPlan(5000, { type: 'EXTRA_SERVICE', period: 'ONCE' });
  const { id } = await give(supplier, service);
  expect((await admin.refused.post(pathOf(supplier), { packageId: service.id })).code).toBe(
    'package_already_held',
  );
  on('09-05');
  expect((await admin.refused.put(`/subscriptions/${id}`, { quantity: 2 })).code).toBe(
    'package_paid_once',
  );
  await admin.delete(`/subscriptions/${id}`);
  expect(amountsOf(await give(supplier, service))).toEqual([5000]);
  expect(await chargedBy('12-01', supplier)).toEqual([5000, 5000]);
});

test('a credit for a charge in a closed month goes to the open one', async () => {
  on('09-21');
  const supplier = await supplierOn(await addPlan(3000));
  await chargedBy('10-01', supplier);
  await admin.post(`/statements/${(await statementOf(supplier, '2027-09')).id}/close`);
  on('10-11');
  await give(supplier, await addPlan(0));
  expect(await chargedBy('10-12', supplier)).toEqual([3000, -1000]);
  expect([
    await statementOf(supplier, '2027-09'),
    await statementOf(supplier, '2027-10'),
  ]).toMatchObject([{ total: -3000 }, { total: -2000 }]);
});

test('an applicant is charged nothing, and its periods count from its approval', async () => {
  const [applicant, rejected] = [await addApplicant(kervan), await addApplicant(kervan)];
  const plan = await addPlan(3000);
  expect(await give(applicant, await addPlan(9000))).toMatchObject({
    lines: [],
    awaitsApproval: true,
  });
  await give(rejected, plan);
  await admin.post(`/organizations/${rejected.organizationId}/reject`, { reason: 'No licence' });
  on('09-10');
  await give(applicant, plan);
  expect(await chargedBy('10-15', applicant)).toEqual([]);

  await admin.post(`/organizations/${applicant.organizationId}/approve`);
  expect(await chargedBy('11-15', applicant)).toEqual([3000]);
  expect(await chargedBy('11-16', applicant)).toEqual([3000, 3000]);
  expect(await chargedBy('11-16', rejected)).toEqual([]);
});

test('`kervan check` agrees with all of these charges and credits', async () => {
  expect(await differencesIn(kervan)).toEqual([]);
});

// Last, because it takes the table back to its earlier shape.
test('of charges stored before credits existed, applicants’ are returned, and doubled days in open months', async () => {
  const plan = await addAddOn(3000);
  const [open, closed] = [await addSupplier(kervan, admin), await addSupplier(kervan, admin)];
  const [applicant, approvedNext] = [await addApplicant(kervan), await addApplicant(kervan)];
  async function storeCharged({ organizationId }, from, until?) {
    await kervan.sql(
      `insert into subscriptions (organization_id, plan_id, type, quantity, price, currency, period, started_at, ended_at, periods_charged)
      values ($1, $2, 'ADD_ON', 1, 3000, 'EUR', 'MONTHLY', $3, $4, 1)`,
      [organizationId, plan.id, `${from}T10:00:00+03:00`, until ? `${until}T10:00:00+03:00` : null],
    );
    const entry = {
      organizationId,
      currency: 'EUR',
      event: 'PLAN',
      month: '2027-09',
      note: `${from} Plan`,
    };
    await kervan.system.transaction((tx) =>
      post(tx, entry, [
        ['SUPPLIER_EARNINGS', 3000],
        ['PLANS', -3000],
      ]),
    );
  }
  for (const supplier of [open, closed]) {
    await storeCharged(supplier, '2027-09-01', '2027-09-11');
    await storeCharged(supplier, '2027-09-11');
  }
  for (const each of [applicant, approvedNext]) await storeCharged(each, '2027-09-01');
  await kervan.sql(
    `update statements set status = 'CLOSED', carried = 0, total = -6000 where organization_id = $1`,
    [closed.organizationId],
  );

  const migration = await readFile('migrations/0030_plan_credits.sql', 'utf8');
  await kervan.services.engine.connect(({ script }) =>
    script(`alter table subscriptions drop billed_from, drop credited; ${migration}`),
  );

  on('10-01');
  await admin.post(`/organizations/${approvedNext.organizationId}/approve`);
  expect(await chargedBy('10-02', open)).toEqual([3000, 3000, -2000]);
  expect(await chargedBy('10-02', closed)).toEqual([3000, 3000]);
  expect(await chargedBy('10-02', applicant)).toEqual([3000, -3000]);
  expect(await chargedBy('10-02', approvedNext)).toEqual([3000, -3000, 3000]);
});
