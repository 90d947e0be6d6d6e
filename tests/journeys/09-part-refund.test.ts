import { expect, test } from 'vitest';
import { acceptTerms } from '../support/dealings';
import {
  addListedTour,
  bookOn,
  ledgerOf,
  payOnline,
  refundOnline,
  sameGuests,
} from '../support/desk';
import { addAdmin, addSupplier } from '../support/people';
import { party, seatsLeft } from '../support/tours';
import { useKervan } from '../support/use-kervan';

const kervan = await useKervan();
const admin = await addAdmin(kervan);

test('journey 9: one of four cancels at half, and commission and fee go back in proportion', async () => {
  const supplier = await addSupplier(kervan, admin);
  await acceptTerms(supplier);
  const tour = await addListedTour(supplier, admin);
  const id = await bookOn(kervan, 'MARKETPLACE', tour, { guests: party({ ADULT: 4 }) });
  await payOnline(kervan, id, 81_600);
  const paid = await supplier.get(`/reservations/${id}`);
  expect(paid).toMatchObject({
    charged: 81_600,
    paymentState: 'PAID',
    shares: { supplier: 66_400, commission: 12_000, fee: 3200 },
  });

  kervan.clock.set('2027-05-11T18:00:00+03:00');
  const change = { guests: sameGuests(paid).slice(1) };
  expect(await supplier.post(`/reservations/${id}/changes/preview`, change)).toMatchObject({
    cancelled: 20_000,
    refundRate: 5000,
    balance: -10_200,
  });
  expect(await supplier.post(`/reservations/${id}/changes`, change)).toMatchObject({
    status: 'CONFIRMED',
    guestCount: 3,
    charged: 71_400,
    balance: -10_200,
  });
  expect(await seatsLeft(supplier, tour)).toBe(17);

  await refundOnline(kervan, id, 10_200);
  expect(await ledgerOf(supplier, id)).toEqual({
    PLATFORM_CASH: 71_400,
    SUPPLIER_EARNINGS: -58_100,
    COMMISSION: -10_500,
    FEE: -2800,
  });
  await expect(refundOnline(kervan, id, 71_401)).rejects.toThrow('At most €714.00');
  expect(
    (await supplier.refused.post(`/reservations/${id}/refunds`, { method: 'CASH', amount: 1 }))
      .code,
  ).toBe('more_than_paid');
});
