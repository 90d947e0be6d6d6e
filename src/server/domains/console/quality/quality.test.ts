import { beforeEach, expect, test } from 'vitest';
import { START } from '../../../../../tests/support/clock';
import { acceptTerms } from '../../../../../tests/support/dealings';
import { addListedTour, bookOn, editSection } from '../../../../../tests/support/desk';
import { addAdmin, addApplicant, addSupplier } from '../../../../../tests/support/people';
import { csvRecords } from '../../../../../tests/support/sheets';
import { useKervan } from '../../../../../tests/support/use-kervan';
import { DAY } from '../../../../shared/dates';
import { sweepLapsed } from '../../booking/reservations/sweep-lapsed';

const kervan = await useKervan();
const admin = await addAdmin(kervan);
beforeEach(() => kervan.clock.set(START));

async function addSeller(name) {
  const supplier = await addSupplier(kervan, admin, { name });
  await acceptTerms(supplier);
  const tour = await addListedTour(supplier, admin, { quota: { capacity: 500 } });
  const path = `/organizations/${supplier.organizationId}/quality`;
  const book = async (count, fields?, channel = 'MARKETPLACE') => {
    const ids = [];
    while (ids.length < count) ids.push(await bookOn(kervan, channel, tour, fields));
    return ids;
  };
  const listed = async (figure) =>
    (await supplier.get(`${path}/bookings`, { figure })).items.map(({ id }) => id).sort();
  return { supplier, tour, path, book, listed };
}

test('three cancellations in 200 bookings read 1.5%, which is past the threshold that two are not', async () => {
  const { supplier, tour, path, book, listed } = await addSeller('Cancelling Tours');
  const cancelDay = async (date, cause) => {
    const [id] = await book(1, { date });
    const departures = [{ productId: tour.id, date, time: '06:00' }];
    await supplier.post('/departure-cancellations', { departures, cause });
    await kervan.settled();
    return id;
  };
  const [first, second, byAdmin] = await book(198);
  const [atDesk] = await book(1, {}, 'DESK');
  await cancelDay('2027-05-15', 'WEATHER');
  const broken = await cancelDay('2027-05-16', 'TECHNICAL');
  for (const id of [first, atDesk]) await supplier.post(`/reservations/${id}/cancel`);
  expect((await admin.post(`/reservations/${byAdmin}/cancel`)).cancellation).toBe('BY_PLATFORM');
  expect(await supplier.get(path)).toMatchObject({ cancellationRate: 100, flags: [] });

  await supplier.post(`/reservations/${second}/cancel`);
  const figures = await supplier.get(path);
  expect(figures).toMatchObject({
    confirmedBookings: 200,
    supplierCancellations: 3,
    cancellationRate: 150,
    answerRate: null,
    noShowRate: null,
    flags: ['cancellations'],
  });
  expect((await admin.get('/quality', { flagged: true })).items).toEqual([figures]);
  expect(await listed('cancellations')).toEqual([first, second, broken].sort());
  expect(csvRecords(await admin.get('/quality', { format: 'csv' }))).toMatchObject([
    { 'Cancelled by the supplier %': '1.5' },
  ]);

  kervan.clock.advance(90 * DAY);
  expect((await supplier.get(path)).supplierCancellations).toBe(3);
  kervan.clock.advance(1);
  expect(await supplier.get(path)).toMatchObject({ confirmedBookings: 195, cancellationRate: 0 });
});

test('a request counts once it is answered or has lapsed, swept or not', async () => {
  const { supplier, tour, path, book, listed } = await addSeller('Slow Tours');
  await editSection(supplier, tour, 'booking-rules', { confirmation: 'ON_REQUEST' });
  const [accepted, rejected, withdrawn, ignored] = await book(4);
  await supplier.post(`/reservations/${accepted}/confirm`);
  await supplier.post(`/reservations/${rejected}/reject`, { reason: 'Full' });
  await admin.post(`/reservations/${withdrawn}/cancel`);
  expect(await supplier.get(path)).toMatchObject({ requestsDue: 2, answerRate: 10_000 });

  kervan.clock.advance(DAY);
  const late = { requestsDue: 3, requestsAnswered: 2, answerRate: 6667, flags: ['requests'] };
  expect(await supplier.get(path)).toMatchObject(late);
  await kervan.runJob(sweepLapsed);
  expect(await supplier.get(path)).toMatchObject(late);
  expect(await listed('requests')).toEqual([ignored]);
});

test('a no-show is a booking of which nobody came', async () => {
  const { supplier, path, book, listed } = await addSeller('Empty Tours');
  const [absent, partly] = await book(4);
  await book(1, { date: '2027-05-20' });
  kervan.clock.set('2027-05-14T07:00:00+03:00');
  for (const id of [absent, partly])
    await supplier.post(`/reservations/${id}/attendance`, { attendance: 'NO_SHOW' });
  const [guest] = (await supplier.get(`/reservations/${partly}`)).guests;
  await supplier.post(`/reservations/${partly}/attendance`, {
    attendance: 'CHECKED_IN',
    guestIds: [guest.id],
  });
  expect(await supplier.get(path)).toMatchObject({
    departedBookings: 4,
    noShowRate: 2500,
    flags: ['noShows'],
  });
  expect(await listed('noShows')).toEqual([absent]);
});

test('an announcement reaches the approved suppliers that match, once, and shows who has read it', async () => {
  const reader = await addSupplier(kervan, admin, { name: 'Harbour Boats' });
  const idle = await addSupplier(kervan, admin, { name: 'Harbour Walks' });
  const applicant = await addApplicant(kervan, { name: 'Harbour Newcomer' });
  const threadOf = (manager) => `/organizations/${manager.organizationId}/messages`;
  const announced = async (manager) =>
    (await manager.get(threadOf(manager))).items.filter(({ announcementId }) => announcementId);
  const input = { text: 'The harbour is closed on Friday.', q: 'harbour' };
  const refusalOf = async (changes) =>
    (await admin.refused.post('/announcements', { ...input, ...changes })).code;

  expect(await refusalOf({ expectedRecipients: 3 })).toBe('recipients_changed');
  expect(await refusalOf({ flagged: true })).toBe('no_recipients');
  const { id } = await admin.post('/announcements', { ...input, expectedRecipients: 2 });
  expect(await refusalOf({})).toBe('already_announced');
  expect(await announced(applicant)).toEqual([]);
  expect((await admin.get('/threads')).total).toBe(0);
  expect((await idle.get('/threads')).items).toMatchObject([{ unread: 1 }]);

  const [message] = await announced(reader);
  await reader.post(`${threadOf(reader)}/read`, { upTo: message.id });
  expect((await admin.get('/announcements', { q: 'friday' })).items).toMatchObject([
    { id, body: input.text, recipientCount: 2, readCount: 1 },
  ]);
  expect((await admin.get(`/announcements/${id}/recipients`, { unread: true })).items).toEqual([
    { id: idle.organizationId, name: 'Harbour Walks', readAt: null },
  ]);

  await addSupplier(kervan, admin, { name: 'Inland Rides' });
  const { total } = await admin.get('/quality');
  expect((await admin.post('/announcements', { text: input.text })).recipientCount).toBe(total - 2);
});
