import { beforeEach, expect, test } from 'vitest';
import { addAgent, agentBooking } from '../../../../../tests/support/agents';
import { differencesIn } from '../../../../../tests/support/check';
import {
  DAY_AFTER,
  keyOf,
  letGuestsChoose,
  linkOf,
  mailsOf,
  NEXT_DAY,
  offeredOn,
  STORM,
} from '../../../../../tests/support/choices';
import { START } from '../../../../../tests/support/clock';
import { acceptTerms } from '../../../../../tests/support/dealings';
import { addListedTour, bookOn, ledgerOf, scanVoucherOf } from '../../../../../tests/support/desk';
import { addAdmin, addSupplier } from '../../../../../tests/support/people';
import { addCode } from '../../../../../tests/support/promo-codes';
import {
  addEveningToPlan,
  boardOf,
  proposeAndApply,
  publishPlan,
} from '../../../../../tests/support/runs';
import { addNeed, addResources } from '../../../../../tests/support/resources';
import { siteOf, visitorOf } from '../../../../../tests/support/storefront';
import { addTour, booking } from '../../../../../tests/support/tours';
import { useKervan } from '../../../../../tests/support/use-kervan';
import { GUEST_TEXTS } from '../../../../shared/guest-texts/catalogues';
import { LOCALES } from '../../../../shared/language';
import { smsSize } from '../../../../shared/messaging/templates/sms-parts';
import { sendReminders } from '../../booking/reservations/reminders';
import { runCancellations } from './run';

const kervan = await useKervan();
const admin = await addAdmin(kervan);
const supplier = await addSupplier(kervan, admin);
beforeEach(() => kervan.clock.set(START));

async function reserve(tour, fields?) {
  const contact = { name: 'Li', email: 'li@example.test' };
  const made = await supplier.post(
    '/reservations',
    booking(tour, { date: STORM, confirm: true, contact, ...fields }),
  );
  await supplier.post(`/reservations/${made.id}/payments`, { method: 'CASH', amount: 40_000 });
  return made;
}

const open = async ({ id }) => visitorOf(kervan).open(await linkOf(kervan, id));
const read = ({ id }) => supplier.get(`/reservations/${id}`);

test('a party that is choosing is on no list, gets no voucher or reminder, and keeps its departure closed', async () => {
  const tour = await addTour(supplier);
  const made = await reserve(tour, { date: NEXT_DAY });
  const code = await scanVoucherOf(supplier, made);
  const deadline = `${DAY_AFTER}T01:00:00+03:00`;
  expect(JSON.stringify(await boardOf(supplier, NEXT_DAY))).toContain(made.reference);
  await letGuestsChoose(kervan, supplier, tour, [made.id], {
    date: NEXT_DAY,
    days: [DAY_AFTER],
    deadline,
  });
  expect(await differencesIn(kervan)).toEqual([]);

  const reopening = { change: 'REOPEN', from: NEXT_DAY, to: NEXT_DAY };
  expect(
    (await supplier.refused.post(`/products/${tour.id}/departure-changes`, reopening)).code,
  ).toBe('guests_are_choosing');
  expect(JSON.stringify(await boardOf(supplier, NEXT_DAY))).not.toContain(made.reference);
  expect((await supplier.get('/manifest', { date: NEXT_DAY })).items).toEqual([]);
  expect((await supplier.refused.get(`/reservations/${made.id}/voucher`)).code).toBe(
    'guest_is_choosing',
  );

  kervan.clock.set(`${NEXT_DAY}T05:30:00+03:00`);
  await kervan.runJob(sendReminders);
  expect(await mailsOf(kervan, made.id, 'reservation_reminder')).toEqual([]);
  expect((await supplier.post('/check-ins', { code })).outcome).toBe('CANCELLED');
  const noShow = await supplier.refused.post(`/reservations/${made.id}/attendance`, {
    attendance: 'NO_SHOW',
  });
  expect(noShow.code).toBe('guest_is_choosing');

  kervan.clock.set(`${NEXT_DAY}T20:00:00+03:00`);
  await (await open(made)).submit('choose', { to: keyOf(DAY_AFTER) });
  expect((await supplier.get('/manifest', { date: DAY_AFTER })).items).toMatchObject([
    { guests: 2 },
  ]);
});

test('parties that are choosing leave a published plan and their baskets, and get others with their new day', async () => {
  const own = await addSupplier(kervan, admin);
  const { tour } = await addEveningToPlan(own);
  await addNeed(own, tour, await addResources(own, 'BASKET', [20, 20, 20, 20]));
  await proposeAndApply(own, STORM);
  await publishPlan(own, STORM);
  const { items } = await own.get('/reservations', { pageSize: 50 });
  const { id } = await own.post('/departure-cancellations', {
    departures: [{ productId: items[0].product.id, date: STORM, time: items[0].time }],
    cause: 'WEATHER',
    choice: {
      reservationIds: items.map((each) => each.id),
      days: [NEXT_DAY],
      deadline: `${STORM}T18:00:00Z`,
    },
  });
  await kervan.settled();
  const { runs } = await boardOf(own, STORM);
  expect(runs.flatMap(({ stops }) => stops.flatMap(({ parties }) => parties))).toEqual([]);

  expect(await differencesIn(kervan)).toEqual([]);

  const [first] = (await own.get(`/departure-cancellations/${id}`)).items;
  const page = await visitorOf(kervan).open(first.link);
  await page.submit('choose', { to: offeredOn(page)[0] });
  expect((await own.get('/manifest', { date: NEXT_DAY })).items).toMatchObject([
    { guests: first.guestCount },
  ]);
  expect(await differencesIn(kervan)).toEqual([]);
});

test('staff can move or cancel a party meanwhile, which refunds everything and ends its choice', async () => {
  const tour = await addTour(supplier);
  const [moved, cancelled] = [await reserve(tour), await reserve(tour)];
  const run = await letGuestsChoose(kervan, supplier, tour, [moved.id, cancelled.id]);
  const page = await open(moved);
  kervan.clock.set(`${STORM}T07:00:00+03:00`);
  await supplier.post(`/reservations/${moved.id}/changes`, {
    departure: { packageId: tour.packageId, date: DAY_AFTER, time: '06:00' },
  });
  await supplier.post(`/reservations/${cancelled.id}/cancel`, { refund: 'NONE' });
  expect(await read(cancelled)).toMatchObject({
    charged: 0,
    balance: -40_000,
    cancellation: 'DEPARTURE_CANCELLED',
  });
  expect(await run.items()).toMatchObject(Array(2).fill({ outcome: 'SKIPPED', link: null }));
  expect((await page.submit('choose', { to: keyOf(NEXT_DAY) })).status).toBe(409);

  kervan.clock.set(`${STORM}T19:00:00+03:00`);
  await kervan.runJob(runCancellations);
  expect(await read(moved)).toMatchObject({ status: 'CONFIRMED', date: DAY_AFTER });
});

test('an offered departure that is cancelled too is offered no more, and those who chose it choose again', async () => {
  const tour = await addTour(supplier);
  const [quick, slow] = [await reserve(tour), await reserve(tour)];
  await letGuestsChoose(kervan, supplier, tour, [quick.id, slow.id]);
  const stale = await open(slow);
  await (await open(quick)).submit('choose', { to: keyOf(NEXT_DAY) });
  await letGuestsChoose(kervan, supplier, tour, [quick.id], { date: NEXT_DAY, days: [DAY_AFTER] });

  for (const day of [NEXT_DAY, '2027-04-20']) {
    const refused = await stale.submit('choose', { to: keyOf(day) });
    expect([refused.status, offeredOn(refused)]).toEqual([409, [keyOf(DAY_AFTER)]]);
  }
  expect(offeredOn(await open(quick))).toEqual([keyOf(DAY_AFTER)]);
  expect(await differencesIn(kervan)).toEqual([]);
});

test('only a guest’s own confirmed booking can be left to them, and staff get the link of one with no address', async () => {
  const tour = await addTour(supplier);
  const silent = await reserve(tour, { contact: { name: 'Öz' } });
  const others = [
    (
      await supplier.post(
        '/reservations',
        agentBooking(tour, await addAgent(supplier), 2, {}, { date: STORM }),
      )
    ).id,
    await bookOn(kervan, 'PARTNER', tour, { date: STORM }),
    (await supplier.post('/reservations', booking(tour, { date: STORM }))).id,
  ];
  const refusal = (choice) =>
    supplier.refused.post('/departure-cancellations', {
      departures: [{ productId: tour.id, date: STORM, time: '06:00' }],
      cause: 'WEATHER',
      choice: {
        reservationIds: [silent.id],
        days: [NEXT_DAY],
        deadline: `${STORM}T18:00:00Z`,
        ...choice,
      },
    });
  for (const id of others)
    expect((await refusal({ reservationIds: [id] })).code).toBe('cannot_choose');
  for (const deadline of ['2027-04-01T00:00:00Z', '2027-05-01T00:00:00Z'])
    expect((await refusal({ deadline })).errors[0].code).toBe('choice_deadline');
  expect((await refusal({ days: ['2027-04-05'] })).errors[0].code).toBe('choice_day_is_earlier');

  const items = await (await letGuestsChoose(kervan, supplier, tour, [silent.id])).items();
  expect(items.map(({ outcome }) => outcome).sort()).toEqual([
    'ASKED',
    ...Array(3).fill('CANCELLED'),
  ]);
  const { link } = items.find(({ id }) => id === silent.id);
  expect((await visitorOf(kervan).open(link)).heading).toBe('Your departure is cancelled');

  // An address that staff add is sent the choice, and not a voucher.
  const { version } = await read(silent);
  await supplier.put(`/reservations/${silent.id}`, {
    version,
    contact: { name: 'Öz', email: 'oz@example.test' },
  });
  expect(await linkOf(kervan, silent.id)).toBe(link);
  expect(await mailsOf(kervan, silent.id, 'reservation_confirmed')).toEqual([]);
});

test('a sale stays in its month while the guest chooses, and a refund after the month has closed falls in the next', async () => {
  const own = await addSupplier(kervan, admin);
  await acceptTerms(own);
  const tour = await addListedTour(own, admin);
  const id = await bookOn(kervan, 'MARKETPLACE', tour, { date: '2027-04-30' });
  kervan.clock.set('2027-04-29T20:00:00+03:00');
  await letGuestsChoose(kervan, own, tour, [id], {
    date: '2027-04-30',
    days: ['2027-05-05'],
    deadline: '2027-05-03T12:00:00Z',
  });
  kervan.clock.set('2027-05-02T12:00:00Z');
  const [april] = (await own.get('/statements')).items;
  await admin.post(`/statements/${april.id}/close`);
  kervan.clock.set('2027-05-03T12:00:00Z');
  await kervan.runJob(runCancellations);
  expect(await ledgerOf(own, id, '2027-04')).toMatchObject({ SUPPLIER_EARNINGS: -33_200 });
  expect(await ledgerOf(own, id, '2027-05')).toMatchObject({ SUPPLIER_EARNINGS: 33_200 });
});

test('after the cancelled start, a party that is choosing cannot be erased, and a new address gets its link and the reason', async () => {
  const tour = await addTour(supplier);
  const made = await reserve(tour, { contact: { name: 'Öz' } });
  await letGuestsChoose(kervan, supplier, tour, [made.id]);
  kervan.clock.set(`${STORM}T07:00:00+03:00`);
  const email = 'late@example.test';
  await supplier.put(`/reservations/${made.id}`, {
    version: (await read(made)).version,
    contact: { name: 'Öz', email },
  });
  await supplier.post(`/reservations/${made.id}/changes`, {
    guests: made.guests.map(({ id, type }) => ({ id, type })).slice(1),
    reason: 'One is ill',
  });
  expect(await mailsOf(kervan, made.id, 'reservation_choice')).toEqual(
    Array(2).fill({ body: expect.stringContaining('Reason: Bad weather') }),
  );

  await supplier.post(`/reservations/${made.id}/refunds`, { method: 'CASH', amount: 20_000 });
  expect((await supplier.refused.post('/personal-data/erase', { email })).code).toBe(
    'has_coming_reservations',
  );
});

const phone = { dialCode: '+49', number: '1701234567' };

/** Cancels a departure, so that for each language one party is moved, one is asked and one is cancelled. */
async function newsOfStorm(own, locales, message?) {
  const tour = await addTour(own, { quota: { capacity: 40 } });
  const contact = {
    name: 'Li',
    email: 'li@example.test',
    phone,
  };
  const addParties = async () => {
    const ids = [];
    for (const locale of locales)
      ids.push(await bookOn(kervan, 'WEBSITE', tour, { date: STORM, contact, locale }));
    return ids;
  };
  const [moved, asked, cancelled] = [await addParties(), await addParties(), await addParties()];
  await own.post('/departure-cancellations', {
    departures: [{ productId: tour.id, date: STORM, time: '06:00' }],
    cause: 'WEATHER',
    message,
    moves: moved.map((reservationId) => ({ reservationId, date: NEXT_DAY, time: '06:00' })),
    choice: { reservationIds: asked, days: [NEXT_DAY], deadline: `${STORM}T18:00:00Z` },
  });
  await kervan.settled();
  const news = await kervan.sql(
    `select channel, locale, body from outbox where reservation_id = any ($1)
    and kind in ('reservation_changed', 'reservation_choice', 'reservation_cancelled')`,
    [[...moved, ...asked, ...cancelled]],
  );
  expect(news).toHaveLength(6 * locales.length);
  return news;
}

test('each e-mail and SMS gives the reason in the guest’s language, and an SMS only the start of a long one', async () => {
  const message = 'The wind is too strong to fly. '.repeat(15).trim();
  for (const { channel, locale, body } of await newsOfStorm(supplier, LOCALES, message)) {
    expect(body).toContain(`${GUEST_TEXTS[locale].causes.WEATHER}. The wind`);
    expect(body.includes(message)).toBe(channel === 'EMAIL');
    if (channel === 'SMS') expect(smsSize(body, { turkish: false }).parts).toBeLessThanOrEqual(6);
  }
});

test('the SMS about a cancelled departure needs no allowance, even for a booking that is unpaid', async () => {
  const own = await addSupplier(kervan, admin);
  const tour = await addTour(own);
  const contact = { name: 'Li', email: 'li@example.test', phone };
  const id = await bookOn(kervan, 'WEBSITE', tour, { date: STORM, contact });
  const site = await own.post('/websites', siteOf());
  await kervan.sql('update reservations set website_id = $2 where id = $1', [id, site.id]);
  const allowances = () => own.get(`/organizations/${own.organizationId}/allowances`);
  const before = await allowances();
  await letGuestsChoose(kervan, own, tour, [id]);
  const { items } = await own.get(`/reservations/${id}/messages`);
  expect(items).toContainEqual(
    expect.objectContaining({ kind: 'reservation_choice', channel: 'SMS' }),
  );
  expect(await allowances()).toEqual(before);
});

test('a supplier’s own wording that leaves the reason out gets it added, only when a departure is cancelled', async () => {
  const own = await addSupplier(kervan, admin);
  for (const type of ['changed', 'choice', 'cancelled']) {
    await own.put(`/templates/SMS/reservation_${type}/EN`, {
      version: null,
      body: 'Ours: {{ link }}',
    });
    await own.put(`/templates/EMAIL/reservation_${type}/EN`, {
      version: null,
      subject: 'News',
      body: type === 'choice' ? 'Ours: {{ reason }} {{ link }}' : 'Ours: {{ link }}',
    });
  }
  for (const { body } of await newsOfStorm(own, ['EN'])) {
    expect(body).toMatch(/^Ours: /);
    expect(body.match(/Bad weather/g)).toHaveLength(1);
  }

  const contact = { name: 'Li', email: 'li@example.test' };
  const id = await bookOn(kervan, 'WEBSITE', await addTour(own), { contact });
  await own.post(`/reservations/${id}/cancel`, { reason: 'Rude on the phone' });
  expect(await mailsOf(kervan, id, 'reservation_cancelled')).toEqual([
    { body: expect.not.stringContaining('Rude') },
  ]);
});

test('a promo code stays with a guest who chooses a day that it does not cover, and the deadline returns just the cash that was paid', async () => {
  const tour = await addTour(supplier);
  const { code } = await addCode(supplier, { travelTo: STORM });
  const made = [];
  for (const name of ['Moves', 'Silent']) {
    const contact = { name, email: 'li@example.test' };
    const input = booking(tour, { date: STORM, confirm: true, contact, promoCode: code });
    const { id } = await supplier.post('/reservations', input);
    await supplier.post(`/reservations/${id}/payments`, { method: 'CASH', amount: 36_000 });
    made.push({ id });
  }
  await letGuestsChoose(
    kervan,
    supplier,
    tour,
    made.map(({ id }) => id),
  );
  await (await open(made[0])).submit('choose', { to: keyOf(NEXT_DAY) });
  expect((await open(made[1])).html).toContain('get €360.00 back');
  kervan.clock.set(`${STORM}T19:00:00+03:00`);
  await kervan.runJob(runCancellations);
  expect(await Promise.all(made.map(read))).toMatchObject([
    { date: NEXT_DAY, charged: 36_000, balance: 0 },
    { status: 'CANCELLED', charged: 0, balance: -36_000, paymentState: 'REFUND_DUE' },
  ]);
  expect(await differencesIn(kervan)).toEqual([]);
});

test('the check finds a party that waits for a choice which nothing will end', async () => {
  const { id, reference } = await reserve(await addTour(supplier));
  await kervan.sql('update reservations set choose_by = starts_at where id = $1', [id]);
  expect(await differencesIn(kervan)).toEqual([expect.stringContaining(reference)]);
});
