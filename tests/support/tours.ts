import { firstId } from './catalogue';

let count = 0;

const SEASON = { startDate: '2027-04-01', endDate: '2027-10-31' };

export const ADULT = { type: 'ADULT', minAge: 12 };
export const CHILD = { type: 'CHILD', minAge: 6, maxAge: 11, needsAdult: true };

export const INFANT = {
  type: 'INFANT',
  minAge: 0,
  maxAge: 2,
  strategy: 'FREE',
  takesSeat: false,
  needsAdult: true,
};

export async function addDraft(supplier, fields = {}) {
  return supplier.post('/products', {
    name: 'Sunrise balloon flight',
    code: `TOUR${++count}`,
    categoryId: await firstId(supplier, '/product-categories', 'Aerial'),
    destinationId: await firstId(supplier, '/destinations', 'Nevşehir'),
    ...fields,
  });
}

export async function addPackage(supplier, product, fields = {}) {
  const input = { name: 'Standard', code: 'STANDARD', ...fields };
  const { id } = await supplier.post(`/products/${product.id}/packages`, input);
  return supplier.post(`/packages/${id}/publish`);
}

/** `prices` are minor units by guest type. */
export function priceInput(packageId, prices, fields = {}) {
  const rates = Object.entries(prices).map(([guestType, amount]) => ({
    packageId,
    guestType,
    amount,
  }));
  return { name: 'Summer', ...SEASON, currency: 'EUR', taxRate: 2000, rates, ...fields };
}

export function quotaInput(packageIds, fields = {}) {
  return { name: 'Daily', ...SEASON, packageIds, startTimes: ['06:00'], capacity: 20, ...fields };
}

/** A published tour: 20 seats daily at 06:00 from April to October, at €200 and €160. */
export async function addTour(supplier, options = {}) {
  const { guestTypes = [ADULT, CHILD], prices = { ADULT: 20_000, CHILD: 16_000 } } = options;
  const draft = await addDraft(supplier, options.product);
  const path = `/products/${draft.id}`;
  for (const guestType of guestTypes) await supplier.post(`${path}/guest-types`, guestType);
  const { id: packageId } = await addPackage(supplier, draft, options.package);
  const priceContract = await supplier.post(
    `${path}/price-contracts`,
    priceInput(packageId, prices, {
      ...options.price,
      ...(options.rates && { rates: options.rates.map((rate) => ({ ...rate, packageId })) }),
    }),
  );
  const quotaContract = await supplier.post(
    `${path}/quota-contracts`,
    quotaInput([packageId], options.quota),
  );
  return { ...(await supplier.post(`${path}/publish`)), packageId, priceContract, quotaContract };
}

/** `party({ ADULT: 2, CHILD: 1 })` */
export function party(counts) {
  return Object.entries(counts).flatMap(([type, length]) =>
    Array.from({ length }, () => ({ type })),
  );
}

/** What a quote asks for: two adults on 14 May, unless `fields` say otherwise. */
export function trip({ packageId }, fields = {}) {
  return { packageId, date: '2027-05-14', time: '06:00', guests: party({ ADULT: 2 }), ...fields };
}

export function booking(tour, fields = {}) {
  return { contact: { name: 'Ayşe Öz' }, ...trip(tour, fields) };
}

export async function seatsLeft(client, { packageId }, date = '2027-05-14') {
  const { items } = await client.get(`/packages/${packageId}/departures`, { from: date, to: date });
  return items[0].left;
}
