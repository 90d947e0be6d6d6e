import { extractText } from 'unpdf';
import { afterAll, beforeEach, expect, test } from 'vitest';
import { addAgent, agentBooking } from '../../../../tests/support/agents';
import {
  addTerminal,
  returnFromBank,
  startPaying,
  WITH_CARDS,
} from '../../../../tests/support/cards';
import { addPlace } from '../../../../tests/support/catalogue';
import { differencesIn } from '../../../../tests/support/check';
import {
  keyOf,
  letGuestsChoose,
  offeredOn,
  STORM,
  NEXT_DAY,
  linkOf,
  mailsOf,
  setCapacity,
} from '../../../../tests/support/choices';
import { START } from '../../../../tests/support/clock';
import { bookOn, editSection, POLICY } from '../../../../tests/support/desk';
import { startNestpay } from '../../../../tests/support/nestpay-server';
import { addAdmin, addSupplier } from '../../../../tests/support/people';
import { addCode } from '../../../../tests/support/promo-codes';
import { addRun } from '../../../../tests/support/runs';
import { visitorOf } from '../../../../tests/support/storefront';
import { addTour, booking, priceInput } from '../../../../tests/support/tours';
import { addTransfer } from '../../../../tests/support/transfers';
import { useKervan } from '../../../../tests/support/use-kervan';
import { GUEST_ACTOR } from '../../../shared/guest-actor';
import { GUEST_TEXTS } from '../../../shared/guest-texts/catalogues';

const kervan = await useKervan(WITH_CARDS);
const supplier = await addSupplier(kervan, await addAdmin(kervan));
const bank = await startNestpay(kervan.clock);
await addTerminal(supplier, bank);
afterAll(bank.close);
beforeEach(() => kervan.clock.set(START));

const contact = {
  name: 'Li',
  email: 'li@example.test',
  phone: { dialCode: '+49', number: '1701234567' },
};
const read = ({ id }) => supplier.get(`/reservations/${id}`);
const latestEntry = async ({ id }) => (await supplier.get(`/reservations/${id}/history`)).items[0];
const bell = async () => (await supplier.get('/notifications')).items.map(({ text }) => text);

async function tourWith(rules = {}, options?) {
  const tour = await addTour(supplier, options);
  await editSection(supplier, tour, 'booking-rules', { cancellationPolicy: POLICY, ...rules });
  return tour;
}

async function linked(made, kind = 'reservation_confirmed') {
  const { path } = await visitorOf(kervan).open(await linkOf(kervan, made.id, kind));
  const visitor = visitorOf(kervan);
  return {
    ...made,
    open: (query = '') => visitor.open(path + query),
    post: (form) => visitor.post(path, form),
  };
}

async function reserve(tour, fields?) {
  return linked(
    await supplier.post(
      '/reservations',
      booking(tour, { confirm: true, answerLater: true, contact, ...fields }),
    ),
  );
}

test('a guest sees what a move costs, makes exactly that move once, and pays the balance by card', async () => {
  const tour = await tourWith();
  const price = (amount, priority) =>
    supplier.post(
      `/products/${tour.id}/price-contracts`,
      priceInput(
        tour.packageId,
        { ADULT: amount },
        { name: `Holiday ${priority}`, startDate: '2027-05-15', endDate: '2027-05-19', priority },
      ),
    );
  await price(28_000, 10);
  await setCapacity(supplier, tour, '2027-05-17', 1);
  const made = await reserve(tour);

  const month = await made.open('?month=2027-05');
  expect(month.html).toMatch(/to=20270516_0600.{0,150}\+€160.00/);
  expect(month.html).toMatch(/to=20270520_0600.{0,150}Same price/);
  expect(month.html).not.toMatch(/to=2027051[47]/);
  expect((await made.open(`?to=${keyOf('2027-05-17')}`)).alert).toContain('no longer available');
  expect((await made.open(`?to=${keyOf('2027-04-07')}`)).html).toContain(
    'too close to be cancelled',
  );

  const shown = await made.open(`?to=${keyOf('2027-05-16')}`);
  await price(30_000, 20);
  const dearer = await shown.submit('move');
  expect([dearer.status, (await read(made)).date]).toEqual([409, '2027-05-14']);
  expect(dearer.html).toContain('+€200.00');
  const moved = await dearer.submit('move');
  expect((await dearer.submit('move')).status).toBe(200);
  expect(await read(made)).toMatchObject({ date: '2027-05-16', balance: 60_000 });
  expect(await latestEntry(made)).toMatchObject({ action: 'move', actorName: GUEST_ACTOR });
  expect(await mailsOf(kervan, made.id, 'supplier_change')).toHaveLength(1);

  const payment = await visitorOf(kervan).open(/href="([^"]+\/pay\/[^"]+)"/.exec(moved.html)[1]);
  await returnFromBank(kervan, await bank.decide((await startPaying(payment)).request, true));
  expect((await read(made)).balance).toBe(0);
  expect((await made.open()).html).not.toContain('/pay/');
});

test('what a dearer day adds to a booking that was paid in advance is asked for everywhere', async () => {
  const [tomorrow, owed] = ['2027-04-06', { amount: 16_000, currency: 'EUR' }];
  const tour = await tourWith({}, { product: { orderType: 'PURCHASE' } });
  const holiday = { name: 'Holiday', startDate: tomorrow, endDate: tomorrow, priority: 10 };
  await supplier.post(
    `/products/${tour.id}/price-contracts`,
    priceInput(tour.packageId, { ADULT: 28_000 }, holiday),
  );
  const made = await reserve(tour);
  await supplier.post(`/reservations/${made.id}/payments`, { method: 'TRANSFER', amount: 40_000 });
  const moveTo = async (date) => (await made.open(`?to=${keyOf(date)}`)).submit('move');
  const warnings = async () => (await bell()).filter((text) => text.includes('paid in advance'));

  await moveTo('2027-05-20');
  expect(await warnings()).toEqual([]);
  const { html } = await moveTo(tomorrow);
  expect(html).toContain('You pay the operator €160.00 on the day.');
  expect(html).toContain('Pay €160.00 by card now');
  expect(await warnings()).toEqual([
    `${made.reference} is paid in advance, but its guest’s own change has left €160.00 to pay`,
  ]);
  expect((await supplier.get('/manifest', { date: tomorrow })).items).toMatchObject([
    { toCollect: [owed], entries: [{ balanceOpen: true, toCollect: owed }] },
  ]);
  expect((await supplier.get('/home')).days).toMatchObject([{ toCollect: { amounts: [owed] } }]);
});

test('a move is no way round the policy, the cut-off, a confirmation, an agreed price, an agent or a run', async () => {
  const tour = await tourWith();
  const onRequest = await tourWith({ confirmation: 'ON_REQUEST' });
  const request = await supplier.post(
    '/reservations',
    booking(onRequest, { confirm: true, contact }),
  );
  await supplier.post(`/reservations/${request.id}/confirm`);
  const agents = await linked(
    await supplier.post(
      '/reservations',
      agentBooking(tour, await addAgent(supplier), 2, {}, { contact }),
    ),
  );
  const onRun = await reserve(tour, { date: '2027-05-21', hotel: 'Cave Hotel' });
  await addRun(supplier, {
    date: '2027-05-21',
    departsAt: onRun.startsAt,
    reservationIds: [onRun.id],
  });
  const closing = await tourWith(
    { cancellationPolicy: [{ hoursBefore: 0, refund: 10_000 }] },
    { quota: { cutoffMinutes: 120 } },
  );
  const barred = [
    [await reserve(tour, { date: '2027-04-09' }), 'only while it is free to cancel'],
    [await reserve(closing, { date: '2027-04-07' }), 'already being prepared'],
    [await linked(request), 'confirms this booking’s date itself'],
    [
      await reserve(tour, { priceOverride: { total: 50_000, reason: 'Agreed' } }),
      'price was agreed',
    ],
    [agents, 'ask whoever sold it'],
    [onRun, 'already being prepared'],
  ];
  kervan.clock.set('2027-04-07T04:30:00+03:00');
  for (const [made, why] of barred) {
    const { version, date } = await read(made);
    expect((await made.open('?month=2027-06')).html).toContain(why);
    const refused = await made.post({
      action: 'move',
      to: keyOf('2027-06-01'),
      version,
      charged: 40_000,
    });
    expect([refused.status, (await read(made)).date]).toEqual([409, date]);
  }

  await agents.post({ action: 'cancel', charged: 0 });
  expect((await read(agents)).status).toBe('CONFIRMED');
  expect((await agents.open()).html).not.toContain('/pay/');
  expect(
    (await onRun.post({ action: 'pickUp', hotel: 'Inn', version: (await read(onRun)).version }))
      .status,
  ).toBe(409);
  const resold = await bookOn(kervan, 'PARTNER', tour, { contact });
  const departure = { packageId: tour.packageId, date: '2027-06-01', time: '06:00' };
  await supplier.post(`/reservations/${resold}/changes`, { departure });
  expect(await linkOf(kervan, resold, 'reservation_changed')).toBeUndefined();
});

test('a move keeps a promo code on the days that it covers, and warns of a day that it does not', async () => {
  const warning = GUEST_TEXTS.EN.site.promoNotThatDay;
  const { code } = await addCode(supplier, { travelTo: '2027-05-20' });
  const made = await reserve(await tourWith(), { promoCode: code });
  const covered = await made.open(`?to=${keyOf('2027-05-20')}`);
  expect(covered.html).not.toContain(warning);
  await covered.submit('move');
  expect(await read(made)).toMatchObject({ date: '2027-05-20', charged: 36_000 });

  const outside = await made.open(`?to=${keyOf('2027-05-21')}`);
  expect(outside.html).toContain(warning);
  await outside.submit('move');
  expect(await read(made)).toMatchObject({ date: '2027-05-21', charged: 40_000 });
  expect(await differencesIn(kervan)).toEqual([]);
});

test.each([
  ['a whole day', null, 0, 3000],
  ['a minute', '19:30', 0, 3000],
  ['a minute after midnight', '01:30', 1, 4000],
])(
  'with opening hours, a guest moves or chooses for %s, and keeps it',
  async (_, time, nextDay, charged) => {
    const tour = await addTransfer(supplier, {
      quota: { openingHours: { opens: '18:00', closes: '02:00' } },
    });
    await editSection(supplier, tour, 'booking-rules', { cancellationPolicy: POLICY });
    const tripOn = (day) => ({ date: `2027-05-${day + nextDay}`, time });
    const made = await reserve(tour, tripOn(14));
    const { html } = await made.open('?month=2027-05');
    expect(['13', '14', '31'].map((day) => html.includes(`to=202705${day}`))).toEqual([
      true,
      false,
      true,
    ]);
    const shown = await made.open('?to=20270520');
    await shown.submit('move');
    expect((await shown.submit('move')).status).toBe(200);
    expect(await read(made)).toMatchObject({ ...tripOn(20), charged });

    await supplier.post('/departure-cancellations', {
      departures: [{ productId: tour.id, date: '2027-05-20', time: null }],
      cause: 'WEATHER',
      choice: { reservationIds: [made.id], days: ['2027-05-21'], deadline: `${STORM}T18:00:00Z` },
    });
    await kervan.settled();
    const choice = await made.open();
    expect(offeredOn(choice)).toEqual(['20270521']);
    await choice.submit('choose', { to: '20270521' });
    expect(await read(made)).toMatchObject({ ...tripOn(21), charged, chooseBy: null });
  },
);

test('no card is charged for a cancelled departure, until the guest has chosen another', async () => {
  const tour = await tourWith();
  const made = await reserve(tour, { date: STORM });
  const link = /href="([^"]+\/pay\/[^"]+)"/.exec((await made.open()).html)[1];
  const payment = await visitorOf(kervan).open(link);
  await letGuestsChoose(kervan, supplier, tour, [made.id]);
  const option = /name="option"[^>]*value="(\w+)"/.exec(payment.html)[1];
  expect((await payment.submit('pay', { option })).heading).toBe('Your departure is cancelled');
  expect((await supplier.get(`/reservations/${made.id}/card-transactions`)).items).toEqual([]);
  expect((await supplier.refused.post(`/reservations/${made.id}/payment-link`, {})).code).toBe(
    'guest_is_choosing',
  );
  await (await made.open()).submit('choose', { to: keyOf(NEXT_DAY) });
  expect((await visitorOf(kervan).open(link)).heading).toBe(payment.heading);
});

test('an agent’s guest sees no price or commission, and no answer of theirs can change the price', async () => {
  const tour = await tourWith({ questions: ['BIRTH_DATE'] });
  const input = agentBooking(tour, await addAgent(supplier), 2, {}, { contact, answerLater: true });
  const made = await linked(await supplier.post('/reservations', input));
  const page = await made.open();
  const refused = await page.submit('details', {
    [`${made.guests[1].id}.birthDate`]: '2019-01-01',
  });
  expect(refused.alert).toContain('contact the operator');
  for (const { html } of [page, refused]) expect(html.match(/€[\d.,]+/g)).toEqual(['€0.00']);
});

test('a guest gives names and answers, is shown a new price first, and never sees a passport number', async () => {
  const made = await reserve(await tourWith({ questions: ['BIRTH_DATE', 'PASSPORT'] }));
  const [first, second] = made.guests.map(({ id }) => id);
  const page = await made.open();
  expect(page.html).toContain('Still needed');
  const answers = {
    [`${first}.name`]: 'Li <Wei>',
    [`${first}.birthDate`]: '1990-01-01',
    [`${first}.passport`]: 'E12345678',
    [`${second}.name`]: 'Mei',
    [`${second}.birthDate`]: '2019-01-01',
  };
  expect(
    (await page.submit('details', { ...answers, [`${first}.birthDate`]: 'soon' })).status,
  ).toBe(422);
  const priced = await page.submit('details', answers);
  expect(priced.alert).toContain('your total becomes €360.00');
  expect((await read(made)).guests[0].name).toBeNull();
  const saved = await priced.submit('details', answers);
  expect(await read(made)).toMatchObject({
    charged: 36_000,
    guests: [{ name: 'Li <Wei>', passport: 'E12345678' }, { type: 'CHILD' }],
  });
  expect(saved.html).toContain('Li &lt;Wei&gt;');
  expect(saved.html).not.toMatch(/E12345678|1990/);
  expect(await bell()).toContain(
    `The guest of ${made.reference} has changed the party’s names or details`,
  );
  expect((await priced.submit('details', answers)).status).toBe(200);

  expect((await page.submit('details', { [`${second}.name`]: 'Lan' })).alert).toContain(
    'has changed since',
  );
  await saved.submit('details', { [`${first}.name`]: 'Bo', [`${first}.birthDate`]: '2018-01-01' });
  expect((await read(made)).guests[0]).toMatchObject({
    name: 'Bo',
    birthDate: '1990-01-01',
    passport: null,
  });
});

test('a guest chooses among the product’s pick-up places, and nothing else of the booking changes', async () => {
  const tour = await tourWith();
  const [cave, inn, elsewhere] = [
    await addPlace(supplier),
    await addPlace(supplier),
    await addPlace(supplier),
  ];
  await editSection(supplier, tour, 'points', {
    transferType: 'PICK_UP',
    pickUpPlaces: [
      { placeId: cave.id, minutesBefore: 30 },
      { placeId: inn.id, minutesBefore: 90 },
    ],
  });
  const made = await reserve(tour, { note: 'Regulars' });
  const page = await made.open();
  expect(page.html).not.toContain('Regulars');
  for (const pickUpPlaceId of ['', elsewhere.id, 'x'])
    expect((await page.submit('pickUp', { pickUpPlaceId, hotel: 'Anywhere' })).status).toBe(422);
  kervan.clock.set('2027-05-14T05:00:00+03:00');
  expect((await page.submit('pickUp', { pickUpPlaceId: inn.id })).html).toContain('has passed');

  expect((await page.submit('pickUp', { pickUpPlaceId: cave.id })).html).toContain('05:30');
  expect(await read(made)).toMatchObject({
    pickUp: { place: { id: cave.id } },
    note: 'Regulars',
    contact: made.contact,
  });
  expect(await latestEntry(made)).toMatchObject({ actorName: GUEST_ACTOR });
  expect(await bell()).toContain(
    `The guest of ${made.reference} has changed their pick-up details`,
  );
});

test('a guest’s own changes stop while the reservation can still send news', async () => {
  const made = await reserve(await tourWith());
  let page = await made.open();
  let names = 0;
  while (page.status === 200)
    page = await page.submit('details', { [`${made.guests[0].id}.name`]: `Name ${++names}` });
  expect(page.alert).toContain('contact the operator');
  await supplier.post(`/reservations/${made.id}/cancel`);
  expect(await mailsOf(kervan, made.id, 'reservation_cancelled')).toHaveLength(1);
});

test('a booked guest’s page gives the operator’s website, as the voucher does', async () => {
  const website = 'https://balloons.example.test/contact';
  await kervan.sql('update organizations set website = $1 where id = $2', [
    website,
    supplier.organizationId,
  ]);
  const guest = await reserve(await tourWith());
  expect((await guest.open()).html).toContain(`<a href="${website}"`);
});

test('the page and the voucher give the address for guests, and never one of the staff’s', async () => {
  const tour = await tourWith();
  const guest = await reserve(tour, { date: STORM });
  const shown = async () => {
    const pdf = new Uint8Array(await supplier.get(`/reservations/${guest.id}/voucher`));
    return [(await guest.open()).html, (await extractText(pdf)).text[0]];
  };
  for (const text of await shown()) expect(text).not.toContain(supplier.email);

  await kervan.sql(`update organizations set reply_email = 'guests+1@example.test' where id = $1`, [
    supplier.organizationId,
  ]);
  const [page, voucher] = await shown();
  expect(page).toContain('<a href="mailto:guests%2B1@example.test">guests+1@example.test</a>');
  expect(voucher).toContain('guests+1@example.test');
  await letGuestsChoose(kervan, supplier, tour, [guest.id]);
  expect((await guest.open()).html).toMatch(/departure is cancelled.*mailto:guests/s);
});

test('a guest cancels only for the refund that the page showed', async () => {
  const guest = await reserve(await tourWith());
  const early = await guest.open();
  await supplier.post(`/reservations/${guest.id}/payments`, { method: 'CASH', amount: 5000 });
  const refused = await early.submit('cancel');
  expect(refused.alert).toContain('The amount has changed');
  await refused.submit('cancel');
  expect(await read(guest)).toMatchObject({ status: 'CANCELLED', balance: -5000 });
});
