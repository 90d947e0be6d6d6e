import { afterAll, expect, test } from 'vitest';
import {
  addTerminal,
  cardsOf,
  openPaymentLink,
  startPaying,
  WITH_CARDS,
} from '../../../../tests/support/cards';
import { startNestpay } from '../../../../tests/support/nestpay-server';
import { addAdmin, addSupplier } from '../../../../tests/support/people';
import { addLiveSite, visitorOf } from '../../../../tests/support/storefront';
import { addTour, booking, seatsLeft } from '../../../../tests/support/tours';
import { useKervan } from '../../../../tests/support/use-kervan';

const kervan = await useKervan(WITH_CARDS);
const admin = await addAdmin(kervan);
const bank = await startNestpay(kervan.clock);
afterAll(bank.close);
const typeRate = (currency, rate) =>
  admin.post('/exchange-rates', { currency, date: '2027-04-05', rate });

test('lira is offered, and paid, on another terminal than the default that takes only euros', async () => {
  const supplier = await addSupplier(kervan, admin);
  await addTerminal(supplier, bank, { name: 'Euros', currencies: ['EUR'], isDefault: true });
  await addTerminal(supplier, bank, { name: 'Lira', currencies: ['TRY'] });
  await typeRate('EUR', 50_000_000);
  const tour = await addTour(supplier);
  const { id } = await supplier.post('/reservations', booking(tour, { confirm: true }));

  for (const currency of ['TRY', 'EUR'])
    await startPaying(await openPaymentLink(kervan, supplier, id), 1, currency);
  expect(await cardsOf(supplier, id)).toMatchObject([
    { card: { terminal: 'Lira', total: 2_000_000, currency: 'TRY' } },
    { card: { terminal: 'Euros', total: 40_000, currency: 'EUR' } },
  ]);
});

test('no seat is held for a price that no card can pay for want of a rate', async () => {
  const supplier = await addSupplier(kervan, admin);
  await addTerminal(supplier, bank, { currencies: ['TRY'] });
  const site = await addLiveSite(supplier);
  const tour = await addTour(supplier, {
    product: { orderType: 'PURCHASE' },
    price: { currency: 'GBP' },
  });
  expect((await visitorOf(kervan).hold(site, tour)).status).toBe(409);
  expect(await seatsLeft(supplier, tour)).toBe(20);

  await typeRate('GBP', 58_000_000);
  expect((await visitorOf(kervan).hold(site, tour)).status).toBe(200);
  expect(await seatsLeft(supplier, tour)).toBe(18);
});
