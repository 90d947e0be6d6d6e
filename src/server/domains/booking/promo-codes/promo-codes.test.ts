import { afterAll, beforeEach, expect, test } from 'vitest';
import { addAgent } from '../../../../../tests/support/agents';
import {
  addPlatformBank,
  payOnline,
  returnFromBank,
  startPaying,
  WITH_CARDS,
} from '../../../../../tests/support/cards';
import { differencesIn } from '../../../../../tests/support/check';
import { START } from '../../../../../tests/support/clock';
import { agreeOn } from '../../../../../tests/support/dealings';
import { addListedTour, bookOn, ledgerOf, sameGuests } from '../../../../../tests/support/desk';
import { addAdmin, addSupplier } from '../../../../../tests/support/people';
import {
  addCode,
  applyCode,
  chargeOn,
  checkOut,
  codeOf,
  newestOf,
} from '../../../../../tests/support/promo-codes';
import { csvRecords } from '../../../../../tests/support/sheets';
import {
  addLiveSite,
  GUEST,
  openMarketplace,
  visitorOf,
} from '../../../../../tests/support/storefront';
import {
  addPackage,
  addTour,
  booking,
  party,
  priceInput,
  trip,
} from '../../../../../tests/support/tours';
import { useKervan } from '../../../../../tests/support/use-kervan';
import { HOUR, MINUTE } from '../../../../shared/dates';
import { inScope } from '../../../platform/db/scope';

const kervan = await useKervan(WITH_CARDS);
const admin = await addAdmin(kervan);
const bank = await addPlatformBank(kervan, admin);
afterAll(bank.close);
const [supplier, other] = [await addSupplier(kervan, admin), await addSupplier(kervan, admin)];
await agreeOn(admin, supplier, { withholdingRate: 100 });
const [market, site] = [await openMarketplace(admin), await addLiveSite(supplier)];
const tour = await addListedTour(supplier, admin, {
  product: { orderType: 'PURCHASE', citizenDiscount: { country: 'TR', rate: 5000 } },
  quota: { capacity: 500 },
});
const othersTour = await addTour(other);
beforeEach(() => kervan.clock.set(START));

const sell = (promoCode, fields?) =>
  supplier.post('/reservations', booking(tour, { promoCode, confirm: true, ...fields }));
const refusalOf = async (promoCode, fields?) =>
  (await supplier.refused.post('/reservations', booking(tour, { promoCode, ...fields }))).code;
const change = ({ id }, body) => supplier.post(`/reservations/${id}/changes`, body);
const read = (id) => supplier.get(`/reservations/${id}`);
const hold = () => visitorOf(kervan).hold(market, tour);
const on = (date) => ({ departure: { packageId: tour.packageId, date, time: '06:00' } });

async function paidWithPlatforms(fields?) {
  const id = await bookOn(kervan, 'MARKETPLACE', tour, {
    promoCode: (await addCode(admin, fields)).code,
  });
  if ((await read(id)).balance > 0) await payOnline(kervan, bank, supplier, id);
  return read(id);
}

test.each([
  [{ code: 'a!' }, 'code'],
  [{ discountRate: null }, 'discountRate'],
  [{ discountRate: 10_001 }, 'discountRate'],
  [{ amount: 500 }, 'currency'],
  [{ currency: 'EUR' }, 'currency'],
  [{ travelFrom: '2027-05-02', travelTo: '2027-05-01' }, 'travelTo'],
  [{ minParty: 10, maxParty: 9 }, 'maxParty'],
  [{ channels: ['PARTNER'] }, 'channels.0'],
  [{ productIds: [] }, 'productIds'],
  [{ productIds: [othersTour.id] }, 'productIds'],
])('%j is refused at %s', async (fields, path) => {
  expect((await supplier.refused.post('/promo-codes', codeOf(fields))).errors).toMatchObject([
    { path },
  ]);
});

test('a word is its owner’s alone, and the platform’s codes stay on the marketplace and out of sight', async () => {
  await addCode(supplier, { code: 'Işık' });
  expect((await supplier.refused.post('/promo-codes', codeOf({ code: 'İSİK' }))).code).toBe(
    'code_taken',
  );
  await addCode(other, { code: 'isik', discountRate: 5000 });
  expect((await sell('ışık')).total).toBe(36_000);

  const { id, code } = await addCode(admin);
  expect(
    (await admin.refused.post('/promo-codes', codeOf({ channels: ['DESK'] }))).errors,
  ).toMatchObject([{ code: 'marketplace_only' }]);
  expect((await supplier.refused.get(`/promo-codes/${id}`)).status).toBe(404);
  expect((await supplier.get('/promo-codes', { q: code })).total).toBe(0);
  const trial = { promoCode: code, sale: trip(tour, { channel: 'MARKETPLACE' }) };
  expect([
    await refusalOf(code),
    (await supplier.refused.post('/promo-code-trials', trial)).code,
  ]).toEqual(Array(2).fill('promo_code_unknown'));
  const payLater = await addTour(supplier);
  expect((await applyCode(await visitorOf(kervan).hold(site, payLater), code)).status).toBe(409);
  for (const source of ['promo_codes', 'promo_uses', `promo_codes_named('${code}', null, true)`])
    await expect(
      inScope(kervan.services.engine, { kind: 'public' }, ({ query }) =>
        query(`select from ${source}`),
      ),
    ).rejects.toMatchObject({ code: '42501' });
});

test.each([
  [{ active: false }, 'off'],
  [{ bookedFrom: '2027-04-06' }, 'not_yet'],
  [{ bookedTo: '2027-04-04' }, 'expired'],
  [{ channels: ['WEBSITE'] }, 'channel'],
  [{ travelTo: '2027-05-13' }, 'travel_date'],
  [{ amount: 500, currency: 'TRY' }, 'currency'],
  [{ minParty: 3 }, 'min_party'],
  [{ maxParty: 1 }, 'max_party'],
  [{ maxGuests: 1 }, 'guests_left'],
])(
  'under %j staff are told %s, and a visitor only what an unknown code gets',
  async (fields, reason) => {
    const { code } = await addCode(supplier, fields);
    expect(await refusalOf(code)).toBe(`promo_code_${reason}`);
    const page = await applyCode(await hold(), code);
    expect([page.status, page.alert, chargeOn(page)]).toEqual([
      409,
      'This code cannot be used for this booking.',
      40_800,
    ]);
  },
);

test('the desk tries a code and applies it, on the last day of each period, to its products and without an agent', async () => {
  const { code } = await addCode(supplier, {
    productIds: [tour.id],
    bookedTo: '2027-04-05',
    travelTo: '2027-05-14',
  });
  expect(
    await supplier.post('/promo-code-trials', { promoCode: code, sale: trip(tour) }),
  ).toMatchObject({
    promoCode: { discount: 4000 },
    quote: { total: 36_000, tax: 6000 },
  });
  expect(await sell(code, { expectedPrice: { total: 40_000, currency: 'EUR' } })).toMatchObject({
    charged: 36_000,
  });
  expect(await refusalOf(code, { packageId: (await addTour(supplier)).packageId })).toBe(
    'promo_code_product',
  );
  const agent = { id: (await addAgent(supplier)).id, collects: 'AGENT' };
  expect(await refusalOf(code, { agent })).toBe('promo_code_with_agent');
});

test('a code that leaves the extras alone leaves their price and tax alone, also after changes', async () => {
  const own = await addTour(supplier);
  const extra = await addPackage(supplier, own, { code: 'PHOTO', type: 'EXTRA_SERVICE' });
  const prices = priceInput(own.packageId, {}, { name: 'Extras', taxRate: 0, priority: 1 });
  await supplier.post(`/products/${own.id}/price-contracts`, {
    ...prices,
    rates: [{ packageId: extra.id, amount: 10_000 }],
  });
  const { code } = await addCode(supplier, { coversExtras: false });
  const sold = await sell(code, {
    packageId: own.packageId,
    extras: [{ packageId: extra.id, quantity: 1 }],
  });
  expect(sold.quote).toMatchObject({ total: 46_000, tax: 6000 });
  expect((await change(sold, { extras: [] })).total).toBe(36_000);
  expect((await change(sold, { guests: sameGuests(sold).slice(1) })).total).toBe(18_000);
});

test('what a code gave stays as it was sold: it shrinks with the party, never grows, and ignores edits', async () => {
  const code = await addCode(supplier, { amount: 5000, currency: 'EUR', travelTo: '2027-05-31' });
  const sold = await sell(code.code);
  await supplier.put(
    `/promo-codes/${code.id}`,
    codeOf({ discountRate: 9000, active: false, version: 1 }),
  );
  expect((await supplier.refused.delete(`/promo-codes/${code.id}`)).code).toBe('promo_code_in_use');
  expect(await read(sold.id)).toEqual(sold);

  const one = await change(sold, { guests: sameGuests(sold).slice(1) });
  const three = await change(sold, { guests: [...sameGuests(one), ...party({ ADULT: 2 })] });
  const kept = await change(sold, on('2027-06-02'));
  const repriced = await change(sold, { pricing: 'REPRICE' });
  expect([one, three, kept, repriced].map(({ charged }) => charged)).toEqual([
    17_500, 55_000, 55_000, 60_000,
  ]);
  expect((await ledgerOf(supplier, sold.id)).SUPPLIER_CODES).toBeUndefined();
});

test('the platform pays its share of a cancellation charge and of goodwill, and no more after an override', async () => {
  const late = await paidWithPlatforms();
  const eased = await paidWithPlatforms();
  expect((await ledgerOf(supplier, late.id)).WITHHOLDING).toBe(-333);
  await supplier.post(`/reservations/${eased.id}/card-refunds`, { amount: 9200, reason: 'Late' });
  expect(await read(eased.id)).toMatchObject({
    charged: 27_600,
    waived: 10_000,
    serviceFee: 600,
    promoCode: { discount: 3000 },
  });
  const raised = await change(eased, { priceOverride: { total: 100_000, reason: 'Private' } });
  expect([raised.charged, raised.promoCode.discount]).toEqual([98_000, 4000]);

  kervan.clock.set('2027-05-12T06:00:00+03:00');
  expect(await supplier.post(`/reservations/${late.id}/cancel`)).toMatchObject({
    charged: 18_400,
    shares: { supplier: 16_600 },
    promoCode: { discount: 2000 },
  });
});

test('a platform’s code beyond the price leaves the guest the fee, and pays nothing for an unpaid cancellation', async () => {
  const { code } = await addCode(admin, { amount: 90_000, currency: 'EUR' });
  const id = await bookOn(kervan, 'MARKETPLACE', tour, { promoCode: code });
  expect(await read(id)).toMatchObject({ charged: 800, shares: { supplier: 33_200 } });
  await supplier.post(`/reservations/${id}/cancel`, { refund: 'NONE' });
  expect(await ledgerOf(supplier, id)).toEqual({});
});

test('a cancellation gives its use back unless it keeps a charge, and an address counts as its mailbox', async () => {
  const { id, code } = await addCode(supplier, { maxUses: 2, maxUsesPerEmail: 1 });
  const by = (email) => ({ contact: { name: 'Li', email } });
  expect(await refusalOf(code)).toBe('promo_code_needs_email');
  const first = await sell(code, by('li@example.test'));
  expect(await refusalOf(code, by('LI+again@example.test'))).toBe('promo_code_email');
  await supplier.post(`/reservations/${first.id}/cancel`);
  const second = await sell(code, by('li@example.test'));
  await supplier.post(`/reservations/${second.id}/cancel`, { refund: 'NONE', billRest: true });
  await sell(code, by('oz@example.test'));
  expect(await refusalOf(code, by('new@example.test'))).toBe('promo_code_used_up');
  expect(
    csvRecords(await supplier.get(`/promo-codes/${id}/reservations`, { format: 'csv' })),
  ).toHaveLength(3);
  expect(csvRecords(await supplier.get('/promo-codes', { q: code, format: 'csv' }))).toMatchObject([
    { Code: code, Status: 'USED_UP', 'Discount %': '10', Uses: '2' },
  ]);
});

test('where the supplier and the platform use one word, the guest gets the larger discount that applies', async () => {
  await addCode(supplier, { code: 'BOTH' });
  await addCode(admin, { code: 'BOTH', discountRate: 2000, maxUses: 1 });
  const charges = [];
  for (let count = 0; count < 2; count++)
    charges.push(chargeOn(await applyCode(await hold(), 'both')));
  expect(charges).toEqual([32_800, 36_720]);
});

test('the checkout keeps what was typed, applies a code before it books, and gives all of an amount on a lower price', async () => {
  const { code } = await addCode(supplier, { amount: 5000, currency: 'EUR' });
  const applied = await (await hold()).submit('book', { ...GUEST, promoCode: code });
  expect([applied.heading, chargeOn(applied)]).toEqual([(await hold()).heading, 35_700]);
  expect(applied.html).toContain('value="Jürgen Weiß"');
  const citizen = await applied.submit('book', { ...GUEST, 'guests.0.nationality': 'TR' });
  expect(chargeOn(citizen)).toBe(25_500);
  expect(chargeOn(await citizen.submit('book', { promo: 'remove' }))).toBe(30_600);
});

test('a code cannot change while the bank’s page is open, and a payment after the hold has lapsed goes back', async () => {
  kervan.clock.advance(HOUR);
  const { id, code } = await addCode(admin, { maxUses: 1 });
  const checkout = await applyCode(await hold(), code);
  const { request } = await startPaying(await checkOut(checkout), 1, 'EUR');
  const first = await newestOf(supplier, tour);
  const refused = await checkout.submit('book', { promo: 'remove' });
  expect([refused.status, chargeOn(refused)]).toEqual([409, 36_800]);

  kervan.clock.set(first.expiresAt);
  expect(chargeOn(await applyCode(await hold(), code))).toBe(36_800);
  // A process whose clock is behind still takes the first hold to be alive.
  kervan.clock.advance(-MINUTE);
  await returnFromBank(kervan, await bank.decide(request, true));
  await kervan.settled();
  expect(await read(first.id)).toMatchObject({ status: 'CANCELLED', charged: 0, refunded: 36_800 });
  expect((await admin.get(`/promo-codes/${id}`)).uses).toBe(1);
});

test('a hold whose use a later sale has taken cannot be confirmed, though it still has its seats', async () => {
  const { id, code } = await addCode(supplier, { maxUses: 1 });
  const held = await sell(code, { confirm: false, date: '2027-05-20' });
  kervan.clock.advance(15 * MINUTE);
  await sell(code, { confirm: false, date: '2027-05-21' });
  kervan.clock.advance(-MINUTE);
  expect((await supplier.refused.post(`/reservations/${held.id}/confirm`)).code).toBe('lapsed');
  kervan.clock.advance(HOUR);
  await supplier.delete(`/promo-codes/${id}`);
  expect((await read(held.id)).total).toBe(36_000);
});

test('a percentage with an amount takes off at most that, whatever price the supplier sets', async () => {
  const capped = await paidWithPlatforms({ discountRate: 5000, amount: 15_000, currency: 'EUR' });
  expect([capped.charged, capped.promoCode.discount]).toEqual([25_800, 15_000]);
  const one = await change(capped, { guests: sameGuests(capped).slice(1) });
  expect([one.charged, one.promoCode.discount]).toEqual([12_900, 7500]);
  const { code } = await addCode(supplier, { discountRate: 1000, amount: 15_000, currency: 'EUR' });
  expect((await sell(code)).charged).toBe(36_000);
});

test.each([
  ['supplier', supplier, 36_720],
  ['platform', admin, 36_800],
])(
  'the %s’s code returns when a reservation is repriced on a day that it covers again',
  async (_, owner, charged) => {
    const { code } = await addCode(owner, { travelTo: '2027-05-31' });
    const sold = { id: await bookOn(kervan, 'MARKETPLACE', tour, { promoCode: code }) };
    const charges = [];
    for (const date of ['2027-06-02', '2027-06-03', '2027-05-20'])
      charges.push((await change(sold, { ...on(date), pricing: 'REPRICE' })).charged);
    expect(charges).toEqual([40_800, 40_800, charged]);
  },
);

test('staff give a code to a paid reservation, once, and can replace or remove it', async () => {
  const ten = await addCode(supplier, { maxUses: 1 });
  const fifty = await addCode(supplier, { amount: 5000, currency: 'EUR' });
  const sold = { id: await bookOn(kervan, 'MARKETPLACE', tour) };
  await payOnline(kervan, bank, supplier, sold.id);
  const usesOf = async ({ id }) => (await supplier.get(`/promo-codes/${id}`)).uses;
  expect(
    await supplier.post(`/reservations/${sold.id}/changes/preview`, { promoCode: ten.code }),
  ).toMatchObject({ reasons: [], charged: 36_720, toCard: 4080 });
  expect(await usesOf(ten)).toBe(0);

  await change(sold, { promoCode: ten.code.toLowerCase(), expectedCharge: 36_720 });
  const given = await read(sold.id);
  expect(given).toMatchObject({ refunding: 4080, balance: 0, shares: { supplier: 29_880 } });
  expect((await change(sold, { promoCode: ten.code })).version).toBe(given.version);
  expect(await refusalOf(ten.code)).toBe('promo_code_used_up');

  expect((await change(sold, { promoCode: fifty.code })).charged).toBe(35_700);
  expect([await usesOf(ten), await usesOf(fifty)]).toEqual([0, 1]);
  expect(await change(sold, { promoCode: null })).toMatchObject({
    charged: 40_800,
    promoCode: null,
  });
  expect(await usesOf(fifty)).toBe(0);
  expect((await ledgerOf(supplier, sold.id)).SUPPLIER_CODES).toBeUndefined();
});

test('staff cannot find, spend or remove the platform’s code, or put a code on an agent’s sale, a set price or a past trip', async () => {
  const [own, platforms] = [await addCode(supplier), await addCode(admin)];
  const refusal = async ({ id }, promoCode) =>
    (await supplier.refused.post(`/reservations/${id}/changes`, { promoCode })).code;
  const plain = { id: await bookOn(kervan, 'MARKETPLACE', tour) };
  const agent = { id: (await addAgent(supplier)).id, collects: 'OPERATOR' };
  const priceOverride = { total: 30_000, reason: 'Agreed' };
  expect([
    await refusal(plain, platforms.code),
    await refusal(await paidWithPlatforms(), null),
    await refusal(await sell(undefined, { agent }), own.code),
    await refusal(await sell(undefined, { priceOverride }), own.code),
  ]).toEqual(
    ['unknown', 'of_platform', 'with_agent', 'with_override'].map((each) => `promo_code_${each}`),
  );

  const { id, version } = await sell(own.code);
  expect((await supplier.refused.put(`/reservations/${id}/agent`, { agent, version })).code).toBe(
    'promo_code_with_agent',
  );
  kervan.clock.set('2027-05-14T06:01:00+03:00');
  expect(await refusal(plain, own.code)).toBe('promo_code_after_departure');
});

test('the export of reservations gives the code, its funder and its discount, which an erasure leaves', async () => {
  const { id, code } = await addCode(supplier, { maxUses: 2, maxUsesPerEmail: 1 });
  const contact = { name: 'Erased Soon', email: 'soon@example.test' };
  const { reference } = await sell(code, { contact });
  kervan.clock.set('2027-05-16T09:00:00+03:00');
  await supplier.post('/personal-data/erase', { email: contact.email });
  const rows = csvRecords(await supplier.get('/reservations', { q: reference, format: 'csv' }));
  expect(rows).toMatchObject([{ 'Promo code': code, 'Funded by': 'SUPPLIER', Discount: '40.00' }]);
  expect(JSON.stringify(rows)).not.toContain('soon@');
  expect(await supplier.get(`/promo-codes/${id}`)).toMatchObject({
    uses: 1,
    sold: [{ netSales: 36_000, discount: 4000 }],
  });
});

test('erasure takes an address out of a code’s note', async () => {
  const { id } = await addCode(supplier, { note: 'Sorry to gone@example.test' });
  await supplier.post('/personal-data/erase', { email: 'gone@example.test' });
  const left = [
    await supplier.get(`/promo-codes/${id}`),
    await supplier.get(`/promo-codes/${id}/history`),
  ];
  expect(JSON.stringify(left)).not.toContain('gone@');
});

test('`kervan check` passes all of that, and finds a discount that the ledger lacks', async () => {
  kervan.clock.advance(2 * HOUR);
  expect(await differencesIn(kervan)).toEqual([]);
  const { id, reference } = await paidWithPlatforms();
  await kervan.sql(`update reservations set adjustments = '[]' where id = $1`, [id]);
  expect(await differencesIn(kervan)).toEqual([
    expect.stringContaining(`${reference} charges 36800`),
    expect.stringContaining(`${reference} has a promo code that is not counted`),
    expect.stringContaining(
      `${reference} has discounts of 0 by its supplier and 0 by the platform`,
    ),
  ]);
});
