import { expect, test } from 'vitest';
import { addAdmin, addSupplier } from '../../../../../tests/support/people';
import {
  addPackage,
  addTour,
  ADULT,
  INFANT,
  party,
  priceInput,
  trip,
} from '../../../../../tests/support/tours';
import { useKervan } from '../../../../../tests/support/use-kervan';

const kervan = await useKervan();
const supplier = await addSupplier(kervan, await addAdmin(kervan));

const [FRIDAY, SATURDAY] = ['2027-05-14', '2027-05-15'];
const WEEKEND = { weekdays: [6, 7] };

const contractsOf = ({ id }) => `/products/${id}/price-contracts`;
const adultRates = ({ packageId }, rates, fields) =>
  priceInput(
    packageId,
    {},
    {
      priority: 1,
      rates: rates.map((rate) => ({ packageId, guestType: 'ADULT', ...rate })),
      ...fields,
    },
  );
const quoteOf = (tour, fields) => supplier.post('/quotes', trip(tour, fields));
const unitPrice = async (tour, fields?) => (await quoteOf(tour, fields)).quote.lines[0].unitAmount;

test('5 × 99.00 with 22% tax included shows 89.26 of tax', async () => {
  const tour = await addTour(supplier, { prices: { ADULT: 9900 }, price: { taxRate: 2200 } });
  expect((await quoteOf(tour, { guests: party({ ADULT: 5 }) })).quote).toMatchObject({
    total: 49_500,
    tax: 8926,
  });
});

test('a tier applies from its party size, which counts only guests who take a seat', async () => {
  const tour = await addTour(supplier, { guestTypes: [ADULT, INFANT], prices: { ADULT: 1 } });
  await supplier.post(
    contractsOf(tour),
    adultRates(tour, [{ amount: 100 }, { minParty: 4, amount: 80 }, { minParty: 10, amount: 60 }]),
  );
  const prices = [];
  for (const counts of [{ ADULT: 3, INFANT: 1 }, { ADULT: 4 }, { ADULT: 9 }, { ADULT: 10 }])
    prices.push(await unitPrice(tour, { guests: party(counts) }));
  expect(prices).toEqual([100, 80, 80, 60]);
});

test('a rate for a time beats one for a weekday, one for both beats either, and times may pass midnight', async () => {
  const tour = await addTour(supplier, {
    quota: { startTimes: ['01:00', '06:00', '22:00', '23:00'] },
  });
  const night = { fromTime: '22:00', toTime: '02:00' };
  await supplier.post(
    contractsOf(tour),
    adultRates(tour, [
      { amount: 1 },
      { ...WEEKEND, amount: 2 },
      { ...night, amount: 3 },
      { ...WEEKEND, fromTime: '23:00', toTime: '23:59', amount: 4 },
    ]),
  );
  const prices = [];
  for (const [date, time] of [
    [FRIDAY, '06:00'],
    [SATURDAY, '06:00'],
    [FRIDAY, '01:00'],
    [SATURDAY, '22:00'],
    [SATURDAY, '23:00'],
  ])
    prices.push(await unitPrice(tour, { date, time }));
  expect(prices).toEqual([1, 2, 3, 3, 4]);
});

test('a contract with only weekend rates stands aside on other days', async () => {
  const tour = await addTour(supplier);
  await supplier.post(contractsOf(tour), adultRates(tour, [{ ...WEEKEND, amount: 25_000 }]));
  expect([await unitPrice(tour), await unitPrice(tour, { date: SATURDAY })]).toEqual([
    20_000, 25_000,
  ]);
});

test('a contract for the channel beats a general one of any priority', async () => {
  const tour = await addTour(supplier, { price: { priority: 50 } });
  await supplier.post(
    contractsOf(tour),
    adultRates(tour, [{ amount: 15_000 }], { channel: 'PARTNER', priority: 0 }),
  );
  expect([
    await unitPrice(tour, { channel: 'PARTNER' }),
    await unitPrice(tour, { channel: 'WEBSITE' }),
  ]).toEqual([15_000, 20_000]);
});

test.each([
  ['two plain rates', [{}, {}], 'rates_overlap'],
  ['weekdays that meet', [WEEKEND, { weekdays: [5, 6] }], 'rates_overlap'],
  [
    'times that meet past midnight',
    [
      { fromTime: '22:00', toTime: '02:00' },
      { fromTime: '02:00', toTime: '06:00' },
    ],
    'rates_overlap',
  ],
  ['half a time window', [{ fromTime: '22:00' }], 'half_a_time_window'],
  ['a rate for nobody', [{ guestType: null }], 'rate_needs_guest_or_group'],
  ['a guest type that the product lacks', [{ guestType: 'SENIOR' }], 'guest_type_not_offered'],
])('%s are refused at the rate', async (_what, rates, code) => {
  const tour = await addTour(supplier);
  const { errors } = await supplier.refused.post(
    contractsOf(tour),
    adultRates(
      tour,
      rates.map((rate) => ({ ...rate, amount: 1 })),
    ),
  );
  expect(errors).toMatchObject([{ code, path: expect.stringMatching(/^rates\.\d\./) }]);
});

test('an add-on goes to as many guests as are named, at its own contract’s tax, and never in another currency', async () => {
  const tour = await addTour(supplier);
  const { id: packageId } = await addPackage(supplier, tour, {
    name: 'Photos',
    code: 'PHOTOS',
    type: 'ADD_ON',
  });
  const withPhotos = (quantity) =>
    quoteOf(tour, { extras: [{ packageId, guestType: 'ADULT', quantity }] });
  await supplier.post(
    contractsOf(tour),
    priceInput(packageId, { ADULT: 50_000 }, { currency: 'TRY', priority: 5 }),
  );
  expect((await withPhotos(1)).reasons).toMatchObject([{ code: 'no_extra_price' }]);

  await supplier.post(contractsOf(tour), priceInput(packageId, { ADULT: 1100 }, { taxRate: 1000 }));
  expect((await withPhotos(1)).quote).toMatchObject({
    total: 41_100,
    tax: 6667 + 100,
    taxRate: null,
  });
  expect((await withPhotos(3)).reasons).toMatchObject([{ code: 'more_add_ons_than_guests' }]);
  expect((await quoteOf({ packageId })).reasons[0].code).toBe('not_a_primary_package');
});

test('a student keeps that type within its ages, and is otherwise typed by age', async () => {
  const tour = await addTour(supplier, {
    guestTypes: [ADULT, { type: 'STUDENT', minAge: 12, maxAge: 25 }],
    prices: { ADULT: 100, STUDENT: 50 },
  });
  const priceOf = (guest) => unitPrice(tour, { guests: [guest] });
  expect([
    await priceOf({ type: 'STUDENT', birthDate: '2001-05-15' }),
    await priceOf({ type: 'STUDENT', birthDate: '2001-05-14' }),
    await priceOf({ birthDate: '2007-01-01' }),
  ]).toEqual([50, 100, 100]);
});

test('a contract is copied to next season with its prices changed, each rounded half up', async () => {
  const tour = await addTour(supplier, { prices: { ADULT: 20_000, CHILD: 1005 } });
  const copy = (fields) =>
    supplier.send('POST', `/price-contracts/${tour.priceContract.id}/copy`, {
      body: { name: 'Summer 2028', startDate: '2028-04-01', endDate: '2028-10-31', ...fields },
    });
  expect((await copy({ change: 1000 })).body).toMatchObject({
    currency: 'EUR',
    taxRate: 2000,
    rates: [{ amount: 22_000 }, { amount: 1106 }],
  });
  expect((await copy({ change: -500 })).body.code).toBe('contracts_overlap');
  expect((await supplier.get(`/price-contracts/${tour.priceContract.id}`)).rates[0].amount).toBe(
    20_000,
  );
});
