import { expect, test } from 'vitest';
import { ONCE_ROUTES } from '../../src/shared/once-routes';
import { addAdmin, addStaff, addSupplier } from '../support/people';
import { addTour, booking, party } from '../support/tours';
import { useKervan } from '../support/use-kervan';

const kervan = await useKervan();
const supplier = await addSupplier(kervan, await addAdmin(kervan));
const tour = await addTour(supplier, { quota: { capacity: 500 } });

const keyed = (key) => ({ 'idempotency-key': key });
const close = async (key, route = 'POST /reservations', client = supplier) =>
  (await client.post('/idempotency-keys/close', { route, key })).resultId;
const book = (key, fields?) =>
  supplier.send('POST', '/reservations', { body: booking(tour, fields), headers: keyed(key) });

test('the routes that take a key are those to which the portal sends one', async () => {
  const { body } = await kervan.anonymous.send('GET', '/openapi.json', { prefix: '/api' });
  const taking = Object.entries(body.paths).flatMap(([path, methods]) =>
    Object.entries(methods)
      .filter(([, { parameters = [] }]) =>
        parameters.some(({ name }) => name === 'idempotency-key'),
      )
      .map(
        ([method]) =>
          `${method.toUpperCase()} ${path.replace('/api/v1', '').replace('{id}', ':id')}`,
      ),
  );
  expect(taking.sort()).toEqual(ONCE_ROUTES.toSorted());
});

test('a request that was carried out is found by its key, and only by its sender', async () => {
  const { id } = (await book('made', { confirm: true })).body;
  await supplier.post(`/reservations/${id}/payments`, { method: 'CASH', amount: 1 }, keyed('paid'));
  const colleague = await addStaff(kervan, supplier, 'SALES');
  expect([
    await close('made'),
    await close('made'),
    await close('paid', 'POST /reservations/:id/payments'),
    await close('made', undefined, colleague),
  ]).toEqual([id, id, id, null]);
  expect((await book('made', { confirm: true })).body.id).toBe(id);
});

test('a request that arrives after the question is refused, and so is a refused one that is repeated', async () => {
  expect((await book('refused', { guests: party({ INFANT: 1 }) })).status).toBe(409);
  const { total } = await supplier.get('/reservations');
  for (const key of ['late', 'refused']) {
    expect(await close(key)).toBeNull();
    expect((await book(key)).body.code).toBe('idempotency_key_closed');
    expect(await close(key)).toBeNull();
  }
  expect((await supplier.get('/reservations')).total).toBe(total);
});

test('questions are limited, since each may store a key', async () => {
  const asker = await addStaff(kervan, supplier, 'GUIDE');
  for (let count = 0; count < 120; count++) await close('again', undefined, asker);
  const body = { route: 'POST /reservations', key: 'again' };
  expect((await asker.refused.post('/idempotency-keys/close', body)).status).toBe(429);
});
