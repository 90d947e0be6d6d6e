import pg from 'pg';
import { expect, onTestFinished, test } from 'vitest';
import { testClock } from '../../../../../tests/support/clock';
import {
  differencesOfTotals,
  expectDashboardEqualsLists,
} from '../../../../../tests/support/dashboard';
import { driverOf } from '../../../../../tests/support/kervan';
import { addAdmin, addSupplier } from '../../../../../tests/support/people';
import { addTour, booking } from '../../../../../tests/support/tours';
import { useKervan } from '../../../../../tests/support/use-kervan';
import { reservationInput } from '../../../../shared/booking/reservations/schemas';
import { startKervan } from '../../../app';
import { readConfig } from '../../../config';
import { book } from '../../booking/reservations/book';
import { countChanges } from './count-totals';

const kervan = await useKervan();
const admin = await addAdmin(kervan);
const supplier = await addSupplier(kervan, admin);
const tour = await addTour(supplier, { quota: { capacity: 100 } });
const SPRING = { from: '2027-04-01', to: '2027-05-31' };
const sell = (fields?) =>
  supplier.post('/reservations', booking(tour, { confirm: true, ...fields }));
const netSales = async (client = admin) =>
  (await expectDashboardEqualsLists(kervan, client, SPRING)).sales[0].netSales.now;

/** Does `work`, and gives a function that commits it. */
function withoutCommitting(work) {
  return new Promise((resolve, reject) => {
    const committed = kervan.system.transaction(async (tx) => {
      await work(tx);
      await new Promise((commit) => resolve(() => (commit(), committed)));
    });
    committed.catch(reject);
  });
}

test('a sale that commits after later ones were counted is counted too', async () => {
  await sell();
  const input = reservationInput.parse(booking(tour, { confirm: true, date: '2027-05-20' }));
  const commit = await withoutCommitting((tx) => book(tx, { channel: 'DESK' }, input));
  await sell();
  expect(await netSales()).toBe(80_000);
  await commit();
  expect(await netSales()).toBe(120_000);
});

test('a sale does not wait for a count', async () => {
  await sell();
  const commit = await withoutCommitting(countChanges);
  await sell();
  await commit();
  expect(await netSales()).toBe(200_000);
});

test('two processes count each sale once, and each shows a sale as soon as it is made', async () => {
  const second = await startKervan(readConfig(kervan.variables), { clock: testClock() });
  onTestFinished(second.close);
  const there = driverOf(second.url, second.services).as(admin.email);
  let sold = await netSales(there);
  await Promise.all(
    [admin, there, admin, there].map(async (client) => {
      for (let count = 0; count < 3; count++) {
        await sell();
        const least = (sold += 40_000);
        const [{ netSales, byProduct }] = (await client.get('/dashboard', SPRING)).sales;
        expect(netSales.now).toBeGreaterThanOrEqual(least);
        expect(byProduct[0].amount).toBe(netSales.now);
      }
    }),
  );
  expect([await netSales(), await netSales(there)]).toEqual([sold, sold]);
  expect(await differencesOfTotals(kervan)).toEqual([]);
});

test('the admins’ dashboard reads neither the ledger nor the pools once they are counted', async () => {
  const counted = await admin.get('/dashboard', SPRING);
  const client = new pg.Client(kervan.variables.DATABASE_URL);
  await client.connect();
  onTestFinished(() => client.end());
  await client.query('begin; lock table ledger_lines, pools');
  expect(await admin.get('/dashboard', SPRING)).toEqual(counted);
});
