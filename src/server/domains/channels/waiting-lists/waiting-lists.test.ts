import { afterAll, beforeEach, describe, expect, onTestFinished, test } from 'vitest';
import { addAgent, allot } from '../../../../../tests/support/agents';
import {
  addTerminal,
  returnFromBank,
  startPaying,
  WITH_CARDS,
} from '../../../../../tests/support/cards';
import { START } from '../../../../../tests/support/clock';
import { acceptTerms } from '../../../../../tests/support/dealings';
import { addListedTour, sameGuests } from '../../../../../tests/support/desk';
import { startMailServer } from '../../../../../tests/support/mail-server';
import { startNestpay } from '../../../../../tests/support/nestpay-server';
import { addAdmin, addSupplier } from '../../../../../tests/support/people';
import { addNeed, addResource, editResource } from '../../../../../tests/support/resources';
import {
  addLiveSite,
  confirmByMail,
  GUEST,
  linksMailedTo,
  newNetwork,
  openMarketplace,
  visitorOf,
} from '../../../../../tests/support/storefront';
import { retime } from '../../../../../tests/support/retimings';
import { addTour, booking, seatsLeft } from '../../../../../tests/support/tours';
import { useKervan } from '../../../../../tests/support/use-kervan';
import {
  addFullTour,
  askToWait,
  fill,
  formOf,
  joinList,
  newAddress,
} from '../../../../../tests/support/waiting-lists';
import { DAY, HOUR, MINUTE } from '../../../../shared/dates';
import { sweepLapsed } from '../../booking/reservations/sweep-lapsed';
import { announceReleases } from '../../offer/quota/announce-releases';
import { forgetWaitingEntries } from './erase';
import { offerSeats } from './offer-seats';

const mailbox = await startMailServer();
afterAll(mailbox.close);
const kervan = await useKervan({ settings: { ...WITH_CARDS.settings, ...mailbox.settings } });
const admin = await addAdmin(kervan);
const supplier = await addSupplier(kervan, admin);
await acceptTerms(supplier);
const [market, site] = [await openMarketplace(admin), await addLiveSite(supplier)];

beforeEach(async () => {
  await kervan.settled();
  await kervan.sql('delete from waiting_entries');
  kervan.clock.set(START);
});

const DAY_OF_TRIP = { from: '2027-05-14', to: '2027-05-14' };
const join = (tour, fields?, network?) => joinList(kervan, mailbox, site, tour, fields, network);
const cancel = ({ id }) => supplier.post(`/reservations/${id}/cancel`);
const noticeOn = ({ html }) => /role="status">(.*?)</.exec(html)?.[1];
const mailsTo = async (email) => (await linksMailedTo(kervan, mailbox, email, 'waiting')).length;
const setCapacity = ({ id }, capacity) =>
  supplier.post(`/products/${id}/departure-changes`, {
    change: 'SET_CAPACITY',
    capacity,
    ...DAY_OF_TRIP,
  });

async function checkoutOf({ page, visitor }) {
  return visitor.open(/href="([^"]*\/reservations\/[^"]*)"/.exec((await page()).html)[1]);
}

async function entriesOf({ id }) {
  await kervan.settled();
  return (await supplier.get('/waiting-entries', { productId: id, past: true })).items;
}
const standings = async (tour) => (await entriesOf(tour)).map(({ status }) => status);

describe('an offer', () => {
  test('holds freed seats for the first in line, who books them with no further link', async () => {
    const tour = await addFullTour(supplier);
    const [first, second] = [await join(tour), await join(tour)];
    expect(noticeOn(second.reply)).toMatch(/^You are number 2 on the list/);

    await cancel(tour.sold[0]);
    expect(await standings(tour)).toEqual(['OFFERED', 'WAITING']);
    expect(await seatsLeft(supplier, tour)).toBe(0);
    expect((await supplier.refused.post('/reservations', booking(tour))).code).toBe('sold_out');
    expect(noticeOn(await second.page())).toMatch(/^You are number 1/);
    expect(mailbox.received.findLast(({ to }) => to.includes(first.email)).raw).toMatch(/22:00/);

    kervan.clock.advance(11 * HOUR);
    const offer = await first.page();
    expect(noticeOn(offer)).toMatch(
      /held for you until .*22:00 \((Türkiye|Turkey) (Standard )?Time\)/,
    );
    const checkout = await checkoutOf(first);
    expect(checkout.html).toContain(`value="${first.email}"`);
    expect(checkout.html).not.toContain('We will e-mail you a link');
    const booked = await checkout.submit('book', { ...GUEST, 'contact.email': first.email });
    expect(booked.heading).toBe('Your booking is confirmed');

    // The offer's page, left open in another tab, cannot cancel the booking.
    await offer.submit('leave');
    const [entry] = await entriesOf(tour);
    expect(entry).toMatchObject({ status: 'BOOKED', actions: [] });
    expect((await supplier.refused.post(`/waiting-entries/${entry.id}/remove`)).code).toBe(
      'offer_is_over',
    );
    expect(await supplier.get(`/reservations/${entry.reservation.id}`)).toMatchObject({
      status: 'CONFIRMED',
      channel: 'WEBSITE',
      charged: 40_000,
    });
  });

  test('that lapses, is declined or is removed goes to the next, and is never made again', async () => {
    const tour = await addFullTour(supplier);
    const people = [await join(tour), await join(tour), await join(tour), await join(tour)];
    await cancel(tour.sold[0]);
    await kervan.settled();

    kervan.clock.advance(12 * HOUR);
    await kervan.runJob(sweepLapsed);
    expect(await standings(tour)).toEqual(['LAPSED', 'OFFERED', 'WAITING', 'WAITING']);
    const offer = await people[1].page();
    await offer.submit('leave');
    expect(noticeOn(await offer.submit('leave'))).toMatch(/^You have declined/);
    await supplier.post(`/waiting-entries/${(await entriesOf(tour))[2].id}/remove`);
    expect(await standings(tour)).toEqual(['LAPSED', 'DECLINED', 'REMOVED', 'OFFERED']);
    for (const { email } of people.slice(0, 3))
      expect((await join(tour, { email })).reply.alert).toMatch(/has had its turn/);

    kervan.clock.advance(12 * HOUR);
    await kervan.runJob(offerSeats);
    expect(await seatsLeft(supplier, tour)).toBe(2);
    expect(await mailsTo(people[3].email)).toBe(2);
    const { items } = await supplier.get(
      `/waiting-entries/${(await entriesOf(tour))[2].id}/history`,
    );
    expect(items.map(({ action }) => action)).toEqual(['remove', 'offer', 'confirm']);
  });

  test('comes before a website’s next buyer, who gets only what no waiting party fits', async () => {
    const tour = await addFullTour(supplier, [3]);
    for (const ADULT of [3, 2, 2]) await join(tour, { ADULT });
    await cancel(tour.sold[0]);
    await kervan.settled();

    // No job runs between the lapse and these buyers.
    kervan.clock.advance(12 * HOUR);
    expect((await visitorOf(kervan).hold(site, tour)).alert).toMatch(/Only 1 place is left/);
    expect(await standings(tour)).toEqual(['LAPSED', 'OFFERED', 'WAITING']);
    const alone = await visitorOf(kervan).hold(site, tour, { ADULT: 1 });
    expect(alone.heading).toBe('Complete your booking');
  });

  test('books only for the address that was confirmed, and within the cap on unpaid bookings', async () => {
    const tour = await addFullTour(supplier);
    const [first, second] = [await join(tour), await join(tour)];
    await setCapacity(tour, 8);
    const [{ reservation }] = await entriesOf(tour);
    const checkout = await checkoutOf(first);
    expect(checkout.html).toMatch(/<input[^>]*readonly[^>]*name="contact.email"/i);
    await checkout.submit('book', { ...GUEST, 'contact.email': 'stranger@example.test' });
    expect(await supplier.get(`/reservations/${reservation.id}`)).toMatchObject({
      status: 'CONFIRMED',
      contact: { email: first.email },
    });

    const other = await addTour(supplier);
    for (let count = 0; count < 5; count++) {
      await (
        await visitorOf(kervan).hold(site, other)
      ).submit('book', { ...GUEST, 'contact.email': second.email });
      await confirmByMail(kervan, mailbox, second.email);
    }
    expect((await (await checkoutOf(second)).submit('book', GUEST)).alert).toMatch(
      /already have 5 coming/,
    );
  });

  test('passes over a party that is too large, which keeps its place', async () => {
    const tour = await addFullTour(supplier, [2, 3]);
    for (const ADULT of [3, 2, 1]) await join(tour, { ADULT });
    await cancel(tour.sold[0]);
    expect(await standings(tour)).toEqual(['WAITING', 'OFFERED', 'WAITING']);
    await cancel(tour.sold[1]);
    expect(await standings(tour)).toEqual(['OFFERED', 'OFFERED', 'WAITING']);
  });

  test('of a prepaid product waits for a terminal, is not cut short by a payment, and is paid by card', async () => {
    const tour = await addFullTour(supplier, [2], { product: { orderType: 'PURCHASE' } });
    const traveller = await join(tour);
    await cancel(tour.sold[0]);
    expect(await standings(tour)).toEqual(['WAITING']);

    const bank = await startNestpay(kervan.clock);
    onTestFinished(bank.close);
    await addTerminal(supplier, bank);
    await kervan.runJob(offerSeats);
    const [{ heldUntil }] = await entriesOf(tour);
    const checkout = await checkoutOf(traveller);
    const { request } = await startPaying(await checkout.submit('book', GUEST));
    expect(await entriesOf(tour)).toMatchObject([{ status: 'OFFERED', heldUntil }]);
    await returnFromBank(kervan, await bank.decide(request, true));
    expect(await standings(tour)).toEqual(['BOOKED']);
  });

  test('ends at the cut-off, and none is made in the last 10 minutes before it', async () => {
    const tour = await addFullTour(supplier, [2, 2], { quota: { capacity: 4, cutoffMinutes: 60 } });
    const [, second] = [await join(tour), await join(tour)];
    kervan.clock.set('2027-05-14T04:45:00+03:00');
    await cancel(tour.sold[0]);
    expect(new Date((await entriesOf(tour))[0].heldUntil)).toEqual(
      new Date('2027-05-14T05:00+03:00'),
    );
    kervan.clock.advance(5 * MINUTE);
    await cancel(tour.sold[1]);
    await kervan.runJob(offerSeats);
    expect(await standings(tour)).toEqual(['OFFERED', 'EXPIRED']);
    expect(noticeOn(await second.page())).toMatch(/^The list has closed/);
  });

  test('can be declined at its checkout, whose button says so', async () => {
    const tour = await addFullTour(supplier);
    const [first] = [await join(tour), await join(tour)];
    await cancel(tour.sold[0]);
    await kervan.settled();
    const checkout = await checkoutOf(first);
    expect(checkout.html).toContain('No, offer them to the next in line');
    await checkout.submit('release');
    expect(await standings(tour)).toEqual(['DECLINED', 'OFFERED']);
  });

  test('on a day with opening hours is for the whole day, or for the minute that was asked', async () => {
    const openingHours = { opens: '09:00', closes: '17:00' };
    const tour = await addTour(supplier, { quota: { capacity: 2, startTimes: [], openingHours } });
    await supplier.post('/reservations', booking(tour, { time: null, confirm: true }));
    await join(tour, { time: '' });
    expect(noticeOn((await join(tour, { time: '11:30' })).reply)).toMatch(/number 2 /);
    await setCapacity(tour, 6);
    const held = (await entriesOf(tour)).map(({ reservation }) =>
      supplier.get(`/reservations/${reservation.id}`),
    );
    expect(await Promise.all(held)).toMatchObject([{ time: null }, { time: '11:30' }]);
  });

  test('follows a departure to its new time', async () => {
    const tour = await addFullTour(supplier);
    await join(tour);
    await retime(supplier, tour, '07:30');
    await cancel(tour.sold[0]);
    expect(await entriesOf(tour)).toMatchObject([{ status: 'OFFERED', time: '07:30' }]);
  });
});

describe('seats are offered when they come from', () => {
  const change = async ({ id }, fields) =>
    supplier.post(`/reservations/${id}/changes`, fields(await supplier.get(`/reservations/${id}`)));

  test.each([
    [
      'fewer guests',
      ({ sold }) => change(sold[0], (row) => ({ guests: sameGuests(row).slice(2) })),
    ],
    [
      'a move',
      ({ sold, packageId }) =>
        change(sold[0], () => ({ departure: { packageId, date: '2027-05-15', time: '06:00' } })),
    ],
    ['a raised quota', (tour) => setCapacity(tour, 6)],
  ])('%s', async (_, free) => {
    const tour = await addFullTour(supplier, [4]);
    await join(tour);
    expect(await standings(tour)).toEqual(['WAITING']);
    await free(tour);
    expect(await standings(tour)).toEqual(['OFFERED']);
  });

  test('a lapsed hold', async () => {
    const tour = await addTour(supplier, { quota: { capacity: 2 } });
    await supplier.post('/reservations', booking(tour));
    await join(tour);
    kervan.clock.advance(15 * MINUTE);
    await kervan.runJob(offerSeats);
    expect(await standings(tour)).toEqual(['OFFERED']);
  });

  test('a released allotment', async () => {
    const tour = await addTour(supplier, { quota: { capacity: 6 } });
    await allot(supplier, await addAgent(supplier), tour, { startDate: '2027-05-14' });
    await join(tour);
    expect(await standings(tour)).toEqual(['WAITING']);
    kervan.clock.set('2027-05-12T06:00:00+03:00');
    await kervan.runJob(announceReleases);
    expect(await standings(tour)).toEqual(['OFFERED']);
  });

  test('a larger resource, or one that another product gives back', async () => {
    const [tour, other] = [await addTour(supplier), await addTour(supplier)];
    const basket = await addResource(supplier, { capacity: 2 });
    await addNeed(supplier, tour, [basket]);
    await addNeed(supplier, other, [basket]);
    const { sold } = await fill(supplier, other, [2]);
    await join(tour);
    await join(tour);
    await cancel(sold[0]);
    expect(await standings(tour)).toEqual(['OFFERED', 'WAITING']);
    await editResource(supplier, basket, { capacity: 4 });
    expect(await standings(tour)).toEqual(['OFFERED', 'OFFERED']);
  });

  test('a resource that two products share, in the order of both their lists', async () => {
    const [tour, other] = [await addTour(supplier), await addTour(supplier)];
    const basket = await addResource(supplier, { capacity: 3 });
    await addNeed(supplier, tour, [basket]);
    await addNeed(supplier, other, [basket]);
    const { sold } = await fill(supplier, other, [2, 1]);
    await join(tour, { ADULT: 3 });
    await join(other);
    await join(tour);
    await cancel(sold[0]);
    expect([await standings(tour), await standings(other)]).toEqual([
      ['WAITING', 'WAITING'],
      ['OFFERED'],
    ]);
  });
});

describe('nothing is offered while', () => {
  const day = (change) => (tour) =>
    supplier.post(`/products/${tour.id}/departure-changes`, { change, ...DAY_OF_TRIP });
  const why = { reason: 'For a while' };

  test.each([
    ['the departure is closed', site, day('CLOSE'), day('REOPEN')],
    [
      'the product is unpublished',
      site,
      ({ id }) => supplier.post(`/products/${id}/unpublish`),
      ({ id }) => supplier.post(`/products/${id}/publish`),
    ],
    [
      'the website is offline',
      site,
      () => supplier.post(`/websites/${site.id}/unpublish`),
      () => supplier.post(`/websites/${site.id}/publish`),
    ],
    [
      'the listing is removed',
      market,
      ({ listingId }) => admin.post(`/listings/${listingId}/remove`, why),
      ({ listingId }) => admin.post(`/listings/${listingId}/show`),
    ],
  ])('%s', async (_, shop, stop, resume) => {
    const listed = await addListedTour(supplier, admin, { quota: { capacity: 2 } });
    const tour = await fill(supplier, listed, [2]);
    await joinList(kervan, mailbox, shop, tour);
    await stop(tour);
    await cancel(tour.sold[0]);
    await kervan.runJob(offerSeats);
    expect(await standings(tour)).toEqual(['WAITING']);

    await resume(tour);
    await kervan.runJob(offerSeats);
    const [{ reservation }] = await entriesOf(tour);
    const { charged } = await supplier.get(`/reservations/${reservation.id}`);
    expect(charged).toBe(shop === market ? 40_800 : 40_000);
  });
});

describe('joining', async () => {
  const tour = await addFullTour(supplier);

  test('counts for nothing until the address is confirmed, and a second press mails nothing', async () => {
    const own = await addFullTour(supplier);
    const [visitor, email] = [visitorOf(kervan), newAddress()];
    const fields = { email, name: 'Buy at spam.example' };
    const replies = await Promise.all([1, 2].map(() => askToWait(visitor, site, own, fields)));
    expect(replies.map(({ heading }) => heading)).toEqual(
      Array(2).fill('One more step: check your e-mail'),
    );
    const links = await linksMailedTo(kervan, mailbox, email, 'waiting');
    expect(links).toHaveLength(1);
    expect(mailbox.received.find(({ to }) => to.includes(email)).raw).not.toContain('spam');

    // A mail filter's visit confirms nothing.
    const page = await visitor.open(links[0]);
    await cancel(own.sold[0]);
    expect([await standings(own), await seatsLeft(supplier, own)]).toEqual([[], 2]);
    await Promise.all([page.submit('confirm'), page.submit('confirm')]);
    expect(await standings(own)).toEqual(['OFFERED']);
  });

  test('needs its link to be used within a day, after which the entry is deleted', async () => {
    const email = newAddress();
    await askToWait(visitorOf(kervan), site, tour, { email });
    const [link] = await linksMailedTo(kervan, mailbox, email, 'waiting');
    expect((await visitorOf(kervan).open(`${link}x`)).status).toBe(404);
    kervan.clock.advance(DAY);
    expect((await visitorOf(kervan).post(link, { action: 'confirm' })).status).toBe(410);
    await kervan.runJob(forgetWaitingEntries);
    expect(await kervan.sql('select from waiting_entries')).toEqual([]);
  });

  test.each([
    [{ email: 'nobody' }, 422, /check what is marked/],
    [{ name: ' ' }, 422, /check what is marked/],
    [{ ADULT: 0 }, 409, /who is coming/],
    [{ ADULT: 0, CHILD: 1 }, 409, /with an adult/],
    [{ ADULT: 16 }, 409, /this many places/],
    [{ time: '07:00' }, 409, /cannot be booked/],
  ])('refuses %o', async (fields, status, alert) => {
    const reply = await askToWait(visitorOf(kervan), site, tour, fields);
    expect([reply.status, reply.alert]).toEqual([status, expect.stringMatching(alert)]);
  });

  test('is for a party that does not fit, even if some seats are left', async () => {
    const own = await fill(supplier, await addTour(supplier), [18]);
    expect((await askToWait(visitorOf(kervan), site, own)).alert).toMatch(/^There is room/);
    await join(own, { ADULT: 3 });
    expect(await standings(own)).toEqual(['WAITING']);
  });

  test('speaks the visitor’s language, and says so where there is no list', async () => {
    const { open } = visitorOf(kervan);
    expect((await open(formOf(site, tour, 'pl'))).heading).toBe('Lista oczekujących');
    const winter = await open(formOf(site, tour).replace('05-14', '12-14'));
    expect(noticeOn(winter)).toBe('There is no waiting list for this day.');
    expect((await open(formOf(market, tour))).status).toBe(404);
  });

  test('again after leaving is at the end of the line', async () => {
    const [first] = [await join(tour), await join(tour)];
    expect((await join(tour, { email: first.email.replace('@', '+2@') })).reply.status).toBe(409);
    expect(noticeOn(await first.reply.submit('leave'))).toBe('You have left the list.');
    expect(noticeOn((await join(tour, { email: first.email })).reply)).toMatch(/number 2 /);
  });

  test('is limited for one network on a list, and for one mailbox with a supplier', async () => {
    const network = newNetwork();
    for (let index = 0; index < 5; index++) await join(tour, {}, network);
    expect((await join(tour, {}, network)).reply.alert).toMatch(/from your network/);

    const email = newAddress();
    await kervan.sql(
      `update waiting_entries set email = $1, date = date + turn where status = 'WAITING'`,
      [email],
    );
    expect((await join(tour, { email })).reply.alert).toMatch(/too many of this operator/);
  });

  test('stops at 50 on a list', async () => {
    await join(tour);
    await kervan.sql(`insert into waiting_entries select (jsonb_populate_record(entry,
      jsonb_build_object('id', gen_random_uuid(), 'turn', turn + n, 'email', n || email))).*
      from waiting_entries entry, generate_series(1, 49) n`);
    expect((await askToWait(visitorOf(kervan), site, tour)).alert).toMatch(/takes nobody more/);
  });

  test('mails one mailbox 5 times a day from one network, and stays within the allowance', async () => {
    const [visitor, email] = [visitorOf(kervan), newAddress()];
    const statuses = [];
    for (let ADULT = 1; ADULT <= 6; ADULT++)
      statuses.push((await askToWait(visitor, site, tour, { email, ADULT })).status);
    expect([statuses, await mailsTo(email)]).toEqual([[200, 200, 200, 200, 200, 429], 5]);

    await kervan.sql(`update mail_counts set count = 500 where allowance = 'waitingLists'`);
    expect((await askToWait(visitorOf(kervan), site, tour)).alert).toMatch(/come back tomorrow/);
    await kervan.sql('delete from mail_counts');
  });
});

test('an entry is exported, erased on request, and otherwise deleted 30 days after its list closes', async () => {
  const tour = await addFullTour(supplier);
  const [{ email, page }] = [await join(tour, { name: '=Zoë' }), await join(tour)];
  const sheet = String(await supplier.get('/waiting-entries', { format: 'csv' }));
  expect(sheet).toMatch(new RegExp(`Place in line.*'=Zoë.*${email}`, 's'));
  expect((await supplier.post('/personal-data/export', { email })).waitingEntries).toMatchObject([
    { name: '=Zoë', date: '2027-05-14', party: ['ADULT', 'ADULT'], status: 'WAITING' },
  ]);
  const stranger = await addSupplier(kervan, admin);
  expect((await stranger.post('/personal-data/erase', { email })).waitingEntries).toBe(0);
  expect(await supplier.post('/personal-data/erase', { email })).toMatchObject({
    waitingEntries: 1,
    messages: 1,
  });
  expect((await page()).status).toBe(410);

  for (const [day, kept] of [
    ['06-13', 1],
    ['06-14', 0],
  ]) {
    kervan.clock.set(`2027-${day}T05:00:00+03:00`);
    await kervan.runJob(forgetWaitingEntries);
    expect(await entriesOf(tour)).toHaveLength(kept);
  }
});
