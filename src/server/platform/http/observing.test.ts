import { expect, test } from 'vitest';
import { apiClient } from '../../../../tests/support/client';
import { addAdmin, addSupplier } from '../../../../tests/support/people';
import { addTour, booking } from '../../../../tests/support/tours';
import { useKervan } from '../../../../tests/support/use-kervan';
import { createLogger } from '../log';

const METRICS_TOKEN = 'a-token-for-tests-only';
const lines = [];
const kervan = await useKervan({
  settings: { METRICS_TOKEN },
  log: createLogger('debug', { write: (line) => lines.push(line) }),
});
const supplier = await addSupplier(kervan, await addAdmin(kervan));

test('a request’s log line has the id of its reply, and nothing about a person', async () => {
  const contact = { name: 'Zeynep Gizli', email: 'gizli@example.test' };
  const tour = await addTour(supplier);
  await supplier.post('/reservations', booking(tour, { contact, confirm: true }));
  await supplier.get('/reservations', { q: contact.email });
  await kervan.sql(
    `alter table reservations add constraint planted check (contact_name <> '${contact.name}') not valid`,
  );
  const { status, headers } = await supplier.send('POST', '/reservations', {
    body: booking(tour, { contact }),
  });

  const own = () =>
    lines
      .map((line) => JSON.parse(line))
      .filter(({ reqId }) => reqId === headers.get('x-request-id'));
  await expect
    .poll(own)
    .toMatchObject([
      { err: { message: expect.stringContaining('planted') } },
      { route: '/api/v1/reservations', status },
    ]);
  expect([status, /gizli|example\.test/i.test(lines.join())]).toEqual([500, false]);
});

test('metrics need their token, and count by route', async () => {
  const scrape = (token) =>
    apiClient(kervan.url, { token }).send('GET', '/metrics', { prefix: '' });
  for (const token of [undefined, 'wrong', supplier.token])
    expect((await scrape(token)).status).toBe(401);
  await supplier.get(`/organizations/${supplier.organizationId}`);

  const text = (await scrape(METRICS_TOKEN)).body.toString();
  expect(text.split('\n')).toEqual(
    expect.arrayContaining([
      'kervan_request_duration_seconds_count{method="GET",route="/api/v1/organizations/:id",status="200"} 1',
      'kervan_jobs{queue="send-refunds",state="failed"} 0',
      'kervan_database_up 1',
    ]),
  );
  expect(text).not.toContain(supplier.organizationId);
});
