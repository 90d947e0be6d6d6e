import fc from 'fast-check';
import { expect, test } from 'vitest';
import { assessSale } from '../../offer/availability/on-sale';
import { ADJUSTMENT_KINDS } from './adjustments';
import { afterCancelling } from './cancellation-charge';
import { changeFields } from './change-schemas';
import { extraInputsOf } from './extras';
import { afterLettingOff } from './let-off';
import { planChange } from './plan-change';
import { priceSale } from './price-sale';

const SEEDED = { seed: 2027, numRuns: 200 };
const NOW = new Date('2027-04-01T09:00:00Z');
const SEASON = { startDate: '2027-04-01', endDate: '2027-10-31', priority: 0 };
const idOf = (number) => `00000000-0000-4000-8000-${String(number).padStart(12, '0')}`;
const [MAIN, PHOTOS, PICNIC] = [901, 902, 903].map(idOf);
const TRIP = { packageId: MAIN, date: '2027-05-14', time: '06:00' };
const TYPES = ['ADULT', 'CHILD', 'INFANT'];
const BIRTH_DATES = { ADULT: '1990-01-01', CHILD: '2016-01-01', INFANT: '2026-01-01' };

const amount = fc.integer({ min: 1, max: 30_000 });
const strategy = fc.constantFrom('PER_PERSON', 'PER_PERSON', 'PER_GROUP', 'FREE');

/** Everything about a product that its supplier can edit and that sets a price. */
const product = fc.record({
  strategies: fc.tuple(strategy, strategy, strategy),
  amounts: fc.array(amount, { minLength: 12, maxLength: 12 }),
  tier: fc.integer({ min: 2, max: 6 }),
  taxRate: fc.nat(3000),
  discount: fc.option(fc.integer({ min: 1, max: 10_000 }), { freq: 2 }),
  oldestChild: fc.constant(11),
  infantSits: fc.boolean(),
  maxParty: fc.option(fc.integer({ min: 7, max: 12 })),
  currency: fc.constant('EUR'),
});
const edit = fc
  .tuple(
    product,
    fc.record({
      oldestChild: fc.integer({ min: 3, max: 17 }),
      maxParty: fc.option(fc.integer({ min: 1, max: 12 })),
      currency: fc.constantFrom('EUR', 'USD'),
      isUnpriced: fc.boolean(),
    }),
  )
  .map(([base, more]) => ({ ...base, ...more }));

function ratesOf({ amounts: [first, ...others], tier }) {
  const rate = (packageId, fields) => ({
    ...{ guestType: null, minParty: 1, groupSize: null, label: null },
    ...{ weekdays: null, fromTime: null, toTime: null },
    ...{ packageId, amount: others.pop() ?? first, ...fields },
  });
  return [
    ...TYPES.flatMap((guestType) => [
      rate(MAIN, { guestType }),
      rate(MAIN, { guestType, minParty: tier }),
      rate(PHOTOS, { guestType }),
    ]),
    ...[3, 8].map((groupSize) => rate(MAIN, { groupSize })),
    rate(PICNIC, {}),
  ];
}

function offerOf(fields) {
  const { strategies, oldestChild, infantSits, discount, maxParty, currency, taxRate } = fields;
  const ages = [
    [oldestChild + 1, null],
    [3, oldestChild],
    [0, 2],
  ];
  const types = { [MAIN]: 'PRIMARY', [PHOTOS]: 'ADD_ON', [PICNIC]: 'EXTRA_SERVICE' };
  const contract = { id: 'c', name: 'Summer', ...SEASON, channel: null, currency, taxRate };
  return {
    organization: { id: 'o', status: 'APPROVED' },
    product: {
      ...{ id: 'p', status: 'PUBLISHED', timeZone: 'UTC', minParty: 1, maxParty },
      ...{ transferType: 'MEETING_POINT', questions: [] },
      citizenDiscount: discount && { country: 'TR', rate: discount },
      cancellationPolicy: [{ hoursBefore: 24, refund: 10_000 }],
    },
    listingStatus: 'CONFIRMED',
    lackedLicenses: null,
    fleet: null,
    allottedIn: () => [],
    terms: { commissionRate: 1333, serviceFeeRate: 377, serviceFeeShare: 'SHARED' },
    guestTypes: TYPES.map((type, index) => ({
      ...{ type, minAge: ages[index][0], maxAge: ages[index][1], minHeight: null, maxHeight: null },
      strategy: strategies[index],
      takesSeat: type !== 'INFANT' || infantSits,
      needsAdult: type !== 'ADULT',
    })),
    packages: Object.entries(types).map(([id, type]) => ({
      ...{ id, type, name: type, status: 'PUBLISHED', sharedQuota: false },
    })),
    priceContracts: fields.isUnpriced ? [] : [{ ...contract, rates: ratesOf(fields) }],
    quotaContracts: [
      {
        ...{ ...SEASON, packageIds: [MAIN], weekdays: [1, 2, 3, 4, 5, 6, 7], closedDates: [] },
        ...{ startTimes: ['06:00'], openingHours: null, cutoffMinutes: 0 },
        ...{ strategy: 'PER_PERSON', capacity: 100 },
      },
    ],
    overrides: new Map(),
    retimings: [],
  };
}

const guest = fc
  .tuple(fc.constantFrom(...TYPES), fc.boolean(), fc.constantFrom('TR', 'DE'))
  .map(([type, isDated, nationality]) => ({
    type,
    nationality,
    birthDate: isDated ? BIRTH_DATES[type] : null,
  }));
const guests = (most) => fc.array(guest, { maxLength: most, size: 'max' });
const extras = fc.subarray([{ packageId: PHOTOS, quantity: 1 }, { packageId: PICNIC }]);

/** A percentage, an amount, or a percentage with a cap. */
const code = fc.record({
  size: fc.oneof(
    fc.record({
      rate: fc.integer({ min: 1, max: 10_000 }),
      amount: fc.option(amount, { freq: 2 }),
    }),
    fc.record({ rate: fc.constant(null), amount }),
  ),
  coversExtras: fc.boolean(),
  isPlatforms: fc.boolean(),
});

const sale = fc.record({
  product,
  others: guests(6),
  extras,
  channel: fc.constantFrom('DESK', 'MARKETPLACE', 'PARTNER'),
  code: fc.option(code, { freq: 2 }),
  override: fc.option(fc.nat(200_000), { freq: 2 }),
  letOffs: fc.array(fc.tuple(fc.constantFrom('GOODWILL', 'WRITE_OFF'), fc.nat(60)), {
    maxLength: 2,
  }),
});

const change = fc.record({
  dropped: fc.subarray([1, 2, 3, 4, 5, 6]),
  added: fc.oneof(fc.constant([]), guests(3)),
  extras: fc.option(extras, { nil: undefined, freq: 2 }),
  date: fc.constantFrom(undefined, '2027-06-01'),
});

const cancellation = change.map(({ dropped }) => ({ dropped, added: [] }));

let guestCount = 0;
const stored = (party) =>
  party.map((each) => ({
    height: null,
    pricedAs: null,
    ...each,
    id: each.id ?? idOf(++guestCount),
  }));

function promoOf({ size, coversExtras, isPlatforms }, channel, guestsNow) {
  const fundedBy = isPlatforms && channel === 'MARKETPLACE' ? 'PLATFORM' : 'SUPPLIER';
  const terms = { word: 'CODE', travelFrom: null, travelTo: null, guests: guestsNow };
  return {
    fundedBy,
    code: { ...terms, ...size, coversExtras: coversExtras || fundedBy === 'PLATFORM' },
  };
}

function sell({
  product: fields,
  others,
  extras: ordered,
  channel,
  code: given,
  override,
  letOffs,
}) {
  const offer = offerOf(fields);
  const party = [{ type: 'ADULT', birthDate: null, nationality: 'TR' }, ...others];
  const made = assessSale(
    offer,
    { ...TRIP, channel, guests: party, extras: ordered },
    NOW,
    () => 0,
  );
  const netPrices = [
    { packageId: MAIN, guestType: 'CHILD', groupSize: null, currency: 'EUR', amount: 777 },
  ];
  const { columns, soldTerms } = priceSale(
    offer,
    { ...made, packageId: MAIN },
    {
      partnerTerms:
        channel === 'PARTNER' ? { commissionRate: 1750, commissions: [], netPrices } : undefined,
      override: override === null ? undefined : { total: override, reason: 'Agreed' },
      promo: given && channel !== 'PARTNER' ? promoOf(given, channel, party.length) : undefined,
    },
  );
  let row = {
    ...{ ...TRIP, ...columns, channel, status: 'CONFIRMED', openingDate: null, timeZone: 'UTC' },
    ...{ startsAt: made.startsAt, lastEntryAt: made.lastEntryAt, seats: made.seats },
    ...{ guestCount: party.length, received: 0, refunded: 0, refunding: 0 },
    buyer: channel === 'PARTNER' ? 'PARTNER' : 'GUEST',
  };
  for (const [kind, percent] of letOffs) {
    const off = Math.floor((row.charged * percent) / 100);
    if (off > 0) row = { ...row, ...afterLettingOff(row, off, { kind, reason: null }) };
  }
  return { offer, sold: { row, terms: soldTerms, guests: stored(made.guests) } };
}

const asAsked = ({ id, type, birthDate, nationality }) => ({ id, type, birthDate, nationality });

function requestFor(sold, { dropped, added, extras: ordered, date }) {
  const staying = sold.guests.filter((_, index) => !dropped.includes(index)).map(asAsked);
  return { guests: [...staying, ...added], extras: ordered, departure: date && { ...TRIP, date } };
}

function plan(sold, request, offer) {
  const today = { offer, takenIn: () => 0, now: NOW, mayOverride: true };
  const planned = planChange(sold, changeFields.parse(request), today);
  return { ...planned, reasons: planned.reasons.map(({ message }) => message.text('en')) };
}

function applied(sold, request, offer) {
  const { after, terms, guests: party, reasons } = plan(sold, request, offer);
  return { row: after, terms, guests: stored(party), reasons };
}

test('no edit of a product alters the result of any change', () => {
  let allowed = 0;
  const property = fc.property(
    sale,
    edit,
    fc.array(change, { minLength: 1, maxLength: 3 }),
    (made, edited, changes) => {
      const { offer, ...start } = sell(made);
      let { sold } = start;
      for (const each of changes) {
        const request = requestFor(sold, each);
        const expected = plan(sold, request, offer);
        expect(plan(sold, request, offerOf(edited))).toEqual(expected);
        allowed += Number(expected.reasons.length === 0);
        sold = applied(sold, request, offer);
      }
    },
  );
  fc.assert(property, SEEDED);
  expect(allowed).toBeGreaterThan(SEEDED.numRuns);
});

test('a change that is undone in the free period restores the price, with every kind of adjustment', () => {
  const seen = new Set();
  const property = fc.property(
    sale,
    fc.oneof(cancellation, change),
    change,
    (made, earlier, undone) => {
      const { offer, sold: atFirst } = sell(made);
      const sold = applied(atFirst, requestFor(atFirst, earlier), offer);
      const changed = applied(sold, requestFor(sold, undone), offer);
      const back = applied(
        changed,
        {
          // A guest who was cancelled comes back as a new one.
          guests: sold.guests.map((each) => ({
            ...asAsked(each),
            id: changed.guests.find(({ id }) => id === each.id)?.id,
          })),
          extras: extraInputsOf(sold.row.quote),
          departure: { ...TRIP, date: sold.row.date },
        },
        offer,
      );
      expect([back.reasons, back.row]).toEqual([[], sold.row]);
      for (const { kind } of sold.row.adjustments) seen.add(kind);
    },
  );
  fc.assert(property, SEEDED);
  expect([...seen].sort()).toEqual([...ADJUSTMENT_KINDS].sort());
});

test('cancelling guests one by one never raises the price that was sold', () => {
  const property = fc.property(sale, (made) => {
    const { offer, ...start } = sell(made);
    let { sold } = start;
    while (sold.guests.length > 1) {
      const smaller = applied(sold, { guests: sold.guests.slice(0, -1).map(asAsked) }, offer);
      expect(smaller.reasons).toEqual([]);
      expect(smaller.row.charged).toBeLessThanOrEqual(sold.row.charged);
      sold = smaller;
    }
  });
  fc.assert(property, SEEDED);
});

test('a deposit that one late cancellation keeps leaves not a cent to pay after the next', () => {
  const property = fc.property(sale, fc.integer({ min: 1, max: 999 }), (made, share) => {
    const { offer, sold } = sell({ ...made, channel: 'MARKETPLACE' });
    const received = Math.floor((sold.row.charged * share) / 2000);
    const { row } = applied(
      { ...sold, row: { ...sold.row, received } },
      { guests: sold.guests.slice(0, 1).map(asAsked), refund: 'NONE' },
      offer,
    );
    const { charged } = afterCancelling(row, { refund: 'NONE' }, NOW).columns;
    // Not every amount is some price with its fee, so a cent may go back.
    expect(received - charged).toBeOneOf([0, 1]);
  });
  fc.assert(property, { ...SEEDED, numRuns: 1000 });
});
