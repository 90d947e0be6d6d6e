import { expect, test } from 'vitest';
import { remindOfExpiry } from '../../src/server/domains/suppliers/documents/remind-of-expiry';
import { CHANNELS } from '../../src/shared/channels';
import { eachDate } from '../../src/shared/dates';
import { firstId } from '../support/catalogue';
import { acceptTerms, addDocumentOf, D2, withD2 } from '../support/dealings';
import { addAdmin, addSupplier } from '../support/people';
import { addTour, booking, trip } from '../support/tours';
import { useKervan } from '../support/use-kervan';

const kervan = await useKervan();
const admin = await addAdmin(kervan);

test('journey 10: a licence is reminded of, stops only its own products, and a renewal counts once approved', async () => {
  const supplier = await addSupplier(kervan, admin, withD2());
  await acceptTerms(supplier);
  const transfer = await addTour(supplier, {
    product: { categoryId: await firstId(admin, '/product-categories', 'Transportation') },
  });
  const balloon = await addTour(supplier);
  const listing = await supplier.post('/listings', { productId: transfer.id });
  for (const action of ['approve', 'show']) await admin.post(`/listings/${listing.id}/${action}`);
  const date = '2027-09-10';
  const kept = await supplier.post('/reservations', booking(transfer, { date, confirm: true }));
  await supplier.post('/reservations', booking(transfer, { confirm: true }));
  await supplier.post('/reservations', booking(balloon, { date, confirm: true }));

  for (const day of eachDate('2027-06-29', '2027-09-03')) {
    kervan.clock.set(`${day}T09:05:00+03:00`);
    await kervan.runJob(remindOfExpiry);
  }
  const sent = await kervan.sql(
    `select kind, to_char(created_at at time zone 'Europe/Istanbul', 'MM-DD') as day from outbox where kind like 'document%' and channel = 'EMAIL' order by created_at`,
  );
  expect(sent.map(({ kind, day }) => `${day} ${kind}`)).toEqual([
    '07-02 document_expiring',
    '08-01 document_expiring',
    '08-24 document_expiring',
    '09-01 document_expired',
  ]);

  const reasons = (tour) =>
    Promise.all(
      CHANNELS.map(async (channel) =>
        (await supplier.post('/quotes', { ...trip(tour, { date }), channel })).reasons
          .map(({ code }) => code)
          .join(),
      ),
    );
  const flagged = async () =>
    (await supplier.get('/reservations', { unlicensed: true })).items.map(({ id, status }) => [
      id,
      status,
    ]);

  kervan.clock.set('2027-08-31T23:59:00+03:00');
  expect(await reasons(transfer)).toEqual(['', '', '', '']);
  expect(await flagged()).toEqual([]);

  kervan.clock.set('2027-09-01T00:00:00+03:00');
  expect(await reasons(transfer)).toEqual(Array(4).fill('license_expired'));
  expect((await supplier.refused.post('/reservations', booking(transfer, { date }))).code).toBe(
    'license_expired',
  );
  expect((await supplier.post('/reservations', booking(balloon, { date }))).status).toBe('CREATED');
  expect(await flagged()).toEqual([[kept.id, 'CONFIRMED']]);

  const renewal = await addDocumentOf(supplier, {
    ...D2,
    issueDate: '2027-09-01',
    expirationDate: '2032-08-31',
  });
  expect(await reasons(transfer)).toEqual(Array(4).fill('license_expired'));

  await admin.post(`/documents/${renewal.id}/approve`);
  expect(await reasons(transfer)).toEqual(['', '', '', '']);
  expect(await flagged()).toEqual([]);
});
