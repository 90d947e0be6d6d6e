import { readFileSync } from 'node:fs';
import { sql } from 'drizzle-orm';
import { beforeEach, expect, onTestFinished, test } from 'vitest';
import { addPlatformBank, payOnline, WITH_CARDS } from '../../../../../tests/support/cards';
import { START } from '../../../../../tests/support/clock';
import { acceptTerms } from '../../../../../tests/support/dealings';
import { addListedTour, bookOn } from '../../../../../tests/support/desk';
import { addAdmin, addSupplier } from '../../../../../tests/support/people';
import { csvRecords } from '../../../../../tests/support/sheets';
import {
  addLiveSite,
  cardsIn,
  openMarketplace,
  visitorOf,
} from '../../../../../tests/support/storefront';
import { useKervan } from '../../../../../tests/support/use-kervan';
import { DAY } from '../../../../shared/dates';
import { LOCALES } from '../../../../shared/language';
import { rowsOf } from '../../../platform/db/rows';
import { privateUrl } from '../../messaging/links/links';
import { askForReviews } from './ask';
import { ratingDifferences } from './ratings';

const kervan = await useKervan(WITH_CARDS);
const admin = await addAdmin(kervan);
const market = await openMarketplace(admin);
const supplier = await addSupplier(kervan, admin);
await acceptTerms(supplier);
const site = await addLiveSite(supplier);
const visitor = visitorOf(kervan);

/** Every trip is on 14 May at 06:00. */
const EVENING = '2027-05-14T19:00:00+03:00';
const MORNING_AFTER = '2027-05-15T10:00:00+03:00';

const WORDING = '/templates/EMAIL/guest_review_request/EN';

let tour;
let guestCount = 0;
beforeEach(async () => {
  kervan.clock.set(START);
  tour = await addListedTour(supplier, admin, { quota: { capacity: 100 } });
});

async function book(
  channel = 'MARKETPLACE',
  { email = `g${++guestCount}@example.test`, ...fields } = {},
) {
  const contact = { name: 'Anna Maria Schmidt', email };
  return { email, id: await bookOn(kervan, channel, tour, { contact, locale: 'EN', ...fields }) };
}

function runAt(moment) {
  kervan.clock.set(moment);
  return kervan.runJob(askForReviews);
}

const mailsAbout = ({ id }) =>
  kervan.sql(
    `select recipient, subject, body, reply_to from outbox where reservation_id = $1 and kind = 'guest_review_request'`,
    [id],
  );
const timesAsked = (...guests) =>
  Promise.all(guests.map(async (guest) => (await mailsAbout(guest)).length));
const linkOf = async (guest) => /http\S+/.exec((await mailsAbout(guest))[0].body)[0];
const mark = ({ id }, attendance) =>
  supplier.post(`/reservations/${id}/attendance`, { attendance });
const reviewsOf = async (query?) =>
  (await supplier.get('/guest-reviews', { productId: tour.id, ...query })).items;

async function write(guest, rating, fields?) {
  const page = await visitor.post(await linkOf(guest), { rating, author: 'Anna S.', ...fields });
  kervan.clock.advance(1000);
  return page;
}

async function reviewed(rating, fields?, channel?) {
  const guest = await book(channel);
  await runAt(MORNING_AFTER);
  await write(guest, rating, fields);
  return { guest, review: (await reviewsOf())[0] };
}

async function readdress(client, { id }, email) {
  const { version } = await client.get(`/reservations/${id}`);
  await client.put(`/reservations/${id}`, { version, contact: { name: 'Other Name', email } });
}

const productPage = async ({ url }, query = '') =>
  (await visitor.open(`${url}/en/products/${tour.id}${query}`)).html;
const dataIn = (html) => JSON.parse(/ld\+json">(.*?)<\/script>/.exec(html)[1]);
const differences = () =>
  kervan.system.transaction(({ db }) => rowsOf(db, sql`${ratingDifferences}`));
const bellOf = async (client) => JSON.stringify(await client.get('/notifications'));

test('ratings of 5, 5 and 4 show as 4.7 (3), and a supplier’s own sales count only on its own site', async () => {
  const guests = [await book(), await book(), await book(), await book('DESK')];
  const { version } = await supplier.get(`/products/${tour.id}`);
  await runAt(MORNING_AFTER);
  const text = '</script><script>alert(1)</script> & “lovely”';
  for (const [index, rating] of [5, 5, 4, 1].entries())
    await write(guests[index], rating, { text: index === 2 ? text : `Review ${index}` });

  const quality = await supplier.get(`/organizations/${supplier.organizationId}/quality`);
  expect(quality).toMatchObject({ rating: 4.7, ratingCount: 3 });
  expect((await admin.get('/quality', { sort: '-rating' })).items[0]).toEqual(quality);
  expect((await supplier.get(`/products/${tour.id}`)).version).toBe(version);
  expect(await bellOf(supplier)).toContain('New review, 4 out of 5');
  expect(await kervan.sql(`select from outbox where kind = 'guest_review_received'`)).toHaveLength(
    4,
  );
  const sheet = await supplier.get('/guest-reviews', { format: 'csv', rating: 4 });
  expect(csvRecords(sheet)).toMatchObject([{ Rating: '4', Text: text, 'Name shown': 'Anna S.' }]);

  for (const [website, shown, ratingValue, reviewCount] of [
    [market, '4.7 (3)', 4.7, 3],
    [site, '3.8 (4)', 3.8, 4],
  ]) {
    const cards = cardsIn((await visitor.open(`${website.url}/en/search`)).html);
    expect(cards.find(({ id }) => id === tour.id).text).toContain(shown);
    const html = await productPage(website);
    expect(html).toContain(`>${shown}<`);
    expect(html).not.toContain('<script>alert');
    expect(dataIn(html)).toMatchObject({ aggregateRating: { ratingValue, reviewCount } });
    expect(dataIn(html).review.map(({ reviewBody }) => reviewBody)).toContain(text);
    expect(html.includes('Review 3')).toBe(website === site);
  }
  expect(await differences()).toEqual([]);
});

test('a product’s page has five reviews at a time, newest first, with their answers', async () => {
  const guests = [];
  while (guests.length < 6) guests.push(await book());
  await runAt(MORNING_AFTER);
  for (const [index, guest] of guests.entries()) await write(guest, 5, { text: `Number ${index}` });
  const [oldest] = await reviewsOf({ sort: 'createdAt' });
  await supplier.put(`/guest-reviews/${oldest.id}/answer`, { answer: 'Come again', version: 1 });
  const numbersOn = async (query) =>
    [...(await productPage(market, query)).matchAll(/>Number (\d)</g)]
      .map(([, each]) => each)
      .join('');

  expect(
    await Promise.all(['', '?reviews=2', '?reviews=99', '?reviews=-1'].map(numbersOn)),
  ).toEqual(['54321', '0', '0', '54321']);
  expect(await productPage(market)).toContain('reviews=2#reviews');
  expect(await productPage(market, '?reviews=2')).toContain('Come again');
  await admin.post(`/guest-reviews/${oldest.id}/answer/hide`, { reason: 'A test' });
  expect(await productPage(market, '?reviews=2')).not.toContain('Come again');
});

test('a guest who travelled is asked once, on the morning after, in their language', async () => {
  const guests = [];
  for (const locale of LOCALES) guests.push(await book('MARKETPLACE', { locale }));
  const sameDay = await book('DESK', { email: guests[0].email });
  await runAt('2027-05-15T09:59:00+03:00');
  expect(await timesAsked(...guests)).toEqual([0, 0, 0, 0, 0]);

  await Promise.all([runAt(MORNING_AFTER), runAt(MORNING_AFTER)]);
  await runAt('2027-05-16T10:00:00+03:00');
  expect(await timesAsked(...guests, sameDay)).toEqual([1, 1, 1, 1, 1, 0]);
  const mails = (await Promise.all(guests.map(mailsAbout))).flat();
  expect(new Set(mails.map(({ subject }) => subject)).size).toBe(5);
  for (const [index, locale] of LOCALES.entries())
    expect((await visitor.open(await linkOf(guests[index]))).html).toContain(
      `<html lang="${locale.toLowerCase()}"`,
    );
});

test('nobody else is asked', async () => {
  const [noShow, cancelled, erased, imported, testMoney, paid] = [
    await book(),
    await book(),
    await book(),
    await book('DESK'),
    await book(),
    await book(),
  ];
  const choosing = await book();
  const resold = await book('PARTNER');
  const staff = await book('MARKETPLACE', {
    email: supplier.email.replace('@', '+guest@'),
  });
  await kervan.sql('update users set email_confirmed_at = now() where email = $1', [
    supplier.email,
  ]);
  const bank = await addPlatformBank(kervan, admin);
  for (const { id } of [testMoney, paid]) await payOnline(kervan, bank, supplier, id);
  await kervan.sql('alter table card_transactions disable trigger success_is_final');
  await kervan.sql('update card_transactions set is_test = true where reservation_id = $1', [
    testMoney.id,
  ]);
  await kervan.sql(`update reservations set import_key = 'old' where id = $1`, [imported.id]);
  await kervan.sql(`update reservations set choose_by = '2027-05-20' where id = $1`, [choosing.id]);
  await supplier.post(`/reservations/${cancelled.id}/cancel`);

  await runAt(EVENING);
  await mark(noShow, 'NO_SHOW');
  await supplier.post('/personal-data/erase', { email: erased.email });
  await runAt(MORNING_AFTER);
  const others = [noShow, cancelled, erased, imported, testMoney, resold, staff, choosing];
  expect(await timesAsked(paid, ...others)).toEqual([1, 0, 0, 0, 0, 0, 0, 0, 0]);

  await mark(noShow, 'CHECKED_IN');
  await runAt(MORNING_AFTER);
  expect(await timesAsked(noShow)).toEqual([1]);
});

test('nobody is asked about a trip of long ago, or one from before the upgrade', async () => {
  const [old, beforeUpgrade] = [await book('DESK', { date: '2027-05-07' }), await book('DESK')];
  const [upgrade] = /insert into guest_review_requests[^;]*/.exec(
    readFileSync('migrations/0086_guest_review_requests.sql', 'utf8'),
  );
  await kervan.sql(
    `${upgrade.replaceAll('now()', `'${EVENING}'::timestamptz`)} and id = '${beforeUpgrade.id}'`,
  );
  await runAt(MORNING_AFTER);
  expect(await timesAsked(old, beforeUpgrade)).toEqual([0, 0]);
});

test('requests past the day’s allowance go on the next day, the marketplace’s first', async () => {
  const [atDesk, online] = [await book('DESK'), await book()];
  await kervan.sql(
    `update mail_counts set day = '2027-05-15', count = 1999 where allowance = 'reviewRequests'`,
  );
  await runAt(MORNING_AFTER);
  expect(await timesAsked(atDesk, online)).toEqual([0, 1]);
  await runAt('2027-05-16T12:00:00+03:00');
  expect(await timesAsked(atDesk, online)).toEqual([1, 1]);
});

test('a guest reviews once, for 60 days, and is told what is wrong with the form', async () => {
  const [guest, late] = [await book(), await book()];
  await runAt(MORNING_AFTER);
  const link = await linkOf(guest);
  expect((await visitor.open(link)).html).toContain('value="Anna S."');
  expect((await visitor.open(`${link.slice(0, -3)}abc`)).status).toBe(404);
  for (const form of [
    { text: 'Kept' },
    { rating: 6, text: 'Kept' },
    { rating: 5, author: 'x'.repeat(41), text: 'Kept' },
  ]) {
    const refused = await visitor.post(link, form);
    expect([refused.status, refused.html.includes('>Kept</textarea>')]).toEqual([422, true]);
  }
  expect((await write(guest, 5, { text: 'x'.repeat(2001) })).html).toContain('At most 2000');

  await Promise.all([write(guest, 2, { author: '' }), write(guest, 2, { author: '' })]);
  expect((await write(guest, 5)).html).toContain('2 stars out of 5');
  kervan.clock.set(Date.parse(MORNING_AFTER) + 60 * DAY);
  expect((await write(late, 5)).html).toContain('the time for it has passed');
  expect(await reviewsOf()).toMatchObject([{ rating: 2, author: null, text: null }]);
});

test('a supplier neither silences a guest nor writes in their place', async () => {
  const [marked, diverted, corrected] = [await book(), await book(), await book()];
  await readdress(supplier, diverted, 'mine@example.test');
  await readdress(supplier, corrected, 'mine@example.test');
  await readdress(admin, corrected, 'right@example.test');
  await runAt(MORNING_AFTER);
  expect(await mailsAbout(corrected)).toMatchObject([{ recipient: 'right@example.test' }]);

  await mark(marked, 'NO_SHOW');
  await write(marked, 1);

  const ownPage = privateUrl(kervan.services, market.id, 'EN', 'reservations', diverted.id);
  const [, fromOwnPage] = /href="([^"]+)">Review your trip/.exec(
    (await visitor.open(ownPage)).html,
  );
  expect((await visitor.open(fromOwnPage)).html).not.toContain('name="rating"');
  expect((await visitor.open(fromOwnPage.replace('-by-mail', ''))).status).toBe(404);
  for (let press = 0; press < 4; press++) await visitor.post(fromOwnPage, { rating: 5 });
  const mails = await mailsAbout(diverted);
  expect(mails.map(({ recipient }) => recipient)).toEqual(Array(3).fill(diverted.email));
  expect(mails[0].body).not.toContain('Other Name');
  expect(await reviewsOf()).toMatchObject([{ rating: 1, status: 'SHOWN', actions: [] }]);

  await supplier.post('/personal-data/erase', { email: diverted.email });
  await runAt(MORNING_AFTER);
  expect(await timesAsked(diverted)).toEqual([0]);
});

test('a supplier gets no marketplace guest’s link by its wording, by a reply or at the checkout', async () => {
  const [online, atDesk] = [await book(), await book('DESK')];
  const wording = { subject: 'Five stars?', body: 'https://example.test/?{{ link }}' };
  await supplier.put(WORDING, { ...wording, version: (await supplier.get(WORDING)).version });
  onTestFinished(() => supplier.delete(WORDING));
  await kervan.sql(`update organizations set reply_email = 'desk@example.test'`);

  await visitorOf(kervan).hold(market, tour);
  const [held] = (await supplier.get('/reservations', { status: 'CREATED' })).items;
  await expect(readdress(supplier, held, 'mine@example.test')).rejects.toThrow('still at the');

  await runAt(MORNING_AFTER);
  expect([...(await mailsAbout(online)), ...(await mailsAbout(atDesk))]).toMatchObject([
    { subject: expect.stringMatching(/^How was/), reply_to: null },
    { subject: wording.subject, reply_to: 'desk@example.test' },
  ]);
});

test('admins hear of a marketplace guest whom a supplier erases before they have written', async () => {
  const guests = [await book(), await book(), await book('DESK'), await book(), await book()];
  const [unasked, asked, atDesk, byAdmin, late] = guests;
  const erase = (client, { email }) => client.post('/personal-data/erase', { email });
  kervan.clock.set(EVENING);
  await erase(supplier, unasked);
  await runAt(MORNING_AFTER);
  for (const guest of [asked, asked, atDesk]) await erase(supplier, guest);
  await erase(admin, byAdmin);
  kervan.clock.advance(60 * DAY);
  await erase(supplier, late);
  const bell = await bellOf(admin);
  expect(guests.map(({ id }) => bell.split(id).length - 1)).toEqual([1, 1, 0, 0, 0]);
});

test('a moved guest is asked after the day on which they travel, and no review is of a coming day', async () => {
  const [twice, afterAsking] = [await book(), await book()];
  const move = ({ id }, date) =>
    supplier.post(`/reservations/${id}/changes`, {
      departure: { packageId: tour.packageId, date, time: '06:00' },
    });
  await runAt(EVENING);
  await move(twice, '2027-06-20');
  await runAt(MORNING_AFTER);
  await move(twice, '2027-05-20');
  await move(afterAsking, '2027-06-20');
  await write(afterAsking, 2);
  expect(await reviewsOf()).toMatchObject([{ travelDate: '2027-05-14' }]);
  expect(await timesAsked(twice)).toEqual([0]);

  await runAt('2027-05-21T10:00:00+03:00');
  expect(await timesAsked(twice)).toEqual([1]);
  await runAt('2027-06-21T10:00:00+03:00');
  expect(await timesAsked(twice, afterAsking)).toEqual([1, 1]);
});

test('an admin hides a review only for a reason, which its guest and supplier can read', async () => {
  const { guest, review } = await reviewed(1, { text: 'Buy my carpets' });
  const path = `/guest-reviews/${review.id}`;
  const counts = async () =>
    (await kervan.sql('select count from product_ratings where product_id = $1', [tour.id])).map(
      ({ count }) => count,
    );
  await expect(admin.post(`${path}/hide`, { reason: ' ' })).rejects.toThrow('gave 422');
  await expect(supplier.post(`${path}/hide`, { reason: 'Unfair' })).rejects.toThrow('gave 403');

  await admin.post(`${path}/hide`, { reason: 'An advertisement' });
  await expect(admin.post(`${path}/hide`, { reason: 'Again' })).rejects.toThrow('gave 409');
  expect(await counts()).toEqual([0, 0]);
  expect(await productPage(market)).not.toContain('Buy my carpets');
  expect((await visitor.open(await linkOf(guest))).html).toContain('An advertisement');
  expect(await supplier.get(path)).toMatchObject({ hiddenReason: 'An advertisement' });

  await admin.post(`${path}/show`);
  expect(await counts()).toEqual([1, 1]);
  expect((await supplier.get(`${path}/history`)).items).toMatchObject([
    { action: 'show' },
    { action: 'hide', reason: 'An advertisement' },
    { action: 'write' },
  ]);

  await kervan.sql('update product_ratings set sum = 2 where product_id = $1', [tour.id]);
  expect(await differences()).toHaveLength(2);
  await kervan.sql('call recount_ratings()');
  expect(await differences()).toEqual([]);
});

test('a supplier answers, and cannot bring back an answer that an admin hid', async () => {
  const { guest, review } = await reviewed(3);
  const path = `/guest-reviews/${review.id}/answer`;
  const shown = async () => (await visitor.open(await linkOf(guest))).html;
  await expect(
    supplier.put(path, { answer: 'Book at www.example.com', version: 1 }),
  ).rejects.toThrow('gave 422');
  await supplier.put(path, { answer: 'You <b>fool</b>', version: 1 });
  await expect(supplier.put(path, { answer: 'Stale', version: 1 })).rejects.toThrow('gave 409');
  expect(await shown()).toContain('You &lt;b&gt;fool');
  expect(await reviewsOf({ unanswered: true })).toEqual([]);

  await expect(admin.post(`${path}/hide`)).rejects.toThrow('gave 422');
  await admin.post(`${path}/hide`, { reason: 'Insulting' });
  await supplier.delete(path);
  await supplier.put(path, { answer: 'We are sorry', version: 3 });
  expect(await shown()).not.toContain('We are sorry');
  expect(await bellOf(admin)).toContain('has been rewritten');

  await expect(admin.post(`${path}/show`, { version: 2 })).rejects.toThrow('gave 409');
  await admin.post(`${path}/show`, { version: 4 });
  expect(await shown()).toContain('We are sorry');
});

test('erasure takes a review’s name and words, and leaves its stars', async () => {
  const { guest, review } = await reviewed(1, { text: 'I, Anna, was cold' });
  const path = `/guest-reviews/${review.id}`;
  const link = await linkOf(guest);
  await supplier.put(`${path}/answer`, { answer: 'Sorry, Anna', version: 1 });
  await admin.post(`${path}/answer/hide`, { reason: 'It names Anna' });
  const { email } = guest;
  expect((await supplier.post('/personal-data/export', { email })).reviews).toMatchObject([
    { rating: 1, author: 'Anna S.', text: 'I, Anna, was cold', answer: 'Sorry, Anna' },
  ]);

  expect((await supplier.post('/personal-data/erase', { email })).reviews).toBe(1);
  const left = [await admin.get(path), await admin.get(`${path}/history`)];
  expect(JSON.stringify(left)).not.toContain('Anna');
  expect(left[0]).toMatchObject({ rating: 1, status: 'SHOWN' });
  expect(await bellOf(admin)).toContain('A supplier has erased the guest');
  expect((await visitor.post(link, { rating: 5 })).html).toContain('cannot be reviewed');
  expect(await differences()).toEqual([]);

  await supplier.post(`/products/${tour.id}/unpublish`);
  await expect(supplier.delete(`/products/${tour.id}`)).rejects.toThrow('gave 409');
});
