import { expect, test } from 'vitest';
import { addAdmin, addSupplier } from '../../../../../tests/support/people';
import {
  addPackage,
  addTour,
  booking,
  party,
  priceInput,
  trip,
} from '../../../../../tests/support/tours';
import { addTransfer } from '../../../../../tests/support/transfers';
import { useKervan } from '../../../../../tests/support/use-kervan';

const kervan = await useKervan();
const supplier = await addSupplier(kervan, await addAdmin(kervan));
const date = '2027-05-14';

const pathOf = ({ packageId }) => `/packages/${packageId}/day-price`;
const read = (product, day?) => supplier.get(pathOf(product), { date, ...day });
const change = async (product, amounts, day?) => ({
  date,
  ...day,
  amounts,
  version: (await read(product, day)).version,
});
const set = async (product, amounts, day?) =>
  supplier.put(pathOf(product), await change(product, amounts, day));
const refusal = async (product, amounts, day?) => {
  const { code, errors } = await supplier.refused.put(
    pathOf(product),
    await change(product, amounts, day),
  );
  return errors?.[0]?.code ?? code;
};
const total = async (product, fields?) =>
  (await supplier.post('/quotes', trip(product, fields))).quote?.total;
const contractsOf = async ({ id }) => (await supplier.get(`/products/${id}/price-contracts`)).items;
const addContract = (product, prices, fields) =>
  supplier.post(
    `/products/${product.id}/price-contracts`,
    priceInput(product.packageId, prices, fields),
  );

test('a day’s price is one contract however often it is set, and ending it brings the season’s back', async () => {
  const tour = await addTour(supplier);
  const lunch = await addPackage(supplier, tour, { name: 'Lunch', code: 'LUNCH', type: 'ADD_ON' });
  await addContract({ ...tour, packageId: lunch.id }, { ADULT: 1000 }, { name: 'Lunch' });
  const sold = await supplier.post('/reservations', booking(tour, { confirm: true }));

  await set(tour, [20_000, 16_000]);
  expect(await contractsOf(tour)).toHaveLength(2);
  await set(tour, [25_000, 16_000]);
  expect(await set(tour, [30_000, 16_000])).toMatchObject({ canReset: true });
  expect((await contractsOf(tour)).slice(2)).toMatchObject([
    {
      name: '14 May 2027 · Standard',
      startDate: date,
      endDate: date,
      priority: 900,
      taxRate: 2000,
    },
  ]);
  expect([
    await total(tour, { extras: [{ packageId: lunch.id }] }),
    await total(tour, { channel: 'WEBSITE' }),
    await total(tour, { date: '2027-05-15' }),
    (await supplier.get(`/reservations/${sold.id}`)).total,
  ]).toEqual([62_000, 60_000, 40_000, 40_000]);

  await set(tour, null);
  expect([await total(tour), await refusal(tour, null)]).toEqual([40_000, 'no_day_price']);
  const { items } = await supplier.get(`/products/${tour.id}/history`);
  expect(items.slice(0, 3).map(({ subject, action }) => `${subject} ${action}`)).toEqual(
    ['delete', 'update', 'create'].map((action) => `PriceContract ${action}`),
  );
});

test('a season that is added later neither ties with a day’s price nor hides it', async () => {
  const tour = await addTour(supplier);
  await set(tour, [25_000, 16_000]);
  await addContract(tour, { ADULT: 21_000 }, { name: 'High season', priority: 1 });
  await addContract(tour, { ADULT: 22_000 }, { name: 'Festival', priority: 100 });
  expect([await total(tour), await total(tour, { date: '2027-05-15' })]).toEqual([50_000, 44_000]);
  await set(tour, null);
  expect(await total(tour)).toBe(44_000);
});

test('a price that someone has changed meanwhile is not overwritten', async () => {
  const tour = await addTour(supplier);
  const mine = await change(tour, [21_000, 16_000]);
  await set(tour, [22_000, 16_000]);
  expect((await supplier.refused.put(pathOf(tour), mine)).code).toBe('stale_version');
  expect(await total(tour)).toBe(44_000);
});

test('it goes above a contract that leaves that weekday out, and keeps to the channel of the price it replaces', async () => {
  const tour = await addTour(supplier);
  const mondays = [{ packageId: tour.packageId, guestType: 'ADULT', amount: 1, weekdays: [1] }];
  await addContract(tour, {}, { name: 'Mondays', priority: 1, rates: mondays });
  await addContract(tour, { ADULT: 18_000 }, { name: 'Web', channel: 'WEBSITE' });
  const website = { channel: 'WEBSITE' };

  expect(await set(tour, [25_000, 16_000])).toMatchObject({
    channel: null,
    otherChannels: ['WEBSITE'],
  });
  expect([await total(tour), await total(tour, website)]).toEqual([50_000, 36_000]);
  expect(await set(tour, [19_000], website)).toMatchObject(website);
  expect([await total(tour), await total(tour, website)]).toEqual([50_000, 38_000]);
});

test('tiers, weekdays, times and a contract for some hours all keep their effect', async () => {
  const adult = (amount, more?) => ({ guestType: 'ADULT', amount, ...more });
  const tour = await addTransfer(supplier, {
    guestTypes: [{ type: 'ADULT', minAge: 12 }],
    rates: [
      adult(100),
      adult(90, { minParty: 2 }),
      adult(80, { minParty: 4, weekdays: [5] }),
      adult(1, { weekdays: [1] }),
      adult(150, { fromTime: '22:00', toTime: '05:59' }),
    ],
  });
  const late = [adult(200, { packageId: tour.packageId, fromTime: '23:00', toTime: '00:59' })];
  await addContract(tour, {}, { name: 'Late', priority: 7, rates: late });
  const totals = () =>
    Promise.all(
      ['00:59', '01:00', '05:59', '06:00', '22:00', '23:00', null].flatMap((time) =>
        [1, 2, 4].map((ADULT) => total(tour, { time, guests: party({ ADULT }) })),
      ),
    );

  const before = await totals();
  await set(
    tour,
    (await read(tour)).rates.map(({ amount }) => 2 * amount),
  );
  expect(await totals()).toEqual(before.map((each) => 2 * each));
});

test('what cannot be given a day’s price is refused with its cause', async () => {
  const tour = await addTour(supplier);
  const june = { date: '2027-06-01' };
  const july = { date: '2027-07-01' };
  const during = (day) => ({ startDate: day.date, endDate: day.date.replace(/01$/, '30') });
  await addContract(tour, { ADULT: 1 }, { ...during(june), priority: 1000 });
  const night = {
    packageId: tour.packageId,
    guestType: 'ADULT',
    amount: 1,
    fromTime: '22:00',
    toTime: '23:00',
  };
  await addContract(tour, {}, { ...during(july), priority: 1, currency: 'TRY', rates: [night] });
  expect([
    await refusal(tour, [1]),
    await refusal(tour, [1, 1], { date: '2027-04-04' }),
    await refusal(tour, [1, 1], { date: '2027-12-01' }),
    await refusal(tour, [2], june),
    await refusal(tour, [1, 1], july),
  ]).toEqual([
    'one_amount_for_each_rate',
    'day_is_past',
    'day_has_no_price',
    'no_higher_priority',
    'day_price_mixed',
  ]);
});
