import { afterAll, beforeEach, expect, test } from 'vitest';
import { START } from '../../../../tests/support/clock';
import { acceptTerms } from '../../../../tests/support/dealings';
import { addListedTour, editSection } from '../../../../tests/support/desk';
import { startMailServer } from '../../../../tests/support/mail-server';
import { addAdmin, addSupplier } from '../../../../tests/support/people';
import {
  addLiveSite,
  BEHIND_PROXY,
  confirmByMail,
  editSite,
  GUEST,
  linksMailedTo,
  openMarketplace,
  visitorOf,
} from '../../../../tests/support/storefront';
import { addPackage, addTour, priceInput, seatsLeft } from '../../../../tests/support/tours';
import { useKervan } from '../../../../tests/support/use-kervan';
import { DAY, MINUTE } from '../../../shared/dates';
import { forgetVisitors } from '../../domains/booking/reservations/visitor-marks';

const mailbox = await startMailServer();
afterAll(mailbox.close);
const kervan = await useKervan({ settings: { ...BEHIND_PROXY.settings, ...mailbox.settings } });
const admin = await addAdmin(kervan);
const supplier = await addSupplier(kervan, admin);
await acceptTerms(supplier);
const [market, site] = [await openMarketplace(admin), await addLiveSite(supplier)];
beforeEach(() => kervan.clock.set(START));

async function reservationOf({ id }) {
  return supplier.get(
    `/reservations/${(await supplier.get('/reservations', { productId: id })).items[0].id}`,
  );
}

test('a guest books on the marketplace with the terms on record, and by the e-mail’s link gets the voucher and cancels by the policy', async () => {
  const tour = await addListedTour(supplier, admin);
  const visitor = visitorOf(kervan);
  const checkout = await visitor.hold(market, tour, { CHILD: 1 });
  expect(await seatsLeft(supplier, tour)).toBe(17);
  expect(checkout.html).toContain('data-seconds-left="900"');
  await checkout.submit('book', {
    ...GUEST,
    'contact.phone.number': '0049 151 23456789',
  });
  const done = await confirmByMail(kervan, mailbox, GUEST['contact.email']);
  expect(done.heading).toBe('Your booking is confirmed');
  expect((await checkout.submit('book', { ...GUEST, 'contact.name': 'Twice' })).heading).toBe(
    done.heading,
  );
  expect((await checkout.submit('release')).heading).toBe(done.heading);
  const made = await reservationOf(tour);
  expect(made).toMatchObject({
    channel: 'MARKETPLACE',
    total: 56_000,
    paymentState: 'UNPAID',
    contact: { name: 'Jürgen Weiß', phone: '+4915123456789' },
    termsAccepted: { website: 'Kervan', version: expect.any(Number) },
  });

  const link = (await linksMailedTo(kervan, mailbox, GUEST['contact.email'], 'reservations')).at(
    -1,
  );
  expect(
    (await visitor.open(link.replace('/reservations/', '/voucher/'))).headers['content-type'],
  ).toBe('application/pdf');
  for (const forged of [
    `${link}x`,
    link.replace(market.id, site.id),
    link.replace(/\.[\w-]+$/, ''),
  ])
    expect((await visitor.open(forged)).status).toBe(404);

  // Of the policy's charge, only the deposit is kept.
  await supplier.post(`/reservations/${made.id}/payments`, { method: 'TRANSFER', amount: 10_000 });
  const early = await visitor.open(link);
  kervan.clock.set('2027-05-13T20:00:00Z');
  const late = await early.submit('cancel');
  expect(late.alert).toMatch(/amount has changed/);
  expect((await late.submit('cancel')).heading).toBe('This booking is cancelled');
  expect(await reservationOf(tour)).toMatchObject({
    cancellation: 'BY_GUEST',
    charged: 10_000,
    balance: 0,
  });
  expect(await seatsLeft(supplier, tour)).toBe(20);
});

test('a checkout says what is missing and loses nothing, and asks again when an answer changes the price', async () => {
  const tour = await addTour(supplier);
  await editSection(supplier, tour, 'booking-rules', {
    confirmation: 'ON_REQUEST',
    questions: ['HOTEL', 'BIRTH_DATE'],
  });
  const checkout = await visitorOf(kervan).hold(site, tour);
  const refused = await checkout.submit('book', {
    'contact.name': '"Ada"',
    'contact.email': 'no',
    'guests.0.birthDate': '1990-02-30',
  });
  expect([...refused.html.matchAll(/id="([\w.]+)-fault"/g)].map((match) => match[1])).toEqual([
    'contact.email',
    'hotel',
    'guests.0.birthDate',
    'guests.1.birthDate',
    'terms',
  ]);
  expect(refused.html).toContain('value="&quot;Ada&quot;"');

  const answers = {
    ...GUEST,
    hotel: 'Cave',
    'guests.0.birthDate': '1990-01-01',
    'guests.1.birthDate': '2019-01-01',
  };
  expect(
    (await checkout.submit('book', { ...answers, 'guests.1.birthDate': '2026-01-01' })).alert,
  ).toBe('Guest 2 cannot take part at this age.');
  const again = await checkout.submit('book', answers);
  expect([again.alert, (await reservationOf(tour)).status]).toEqual([
    expect.stringMatching(/amount has changed/),
    'CREATED',
  ]);
  expect((await again.submit('book', { ...answers, termsVersion: 0 })).alert).toMatch(
    /terms have just changed/,
  );
  await again.submit('book', answers);
  await confirmByMail(kervan, mailbox, GUEST['contact.email']);
  expect(await reservationOf(tour)).toMatchObject({
    status: 'PENDING_CONFIRMATION',
    channel: 'WEBSITE',
    charged: 36_000,
    hotel: 'Cave',
  });
});

test('the calendar has the channel’s price on the days that sell, and extras are booked with the party', async () => {
  const tour = await addTour(supplier, { quota: { weekdays: [5], closedDates: ['2027-05-21'] } });
  await supplier.post(
    `/products/${tour.id}/price-contracts`,
    priceInput(tour.packageId, { ADULT: 18_050 }, { name: 'Secret deal', channel: 'WEBSITE' }),
  );
  const photos = await addPackage(supplier, tour, {
    name: 'Photos',
    code: 'PHOTO',
    type: 'ADD_ON',
  });
  await supplier.post(
    `/products/${tour.id}/price-contracts`,
    priceInput(photos.id, { ADULT: 1000 }, { name: 'Photos' }),
  );
  const visitor = visitorOf(kervan);
  const { html } = await visitor.open(`${site.url}/en/products/${tour.id}?month=2027-05`);
  expect([...html.matchAll(/>(\d+) <small>€181</g)].map((match) => match[1])).toEqual([
    '7',
    '14',
    '28',
  ]);

  const unpriced = await visitor.hold(site, tour, { CHILD: 1 });
  expect([unpriced.status, unpriced.html.includes('Secret deal')]).toEqual([409, false]);
  await visitor.hold(site, tour, { [photos.id]: 1 });
  expect((await reservationOf(tour)).total).toBe(38_100);
});

test('nothing is held for a product that is paid in advance, another product’s package or nonsense', async () => {
  const [tour, prepaid] = [
    await addTour(supplier),
    await addTour(supplier, { product: { orderType: 'PURCHASE' } }),
  ];
  const { hold } = visitorOf(kervan);
  const replies = [
    await hold(site, prepaid),
    await hold(site, { ...tour, packageId: prepaid.packageId }),
    await hold(site, tour, { ADULT: '-1' }),
    await hold(site, tour, { time: '25:00' }),
    await hold(site, tour, {}, 'tomorrow'),
    await hold(site, tour, { ADULT: 16 }),
  ];
  expect(replies.map(({ status, alert }) => [status, Boolean(alert)])).toEqual(
    [409, 409, 409, 422, 422, 409].map((status) => [status, true]),
  );
  expect([await seatsLeft(supplier, tour), await seatsLeft(supplier, prepaid)]).toEqual([20, 20]);
});

test('one visitor cannot hold a departure empty: not at once, and not by holding again and again', async () => {
  const tour = await addTour(supplier);
  const greedy = visitorOf(kervan);
  await greedy.open(`${site.url}/en/products/${tour.id}`);
  await Promise.all(Array.from({ length: 6 }, () => greedy.hold(site, tour, { ADULT: 4 })));
  expect(await seatsLeft(supplier, tour)).toBe(16);
  expect((await visitorOf(kervan).hold(site, tour, { ADULT: 12 })).status).toBe(200);

  const statuses = [];
  for (let turn = 0; turn < 5; turn++) {
    kervan.clock.advance(16 * MINUTE);
    statuses.push((await greedy.hold(site, tour)).status);
  }
  expect(statuses).toEqual([200, 200, 200, 200, 429]);
  kervan.clock.advance(2 * DAY);
  await kervan.runJob(forgetVisitors);
  const back = await (await greedy.hold(site, tour)).submit('release');
  expect([back.heading, await seatsLeft(supplier, tour)]).toEqual([tour.name, 20]);
});

test('a guest’s link outlives the site’s address and its going offline', async () => {
  const own = await addSupplier(kervan, admin);
  const [tour, shop] = [await addTour(own), await addLiveSite(own)];
  const visitor = visitorOf(kervan);
  await (
    await visitor.hold(shop, tour)
  ).submit('book', { ...GUEST, 'contact.email': 'link@example.test' });
  await confirmByMail(kervan, mailbox, 'link@example.test');
  const [link] = await linksMailedTo(kervan, mailbox, 'link@example.test', 'reservations');
  await editSite(own, shop, { slug: 'renamed' });
  await own.post(`/websites/${shop.id}/unpublish`);
  expect((await visitor.open(link)).heading).toBe('Your booking is confirmed');
  expect((await own.refused.delete(`/websites/${shop.id}`)).code).toBe('website_in_use');
});

test('a visitor who chooses again gives up the earlier hold, so that no day can be held empty', async () => {
  const tour = await addTour(supplier, { quota: { capacity: 10 } });
  const visitor = visitorOf(kervan);
  for (const ADULT of [3, 4, 9, 10, 8, 7, 10])
    expect((await visitor.hold(site, tour, { ADULT })).status).toBe(200);
  await visitor.hold(site, tour, { ADULT: 10 }, '2027-05-15');
  expect([await seatsLeft(supplier, tour), await seatsLeft(supplier, tour, '2027-05-15')]).toEqual([
    10, 0,
  ]);
});

test('a hold cannot be booked once its listing is removed', async () => {
  const tour = await addListedTour(supplier, admin);
  const checkout = await visitorOf(kervan).hold(market, tour);
  const [listing] = (await admin.get('/listings', { q: tour.code })).items;
  await admin.post(`/listings/${listing.id}/remove`);
  expect((await checkout.submit('book', GUEST)).alert).toContain('cannot be booked any more');
});
