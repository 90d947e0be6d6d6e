import { expect, onTestFinished, test } from 'vitest';
import { addPlatformBank, payOnline } from '../support/cards';
import { acceptTerms } from '../support/dealings';
import { addListedTour, bookOn } from '../support/desk';
import { connectPartner } from '../support/octo';
import { giveIban } from '../support/payouts';
import { addAdmin, addSupplier } from '../support/people';
import { addLiveSite, setOf } from '../support/storefront';
import { addTour, booking, seatsLeft } from '../support/tours';
import { useKervan } from '../support/use-kervan';

const kervan = await useKervan();
const admin = await addAdmin(kervan);

async function addTrader() {
  const supplier = await addSupplier(kervan, admin);
  const tour = await addTour(supplier);
  const listing = await supplier.post('/listings', { productId: tour.id });
  for (const action of ['approve', 'show']) await admin.post(`/listings/${listing.id}/${action}`);
  const set = await admin.post('/product-sets', setOf());
  await admin.post(`/product-sets/${set.id}/items`, { productId: tour.id });
  const reserve = (fields?) => supplier.post('/reservations', booking(tour, fields));
  const made = [await reserve(), await reserve(), await reserve({ confirm: true })];
  await supplier.post(`/reservations/${made[1].id}/request`);
  async function state() {
    const now = await Promise.all(made.map(({ id }) => supplier.get(`/reservations/${id}`)));
    return [
      (await admin.get(`/product-sets/${set.id}/items`)).items[0].status,
      (await supplier.get('/listings')).items[0].status,
      ...now.map(({ status }) => status),
      await seatsLeft(supplier, tour),
    ];
  }
  return { supplier, tour, set, made, state, path: `/organizations/${supplier.organizationId}` };
}

test('journey 11: a ban stops what is undecided, keeps what is confirmed, and lifting it revives nothing', async () => {
  const { supplier, tour, set, made, state, path } = await addTrader();
  const bystander = await addTrader();
  await addLiveSite(supplier);
  await connectPartner(admin, supplier);
  expect(await admin.get(`${path}/ban-preview`)).toEqual({
    websites: 1,
    partners: 1,
    listings: 1,
    setItems: 1,
    holds: 1,
    requests: 1,
    confirmed: 1,
  });

  await admin.post(`${path}/ban`, { reason: 'Complaints' });
  const afterwards = ['HIDDEN', 'READY_FOR_MARKETPLACE', 'CANCELLED', 'REJECTED', 'CONFIRMED', 18];
  expect(await state()).toEqual(afterwards);
  expect(await bystander.state()).toEqual([
    'PUBLISHED',
    'CONFIRMED',
    'CREATED',
    'PENDING_CONFIRMATION',
    'CONFIRMED',
    14,
  ]);
  expect((await supplier.get(`/reservations/${made[0].id}`)).cancellation).toBe('BY_BAN');
  expect((await supplier.refused.post('/reservations', booking(tour))).code).toBe(
    'organization_not_approved',
  );
  expect((await supplier.get(`${path}/messages`)).items[0].data).toEqual({
    event: 'ban',
    text: 'Complaints',
  });

  expect(await admin.get(`${path}/lift-preview`)).toEqual({
    websites: 1,
    partners: 1,
    listings: 1,
    setItems: 1,
    sets: [{ id: set.id, name: set.name }],
  });
  await admin.post(`${path}/lift`);
  expect(await state()).toEqual(afterwards);
  expect((await supplier.post('/reservations', booking(tour))).status).toBe('CREATED');
});

test('a ban that meets bookings under way leaves no hold behind', async () => {
  const { supplier, tour, path } = await addTrader();
  const book = () => supplier.send('POST', '/reservations', { body: booking(tour) });
  const [, , ban] = await Promise.all([
    book(),
    book(),
    admin.post(`${path}/ban`, { reason: 'Complaints' }),
    book(),
    book(),
  ]);
  expect(ban.status).toBe('BANNED');
  expect(await seatsLeft(supplier, tour)).toBe(18);
});

test('journey 11: a ban refunds a paid request in full and holds the payout, and the supplier still reads its statement', async () => {
  const bank = await addPlatformBank(kervan, admin);
  onTestFinished(bank.close);
  const supplier = await addSupplier(kervan, admin);
  await acceptTerms(supplier);
  const tour = await addListedTour(supplier, admin);
  const [kept, asked] = [
    await bookOn(kervan, 'MARKETPLACE', tour),
    await bookOn(kervan, 'MARKETPLACE', tour, { confirm: false }),
  ];
  await supplier.post(`/reservations/${asked}/request`);
  await payOnline(kervan, bank, supplier, kept);
  const order = await payOnline(kervan, bank, supplier, asked);

  const path = `/organizations/${supplier.organizationId}`;
  await admin.post(`${path}/ban`, { reason: 'Complaints' });
  await kervan.settled();
  expect(order().state).toBe('V');
  expect(
    (
      await supplier.refused.post(`/reservations/${kept}/card-refunds`, {
        amount: 1,
        reason: 'Why not',
      })
    ).code,
  ).toBe('platform_decides');

  kervan.clock.set('2027-06-01T10:00:00+03:00');
  const [{ id }] = (await supplier.get('/statements')).items;
  await admin.post(`/statements/${id}/close`);
  expect(await supplier.get(`/statements/${id}`)).toMatchObject({
    total: 33_200,
    isHeld: true,
    hasTestPayments: false,
  });
  expect((await admin.refused.post(`/statements/${id}/pay`, { bankReference: 'EFT-1' })).code).toBe(
    'payouts_held',
  );
  await giveIban(admin, supplier);
  await admin.post(`${path}/lift`);
  expect((await admin.post(`/statements/${id}/pay`, { bankReference: 'EFT-1' })).status).toBe(
    'PAID',
  );
});
