import { afterAll, beforeEach, expect, test } from 'vitest';
import { START } from '../../../../../tests/support/clock';
import { textOfPdf } from '../../../../../tests/support/dealings';
import { startMailServer } from '../../../../../tests/support/mail-server';
import { addAdmin, addStaff, addSupplier } from '../../../../../tests/support/people';
import { addTour, booking } from '../../../../../tests/support/tours';
import { useKervan } from '../../../../../tests/support/use-kervan';
import { HOUR, MINUTE } from '../../../../shared/dates';
import { sendReminders } from './reminders';
import { sweepLapsed } from './sweep-lapsed';

const mailServer = await startMailServer();
afterAll(mailServer.close);
const kervan = await useKervan({ settings: mailServer.settings });
const admin = await addAdmin(kervan);
const supplier = await addSupplier(kervan, admin);
const seller = await addStaff(kervan, supplier, 'SALES');
const tour = await addTour(supplier, { quota: { capacity: 500 } });
beforeEach(() => kervan.clock.set(START));

let count = 0;
const contact = () => ({ name: 'Anna Weiß', email: `anna${++count}@example.test` });
const reserve = (fields?) =>
  seller.post('/reservations', booking(tour, { confirm: true, contact: contact(), ...fields }));
const toGuest = async ({ id }) =>
  (await supplier.get(`/reservations/${id}/messages`)).items.map(({ kind }) => kind).sort();
const toSupplier = async ({ reference }) => ({
  mail: (await admin.get('/outbox', { q: `${supplier.email} ${reference}` })).items
    .map(({ kind }) => kind)
    .sort(),
  bell: (await supplier.get('/notifications', { pageSize: 500 })).items
    .filter(({ text }) => text.includes(reference))
    .map(({ kind }) => kind)
    .sort(),
});

async function attachmentsTo(made) {
  await kervan.settled();
  const { raw } = mailServer.received.findLast(({ to }) => to.includes(made.contact.email));
  const parts = [...raw.matchAll(/filename=\w+\.(\w+)\r\n\r\n([^]*?)\r\n--/g)];
  return Object.fromEntries(
    parts.map(([, extension, content]) => [extension, Buffer.from(content, 'base64')]),
  );
}

test('a guest is mailed the voucher and one calendar event, which a move updates and a cancellation withdraws', async () => {
  const made = await reserve({ locale: 'DE' });
  const first = await attachmentsTo(made);
  expect(await textOfPdf(first.pdf)).toContain(`Buchungsnummer ${made.reference}`);
  expect(first.ics.toString()).toMatch(
    new RegExp(`UID:${made.id}[^]*SEQUENCE:1[^]*DTSTART:20270514T030000Z`),
  );

  await seller.post(`/reservations/${made.id}/changes`, {
    departure: { packageId: tour.packageId, date: '2027-05-20', time: '06:00' },
  });
  expect((await attachmentsTo(made)).ics.toString()).toMatch(
    new RegExp(`UID:${made.id}[^]*SEQUENCE:2[^]*DTSTART:20270520T030000Z`),
  );

  await seller.post(`/reservations/${made.id}/cancel`);
  const last = await attachmentsTo(made);
  expect([Object.keys(last), last.ics.toString()]).toEqual([
    ['ics'],
    expect.stringMatching(/SEQUENCE:3[^]*STATUS:CANCELLED/),
  ]);
  expect(await toSupplier(made)).toEqual({
    mail: ['supplier_cancellation', 'supplier_change', 'supplier_reservation'],
    bell: ['reservation_cancelled', 'reservation_changed', 'reservation_created'],
  });
});

test('an organization’s own wording goes to its guests, by SMS too, and a guest need not be told', async () => {
  await supplier.put('/templates/SMS/reservation_confirmed/PL', {
    body: '{{ name }}: {{ total }}',
    version: null,
  });
  const made = await reserve({
    locale: 'PL',
    contact: { name: 'Łucja', phone: { dialCode: '+48', number: '512345678' } },
  });
  await seller.post(`/reservations/${made.id}/cancel`, { notify: false });
  expect((await supplier.get(`/reservations/${made.id}/messages`)).items).toMatchObject([
    { channel: 'SMS', recipient: '+48512345678', body: 'Łucja: 400,00\u00a0€' },
  ]);
});

test('a guest is reminded once, at noon of the day before, unless they have only just booked', async () => {
  const [made, cancelled] = [await reserve(), await reserve()];
  await seller.post(`/reservations/${cancelled.id}/cancel`);
  kervan.clock.set('2027-05-13T11:59:00+03:00');
  const late = await reserve();
  await kervan.runJob(sendReminders);
  expect(await toGuest(made)).toEqual(['reservation_confirmed']);

  kervan.clock.advance(MINUTE);
  await Promise.all([kervan.runJob(sendReminders), kervan.runJob(sendReminders)]);
  expect(await toGuest(made)).toEqual(['reservation_confirmed', 'reservation_reminder']);
  expect([await toGuest(late), await toGuest(cancelled)].flat()).not.toContain(
    'reservation_reminder',
  );
});

test('the supplier hears of a request, again before it lapses, and then of its end; of a hold nobody hears', async () => {
  const [made, held] = [await reserve({ confirm: false }), await reserve({ confirm: false })];
  await seller.post(`/reservations/${made.id}/request`);
  for (const hours of [19, 1, 4]) {
    kervan.clock.advance(hours * HOUR);
    await kervan.runJob(sendReminders);
    await kervan.runJob(sweepLapsed);
    if (hours === 19) expect((await toSupplier(made)).mail).toEqual(['supplier_request']);
  }
  expect(await toSupplier(made)).toEqual({
    mail: ['supplier_cancellation', 'supplier_request', 'supplier_request_lapsing'],
    bell: ['request_lapsing', 'reservation_cancelled', 'reservation_requested'],
  });
  expect(await toGuest(made)).toEqual(['reservation_rejected', 'reservation_requested']);
  expect([await toGuest(held), await toSupplier(held)]).toEqual([[], { mail: [], bell: [] }]);
});

test('a corrected address gets the voucher again, and notes stay with the staff', async () => {
  const made = await reserve();
  const path = `/reservations/${made.id}`;
  await seller.put(path, { contact: { name: 'Anna', email: 'right@example.test' }, version: 1 });
  expect((await seller.refused.put(path, { contact: { name: 'Late' }, version: 1 })).code).toBe(
    'stale_version',
  );
  await seller.post(`${path}/notes`, { text: 'Difficult on the phone' });
  await seller.post(`${path}/messages`);
  expect(
    await textOfPdf((await attachmentsTo({ contact: { email: 'right@example.test' } })).pdf),
  ).not.toContain('Difficult');
  expect((await supplier.get(`${path}/notes`)).items).toMatchObject([
    { text: 'Difficult on the phone', authorName: 'Staff SALES' },
  ]);
});

test('the list is searched by a phone however it is written, and cut by the days of travel and of booking', async () => {
  kervan.clock.set('2027-04-20T00:10:00+03:00');
  const made = await reserve({
    date: '2027-08-01',
    contact: { name: 'Jörg', phone: { dialCode: '+49', number: '151 23456789' } },
  });
  const finds = async (query) =>
    (await supplier.get('/reservations', { pageSize: 100, ...query })).items.some(
      ({ id }) => id === made.id,
    );
  for (const query of [
    { q: '(0151) 234-567' },
    { q: 'JORG' },
    { q: made.reference.toLowerCase() },
    { from: '2027-08-01', to: '2027-08-01' },
    { bookedFrom: '2027-04-20', bookedTo: '2027-04-20' },
    { channel: 'DESK', paymentState: 'UNPAID' },
  ]) {
    expect(await finds(query), JSON.stringify(query)).toBe(true);
  }
  for (const query of [
    { to: '2027-07-31' },
    { from: '2027-08-02' },
    { bookedTo: '2027-04-19' },
    { bookedFrom: '2027-04-21' },
    { channel: 'PARTNER' },
    { paymentState: 'PAID' },
  ]) {
    expect(await finds(query), JSON.stringify(query)).toBe(false);
  }
});

test('a saved view is its user’s alone, and saving under the same name replaces it', async () => {
  const view = { list: 'reservations', name: 'Mine', query: 'channel=DESK' };
  const { id } = await seller.post('/saved-views', view);
  await seller.post('/saved-views', { ...view, query: 'channel=PARTNER' });
  expect((await seller.get('/saved-views', { list: view.list })).items).toMatchObject([
    { id, query: 'channel=PARTNER' },
  ]);
  expect((await supplier.get('/saved-views', { list: view.list })).total).toBe(0);
  expect((await supplier.refused.delete(`/saved-views/${id}`)).status).toBe(404);
});
