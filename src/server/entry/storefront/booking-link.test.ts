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
  GUEST,
  linksMailedTo,
  newNetwork,
  openMarketplace,
  visitorOf,
} from '../../../../tests/support/storefront';
import { addTour, seatsLeft } from '../../../../tests/support/tours';
import { useKervan } from '../../../../tests/support/use-kervan';
import { MINUTE } from '../../../shared/dates';
import { sweepLapsed } from '../../domains/booking/reservations/sweep-lapsed';

const mailbox = await startMailServer();
afterAll(mailbox.close);
const kervan = await useKervan({ settings: { ...BEHIND_PROXY.settings, ...mailbox.settings } });
const admin = await addAdmin(kervan);
const supplier = await addSupplier(kervan, admin);
await acceptTerms(supplier);
const [market, site] = [await openMarketplace(admin), await addLiveSite(supplier)];
const roomy = await addListedTour(supplier, admin, { quota: { capacity: 500 } });
beforeEach(() => kervan.clock.set(START));

const WAITING = 'One more step: check your e-mail';
const CONFIRMED = 'Your booking is confirmed';
const linksTo = (email) => linksMailedTo(kervan, mailbox, email);
const { open } = visitorOf(kervan);

async function checkOut(email, { tour = roomy, shop = site, network = newNetwork() } = {}) {
  const checkout = await visitorOf(kervan, network).hold(shop, tour);
  return { checkout, ...(await checkout.submit('book', { ...GUEST, 'contact.email': email })) };
}

async function reservationOf(email) {
  const [{ id }] = (await supplier.get('/reservations', { q: email })).items;
  return supplier.get(`/reservations/${id}`);
}

function mailsAbout({ id }) {
  return kervan
    .sql('select distinct kind from outbox where reservation_id = $1 order by kind', [id])
    .then((rows) => rows.map(({ kind }) => kind));
}

test('a pay-on-the-day booking stands only once the button behind the mailed link is pressed', async () => {
  const email = 'first@example.test';
  const waiting = await checkOut(email, { shop: market });
  expect(waiting.heading).toBe(WAITING);
  expect(waiting.html).toContain('data-seconds-left="1800"');
  await waiting.checkout.submit('book', { ...GUEST, 'contact.email': email });
  const links = await linksTo(email);
  expect(links).toHaveLength(1);
  expect(mailbox.received.at(-1).raw).not.toMatch(/rgen|\/reservations\//);

  // Neither the guest's own page nor a mail filter that fetches the link is proof.
  const stranger = visitorOf(kervan);
  expect(waiting.html).not.toContain('/book/');
  const form = { action: 'confirm', charged: (await reservationOf(email)).charged };
  expect((await stranger.post(waiting.path, form)).heading).toBe(WAITING);
  expect((await stranger.post(waiting.path.replace('/reservations/', '/book/'), form)).status).toBe(
    404,
  );
  expect((await open(waiting.path.replace('/reservations/', '/voucher/'))).status).toBe(404);
  const page = await open(links[0]);
  const held = await reservationOf(email);
  expect(held).toMatchObject({ status: 'CREATED', awaitsGuestLink: true, linkOpenedAt: null });
  expect(await mailsAbout(held)).toEqual(['reservation_verify']);

  expect((await page.submit('confirm', { charged: 1 })).alert).toMatch(/amount has changed/);
  const pressed = await Promise.all([page.submit('confirm'), page.submit('confirm')]);
  kervan.clock.advance(90 * MINUTE);
  expect(
    [...pressed, await open(links[0]), await open(waiting.path)].map((each) => each.heading),
  ).toEqual(Array(4).fill(CONFIRMED));
  expect(await reservationOf(email)).toMatchObject({
    status: 'CONFIRMED',
    awaitsGuestLink: false,
    linkOpenedAt: expect.any(String),
  });
  expect(await linksMailedTo(kervan, mailbox, email, 'reservations')).toHaveLength(1);
  expect(await mailsAbout(held)).toContain('supplier_reservation');
});

test('a booking whose link is not opened lapses, frees its seats and troubles nobody', async () => {
  const [email, tour] = ['late@example.test', await addTour(supplier)];
  await checkOut(email, { tour });
  kervan.clock.advance(29 * MINUTE);
  const page = await open((await linksTo(email))[0]);
  expect(await seatsLeft(supplier, tour)).toBe(18);
  kervan.clock.advance(MINUTE);
  expect(await seatsLeft(supplier, tour)).toBe(20);
  expect((await page.submit('confirm')).heading).toBe('The time ran out, and nothing was booked');
  await kervan.runJob(sweepLapsed);
  const lapsed = await reservationOf(email);
  expect(lapsed).toMatchObject({ cancellation: 'HOLD_LAPSED', awaitsGuestLink: false });
  expect(await mailsAbout(lapsed)).toEqual(['reservation_verify']);
});

test('the wait for the link ends with the departure', async () => {
  const tour = await addTour(supplier, { quota: { cutoffMinutes: 0 } });
  kervan.clock.set('2027-05-14T05:50:00+03:00');
  expect((await checkOut('dawn@example.test', { tour })).html).toContain('data-seconds-left="600"');
});

test('correcting the address kills the earlier link, and a hold sends three links and lasts an hour at most', async () => {
  const waiting = await checkOut('typo@example.test');
  const opened = await open((await linksTo('typo@example.test'))[0]);
  expect((await waiting.submit('resend', { email: 'no' })).status).toBe(422);

  kervan.clock.advance(25 * MINUTE);
  await waiting.checkout.submit('book', { ...GUEST, 'contact.email': 'tpyo@example.test' });
  kervan.clock.advance(25 * MINUTE);
  const corrected = await waiting.submit('resend', { email: 'Right@example.test' });
  expect(corrected.html).toMatch(/link to right@example\.test.*data-seconds-left="600"/);
  for (const dead of [
    await opened.submit('confirm'),
    await open((await linksTo('tpyo@example.test'))[0]),
  ]) {
    expect([dead.status, dead.heading]).toEqual([410, 'This link is no longer valid']);
    expect(dead.html).not.toMatch(/right@|\/reservations\//);
  }
  expect((await waiting.submit('resend', { email: 'more@example.test' })).alert).toMatch(
    /cannot send another/,
  );
  expect((await confirmByMail(kervan, mailbox, 'right@example.test')).heading).toBe(CONFIRMED);

  await waiting.submit('resend', { email: 'thief@example.test' });
  expect((await supplier.get('/reservations', { q: 'thief@' })).total).toBe(0);
});

test('a product on request becomes a request by the link, and a free booking needs the link too', async () => {
  const onRequest = await addTour(supplier);
  await editSection(supplier, onRequest, 'booking-rules', { confirmation: 'ON_REQUEST' });
  expect((await checkOut('asks@example.test', { tour: onRequest })).heading).toBe(WAITING);
  expect((await confirmByMail(kervan, mailbox, 'asks@example.test')).heading).toBe(
    'Your request is with the operator',
  );

  const free = await addTour(supplier, { prices: { ADULT: 0, CHILD: 0 } });
  const checkout = await visitorOf(kervan).hold(site, free);
  // This site has no terminal, and so would not have held a product that is paid in advance.
  await kervan.sql(`update products set order_type = 'PURCHASE' where id = $1`, [free.id]);
  expect(
    (await checkout.submit('book', { ...GUEST, 'contact.email': 'free@example.test' })).heading,
  ).toBe(WAITING);
  expect((await confirmByMail(kervan, mailbox, 'free@example.test')).heading).toBe(CONFIRMED);
});

test('the link of a free booking does not spare its guest a price that is paid in advance', async () => {
  const tour = await addTour(supplier, { prices: { ADULT: 0, CHILD: 5000 } });
  const checkout = await visitorOf(kervan).hold(site, tour);
  await kervan.sql(`update products set order_type = 'PURCHASE' where id = $1`, [tour.id]);
  const answers = { ...GUEST, 'contact.email': 'sly@example.test' };
  await checkout.submit('book', answers);
  const page = await open((await linksTo('sly@example.test'))[0]);
  const priced = await checkout.submit('book', { ...answers, 'guests.1.birthDate': '2019-01-01' });
  expect([priced.heading, priced.alert]).toEqual([
    'Complete your booking',
    expect.stringMatching(/amount has changed/),
  ]);
  expect((await page.submit('confirm', { charged: 5000 })).heading).toBe('Payment');
  expect(await reservationOf('sly@')).toMatchObject({ status: 'CREATED', charged: 5000 });
});

test('the link books nothing once the listing is removed', async () => {
  const tour = await addListedTour(supplier, admin);
  await checkOut('delisted@example.test', { tour, shop: market });
  const [listing] = (await admin.get('/listings', { q: tour.code })).items;
  await admin.post(`/listings/${listing.id}/remove`);
  expect((await confirmByMail(kervan, mailbox, 'delisted@example.test')).alert).toMatch(
    /cannot be booked any more/,
  );
});

test('a guest has five coming unpaid bookings, however the address is spelled and however many links are opened at once', async () => {
  const spellings = [
    'ada.l@gmail.com',
    'ADA.L@Gmail.com',
    'adal@gmail.com',
    'ada.l+1@gmail.com',
    'a.d.a.l+x+y@googlemail.com',
    'adal+2@gmail.com',
    'adal+3@gmail.com',
  ];
  const pages = [];
  for (const [index, email] of spellings.entries()) {
    await checkOut(email, { shop: index % 2 ? market : site });
    pages.push(await open((await linksTo(email.toLowerCase())).at(-1)));
  }
  const pressed = await Promise.all(pages.map((page) => page.submit('confirm')));
  const [made, refused] = [200, 429].map((code) => pressed.filter(({ status }) => status === code));
  expect([made.length, refused.length]).toEqual([5, 2]);
  expect(refused[0].alert).toMatch(/already have 5 coming bookings/);

  await made[0].submit('cancel');
  expect((await refused[0].submit('confirm')).heading).toBe(CONFIRMED);
  expect((await refused[1].submit('confirm')).status).toBe(429);
  const [paid] = (await supplier.get('/reservations', { q: 'mail.com', status: 'CONFIRMED' }))
    .items;
  await supplier.post(`/reservations/${paid.id}/payments`, {
    method: 'CASH',
    amount: paid.balance,
  });
  expect((await refused[1].submit('confirm')).heading).toBe(CONFIRMED);

  kervan.clock.set('2027-05-14T07:00:00+03:00');
  await (
    await visitorOf(kervan).hold(site, roomy, {}, '2027-05-20')
  ).submit('book', { ...GUEST, 'contact.email': spellings[0] });
  expect((await confirmByMail(kervan, mailbox, spellings[0])).heading).toBe(CONFIRMED);
});

test('a stranger who types another’s address sends a few mails, and uses up neither their cap nor their links', async () => {
  const network = newNetwork();
  const statuses = [];
  for (let turn = 0; turn < 6; turn++)
    statuses.push((await checkOut(`victim+${turn}@example.test`, { network })).status);
  expect(statuses).toEqual([200, 200, 200, 200, 200, 429]);
  expect(await linksTo('victim+5@example.test')).toEqual([]);

  await checkOut('victim@example.test');
  expect((await confirmByMail(kervan, mailbox, 'victim@example.test')).heading).toBe(CONFIRMED);
});

test('one mailbox gets fifteen unopened links in a day, and its owner’s booking is then a request', async () => {
  const email = 'flooded@example.test';
  for (let turn = 0; turn < 5; turn++) {
    const waiting = await checkOut(email);
    for (let again = 0; again < 2; again++) await waiting.submit('resend', { email });
  }
  await checkOut(email);
  expect(await linksTo(email)).toHaveLength(15);
  const requests = await supplier.get('/reservations', {
    q: email,
    status: 'PENDING_CONFIRMATION',
  });
  expect(requests.total).toBe(1);
});

test('a guest who goes back and chooses again gives up the booking that waits for its link', async () => {
  const tour = await addTour(supplier);
  const visitor = visitorOf(kervan);
  const book = async (adults, date) =>
    (await visitor.hold(site, tour, { ADULT: adults }, date)).submit('book', {
      ...GUEST,
      'contact.email': 'undecided@example.test',
    });
  await book(6, '2027-05-15');
  await book(6, '2027-05-14');
  expect((await book(5, '2027-05-14')).heading).toBe(WAITING);
  expect([await seatsLeft(supplier, tour), await seatsLeft(supplier, tour, '2027-05-15')]).toEqual([
    15, 14,
  ]);
});

test('links that come too late do not use up a guest’s holds', async () => {
  const visitor = visitorOf(kervan);
  for (let turn = 0; turn < 3; turn++) {
    const checkout = await visitor.hold(site, roomy);
    kervan.clock.advance(8 * MINUTE);
    const waiting = await checkout.submit('book', {
      ...GUEST,
      'contact.email': 'slow@example.test',
    });
    expect(waiting.heading).toBe(WAITING);
    kervan.clock.advance(31 * MINUTE);
  }
});

test('once staff correct the address, the guest’s page claims no link, and can send one', async () => {
  const waiting = await checkOut('mistyped@example.test');
  const { id, version, contact } = await reservationOf('mistyped@example.test');
  const email = 'corrected@example.test';
  await supplier.put(`/reservations/${id}`, { version, contact: { ...contact, email } });
  const page = await open(waiting.path);
  expect(page.heading).not.toBe(WAITING);
  expect((await supplier.get(`/reservations/${id}`)).awaitsGuestLink).toBe(false);
  await page.submit('book', { ...GUEST, 'contact.email': email });
  expect(await linksTo(email)).toHaveLength(1);
});

test('sending the link again says that it was sent', async () => {
  const email = 'impatient@example.test';
  const waiting = await checkOut(email);
  const again = await waiting.submit('resend', { email });
  expect([waiting, again].map(({ html }) => html.includes('We have sent the link again.'))).toEqual(
    [false, true],
  );
});
