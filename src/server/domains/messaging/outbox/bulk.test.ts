import { once } from 'node:events';
import { SMTPServer } from 'smtp-server';
import { afterAll, beforeEach, expect, test } from 'vitest';
import { addAdmin, addSupplier } from '../../../../../tests/support/people';
import { siteOf } from '../../../../../tests/support/storefront';
import { addTour, booking } from '../../../../../tests/support/tours';
import { useKervan } from '../../../../../tests/support/use-kervan';
import { HOUR, MINUTE } from '../../../../shared/dates';
import { attachmentsFor } from '../../booking/vouchers/attachments';
import { bulkJob } from './deliver-bulk';

/** The far end keeps `held@` waiting until it is released, and turns `busy@` away for now. */
let received, release, released;
const smtp = new SMTPServer({
  disabledCommands: ['AUTH', 'STARTTLS'],
  disableReverseLookup: true,
  closeTimeout: 100,
  async onData(stream, { envelope }, done) {
    await stream.toArray();
    const [name] = envelope.rcptTo[0].address.split('@');
    received.push(name);
    if (name === 'held') await released;
    done(name === 'busy' ? Object.assign(new Error('Not now'), { responseCode: 451 }) : undefined);
  },
});
function startOver() {
  received = [];
  released = new Promise((resolve) => (release = resolve));
}
startOver();
await once(smtp.listen(0, '127.0.0.1'), 'listening');
afterAll(() => new Promise((resolve) => smtp.close(resolve)));

const kervan = await useKervan({
  settings: {
    SMTP_URL: `smtp://127.0.0.1:${smtp.server.address().port}`,
    MAIL_FROM: 'Kervan <kervan@example.test>',
  },
});
const admin = await addAdmin(kervan);
const [first, second] = [await addSupplier(kervan, admin), await addSupplier(kervan, admin)];
const tour = await addTour(second);

beforeEach(async () => {
  await kervan.settled();
  startOver();
});

async function subscribe(client, names) {
  const { id: websiteId } = await client.post('/websites', siteOf());
  for (const name of names) {
    await client.post('/contacts', {
      websiteId,
      isContactUs: false,
      email: `${name}@example.test`,
      locale: 'EN',
    });
    kervan.clock.advance(1);
  }
}
const arrived = (name) => expect.poll(() => received, { timeout: 20_000 }).toContain(name);
const messageTo = async (name) =>
  (await admin.get('/outbox', { q: `${name}@example.test` })).items[0];

test('sign-in and booking mail passes bulk, and organizations take turns', async () => {
  await subscribe(first, ['held', 'a1', 'a2', 'a3', 'a4']);
  await arrived('held');
  await subscribe(second, ['b1', 'b2']);
  await first.post('/templates/EMAIL/enquiry_answer/EN/trial', { subject: 'A', body: 'B' });

  await kervan.anonymous.post('/auth/forgot-password', { email: admin.email });
  await second.post(
    '/reservations',
    booking(tour, { confirm: true, contact: { name: 'Ann', email: 'guest@example.test' } }),
  );
  await arrived('guest');
  expect(received).toEqual(['held', admin.email.split('@')[0], 'guest']);

  release();
  await kervan.settled();
  const bulk = received.slice(3);
  expect([bulk.slice(0, 2).sort(), bulk.slice(2, 4).sort(), bulk.slice(4)]).toEqual([
    ['b1', first.email.split('@')[0]],
    ['a1', 'b2'],
    ['a2', 'a3', 'a4'],
  ]);
});

test('a bulk message that is turned away is tried ten times with pauses, and holds up no other', async () => {
  await subscribe(first, ['busy', 'next']);
  await kervan.settled();
  await kervan.runJob(bulkJob(attachmentsFor));
  expect(received).toEqual(['busy', 'next']);

  kervan.clock.advance(MINUTE);
  await kervan.runJob(bulkJob(attachmentsFor));
  expect(await messageTo('busy')).toMatchObject({ status: 'QUEUED', attempts: 2 });
  for (let turn = 0; turn < 9; turn++) {
    kervan.clock.advance(2 * HOUR);
    await kervan.runJob(bulkJob(attachmentsFor));
  }
  expect(await messageTo('busy')).toMatchObject({ status: 'FAILED', attempts: 10, canRetry: true });
});

test('a ban stops the bulk that has not left, and an admin can send it once the ban is lifted', async () => {
  const organization = `/organizations/${first.organizationId}`;
  await subscribe(first, ['held', 'stopped']);
  await arrived('held');
  await admin.post(`${organization}/ban`, { reason: 'Spam' });
  release();
  await kervan.settled();
  const message = await messageTo('stopped');
  expect(message).toMatchObject({ status: 'FAILED', error: 'The organization is not approved.' });
  expect(received).not.toContain('stopped');

  await admin.post(`${organization}/lift`);
  await admin.post(`/outbox/${message.id}/retry`);
  await arrived('stopped');
});
