// The records that are made through Kervan, for load.js to copy. `support` is tests/support of one build.
import { day } from './load.js';

const days = (from, to) => ({ startDate: day(from), endDate: day(to) });
const ALWAYS = days(-400, 400);
const PRICES = { ADULT: 20_000, CHILD: 16_000, SENIOR: 18_000 };

/** A price for each guest type, a dearer one at weekends, and a cheaper one for parties of six. */
function ratesOf(packageId, factor) {
  const rate = (guestType, share, conditions) => ({
    packageId,
    guestType,
    amount: Math.round(PRICES[guestType] * factor * share),
    ...conditions,
  });
  return [
    ...Object.keys(PRICES).flatMap((type) => [
      rate(type, 1),
      rate(type, 1.2, { weekdays: [6, 7] }),
    ]),
    rate('ADULT', 0.9, { minParty: 6 }),
  ];
}

/** Three packages and an add-on, four guest types, four price seasons, and three or four starts a day. */
async function addOperatorsTour(support, supplier, admin) {
  const tour = await support.addListedTour(supplier, admin, {
    product: { multiplePackages: true },
    guestTypes: [
      { type: 'ADULT', minAge: 12, maxAge: 64 },
      { ...support.CHILD, minAge: 3 },
      support.INFANT,
      { type: 'SENIOR', minAge: 65 },
    ],
    prices: PRICES,
    price: ALWAYS,
    quota: { ...ALWAYS, capacity: 40 },
  });
  const add = async (name, fields) =>
    (await support.addPackage(supplier, tour, { name, code: name.toUpperCase(), ...fields })).id;
  const packageIds = [
    tour.packageId,
    await add('Comfort', { ordinal: 1 }),
    await add('Deluxe', { ordinal: 2 }),
  ];
  const lunch = await add('Lunch', { ordinal: 3, type: 'ADD_ON' });

  const prices = (name, season, factor, priority) => ({
    name,
    ...season,
    priority,
    currency: 'EUR',
    taxRate: 2000,
    rates: [
      ...packageIds.flatMap((id, index) => ratesOf(id, factor * (1 + index / 2))),
      ...Object.keys(PRICES).map((guestType) => ({ packageId: lunch, guestType, amount: 1500 })),
    ],
  });
  await supplier.put(`/price-contracts/${tour.priceContract.id}`, {
    ...prices('All year', ALWAYS, 1, 0),
    version: tour.priceContract.version,
  });
  for (const contract of [
    prices('High season', days(60, 150), 1.3, 1),
    prices('Late season', days(151, 210), 1.1, 1),
    prices('Holidays', days(300, 330), 1.5, 1),
  ])
    await supplier.post(`/products/${tour.id}/price-contracts`, contract);

  const startTimes = ['06:00', '10:00', '14:00'];
  await supplier.put(`/quota-contracts/${tour.quotaContract.id}`, {
    ...support.quotaInput(packageIds, { ...ALWAYS, startTimes, capacity: 40 }),
    version: tour.quotaContract.version,
  });
  await supplier.post(
    `/products/${tour.id}/quota-contracts`,
    support.quotaInput(packageIds, {
      name: 'High season',
      ...days(60, 150),
      priority: 1,
      startTimes: [...startTimes, '17:30'],
      capacity: 60,
    }),
  );
  return { ...tour, packageIds };
}

export async function makeSamples(support, kervan, admin) {
  const supplier = await support.addSupplier(kervan, admin);
  await support.agreeOn(admin, supplier, {}, day(0));

  async function withSales(tour, atDesk, onMarketplace) {
    const book = async (channel, fields) => {
      const made = await support.bookOn(kervan, channel, tour, { date: day(30), ...fields });
      return made.id ?? made;
    };
    const sales = {
      desk: await book('DESK', atDesk),
      marketplace: await book('MARKETPLACE', onMarketplace),
      cancelled: await book('DESK'),
    };
    await supplier.post(`/reservations/${sales.cancelled}/cancel`);
    return { productId: tour.id, ...sales };
  }

  const plain = await support.addListedTour(supplier, admin, {
    price: ALWAYS,
    quota: { ...ALWAYS, capacity: 40 },
  });
  const operators = await addOperatorsTour(support, supplier, admin);
  // The marketplace sells the packages that were added since only once an admin has accepted them.
  const [listing] = await kervan.sql('select id from listings where product_id = $1', [
    operators.id,
  ]);
  const changes = `/listings/${listing.id}/changes`;
  await admin.post(`${changes}/accept`, { fingerprint: (await admin.get(changes)).fingerprint });
  const guests = support.party({ ADULT: 2, CHILD: 1, INFANT: 1 });
  return {
    supplier,
    plain: await withSales(plain),
    operators: await withSales(
      operators,
      { time: '10:00', guests },
      { packageId: operators.packageIds[1], time: '14:00' },
    ),
  };
}

/** A start every quarter of an hour, which is the most that a quota contract may have. */
export async function addKiosk(support, supplier) {
  const startTimes = Array.from({ length: 96 }, (_, index) =>
    new Date(index * 15 * 60_000).toISOString().slice(11, 16),
  );
  const { id, packageId } = await support.addTour(supplier, {
    price: ALWAYS,
    quota: { ...ALWAYS, startTimes },
  });
  return { id, packageId };
}
