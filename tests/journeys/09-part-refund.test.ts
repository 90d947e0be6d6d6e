import { afterAll, expect, test } from 'vitest';
import { addPlatformBank, addTerminal, payOnline, WITH_CARDS } from '../support/cards';
import { START } from '../support/clock';
import { acceptTerms, agreeOn } from '../support/dealings';
import { addListedTour, bookOn, ledgerOf, sameGuests } from '../support/desk';
import { addAdmin, addSupplier } from '../support/people';
import { party, seatsLeft } from '../support/tours';
import { useKervan } from '../support/use-kervan';

const kervan = await useKervan(WITH_CARDS);
const admin = await addAdmin(kervan);
const bank = await addPlatformBank(kervan, admin);
afterAll(bank.close);

async function paidForFour(terms?) {
  kervan.clock.set(START);
  const supplier = await addSupplier(kervan, admin);
  await (terms ? agreeOn(admin, supplier, terms) : acceptTerms(supplier));
  const tour = await addListedTour(supplier, admin);
  const id = await bookOn(kervan, 'MARKETPLACE', tour, { guests: party({ ADULT: 4 }) });
  if (terms) await addTerminal(supplier, bank, { currencies: ['TRY'] });
  const order = await payOnline(kervan, bank, supplier, id);
  const paid = await supplier.get(`/reservations/${id}`);
  kervan.clock.set('2027-05-11T18:00:00+03:00');
  return { supplier, tour, id, order, paid, change: { guests: sameGuests(paid).slice(1) } };
}

test('journey 9: one of four cancels at half, and commission and fee go back in proportion', async () => {
  const { supplier, tour, id, order, paid, change } = await paidForFour();
  expect(paid).toMatchObject({
    charged: 81_600,
    paymentState: 'PAID',
    shares: { supplier: 66_400, commission: 12_000, fee: 3200 },
  });
  expect(await supplier.post(`/reservations/${id}/changes/preview`, change)).toMatchObject({
    cancelled: 20_000,
    refundRate: 5000,
    balance: -10_200,
  });
  expect(await supplier.post(`/reservations/${id}/changes`, change)).toMatchObject({
    status: 'CONFIRMED',
    guestCount: 3,
    charged: 71_400,
    refunding: 10_200,
  });
  expect(await seatsLeft(supplier, tour)).toBe(17);

  await kervan.settled();
  expect(order()).toMatchObject({ amount: 81_600, refunded: 10_200 });
  expect(await ledgerOf(supplier, id)).toEqual({
    PLATFORM_CASH: 71_400,
    SUPPLIER_EARNINGS: -58_100,
    COMMISSION: -10_500,
    FEE: -2800,
  });
  expect(
    (
      await supplier.refused.post(`/reservations/${id}/card-refunds`, {
        amount: 71_401,
        reason: 'Too much',
      })
    ).detail,
  ).toContain('At most €714.00');
  expect(
    (await supplier.refused.post(`/reservations/${id}/refunds`, { method: 'CASH', amount: 1 }))
      .code,
  ).toBe('more_than_paid');
});

test('journey 9: charged in lira at 50.00, it is refunded at 50.00 although the rate is now 52.00', async () => {
  await admin.post('/exchange-rates', { currency: 'EUR', date: '2027-04-01', rate: 50_000_000 });
  await admin.post('/exchange-rates', { currency: 'EUR', date: '2027-05-01', rate: 52_000_000 });
  const { supplier, id, order, change } = await paidForFour({ paymentProvider: 'MERCHANT_VPOS' });
  await supplier.post(`/reservations/${id}/changes`, change);
  await kervan.settled();
  expect(order()).toMatchObject({ currency: '949', amount: 4_080_000, refunded: 510_000 });
  expect(await ledgerOf(supplier, id)).toMatchObject({ SUPPLIER_CASH: 71_400 });
});
