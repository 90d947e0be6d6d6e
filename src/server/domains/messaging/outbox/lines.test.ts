import { afterAll, expect, test } from 'vitest';
import { serveOnLoopback } from '../../../../../tests/support/loopback';
import { addAdmin, addSupplier } from '../../../../../tests/support/people';
import { startSmsServers } from '../../../../../tests/support/sms-servers';
import { addTour, booking } from '../../../../../tests/support/tours';
import { useKervan } from '../../../../../tests/support/use-kervan';
import { checkSmsDelivery } from './deliver';

/** This Netgsm answers only when the test lets it, so nothing is timed. */
let release, released;
let calls = 0;
const hold = () => void (released = new Promise((resolve) => (release = resolve)));
const netgsm = await serveOnLoopback(async () => {
  const jobid = String(++calls);
  await released;
  return [200, { code: '00', jobid, jobs: [] }];
});
const twilio = await startSmsServers();
afterAll(() => Promise.all([netgsm.close(), twilio.close()]));
const kervan = await useKervan({ settings: { ...twilio.settings, NETGSM_URL: netgsm.url } });
const admin = await addAdmin(kervan);
const supplier = await addSupplier(kervan, admin);
const tour = await addTour(supplier);

const TURKISH = { dialCode: '+90', number: '5321234567' };
const GERMAN = { dialCode: '+49', number: '15123456789' };

const statusesOf = async ({ dialCode, number }) =>
  (await kervan.sql('select status from outbox where recipient = $1', [dialCode + number])).map(
    ({ status }) => status,
  );
const eventually = (read) => expect.poll(read, { timeout: 10_000 });

/** A booking's SMS has a job of its own, and a trial goes as bulk. */
async function textTwice(phone) {
  await supplier.post(
    '/reservations',
    booking(tour, { confirm: true, contact: { name: 'Ann', phone } }),
  );
  await kervan.sql('update users set phone = $1 where id = $2', [JSON.stringify(phone), admin.id]);
  await admin.post('/templates/SMS/reservation_reminder/EN/trial', { body: 'Hello' });
}

test('a Netgsm that hangs delays no message, trial or delivery report of Twilio’s', async () => {
  hold();
  await textTwice(TURKISH);
  await eventually(() => calls).toBe(2);
  await textTwice(GERMAN);
  await eventually(() => statusesOf(GERMAN)).toEqual(['SENT', 'SENT']);
  expect(await statusesOf(TURKISH)).toEqual(['QUEUED', 'QUEUED']);
  release();
  await kervan.settled();
  expect(await statusesOf(TURKISH)).toEqual(['SENT', 'SENT']);

  hold();
  for (const { id } of twilio.received) twilio.reports.set(id, { status: 'delivered' });
  const checking = kervan.runJob(checkSmsDelivery);
  await eventually(() => statusesOf(GERMAN)).toEqual(['DELIVERED', 'DELIVERED']);
  release();
  await checking;
});

test('an SMS abroad that the release queued as deliver-sms is delivered', async () => {
  const phone = { ...GERMAN, number: '15123456780' };
  twilio.next = [429, { code: 20429, message: 'Not now' }];
  await supplier.post(
    '/reservations',
    booking(tour, { confirm: true, contact: { name: 'Ann', phone } }),
  );
  await kervan.settled();
  expect(await statusesOf(phone)).toEqual(['QUEUED']);

  await kervan.sql(
    `update pgboss.job set name = 'deliver-sms', start_after = now()
      where name = 'deliver-sms-abroad' and state = 'retry'`,
  );
  await kervan.settled();
  expect(await statusesOf(phone)).toEqual(['SENT']);
});
