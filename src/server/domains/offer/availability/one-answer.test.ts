import { sql } from 'drizzle-orm';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { addAgent } from '../../../../../tests/support/agents';
import { addDestination } from '../../../../../tests/support/catalogue';
import { START } from '../../../../../tests/support/clock';
import { addAdmin, addSupplier } from '../../../../../tests/support/people';
import { addResources, editResource, needOf } from '../../../../../tests/support/resources';
import { addLiveSite } from '../../../../../tests/support/storefront';
import { addDraft, addPackage, party } from '../../../../../tests/support/tours';
import { useKervan } from '../../../../../tests/support/use-kervan';
import { addDays, ALL_WEEKDAYS, eachDate, localDateAt } from '../../../../shared/dates';
import { dayKinds } from '../../../../shared/offer/availability/day-kinds';
import { assessSale } from '../../../../shared/offer/availability/on-sale';
import { bandSales } from '../../../../shared/offer/availability/whole-day';
import { comparePrices } from '../../../../shared/offer/pricing/compare-prices';
import { departuresOf } from '../../../../shared/offer/quota/rules';
import { anonymous } from '../../../platform/actor';
import { rowsOf } from '../../../platform/db/rows';
import { loadOffer } from './offer';
import { restockShelves } from './restock';
import { withShelf } from './search-shelf';
import { lowestPrices } from './shelf';

// Lists ask the database function `lowest_prices`, and a sale asks `assessSale`. These tests make
// random products through the API, and expect the two to give the same price, or both none.

const SEED = 19;
const PRODUCTS = 30;
const WITH_NEEDS = 16;
const DAYS = eachDate('2027-04-04', '2027-04-20');
const RATES = { EUR: 50_000_000, USD: 40_000_000 };

const kervan = await useKervan();
const admin = await addAdmin(kervan);
const supplier = await addSupplier(kervan, admin);
const farWest = await addDestination(admin, { timeZone: 'America/Los_Angeles' });
for (const [currency, rate] of Object.entries(RATES))
  await admin.post('/exchange-rates', { currency, rate, date: '2027-04-05' });

const agents = [await addAgent(supplier), await addAgent(supplier)];

const fleets = [
  await addResources(supplier, 'BOAT', [2, 6]),
  await addResources(supplier, 'VEHICLE', [4]),
  await addResources(supplier, 'GUIDE', [null]),
];
await editResource(supplier, fleets[0][0], { weeklyDaysOff: [1, 3, 6] });
await editResource(supplier, fleets[0][1], { weeklyDaysOff: [3, 4, 6] });
await editResource(supplier, fleets[2][0], { weeklyDaysOff: [2, 5] });
await editResource(supplier, fleets[1][0], {
  absences: [
    {
      kind: 'OUT_OF_SERVICE',
      startDate: DAYS[12],
      startTime: '09:00',
      endDate: DAYS[14],
      endTime: '12:00',
    },
  ],
});

const oneOf = (...values) => fc.constantFrom(...values);
const several = (each, minLength, maxLength) => fc.array(each, { minLength, maxLength });
const record = (fields) => fc.record(fields, { noNullPrototype: true });
const season = record({ first: oneOf(0, 0, 0, 2, 6), length: oneOf(2, 9, 16, 16) }).map(
  ({ first, length }) => ({ startDate: DAYS[first], endDate: DAYS[Math.min(16, first + length)] }),
);
const weekdays = oneOf(ALL_WEEKDAYS, ALL_WEEKDAYS, [1, 2, 3, 4, 5], [6, 7], [1, 3, 6]);
const packageIndex = oneOf(0, 0, 1);

const rate = record({
  packageIndex,
  guestType: oneOf('ADULT', 'ADULT', 'ADULT', 'CHILD'),
  minParty: oneOf(1, 1, 2, 6),
  groupSize: oneOf(4, 8),
  weekdays,
  window: oneOf(null, null, ['22:00', '05:59'], ['09:00', '12:00']),
  amount: fc.integer({ min: 1, max: 40 }).map((units) => units * 500),
});
const priceContract = record({
  season,
  currency: oneOf('EUR', 'EUR', 'EUR', 'TRY', 'USD', 'GBP'),
  channel: oneOf(null, null, null, 'WEBSITE', 'MARKETPLACE', 'DESK'),
  priority: oneOf(0, 1, 2, 3),
  rates: several(rate, 1, 6),
});
const quotaContract = record({
  season,
  weekdays,
  packageIndexes: oneOf([0], [0, 1], [0, 1], [1]),
  priority: oneOf(0, 0, 1, 2),
  schedule: oneOf(
    { startTimes: ['06:00'] },
    { startTimes: ['10:00'] },
    { startTimes: ['06:00', '10:00', '23:00'] },
    { openingHours: { opens: '08:00', closes: '17:00' } },
    { openingHours: { opens: '18:00', closes: '02:00' } },
    { openingHours: { opens: '00:00', closes: '00:00' } },
  ),
  room: oneOf(
    { strategy: 'PER_PERSON', capacity: 2 },
    { strategy: 'PER_PERSON', capacity: 6 },
    { strategy: 'PER_UNIT', capacity: 1 },
    { strategy: 'PER_UNIT', capacity: 2 },
    { strategy: 'PER_BOOKING', capacity: 1 },
    { strategy: 'UNLIMITED' },
  ),
  cutoffMinutes: oneOf(0, 120, 2880),
  closedDates: fc.subarray(DAYS, { maxLength: 5 }),
});
const calendarChange = record({
  day: oneOf(...DAYS.slice(1, -3)),
  packageIndex,
  change: oneOf(
    { change: 'CLOSE' },
    { change: 'CLOSE', times: ['06:00'] },
    { change: 'REOPEN' },
    { change: 'SET_CAPACITY', capacity: 0 },
    { change: 'SET_CAPACITY', capacity: 5 },
  ),
});
const allotment = record({
  agentIndex: oneOf(0, 1),
  packageIndex,
  season,
  weekdays,
  startTimes: oneOf([], [], [], ['06:00']),
  skippedDates: oneOf([], [], [], [DAYS[13]]),
  seats: oneOf(1, 1, 2, 5),
  releaseHours: oneOf(0, 20, 20, 50),
});
const need = record({
  fleetIndex: oneOf(0, 0, 1, 2),
  packageIndex,
  isShared: fc.boolean(),
  minutes: oneOf(60, 240, 1200),
  turnaroundMinutes: oneOf(0, 60),
});
const plannedProduct = record({
  strategy: oneOf('PER_PERSON', 'PER_PERSON', 'PER_PERSON', 'PER_GROUP', 'PER_GROUP', 'FREE'),
  hasChildren: fc.boolean(),
  isFarWest: oneOf(false, false, true),
  minParty: oneOf(1, 1, 2, 5),
  sharedQuota: fc.boolean(),
  withdrawsSecond: oneOf(false, false, true),
  prices: several(priceContract, 2, 5),
  quotas: several(quotaContract, 1, 4),
  changes: several(calendarChange, 0, 3),
  sales: several(record({ pick: fc.nat(12), confirm: fc.boolean() }), 0, 3),
});

/** A random contract or change may tie with another, or find no departure. It is then left out. */
async function attempt(path, body) {
  const { status } = await supplier.send('POST', path, { body });
  expect([200, 201, 409], `${path} ${JSON.stringify(body)}`).toContain(status);
}

function ratesOf(planned, packageIds, { strategy, hasChildren }) {
  const rates = planned.map(
    ({ packageIndex, guestType, minParty, groupSize, window, ...rest }) => ({
      ...rest,
      packageId: packageIds[packageIndex],
      ...(strategy === 'PER_GROUP'
        ? { groupSize }
        : { guestType: hasChildren ? guestType : 'ADULT', minParty }),
      ...(window && { fromTime: window[0], toTime: window[1] }),
    }),
  );
  // Two rates of one contract may not apply to the same guests with equal rank.
  const rankOf = ({ amount, weekdays, ...rest }) => JSON.stringify([rest, weekdays.length === 7]);
  return [...new Map(rates.map((each) => [rankOf(each), each])).values()];
}

async function addProduct(plan, allotments, needs) {
  const { strategy, minParty, sharedQuota } = plan;
  const draft = await addDraft(supplier, {
    multiplePackages: true,
    ...(plan.isFarWest && { destinationId: farWest.id }),
  });
  const path = `/products/${draft.id}`;
  await supplier.post(`${path}/guest-types`, { type: 'ADULT', minAge: 12, strategy });
  if (plan.hasChildren)
    await supplier.post(`${path}/guest-types`, { type: 'CHILD', minAge: 0, maxAge: 11 });
  const packageIds = [];
  for (const code of ['A', 'B'])
    packageIds.push((await addPackage(supplier, draft, { code, sharedQuota })).id);

  for (const { season, rates, ...fields } of plan.prices)
    await attempt(`${path}/price-contracts`, {
      ...{ name: 'Prices', taxRate: 0, ...season, ...fields },
      rates: ratesOf(rates, packageIds, plan),
    });
  for (const { season, packageIndexes, schedule, room, ...fields } of plan.quotas)
    await attempt(`${path}/quota-contracts`, {
      ...{ name: 'Quota', ...season, ...schedule, ...room, ...fields },
      packageIds: packageIndexes.map((index) => packageIds[index]),
    });
  for (const { day, packageIndex, change } of plan.changes)
    await attempt(`${path}/departure-changes`, {
      ...{ from: day, to: addDays(day, 3), packageIds: [packageIds[packageIndex]] },
      ...change,
    });
  for (const { agentIndex, packageIndex, season, ...fields } of allotments)
    await attempt(`/agents/${agents[agentIndex].id}/allotments`, {
      ...{ packageId: packageIds[packageIndex], ...season, ...fields },
    });
  for (const { fleetIndex, packageIndex, ...fields } of needs)
    await attempt('/resource-needs', {
      packageId: packageIds[packageIndex],
      ...needOf(fleets[fleetIndex], fields),
    });
  await kervan.sql(`update products set status = 'PUBLISHED', min_party = $2 where id = $1`, [
    draft.id,
    minParty,
  ]);

  const { items } = await supplier.get('/calendar', {
    productId: draft.id,
    from: DAYS[0],
    to: DAYS.at(-1),
  });
  const free = items.filter(({ onSale }) => onSale);
  for (const { pick, confirm } of free.length > 0 ? plan.sales : []) {
    const { package: sold, date, time } = free[pick % free.length];
    await attempt('/reservations', {
      ...{ packageId: sold.id, date, time, guests: party({ ADULT: Math.max(2, minParty) }) },
      ...{ contact: { name: 'Ayşe Öz' }, answerLater: true, confirm },
      agent: pick % 2 ? { id: agents[0].id, collects: 'OPERATOR' } : null,
    });
  }
  if (plan.withdrawsSecond) await attempt(`/packages/${packageIds[1]}/unpublish`, {});
  return { organizationId: supplier.organizationId, productId: draft.id };
}

/** Every price at which `assessSale` sells the product from its own today on. */
function salesOf(offer, channel, now) {
  const days = { from: localDateAt(now, offer.product.timeZone), to: DAYS.at(-1) };
  const packageIds = offer.packages.map(({ id }) => id);
  return [...departuresOf(offer, packageIds, days)].flatMap((departure) => {
    const request = { ...departure, channel };
    const whole = assessSale(offer, request, now, offer.takenIn);
    const sales = whole.prices
      ? bandSales(offer, request, whole, now, offer.takenIn).map(({ sale }) => sale)
      : [whole];
    return sales.flatMap(({ reasons, quote }) => {
      // Whether the listing is shown and the supplier has an agreement is not the function's to say.
      const codes = reasons
        .map(({ message }) => message.code)
        .filter((code) => !['listing_not_shown', 'no_agreement'].includes(code));
      if (codes.some((code) => code !== 'sold_out')) return [];
      const { total: amount, currency } = quote;
      return { date: departure.date, amount, currency, isFull: codes.length > 0 };
    });
  });
}

const keys = [];
const sample = (each) => fc.sample(each, { seed: SEED, numRuns: PRODUCTS, unbiased: true });
const allotted = sample(several(allotment, 0, 4));
for (const [index, plan] of sample(plannedProduct).entries())
  keys.push(await addProduct(plan, allotted[index], []));
const carried = record({ plan: plannedProduct, needs: several(need, 1, 3) });
for (const [index, { plan, needs }] of sample(carried).slice(0, WITH_NEEDS).entries())
  keys.push(await addProduct(plan, allotted[index], needs));

// These have some days retimed: past a cut-off, into other rates, and near midnight.
let retimed = 0;
const timed = sample(plannedProduct).filter(({ quotas }) =>
  quotas.every(({ schedule }) => schedule.startTimes),
);
for (const [index, plan] of timed.slice(0, 8).entries()) {
  const { productId, organizationId } = await addProduct(plan, allotted[index], []);
  keys.push({ organizationId, productId });
  for (const [date, time, to] of [
    [DAYS[2], '06:00', '00:10'],
    [DAYS[2], '10:00', '23:50'],
    [DAYS[8], '06:00', '09:30'],
    [DAYS[8], '10:00', '22:30'],
    [DAYS[14], '06:00', '11:30'],
    [DAYS[14], '10:00', '05:00'],
  ]) {
    const scope = { date, time, to, productIds: [productId] };
    const { result } = await supplier.post('/retimings/preview', scope);
    if (!result) continue;
    await supplier.post('/retimings', { ...scope, fingerprint: result.fingerprint });
    retimed++;
  }
}

test('enough departures are retimed for the comparisons to cover them', () => {
  expect(retimed).toBeGreaterThan(10);
});

const ids = sql`${`{${keys.map(({ productId }) => productId).join()}}`}::uuid[]`;

test.each([
  ['while holds stand', START],
  ['at night, once holds have lapsed', '2027-04-06T00:30:00+03:00'],
  ['near the end of the seasons', '2027-04-18T09:30:00+03:00'],
])('lists and sales agree on every product, day and price %s', async (_, moment) => {
  kervan.clock.set(moment);
  const questions = [
    {},
    { currencies: ['EUR'] },
    { currencies: ['TRY', 'GBP'] },
    ...DAYS.flatMap((date) => [{ date }, { date, evenIfFull: true }]),
  ];
  const answers = new Set();

  await kervan.system.transaction(async (tx) => {
    const offers = [];
    for (const key of keys)
      offers.push(await loadOffer(tx, key, { from: DAYS[0], to: DAYS.at(-1) }));
    for (const channel of ['WEBSITE', 'MARKETPLACE']) {
      const sales = offers.map((offer) => salesOf(offer, channel, tx.now));
      for (const wanted of questions) {
        const rows = await rowsOf(
          tx.db,
          sql`select product_id, amount::integer, currency from ${lowestPrices(tx, ids, channel, wanted)}`,
        );
        // Only whether there is a price is asked of departures that may be full.
        const answer = (price) =>
          price && (wanted.evenIfFull || `${price.amount} ${price.currency}`);
        const listed = keys.map(({ productId }) =>
          rows.find((row) => row.product_id === productId),
        );
        const sold = sales.map(
          (own) =>
            own
              .filter(({ date }) => date === (wanted.date ?? date))
              .filter(({ currency }) => wanted.currencies?.includes(currency) ?? true)
              .filter(({ isFull }) => wanted.evenIfFull || !isFull)
              .sort(comparePrices(RATES))[0],
        );
        expect(listed.map(answer), `${channel} ${JSON.stringify(wanted)}`).toEqual(
          sold.map(answer),
        );
        for (const price of sold) answers.add(answer(price));
      }
    }
  });
  // The products are varied enough for the comparison to mean something.
  expect(answers.size).toBeGreaterThan(10);
  expect(answers).toContain(undefined);
});

async function loadOffers() {
  const days = { from: DAYS[0], to: DAYS.at(-1) };
  return kervan.system.transaction((tx) =>
    Promise.all(keys.map((key) => loadOffer(tx, key, days))),
  );
}

test.each([
  ['allotments', { allottedIn: () => [] }],
  ['resources', { fleet: null }],
])(
  '%s take enough of these departures off sale for the comparisons to cover them',
  async (_, without) => {
    kervan.clock.set(START);
    const full = (offer) =>
      salesOf(offer, 'WEBSITE', kervan.clock.now()).filter(({ isFull }) => isFull).length;
    const affected = (await loadOffers()).filter(
      (offer) => full(offer) > full({ ...offer, ...without }),
    );
    expect(affected.length).toBeGreaterThan(3);
  },
);

test('a website’s stored shelf agrees with sales as time passes, whenever it was stored', async () => {
  kervan.clock.set(START);
  const currencies = ['EUR', 'TRY', 'USD', 'GBP'];
  const { id: websiteId } = await addLiveSite(supplier, { currencies });
  const site = { websiteId, ownerId: supplier.organizationId };
  const visitor = kervan.system.as({ ...anonymous, scope: { kind: 'public', site } }, 'en');
  const outdated = [];
  const byPrice = (a, b) => comparePrices(RATES)(a, b) || (a.id < b.id ? -1 : 1);

  for (let step = 0; step < 24; step++) {
    if (step % 8 === 0) await kervan.runJob(restockShelves);
    kervan.clock.advance(step === 0 ? 0 : step === 1 ? 16 * 60_000 : 17 * 3_600_000);
    const sales = (await loadOffers()).map((offer) => ({
      id: offer.product.id,
      open: salesOf(offer, 'WEBSITE', kervan.clock.now())
        .filter(({ isFull }) => !isFull)
        .sort(comparePrices(RATES)),
    }));
    const sold = sales.flatMap(({ id, open: [lowest] }) =>
      lowest ? { id, amount: lowest.amount, currency: lowest.currency } : [],
    );
    sold.sort(byPrice);
    const page = await withShelf(visitor, (_, shelf) =>
      shelf.search({ order: 'price', limit: 10, offset: 2, counts: true }),
    );
    expect(page, `step ${step}`).toMatchObject({ total: sold.length, items: sold.slice(2, 12) });
    outdated.push(page.outdated);

    // Every day just after the shelf was stored, and else the days whose cut-offs are passing.
    const yesterday = addDays(localDateAt(kervan.clock.now(), 'UTC'), -1);
    for (const date of step % 8 === 0 ? DAYS : DAYS.filter((day) => day >= yesterday).slice(0, 4)) {
      const thatDay = sales.flatMap(({ id, open }) => {
        const lowest = open.find((sale) => sale.date === date);
        return lowest ? { id, amount: lowest.amount, currency: lowest.currency } : [];
      });
      const found = await withShelf(visitor, (_, shelf) =>
        shelf.search({ date, order: 'price', limit: PRODUCTS, counts: true }),
      );
      expect(found, `step ${step}, ${date}`).toMatchObject({
        total: thatDay.length,
        items: thatDay.sort(byPrice),
      });
    }
  }
  // Both stored entries and fresh ones were compared.
  expect(outdated[0]).toBe(0);
  expect(outdated.some((count) => count > 0 && count < PRODUCTS)).toBe(true);
});

/** Gives how many days with departures it compared. */
async function compareDaysAt(moment) {
  kervan.clock.set(moment);
  const now = kervan.clock.now();
  let compared = 0;
  for (const offer of await loadOffers()) {
    const kindOf = dayKinds(offer, now);
    const packageIds = offer.packages.map(({ id }) => id);
    const byKind = new Map();
    for (const date of DAYS) {
      const day = [...departuresOf(offer, packageIds, { from: date, to: date })].map(
        (departure) => {
          const sale = assessSale(offer, { ...departure, channel: 'WEBSITE' }, now, offer.takenIn);
          const codes = sale.reasons.map(({ message }) => message.code);
          return [departure.packageId, departure.time, sale.quote, sale.prices, sale.left, codes];
        },
      );
      const earlier = byKind.get(kindOf(date));
      if (earlier) expect(day, date).toEqual(earlier);
      if (earlier?.length) compared++;
      byKind.set(kindOf(date), day);
    }
  }
  return compared;
}

test('days of one kind have the same departures, prices and room', async () => {
  // A week before the seasons, no day is yet near a cut-off or a release.
  const compared =
    (await compareDaysAt('2027-03-28T09:00:00+03:00')) + (await compareDaysAt(START));
  expect(compared).toBeGreaterThan(20);
});
