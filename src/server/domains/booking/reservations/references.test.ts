import { expect, test } from 'vitest';
import { addAdmin, addSupplier } from '../../../../../tests/support/people';
import { addTour, booking } from '../../../../../tests/support/tours';
import { useKervan } from '../../../../../tests/support/use-kervan';
import { enterMoney } from './payments';
import { lockReservation } from './record';

const kervan = await useKervan();
const supplier = await addSupplier(kervan, await addAdmin(kervan));
const tour = await addTour(supplier);

async function booked() {
  const { id } = await supplier.post('/reservations', booking(tour, { confirm: true }));
  const record = async (kind, reference, more?) => {
    const { status, body } = await supplier.send('POST', `/reservations/${id}/${kind}`, {
      body: { method: 'TRANSFER', amount: 5000, reference, ...more },
    });
    return status === 201 ? 'recorded' : `${body.errors[0].path} ${body.code}`;
  };
  return { id, record, balance: async () => (await supplier.get(`/reservations/${id}`)).balance };
}
const TWICE = 'reference reference_recorded';

test('a transfer is recorded once, also at the same moment and however its reference is typed', async () => {
  const { record, balance } = await booked();
  const atOnce = await Promise.all([1, 2, 3].map(() => record('payments', 'İŞB-2027 001')));
  expect(atOnce.sort()).toEqual(['recorded', TWICE, TWICE]);
  for (const typed of ['işb2027001', ' ISB 2027/001 '])
    expect(await record('payments', typed, { amount: 100 })).toBe(TWICE);
  expect(await balance()).toBe(35_000);

  for (const other of ['İŞB-2027 002', null, null, '-', '-'])
    expect(await record('payments', other)).toBe('recorded');
  expect(await record('payments', 'İŞB-2027 001', { method: 'CASH' })).toBe('recorded');
  expect(await (await booked()).record('payments', 'İŞB-2027 001')).toBe('recorded');
});

test('a refund is recorded once, under its own reference or its payment’s', async () => {
  const { record } = await booked();
  await record('payments', 'IN', { amount: 40_000 });
  for (const reference of ['OUT', 'IN'])
    expect([await record('refunds', reference), await record('refunds', reference)]).toEqual([
      'recorded',
      TWICE,
    ]);
});

test('a wrong entry that has been taken back can be recorded again', async () => {
  const { record, balance } = await booked();
  await record('payments', 'EFT-1');
  await record('refunds', 'EFT-1', { lowersPrice: false });
  expect(await record('payments', 'EFT-1', { amount: 500 })).toBe('recorded');
  expect([await record('payments', 'EFT-1'), await balance()]).toEqual([TWICE, 39_500]);
});

test('a double that is already stored opens, and can be corrected', async () => {
  const { id, record, balance } = await booked();
  await record('payments', 'EFT-1');
  const double = { method: 'TRANSFER', collector: 'SUPPLIER', amount: 5000, reference: 'EFT-1' };
  await kervan.system.transaction(async (tx) =>
    enterMoney(tx, await lockReservation(tx, id), 'PAYMENT', double),
  );
  expect((await supplier.get(`/reservations/${id}/payments`)).items).toMatchObject([
    double,
    double,
  ]);
  expect(await record('refunds', 'EFT-1', { lowersPrice: false })).toBe('recorded');
  expect([await record('payments', 'EFT-1'), await balance()]).toEqual([TWICE, 35_000]);
});

test('a refund that returns a whole transfer is recorded once', async () => {
  const { record } = await booked();
  for (const reference of ['A', 'B']) await record('payments', reference);
  expect([await record('refunds', 'A'), await record('refunds', 'A')]).toEqual(['recorded', TWICE]);
});

test('a part refund that was a mistake can be reversed, and then recorded rightly', async () => {
  const { record } = await booked();
  await record('payments', 'A', { amount: 40_000 });
  const wrong = { amount: 3000, lowersPrice: false };
  expect([
    await record('refunds', 'A', wrong),
    await record('payments', 'A', { amount: 3000 }),
    await record('refunds', 'A', { ...wrong, amount: 300 }),
    await record('refunds', 'A', { ...wrong, amount: 300 }),
  ]).toEqual(['recorded', 'recorded', 'recorded', TWICE]);
});
