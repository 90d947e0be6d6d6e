import pg from 'pg';
import { expect, onTestFinished, test, vi } from 'vitest';
import { addAdmin, addSupplier } from '../support/people';
import { addTour, booking } from '../support/tours';
import { useKervan } from '../support/use-kervan';

const kervan = await useKervan();
const supplier = await addSupplier(kervan, await addAdmin(kervan));
const tour = await addTour(supplier);

function untilWaiting(count) {
  const waiting = `select from pg_stat_activity where datname = current_database() and wait_event_type = 'Lock'`;
  return vi.waitFor(async () => expect(await kervan.sql(waiting)).toHaveLength(count), 9000);
}

test.each([
  ['is carried out', 100, 201],
  ['is refused', 99_999, 409],
])('the question waits for a request under way, which then %s', async (key, amount, status) => {
  const { id } = await supplier.post('/reservations', booking(tour, { confirm: true }));
  const holder = new pg.Client(kervan.variables.DATABASE_URL);
  await holder.connect();
  onTestFinished(() => holder.end());
  await holder.query('begin');
  await holder.query('select from reservations where id = $1 for update', [id]);

  const paying = supplier.send('POST', `/reservations/${id}/payments`, {
    body: { method: 'CASH', amount },
    headers: { 'idempotency-key': key },
  });
  await untilWaiting(1);
  const route = 'POST /reservations/:id/payments';
  const asking = supplier.post('/idempotency-keys/close', { route, key });
  await untilWaiting(2);
  await holder.query('commit');
  expect([(await paying).status, await asking]).toEqual([
    status,
    { resultId: status === 201 ? id : null },
  ]);
});
