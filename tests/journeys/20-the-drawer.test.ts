import { expect, test } from 'vitest';
import { amounts, column, inCash, sell, setRates } from '../support/cash';
import { differencesIn } from '../support/check';
import { addAdmin, addStaff, addSupplier } from '../support/people';
import { addTour } from '../support/tours';
import { useKervan } from '../support/use-kervan';

const kervan = await useKervan();
const supplier = await addSupplier(kervan, await addAdmin(kervan));

test('journey 20: three currencies settle €320, the count is ₺50 short, and $110 goes back as $110', async () => {
  const clerk = await addStaff(kervan, supplier, 'SALES');
  const tour = await addTour(supplier, { prices: { ADULT: 16_000, CHILD: 8000 } });
  const { ratesVersion } = await setRates(supplier, { USD: 1.1, TRY: 50 });
  const { id } = await clerk.post('/drawers', { float: amounts({ TRY: 100_000 }) });
  const path = `/reservations/${(await sell(clerk, tour)).id}`;

  const tenders = inCash({ EUR: 10_000, USD: 11_000, TRY: 600_000 });
  expect(
    await clerk.post(`${path}/tenders`, { balance: 32_000, tenders, ratesVersion }),
  ).toMatchObject({
    balance: 0,
    received: 32_000,
    paymentState: 'PAID',
  });
  const drawer = await clerk.get(`/drawers/${id}`);
  expect(column(drawer)).toEqual({ EUR: 10_000, USD: 11_000, TRY: 700_000 });

  const closed = await clerk.post(`/drawers/${id}/close`, {
    version: drawer.version,
    counted: amounts({ EUR: 10_000, USD: 11_000, TRY: 695_000 }),
  });
  expect([closed.status, column(closed, 'difference')]).toEqual(['CLOSED', { TRY: -5000 }]);

  await setRates(supplier, { USD: 1.25, TRY: 55 });
  const [dollars] = inCash({ USD: 11_000 });
  expect(await supplier.post(`${path}/tender-refunds`, dollars)).toMatchObject({
    refunded: 10_000,
    charged: 22_000,
    balance: 0,
  });
  expect((await supplier.get(`${path}/payments`)).items.at(-1)).toMatchObject({
    kind: 'REFUND',
    amount: 10_000,
    tender: { currency: 'USD', handed: 11_000, rate: { rate: 1_100_000 } },
  });
  expect(
    (await supplier.refused.post(`${path}/tender-refunds`, { ...dollars, amount: 2 })).code,
  ).toBe('more_than_tendered');

  expect(
    await kervan.sql(
      `select account, currency, sum(amount)::int as amount from ledger_lines
       where account in ('DRAWER', 'CASH_DIFFERENCES', 'SUPPLIER_CASH') group by 1, 2 having sum(amount) <> 0 order by 1, 2`,
    ),
  ).toEqual([
    { account: 'CASH_DIFFERENCES', currency: 'TRY', amount: 5000 },
    { account: 'SUPPLIER_CASH', currency: 'EUR', amount: 10_000 },
    { account: 'SUPPLIER_CASH', currency: 'TRY', amount: 595_000 },
  ]);
  expect(await differencesIn(kervan)).toEqual([]);
});
