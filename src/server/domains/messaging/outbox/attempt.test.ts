import { afterAll, expect, test } from 'vitest';
import { addAdmin, addSupplier } from '../../../../../tests/support/people';
import { startSmsServers } from '../../../../../tests/support/sms-servers';
import { addTour, booking } from '../../../../../tests/support/tours';
import { useKervan } from '../../../../../tests/support/use-kervan';

const servers = await startSmsServers();
afterAll(servers.close);
const kervan = await useKervan({ settings: { ...servers.settings, LOG_LEVEL: 'error' } });
const admin = await addAdmin(kervan);

test('an SMS whose sending could not be recorded is not sent again, unless an admin asks', async () => {
  const supplier = await addSupplier(kervan, admin);
  await kervan.sql(`alter table outbox add constraint cannot_record check (status <> 'SENT')`);
  const contact = { name: 'Ann', phone: { number: '5321119988' } };
  await supplier.post(
    '/reservations',
    booking(await addTour(supplier), { confirm: true, contact }),
  );
  await kervan.settled();
  await kervan.sql('alter table outbox drop constraint cannot_record');
  await kervan.sql(`update pgboss.job set start_after = now() where state = 'retry'`);
  await kervan.settled();

  const [message] = (await admin.get('/outbox', { channel: 'SMS' })).items;
  expect(message).toMatchObject({
    status: 'FAILED',
    error: expect.stringContaining('may have been sent'),
  });
  expect(servers.received).toHaveLength(1);

  await admin.post(`/outbox/${message.id}/retry`);
  await kervan.settled();
  expect([(await admin.get(`/outbox/${message.id}`)).status, servers.received.length]).toEqual([
    'SENT',
    2,
  ]);
});
