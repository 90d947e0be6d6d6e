import { expect, test } from 'vitest';
import { apiClient } from '../../../../../tests/support/client';
import { contractsOf } from '../../../../../tests/support/dealings';
import { addAdmin, addSupplier } from '../../../../../tests/support/people';
import { addTour, booking } from '../../../../../tests/support/tours';
import { useKervan } from '../../../../../tests/support/use-kervan';

const kervan = await useKervan();
const admin = await addAdmin(kervan);
const supplier = await addSupplier(kervan, admin);
const tour = await addTour(supplier);

async function keyFor(staffRole) {
  const made = await supplier.post('/api-keys', { name: 'Night script', staffRole });
  return { ...made, ...apiClient(kervan.url, { token: made.key }) };
}

test('a key acts in its role and its organization, under its own name, until it is revoked', async () => {
  const script = await keyFor('SALES');
  const { id } = await script.post('/reservations', booking(tour), { 'idempotency-key': 'once' });
  expect((await supplier.get(`/reservations/${id}/history`)).items[0].actorName).toBe(
    'Night script',
  );
  expect((await script.refused.post(`/products/${tour.id}/unpublish`)).status).toBe(403);
  expect(
    (await script.refused.get(`/products/${(await addTour(await addSupplier(kervan, admin))).id}`))
      .status,
  ).toBe(404);
  expect(
    JSON.stringify([await kervan.sql('select * from api_keys'), await supplier.get('/api-keys')]),
  ).not.toContain(script.key);
  await supplier.delete(`/api-keys/${script.id}`);
  expect((await script.refused.get('/reservations')).status).toBe(401);
});

test('not even a manager’s key lets others in, accepts a contract or has an account', async () => {
  const { refused } = await keyFor('MANAGER');
  const [offer] = await contractsOf(supplier, supplier);
  const tries = [
    refused.post('/api-keys', {}),
    refused.post('/connections', {}),
    refused.post(`/organizations/${supplier.organizationId}/staff`, {}),
    refused.post(`/contracts/${offer.id}/accept`),
    refused.get('/auth/me'),
    refused.get('/home'),
  ];
  expect((await Promise.all(tries)).map(({ status }) => status)).toEqual(Array(6).fill(403));
});
