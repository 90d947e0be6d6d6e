import { expect, test } from 'vitest';
import { addAdmin, addSupplier } from '../support/people';
import { addTour, ADULT, booking, CHILD, INFANT, party, seatsLeft } from '../support/tours';
import { useKervan } from '../support/use-kervan';

const kervan = await useKervan();
const supplier = await addSupplier(kervan, await addAdmin(kervan));

test('birth dates settle the types on the day of travel, and an infant takes no seat', async () => {
  const tour = await addTour(supplier, {
    guestTypes: [ADULT, { ...CHILD, minAge: 3 }, INFANT],
    prices: { ADULT: 4000, CHILD: 2000 },
  });
  const children = ['2015-07-10', '2020-03-03', '2024-07-11'].map((birthDate) => ({
    type: 'CHILD',
    birthDate,
  }));
  const reserve = (date) =>
    supplier.post(
      '/reservations',
      booking(tour, { date, guests: [...party({ ADULT: 2 }), ...children] }),
    );

  const onTheTenth = await reserve('2027-07-10');
  expect(onTheTenth).toMatchObject({ total: 14_000, seats: 4, guestCount: 5 });
  expect(onTheTenth.guests.map(({ type }) => type)).toEqual([
    'ADULT',
    'ADULT',
    'ADULT',
    'CHILD',
    'INFANT',
  ]);
  expect(await seatsLeft(supplier, tour, '2027-07-10')).toBe(16);
  await supplier.post(`/reservations/${onTheTenth.id}/confirm`);
  expect((await supplier.get('/manifest', { date: '2027-07-10' })).items).toMatchObject([
    { guests: 5 },
  ]);
  expect(await reserve('2027-07-11')).toMatchObject({ total: 16_000, seats: 5 });
  expect(
    (await supplier.refused.post('/reservations', booking(tour, { guests: party({ INFANT: 1 }) })))
      .code,
  ).toBe('needs_adult');
});
