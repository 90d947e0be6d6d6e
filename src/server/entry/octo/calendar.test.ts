import { expect, test } from 'vitest';
import { connectPartner, resellerOf } from '../../../../tests/support/octo';
import { addAdmin, addSupplier } from '../../../../tests/support/people';
import { addTour, booking, party, priceInput } from '../../../../tests/support/tours';
import { useKervan } from '../../../../tests/support/use-kervan';

const kervan = await useKervan();
const admin = await addAdmin(kervan);
const supplier = await addSupplier(kervan, admin);

test('each day of a calendar says what its own departure says', async () => {
  const tour = await addTour(supplier, {
    quota: { weekdays: [1, 2, 3, 5, 6, 7], cutoffMinutes: 4320, closedDates: ['2027-06-14'] },
  });
  const path = `/products/${tour.id}`;
  await supplier.post(`${path}/price-contracts`, {
    ...priceInput(
      tour.packageId,
      {},
      { priority: 1, startDate: '2027-07-01', endDate: '2027-08-15' },
    ),
    rates: [{ packageId: tour.packageId, guestType: 'ADULT', amount: 30_000, weekdays: [6, 7] }],
  });
  await supplier.post(`${path}/departure-changes`, {
    ...{ from: '2027-09-06', to: '2027-09-07', packageIds: [tour.packageId] },
    ...{ change: 'SET_CAPACITY', capacity: 5 },
  });
  await supplier.post('/reservations', booking(tour, { guests: party({ ADULT: 15 }) }));
  const { key } = await connectPartner(admin, supplier, {
    commissions: [{ from: '2027-08-10', to: '2027-08-24', rate: 1000 }],
  });
  const { call } = resellerOf(kervan, key);
  const asked = {
    ...{ productId: tour.id, optionId: tour.packageId },
    ...{ localDateStart: '2027-04-01', localDateEnd: '2027-11-30' },
  };

  const slots = await call('POST', '/availability', asked);
  const days = await call('POST', '/availability/calendar', asked);
  expect(days).toHaveLength(244);
  for (const day of days) {
    const slot = slots.find(({ id }) => id.startsWith(day.localDate));
    const { available = false, status = 'CLOSED', vacancies = 0, capacity = 0 } = slot ?? {};
    expect(day).toEqual({
      ...{ localDate: day.localDate, available, status, vacancies, capacity, openingHours: [] },
      unitPricingFrom: slot?.unitPricing,
    });
  }
  const nets = new Set(days.map(({ unitPricingFrom }) => unitPricingFrom?.[0].net));
  expect(nets).toEqual(new Set([undefined, 16_000, 18_000, 24_000, 27_000]));
});
