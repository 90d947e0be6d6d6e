import { expect, test } from 'vitest';
import { differencesIn } from '../../../../tests/support/check';
import { START } from '../../../../tests/support/clock';
import { addAdmin, addStaff, addSupplier } from '../../../../tests/support/people';
import {
  counts,
  csvRecords,
  importSheet,
  previewSheet,
  uploadSheet,
} from '../../../../tests/support/sheets';
import { addTour, ADULT, booking, CHILD, INFANT, seatsLeft } from '../../../../tests/support/tours';
import { editSection } from '../../../../tests/support/desk';
import { useKervan } from '../../../../tests/support/use-kervan';
import { sendReminders } from '../../domains/booking/reservations/reminders';

const kervan = await useKervan();
const admin = await addAdmin(kervan);
const supplier = await addSupplier(kervan, admin);
const run = (lines, client = supplier) => importSheet(kervan, client, 'reservations', lines);

async function find(reference) {
  const [{ id }] = (await supplier.get('/reservations', { q: reference })).items;
  return supplier.get(`/reservations/${id}`);
}

test('past and coming reservations keep their price, their payment and their reference, and import once', async () => {
  const tour = await addTour(supplier, { guestTypes: [ADULT, CHILD, INFANT] });
  const file = [
    'Rezervasyon no;Tur;Tarih;Yetişkin;Çocuk;Bebek;Müşteri;Telefon;Toplam;Kapora;Ödeme yöntemi;Kayıt tarihi',
    `OLD-1;${tour.code};14.05.2027 06:00;2;1;1;Ayşe Öz;0532 111 22 33;€500,00;150;Havale;`,
    `OLD-2;${tour.code};20.08.2025 05:30;3;;;Li Wei;;9.000,00 TL;9.000,00;;01.07.2025`,
    `OLD-3;${tour.code};15.05.2027;1;;;Can Su;;;;;`,
  ];
  expect((await run(file)).counts).toEqual(counts({ created: 3 }));
  expect((await run(file)).counts).toEqual(counts({ unchanged: 3 }));

  const [coming, past, listed] = [await find('OLD-1'), await find('OLD-2'), await find('OLD-3')];
  expect(coming).toMatchObject({
    ...{ status: 'CONFIRMED', channel: 'DESK', partner: null, partnerReference: 'OLD-1' },
    ...{ guestCount: 4, seats: 3, charged: 50_000, received: 15_000, balance: 35_000 },
    contact: { phone: '+905321112233' },
  });
  expect((await supplier.get(`/reservations/${coming.id}/payments`)).items).toMatchObject([
    { method: 'TRANSFER' },
  ]);
  expect(past).toMatchObject({
    ...{
      status: 'CONFIRMED',
      date: '2025-08-20',
      time: '05:30',
      createdAt: '2025-06-30T21:00:00.000Z',
    },
    ...{ currency: 'TRY', charged: 900_000, balance: 0, quote: { tax: 150_000 } },
  });
  expect([listed.charged, await seatsLeft(supplier, tour)]).toEqual([20_000, 17]);
  // The sale counts on the day on which it was made.
  const { items: entries } = await supplier.get(`/reservations/${past.id}/ledger`);
  expect(new Set(entries.map(({ event, at }) => `${event} ${at}`))).toEqual(
    new Set([`SALE ${past.createdAt}`, `PAYMENT ${past.createdAt}`]),
  );
  const salesIn = async (period) =>
    (await supplier.get('/dashboard', period)).sales.map((each) => [
      each.currency,
      each.netSales.now,
    ]);
  expect(await salesIn({})).toEqual([['EUR', 70_000]]);
  expect(await salesIn({ from: '2025-07-01', to: '2025-07-01' })).toEqual([['TRY', 900_000]]);
  expect((await supplier.get('/transactions', { from: '2026-01-01' })).items).toMatchObject([
    { amount: 15_000 },
  ]);
  expect((await supplier.get('/statements')).items).toEqual([]);

  const exported = await supplier
    .speaking('tr')
    .get('/reservations', { productId: tour.id, sheet: 'reservations', format: 'csv' });
  expect((await run(exported)).counts).toEqual(counts({ unchanged: 3 }));
  expect(
    csvRecords(await supplier.get('/reservations', { q: 'OLD-1', format: 'csv' })),
  ).toMatchObject([{ 'Own reference': 'OLD-1', 'Partner’s reference': '' }]);
  expect(await differencesIn(kervan)).toEqual([]);
});

test('a row that differs from its reservation shows how, and changes nothing', async () => {
  const { code } = await addTour(supplier);
  const header = 'Reference,Product,Date,Guests,Name,Price,Paid,Status';
  await run([header, `EDIT-1,${code},2027-05-14,2,Ada,300,100,`]);
  const done = await run([
    header,
    `edit-1,${code},2027-05-14,2 adults 1 child,Ada,350,100,Cancelled`,
  ]);
  expect(done.changes[2]).toEqual([
    'guests: Adult:2 → Adult:2 Child:1',
    'price: €300.00 → €350.00',
    'status: Booked → Cancelled',
  ]);
  expect(await find('EDIT-1')).toMatchObject({ status: 'CONFIRMED', charged: 30_000 });
});

test('the capacity holds, on a day that has passed too', async () => {
  const tour = await addTour(supplier, { quota: { capacity: 12, startDate: '2026-04-01' } });
  await supplier.post('/reservations', booking(tour, { confirm: true }));
  const done = await run([
    'Reference,Product,Date,Time,Pax,Name,Price',
    ...Array.from({ length: 12 }, (_, index) => `CAP-${index},${tour.code},2027-05-14,,1,Ada,100`),
    `CAP-A,${tour.code},2026-05-14,,12,Ada,100`,
    `CAP-B,${tour.code},2026-05-14,,1,Ada,100`,
    `CAP-C,${tour.code},2026-05-14,07:00,1,Ada,100`,
    `CAP-D,${tour.code},2028-05-14,06:00,1,Ada,100`,
  ]);
  expect([Object.keys(done.reasons), await seatsLeft(supplier, tour)]).toEqual([
    ['12', '13', '15', '16', '17'],
    0,
  ]);
});

test('a group at a price of its own takes as many vehicles as hold it', async () => {
  const tour = await addTour(supplier, {
    guestTypes: [{ ...ADULT, strategy: 'PER_GROUP' }],
    rates: [{ groupSize: 6, amount: 9000 }],
    quota: { strategy: 'PER_UNIT', capacity: 3 },
  });
  const done = await run([
    'Reference,Product,Date,Guests,Name,Price,Currency',
    `VAN-1,${tour.code},2027-05-14,8,Ada,5000.01,TRY`,
    `VAN-2,${tour.code},2027-05-14,7,Can,5000,TRY`,
  ]);
  expect(Object.keys(done.reasons)).toEqual(['3']);
  expect(await find('VAN-1')).toMatchObject({ seats: 2, charged: 500_001, currency: 'TRY' });
});

test('a bad row names its cell, and leaves nothing behind', async () => {
  const tour = await addTour(supplier);
  const done = await run([
    'Reference;Product;Date;Time;Guests;Children;Name;Price;Currency;Paid;Status',
    `BAD-1;${tour.code};14.05.2027;;2;;Ada;100;;150;`,
    `BAD-2;${tour.code};14.05.2027;;2;;Ada;;USD;;`,
    `BAD-3;${tour.code};14.05.2027;;3;1;Ada;100;;;`,
    `BAD-4;${tour.code};14.05.2027 06:00;07:00;2;;Ada;100;;;`,
    `BAD-5;${tour.code};14.05.2027;;2;;Ada;100;;;İptal`,
    'BAD-6;Rocket;14.05.2027;;2;;Ada;100;;;',
  ]);
  expect(Object.values(done.reasons).map((reason) => reason.split(':')[0])).toEqual([
    'Amount paid',
    'Currency',
    'Guests',
    'Time',
    'Status',
    'Product code',
  ]);
  expect(await seatsLeft(supplier, tour)).toBe(20);
});

test('only those who may set a price import reservations, and two imports at once book each once', async () => {
  const tour = await addTour(supplier);
  const file = ['Reference,Product,Date,Guests,Name', `RACE-1,${tour.code},2027-05-14,2,Ada`];
  const seller = await addStaff(kervan, supplier, 'SALES');
  expect((await uploadSheet(seller, 'reservations', file)).status).toBe(403);
  const previews = [
    await previewSheet(kervan, supplier, 'reservations', file),
    await previewSheet(kervan, supplier, 'reservations', file),
  ];
  await Promise.all(previews.map(({ id }) => supplier.post(`/imports/${id}/start`)));
  await kervan.settled();
  expect(await seatsLeft(supplier, tour)).toBe(18);
});

test('a reservation with a price of its own can lose a guest, and erasing its guest empties the import', async () => {
  const { code } = await addTour(supplier);
  const header = 'Reference,Product,Date,Guests,Name,E-mail,Price,Currency';
  await run([header, `USD-1,${code},2027-05-14,3,Nur Kaya,nur@example.test,600,USD`]);
  const { id, guests, version } = await find('USD-1');
  const changed = await supplier.post(`/reservations/${id}/changes`, {
    version,
    guests: guests.slice(1).map(({ id, type }) => ({ id, type })),
    notify: false,
  });
  expect([changed.charged, changed.currency]).toEqual([40_000, 'USD']);

  const other = await run([
    header,
    `USD-1,${code},2027-05-14,2,Someone Else,else@example.test,400,USD`,
  ]);
  expect(other.changes[2]).toContain('name: Nur Kaya → Someone Else');
  await supplier.post(`/reservations/${id}/cancel`, { reason: 'Asked to', notify: false });
  await supplier.post('/personal-data/erase', { email: 'nur@example.test' });
  expect(JSON.stringify(await supplier.get(`/imports/${other.id}/rows`))).not.toMatch(/nur/i);
});

test('nobody gets a message, then or on the day before, even if the product is on request', async () => {
  const tour = await addTour(supplier);
  await editSection(supplier, tour, 'booking-rules', { confirmation: 'ON_REQUEST' });
  const sent = async () => (await admin.get('/outbox')).total;
  const before = await sent();
  await run([
    'Reference,Product,Date,Guests,Name,E-mail',
    `QUIET-1,${tour.code},2027-05-14,2,Ada,quiet@example.test`,
  ]);
  const { id, status } = await find('QUIET-1');
  expect([status, await sent()]).toEqual(['CONFIRMED', before]);

  kervan.clock.set('2027-05-13T12:00:00+03:00');
  await kervan.runJob(sendReminders);
  kervan.clock.set(START);
  expect((await supplier.get(`/reservations/${id}/messages`)).items).toEqual([]);
});

test('a reference that has lost its leading zeros is not booked a second time', async () => {
  const tour = await addTour(supplier);
  const file = (reference) => [
    'Reference;Product;Date;Adults;Name',
    `${reference};${tour.code};14.05.2027;1;Li`,
  ];
  expect((await run(file('00731'))).counts).toEqual(counts({ created: 1 }));
  expect((await run(file('731'))).reasons[2]).toContain('00731 is booked already');
});
