import { expect, test } from 'vitest';
import { addAdmin, addSupplier } from '../support/people';
import { addTour, ADULT, booking, CHILD, party, priceInput, trip } from '../support/tours';
import { useKervan } from '../support/use-kervan';

const kervan = await useKervan();
const supplier = await addSupplier(kervan, await addAdmin(kervan));

test('a holiday contract outranks the summer one, and leaves earlier reservations alone', async () => {
  const tour = await addTour(supplier, { guestTypes: [ADULT, { ...CHILD, minHeight: 120 }] });
  const contracts = `/products/${tour.id}/price-contracts`;
  const family = party({ ADULT: 2, CHILD: 1 });
  const quoteOn = (date, guests = family) => supplier.post('/quotes', trip(tour, { date, guests }));
  const early = await supplier.post(
    '/reservations',
    booking(tour, { date: '2027-05-16', guests: family, confirm: true }),
  );

  const holiday = { name: 'Holiday', priority: 10, startDate: '2027-05-15', endDate: '2027-05-19' };
  await supplier.post(
    contracts,
    priceInput(tour.packageId, { ADULT: 28_000, CHILD: 22_400 }, holiday),
  );
  for (const [date, total, name] of [
    ['2027-05-14', 56_000, 'Summer'],
    ['2027-05-15', 78_400, 'Holiday'],
    ['2027-05-19', 78_400, 'Holiday'],
    ['2027-05-20', 56_000, 'Summer'],
  ]) {
    expect((await quoteOn(date)).quote).toMatchObject({
      total,
      lines: [{ contract: { name } }, { contract: { name } }],
    });
  }

  const rival = priceInput(
    tour.packageId,
    { ADULT: 30_000 },
    { priority: 10, startDate: '2027-05-18', endDate: '2027-05-25' },
  );
  expect((await supplier.refused.post(contracts, rival)).detail).toContain(
    'overlaps “Holiday” at the same priority, from 18 May 2027 to 19 May 2027',
  );
  expect((await supplier.get(`/reservations/${early.id}`)).total).toBe(56_000);
  expect(await quoteOn('2027-11-01')).toMatchObject({ onSale: false, quote: null });

  const refusalOf = async (child) =>
    (
      await supplier.refused.post(
        '/reservations',
        booking(tour, { guests: [{ type: 'ADULT' }, child] }),
      )
    ).detail;
  expect(await refusalOf({ type: 'CHILD', birthDate: '2021-05-15' })).toBe(
    'Guest 2 is 5 on the day of travel, and no guest type has that age.',
  );
  expect(await refusalOf({ type: 'CHILD', height: 115 })).toBe(
    'Guest 2 must be at least 120 cm tall.',
  );
  expect(
    (await quoteOn('2027-05-14', [{ type: 'ADULT' }, { birthDate: '2021-05-14', height: 120 }]))
      .quote.total,
  ).toBe(36_000);
});
