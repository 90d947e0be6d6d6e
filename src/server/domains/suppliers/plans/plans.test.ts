import { expect, test } from 'vitest';
import { addAdmin, addApplicant, addStaff, addSupplier } from '../../../../../tests/support/people';
import { addDraft, addTour, booking } from '../../../../../tests/support/tours';
import { useKervan } from '../../../../../tests/support/use-kervan';

const kervan = await useKervan();
const admin = await addAdmin(kervan);
let count = 0;

const fieldsOf = (type, limits, more = {}) => ({
  name: `Plan ${++count}`,
  type,
  limits,
  price: 4900,
  currency: 'EUR',
  period: 'MONTHLY',
  ...more,
});
const addPlan = (...args) => admin.post('/saas-packages', fieldsOf(...args));
const pathOf = ({ organizationId }) => `/organizations/${organizationId}/subscriptions`;
const give = (supplier, { id }, quantity = 1) =>
  admin.post(pathOf(supplier), { packageId: id, quantity });

async function supplierOn(limits) {
  const supplier = await addSupplier(kervan, admin);
  await give(supplier, await addPlan('PRIMARY', limits));
  return supplier;
}

test('the limit on products holds for a new one, a copy and one out of the archive, and add-ons raise it', async () => {
  const supplier = await supplierOn({ products: 1 });
  const tour = await addTour(supplier);
  await supplier.post(`/products/${tour.id}/archive`);
  const draft = await addDraft(supplier);
  const refusals = [
    await supplier.refused.post('/products', { name: 'More', code: 'MORE' }),
    await supplier.refused.post(`/products/${draft.id}/duplicate`, { name: 'Copy', code: 'COPY' }),
    await supplier.refused.post(`/products/${tour.id}/restore`),
  ];
  expect(refusals).toMatchObject(
    Array(3).fill({ code: 'plan_limit_reached', params: { what: 'products', limit: 1 } }),
  );

  const { usage, items } = await give(
    supplier,
    await addPlan('ADD_ON', { products: 2, staff: 1 }),
    3,
  );
  expect(usage).toMatchObject({ products: { used: 1, limit: 7 }, staff: { used: 1, limit: null } });
  await supplier.post(`/products/${tour.id}/restore`);
  expect((await admin.refused.delete(`/subscriptions/${items[0].id}`)).code).toBe(
    'primary_package_stays',
  );
  await admin.delete(`/subscriptions/${items[1].id}`);
  expect((await supplier.get(pathOf(supplier))).usage.products).toEqual({ used: 2, limit: 1 });
});

test('simultaneous requests for the last place get one', async () => {
  const supplier = await supplierOn({ products: 1 });
  const replies = await Promise.all(
    [1, 2, 3, 4, 5, 6].map((each) =>
      supplier.send('POST', '/products', { body: { name: 'Tour', code: `T${each}` } }),
    ),
  );
  expect(replies.map(({ status }) => status).sort()).toEqual([201, 409, 409, 409, 409, 409]);
});

test('the limit on staff counts invitations, and holds when a member comes back', async () => {
  const supplier = await supplierOn({ staff: 2 });
  const guide = await addStaff(kervan, supplier, 'GUIDE');
  const invitation = [
    `/organizations/${supplier.organizationId}/staff`,
    { firstName: 'Ali', lastName: 'Öz', staffRole: 'SALES', email: 'ali@example.test' },
  ];
  expect((await supplier.refused.post(...invitation)).code).toBe('plan_limit_reached');
  await supplier.post(`/staff/${guide.id}/deactivate`);
  await supplier.post(...invitation);
  expect((await supplier.refused.post(`/staff/${guide.id}/restore`)).code).toBe(
    'plan_limit_reached',
  );
});

test('a downgrade blocks only new items, and a subscriber keeps its price', async () => {
  const supplier = await addSupplier(kervan, admin);
  const tour = await addTour(supplier);
  const fields = fieldsOf('PRIMARY', { products: 0 });
  const small = await admin.post('/saas-packages', fields);
  await give(supplier, small);
  await admin.put(`/saas-packages/${small.id}`, { ...fields, price: 9900, version: 1 });

  expect((await supplier.post('/reservations', booking(tour))).status).toBe('CREATED');
  expect((await supplier.get(pathOf(supplier))).items).toMatchObject([
    { name: small.name, price: 4900 },
  ]);
  expect((await supplier.get(`/organizations/${supplier.organizationId}`)).saasPackageType).toBe(
    small.name,
  );
  expect((await admin.refused.delete(`/saas-packages/${small.id}`)).code).toBe('in_use');
  await admin.post(`/saas-packages/${small.id}/archive`);
  expect((await admin.refused.post(pathOf(supplier), { packageId: small.id })).errors[0].code).toBe(
    'package_archived',
  );
});

test('there is always one default, which binds applicants and not those already approved', async () => {
  const [approved, applicant] = [await addSupplier(kervan, admin), await addApplicant(kervan)];
  const trial = await addPlan('PRIMARY', { products: 3 }, { isDefault: true });
  expect((await approved.get(pathOf(approved))).primary.name).toBe('Unlimited');
  expect((await applicant.get(pathOf(applicant))).usage.products.limit).toBe(3);
  expect(
    (await admin.get('/saas-packages', { pageSize: 100 })).items.filter(
      ({ isDefault }) => isDefault,
    ),
  ).toMatchObject([{ id: trial.id }]);
  expect((await admin.refused.post(`/saas-packages/${trial.id}/archive`)).code).toBe(
    'default_package',
  );
  expect((await admin.refused.delete(`/saas-packages/${trial.id}`)).code).toBe('default_package');
});
