import fc from 'fast-check';
import { beforeEach, expect, test } from 'vitest';
import { START } from '../../../../../tests/support/clock';
import { acceptTerms } from '../../../../../tests/support/dealings';
import { addListedTour, bookOn, ledgerOf, sameGuests } from '../../../../../tests/support/desk';
import { addAdmin, addStaff, addSupplier } from '../../../../../tests/support/people';
import { booking, party, seatsLeft } from '../../../../../tests/support/tours';
import { useKervan } from '../../../../../tests/support/use-kervan';
import { HOUR } from '../../../../shared/dates';
import { sweepLapsed } from './sweep-lapsed';

const kervan = await useKervan();
const admin = await addAdmin(kervan);
const supplier = await addSupplier(kervan, admin);
await acceptTerms(supplier);
const tour = await addListedTour(supplier, admin, {
  prices: { ADULT: 20_000, CHILD: 3333 },
  quota: { capacity: 5000 },
});
beforeEach(() => kervan.clock.set(START));

async function paidReservation(amount = 40_000) {
  const { id } = await supplier.post('/reservations', booking(tour, { confirm: true }));
  await supplier.post(`/reservations/${id}/payments`, { method: 'CASH', amount });
  return { id, path: `/reservations/${id}` };
}

test('payments add up to the price and no further, and one that is sent twice counts once', async () => {
  const { id, path } = await paidReservation(10_000);
  expect(await supplier.get(path)).toMatchObject({ paymentState: 'PARTLY_PAID', balance: 30_000 });
  expect(
    (await supplier.refused.post(`${path}/payments`, { method: 'CASH', amount: 30_001 })).detail,
  ).toBe('Only €300.00 is left to pay.');
  const pay = () =>
    supplier.post(
      `${path}/payments`,
      { method: 'TRANSFER', amount: 30_000, reference: 'EFT 1' },
      { 'idempotency-key': 'pay' },
    );
  expect(await Promise.all([pay(), pay()])).toMatchObject([
    { paymentState: 'PAID' },
    { paymentState: 'PAID' },
  ]);
  expect((await supplier.get(`${path}/payments`)).items).toMatchObject([
    { amount: 10_000 },
    { reference: 'EFT 1', authorName: 'Deniz Kaya' },
  ]);
  expect(await ledgerOf(supplier, id)).toEqual({
    SUPPLIER_CASH: 40_000,
    SUPPLIER_EARNINGS: -40_000,
  });
});

test.each([
  ['2027-05-11T06:00:00', 'POLICY', 0],
  ['2027-05-11T06:00:01', 'POLICY', 20_000],
  ['2027-05-13T06:00:01', 'POLICY', 40_000],
  ['2027-05-13T06:00:01', 'FULL', 0],
  ['2027-04-05T10:00:00', 'NONE', 40_000],
])(
  'cancelling at %s with the refund %s keeps %i as revenue, as its preview said',
  async (moment, refund, charged) => {
    const { id, path } = await paidReservation();
    kervan.clock.set(`${moment}+03:00`);
    const expected = { charged, balance: charged - 40_000 };
    expect(await supplier.get(`${path}/cancel-preview`, { refund })).toMatchObject(expected);
    expect(
      (await supplier.refused.post(`${path}/cancel`, { refund, expectedCharge: charged + 1 })).code,
    ).toBe('charge_changed');
    expect(
      await supplier.post(`${path}/cancel`, { refund, expectedCharge: charged }),
    ).toMatchObject(expected);
    expect(0 - ((await ledgerOf(supplier, id)).SUPPLIER_EARNINGS ?? 0)).toBe(charged);
  },
);

test('cancelling twice at once frees the seats once', async () => {
  const { path } = await paidReservation();
  const before = await seatsLeft(supplier, tour);
  const replies = await Promise.all(
    [1, 2].map(() => supplier.send('POST', `${path}/cancel`, { body: {} })),
  );
  expect([replies.map(({ status }) => status).sort(), await seatsLeft(supplier, tour)]).toEqual([
    [200, 409],
    before + 2,
  ]);
});

test('a refund beyond what is due is for a manager or finance, and lowers the price unless it corrects a mistake', async () => {
  const { path } = await paidReservation();
  const [seller, finance] = [
    await addStaff(kervan, supplier, 'SALES'),
    await addStaff(kervan, supplier, 'FINANCE'),
  ];
  const refund = { method: 'CASH', amount: 5000 };
  expect((await seller.refused.post(`${path}/refunds`, refund)).code).toBe('more_than_due');
  expect(await finance.post(`${path}/refunds`, refund)).toMatchObject({
    charged: 35_000,
    balance: 0,
  });
  expect(await finance.post(`${path}/refunds`, { ...refund, lowersPrice: false })).toMatchObject({
    charged: 35_000,
    balance: 5000,
  });

  expect(await seller.post(`${path}/cancel`)).toMatchObject({
    balance: -30_000,
    paymentState: 'REFUND_DUE',
  });
  expect((await finance.refused.post(`${path}/refunds`, { ...refund, amount: 30_001 })).code).toBe(
    'more_than_paid',
  );
  expect((await seller.post(`${path}/refunds`, { ...refund, amount: 30_000 })).paymentState).toBe(
    'REFUNDED',
  );
});

test('a deposit on a hold is no sale, and is due back when the hold lapses', async () => {
  const { id } = await supplier.post('/reservations', booking(tour));
  await supplier.post(`/reservations/${id}/payments`, { method: 'CASH', amount: 5000 });
  kervan.clock.advance(HOUR);
  expect(
    (await supplier.get('/reservations', { paymentState: 'REFUND_DUE', pageSize: 100 })).items,
  ).toContainEqual(expect.objectContaining({ id, balance: -5000 }));
  await kervan.runJob(sweepLapsed);
  expect(await ledgerOf(supplier, id)).toEqual({ SUPPLIER_CASH: 5000, GUEST_BALANCE: -5000 });
});

test('the ledger cannot be rewritten, and takes no entry that does not balance', async () => {
  await expect(kervan.sql('update ledger_lines set amount = 1')).rejects.toThrow('append-only');
  await expect(kervan.sql('delete from payments')).rejects.toThrow('append-only');
  await expect(
    kervan.sql(
      `insert into ledger_lines (entry_id, organization_id, event, account, amount, currency, month, at)
    values (gen_random_uuid(), $1, 'SALE', 'FEE', 1, 'EUR', '2027-05', now())`,
      [supplier.organizationId],
    ),
  ).rejects.toThrow('must balance');
});

test('after any sequence of payments, refunds, changes and cancellations, the ledger agrees with the reservation to the cent', async () => {
  const refund = fc.constantFrom('POLICY', 'FULL', 'NONE');
  const step = fc.oneof(
    fc.record({ route: fc.constant('payments'), amount: fc.integer({ min: 1, max: 30_000 }) }),
    fc.record({
      route: fc.constant('refunds'),
      amount: fc.integer({ min: 1, max: 9999 }),
      lowersPrice: fc.boolean(),
    }),
    fc.record({
      route: fc.constant('changes'),
      refund,
      kept: fc.integer({ min: 1, max: 4 }),
      added: fc.nat(2),
      date: fc.constantFrom('2027-05-14', '2027-06-01'),
    }),
    { weight: 1, arbitrary: fc.record({ route: fc.constant('cancel'), refund }) },
  );
  kervan.clock.set('2027-05-12T06:00:00+03:00');
  await fc.assert(
    fc.asyncProperty(fc.array(step, { minLength: 5, maxLength: 9 }), async (steps) => {
      const id = await bookOn(kervan, 'MARKETPLACE', tour, {
        guests: party({ ADULT: 2, CHILD: 1 }),
      });
      await supplier.post(`/reservations/${id}/payments`, { method: 'CASH', amount: 20_001 });
      for (const { route, kept, added, date, ...fields } of steps) {
        const guests = [
          ...sameGuests(await supplier.get(`/reservations/${id}`)).slice(0, kept),
          ...party({ CHILD: added }),
        ];
        const more = {
          cancel: {},
          changes: { guests, departure: { packageId: tour.packageId, date, time: '06:00' } },
        }[route] ?? { method: 'CASH' };
        expect([200, 201, 409]).toContain(
          (
            await supplier.send('POST', `/reservations/${id}/${route}`, {
              body: { ...fields, ...more },
            })
          ).status,
        );

        const {
          balance,
          received,
          refunded,
          shares,
          date: day,
        } = await supplier.get(`/reservations/${id}`);
        const expected = {
          GUEST_BALANCE: balance,
          SUPPLIER_CASH: received - refunded,
          SUPPLIER_EARNINGS: -shares.supplier,
          COMMISSION: -shares.commission,
          FEE: -shares.fee,
        };
        expect(await ledgerOf(supplier, id, day.slice(0, 7))).toEqual(
          Object.fromEntries(Object.entries(expected).filter(([, sum]) => sum !== 0)),
        );
      }
    }),
    { seed: 816, numRuns: 12, endOnFailure: true },
  );
});
