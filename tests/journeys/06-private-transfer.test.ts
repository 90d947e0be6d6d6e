import { expect, test } from 'vitest';
import { addAdmin, addSupplier } from '../support/people';
import {
  addDraft,
  addPackage,
  ADULT,
  booking,
  INFANT,
  party,
  priceInput,
  quotaInput,
} from '../support/tours';
import { useKervan } from '../support/use-kervan';

const kervan = await useKervan();
const supplier = await addSupplier(kervan, await addAdmin(kervan));

test('a party gets the cheapest vehicles that hold it, and takes that many from the quota', async () => {
  const draft = await addDraft(supplier);
  const product = `/products/${draft.id}`;
  for (const guestType of [
    { ...ADULT, strategy: 'PER_GROUP' },
    { ...INFANT, takesSeat: true },
  ])
    await supplier.post(`${product}/guest-types`, guestType);
  const { id: packageId } = await addPackage(supplier, draft);
  const seat = await addPackage(supplier, draft, {
    name: 'Child seat',
    code: 'SEAT',
    type: 'EXTRA_SERVICE',
  });

  const [van, minibus] = [
    { packageId, label: 'Van', groupSize: 6 },
    { packageId, label: 'Minibus', groupSize: 13 },
  ];
  const night = { fromTime: '00:00', toTime: '05:59' };
  const rates = [
    { ...van, amount: 4500 },
    { ...minibus, amount: 7000 },
    { ...van, ...night, amount: 5500 },
    { ...minibus, ...night, amount: 8000 },
    { packageId: seat.id, amount: 500 },
  ];
  await supplier.post(`${product}/price-contracts`, priceInput(packageId, {}, { rates }));
  await supplier.post(
    `${product}/quota-contracts`,
    quotaInput([packageId], {
      startTimes: ['01:30', '05:59', '06:00'],
      strategy: 'PER_UNIT',
      capacity: 4,
    }),
  );
  await supplier.put(`${product}/booking-rules`, { questions: ['FLIGHT', 'HOTEL'], version: 1 });
  await supplier.post(`${product}/publish`);

  const reserve = (time, counts, more = {}) =>
    supplier.post(
      '/reservations',
      booking(
        { packageId },
        { time, guests: party(counts), flight: 'XX 2010', hotel: 'Cave Hotel', ...more },
      ),
    );
  expect(
    await reserve('01:30', { ADULT: 4, INFANT: 1 }, { extras: [{ packageId: seat.id }] }),
  ).toMatchObject({ total: 6000, seats: 1, flight: 'XX 2010' });
  expect((await reserve('05:59', { ADULT: 7 })).total).toBe(8000);
  expect(await reserve('06:00', { ADULT: 7 })).toMatchObject({ total: 7000, seats: 1 });
  const large = await reserve('06:00', { ADULT: 15 });
  expect(large).toMatchObject({ total: 11_500, seats: 2 });
  expect(large.quote.lines.map(({ rate }) => rate.label).sort()).toEqual(['Minibus', 'Van']);

  const { items } = await supplier.get(`/packages/${packageId}/departures`, {
    from: '2027-05-14',
    to: '2027-05-14',
  });
  expect(items.map(({ left }) => left)).toEqual([3, 3, 1]);
  expect(
    (await supplier.refused.post('/reservations', booking({ packageId }))).errors,
  ).toMatchObject([
    { path: 'hotel', code: 'required' },
    { path: 'flight', code: 'required' },
  ]);
  expect((await supplier.refused.delete(`/packages/${seat.id}`)).errors[0].code).toBe(
    'used_by_reservation',
  );
});
