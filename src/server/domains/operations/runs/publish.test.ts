import { afterAll, expect, test } from 'vitest';
import { addAgent } from '../../../../../tests/support/agents';
import { textOfPdf } from '../../../../../tests/support/dealings';
import { startMailServer } from '../../../../../tests/support/mail-server';
import { connectPartner, resellerOf } from '../../../../../tests/support/octo';
import { addAdmin, addStaff, addSupplier } from '../../../../../tests/support/people';
import { addResource } from '../../../../../tests/support/resources';
import {
  addFlight,
  addRun,
  boardOf,
  messagesOf,
  publishPlan,
} from '../../../../../tests/support/runs';
import { booking, party } from '../../../../../tests/support/tours';
import { useKervan } from '../../../../../tests/support/use-kervan';
import { attachmentsFor } from '../../booking/vouchers/attachments';
import { sendReminders } from '../../booking/reservations/reminders';

const mailServer = await startMailServer();
afterAll(mailServer.close);
const kervan = await useKervan({ settings: mailServer.settings });
const admin = await addAdmin(kervan);
const supplier = await addSupplier(kervan, admin);
const guide = await addStaff(kervan, supplier, 'GUIDE');
const flight = await addFlight(supplier);
const cave = flight.hotels[6];
const bus = await addResource(supplier, {
  kind: 'VEHICLE',
  name: 'Bus',
  capacity: 16,
  plate: '50 AB 123',
});
const driver = await addResource(supplier, { kind: 'DRIVER', name: 'Kemal' });
const reseller = resellerOf(kervan, (await connectPartner(admin, supplier)).key);

const date = '2027-05-14';
const at = (time) => new Date(`${date}T${time}+03:00`).toISOString();
const read = ({ id }) => supplier.get(`/reservations/${id}`);
const reserve = (fields) =>
  supplier.post(
    '/reservations',
    booking(flight, { date, time: '05:30', confirm: true, ...fields }),
  );

async function editDetails(reservation, fields) {
  const { id, version, contact } = await read(reservation);
  return supplier.put(`/reservations/${id}`, {
    version,
    contact: { name: contact.name, email: contact.email },
    ...fields,
  });
}

async function setOwnTime({ id: reservationId }, time) {
  const [{ id, version }] = (await boardOf(supplier, date)).runs;
  await supplier.post(`/runs/${id}/pick-up-time`, { version, reservationId, time });
}

const anna = await reserve({
  ...{ pickUpPlaceId: cave.id, locale: 'DE', guests: party({ ADULT: 3 }) },
  contact: { name: 'Anna', email: 'anna@example.test' },
});
const li = await reserve({
  hotel: 'Moon Pension',
  contact: { name: 'Li', email: 'li@example.test' },
});
const agent = await addAgent(supplier);
const agents = await reserve({
  pickUpPlaceId: cave.id,
  contact: { name: 'Omar' },
  agent: { id: agent.id, collects: 'AGENT' },
});
const resold = await reseller.book(flight, date);
await editDetails(resold, { pickUpPlaceId: cave.id });
const waiting = await reserve({ pickUpPlaceId: cave.id, contact: { name: 'Zed' } });
const all = [anna, li, agents, resold];
await addRun(supplier, {
  ...{ date, departsAt: at('05:30'), carrierId: bus.id, driverId: driver.id },
  reservationIds: all.map(({ id }) => id),
});
const told = () => messagesOf(kervan, 'reservation_pick_up', all);
const manifest = async () => (await guide.get('/manifest', { date })).items[0];

test('a draft reaches no voucher, no reseller and no manifest', async () => {
  await setOwnTime(anna, '04:42');
  await setOwnTime(resold, '04:55');
  expect([(await read(anna)).pickUpAt, (await read(li)).pickUpAt]).toEqual([at('04:50'), null]);
  expect(await reseller.call('GET', `/bookings/${resold.uuid}`)).not.toHaveProperty(
    'meetingLocalDateTime',
  );
  expect((await manifest()).groups).toMatchObject([
    {
      run: null,
      guests: 11,
      stops: [
        { name: 'Cave Hotel', at: at('04:50'), guests: 9 },
        { name: 'Moon Pension', at: null, guests: 2 },
      ],
    },
  ]);
});

test('the preview says who will be told and who cannot be, and two presses tell each guest once', async () => {
  const { fingerprint, ...preview } = await supplier.post('/plan/publication/preview', { date });
  expect(preview).toMatchObject({
    ...{ newRuns: 1, unchanged: 0, unassigned: 1, obstacles: [] },
    parties: [
      { name: 'Li', place: 'Moon Pension', from: null, to: at('04:30'), reach: 'EMAIL' },
      { name: 'Anna', from: at('04:50'), to: at('04:42'), reach: 'EMAIL', seller: null },
      { name: 'Omar', reach: 'NO_CONTACT', seller: agent.name },
      { name: 'Noor Haddad', reach: 'NO_CONTACT', seller: expect.stringContaining('Reseller') },
    ],
  });
  const press = () => supplier.send('POST', '/plan/publication', { body: { date, fingerprint } });
  const replies = await Promise.all([press(), press()]);
  expect(replies.map(({ status }) => status).sort((a, b) => a - b)).toEqual([200, 409]);
  expect(await told()).toMatchObject([
    {
      id: anna.id,
      subject: expect.stringContaining('Ihre Abholung'),
      body: expect.stringContaining('04:42, Cave Hotel'),
    },
    { id: li.id, body: expect.stringContaining('04:30, Moon Pension') },
  ]);
});

test('the voucher, the calendar event, the reservation and OCTO give the published time', async () => {
  const [voucher, event] = await attachmentsFor(kervan.system, li.id);
  expect(await textOfPdf(voucher.content)).toContain('04:30, Moon Pension');
  expect(event.content.toString()).toContain('DTSTART:20270514T013000Z');
  expect(await read(anna)).toMatchObject({ pickUpAt: at('04:42'), pickUp: { at: at('04:42') } });
  expect(await reseller.call('GET', `/bookings/${resold.uuid}`)).toMatchObject({
    meetingPoint: 'Cave Hotel',
    meetingLocalDateTime: `${date}T04:55:00+03:00`,
  });
});

test('the manifest is grouped by run and stop, with sizes and subtotals, on paper and in the sheet too', async () => {
  expect((await manifest()).groups).toMatchObject([
    {
      run: { name: 'Bus', plate: '50 AB 123', driver: 'Kemal' },
      guests: 9,
      stops: [
        { name: 'Moon Pension', at: at('04:30'), guests: 2 },
        { name: 'Cave Hotel', at: at('04:42'), guests: 7 },
      ],
    },
    { run: null, guests: 2, stops: [{ parties: [{ id: waiting.id }] }] },
  ]);
  const printed = await textOfPdf(await guide.get('/manifest/pdf', { date }));
  expect(printed).toMatch(
    /Bus · 9 guests · 50 AB 123 · Driver: Kemal.*04:42 · Cave Hotel · 7 guests.*Anna.*3 adults.*No run · 2 guests/,
  );
  expect(printed).not.toMatch(/Adult/);
  const sheet = (await guide.get('/manifest/export', { date, format: 'csv' }))
    .toString()
    .trim()
    .split(/\r?\n/);
  expect(sheet.slice(1, 4).map((line) => line.split(',').slice(-5).join())).toEqual([
    'Bus,,2,2,9',
    'Bus,,,,',
    'Bus,,3,7,',
  ]);
});

test('afterwards only those whose time or place has changed are told', async () => {
  await publishPlan(supplier, date);
  await setOwnTime(li, '04:20');
  expect((await read(li)).pickUpAt).toBe(at('04:30'));
  expect(await supplier.post('/plan/publication/preview', { date })).toMatchObject({
    ...{ newRuns: 0, unchanged: 3 },
    parties: [{ id: li.id, from: at('04:30'), to: at('04:20') }],
  });
  await publishPlan(supplier, date);
  expect((await told()).map(({ id }) => id).toSorted()).toEqual([anna.id, li.id, li.id].toSorted());
});

test('a reminder gives the published time, and another day or hotel drops it', async () => {
  await setOwnTime(anna, '04:10');
  kervan.clock.set('2027-05-13T10:00:00Z');
  await kervan.runJob(sendReminders);
  const [reminder] = await messagesOf(kervan, 'reservation_reminder', [anna]);
  expect(reminder.body).toContain('04:42, Cave Hotel');

  const departure = { packageId: flight.packageId, date: '2027-05-15', time: '05:30' };
  await supplier.post(`/reservations/${anna.id}/changes`, {
    version: (await read(anna)).version,
    departure,
  });
  expect((await read(anna)).pickUpAt).toBe('2027-05-15T01:50:00.000Z');
  expect((await editDetails(li, { hotel: 'Moon Pension', room: '7' })).pickUpAt).toBe(at('04:20'));
  expect((await editDetails(li, { hotel: 'Sun Pension' })).pickUpAt).toBeNull();
});

test('erasing a guest forgets their hotel, and leaves them counted on their run', async () => {
  const [{ id: runId }] = (await boardOf(supplier, date)).runs;
  await supplier.post('/plan/moves', { date, kind: 'RIDE', reservationIds: [li.id], runId });
  kervan.clock.set('2027-05-20T10:00:00Z');
  await supplier.post('/personal-data/erase', { email: 'li@example.test' });
  expect(JSON.stringify(await kervan.sql('select * from run_seats'))).not.toMatch(/pension/i);
  expect((await boardOf(supplier, date)).runs).toMatchObject([{ places: 6 }]);
});
