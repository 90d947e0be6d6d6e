import { afterAll, expect, test } from 'vitest';
import { startKervan } from '../../src/server/app';
import { readConfig } from '../../src/server/config';
import { offerSeats } from '../../src/server/domains/channels/waiting-lists/offer-seats';
import { driverOf } from '../support/kervan';
import { startMailServer } from '../support/mail-server';
import { addAdmin, addSupplier } from '../support/people';
import { roundTripsOf } from '../support/round-trips';
import { addLiveSite, BEHIND_PROXY, confirmByMail, GUEST, visitorOf } from '../support/storefront';
import { addTour, booking, party, seatsLeft } from '../support/tours';
import { useKervan } from '../support/use-kervan';
import { addFullTour, joinList } from '../support/waiting-lists';

const mailbox = await startMailServer();
afterAll(mailbox.close);
const kervan = await useKervan({ settings: { ...BEHIND_PROXY.settings, ...mailbox.settings } });
const supplier = await addSupplier(kervan, await addAdmin(kervan));
const site = await addLiveSite(supplier);

test('a sale for which nobody waits has no statement for waiting lists', async () => {
  const tour = await addTour(supplier);
  await kervan.settled();
  const trips = await roundTripsOf(async () => {
    await supplier.post('/reservations', booking(tour, { confirm: true }));
    await (await visitorOf(kervan).hold(site, tour)).submit('book', GUEST);
    const booked = await confirmByMail(kervan, mailbox, GUEST['contact.email']);
    expect(booked.heading).toBe('Your booking is confirmed');
  });
  // The website's hold asks in the statement that reads the product's packages.
  expect(trips.filter(({ text }) => text.includes('waiting_entries'))).toMatchObject([
    { text: expect.stringMatching(/select "id", "type", exists \(.*\) from "packages"/s) },
  ]);
});

test('two processes offer freed seats once, and in order', async () => {
  const twin = await startKervan(readConfig(kervan.variables), { clock: kervan.clock });
  const tour = await addTour(supplier, { quota: { capacity: 6 } });
  await supplier.post('/reservations', booking(tour, { guests: party({ ADULT: 6 }) }));
  for (let index = 0; index < 5; index++) await joinList(kervan, mailbox, site, tour);

  kervan.clock.advance(15 * 60_000);
  const processes = [kervan, driverOf(twin.url, twin.services)];
  await Promise.all([...processes, ...processes].map(({ runJob }) => runJob(offerSeats)));
  await kervan.settled();
  await twin.close();

  const { items } = await supplier.get('/waiting-entries');
  expect(items.map(({ status }) => status).join()).toBe('OFFERED,OFFERED,OFFERED,WAITING,WAITING');
  expect(await seatsLeft(supplier, tour)).toBe(0);
  expect(await kervan.sql(`select from outbox where kind = 'waiting_offer'`)).toHaveLength(3);
});

test('a product that stays full is loaded once, however many offers are made behind it', async () => {
  await kervan.sql('delete from waiting_entries');
  const loadsOfServing = async () =>
    (await roundTripsOf(() => kervan.runJob(offerSeats)))
      .flatMap(({ statements }) => statements)
      .filter((text) => text.includes('from "quota_contracts"')).length;
  async function loadsOfTwoOffers(joinBetween = async () => {}) {
    const tour = await addTour(supplier, { quota: { capacity: 4 } });
    await supplier.post('/reservations', booking(tour, { guests: party({ ADULT: 4 }) }));
    for (let index = 0; index < 2; index++) {
      await joinBetween();
      await joinList(kervan, mailbox, site, tour);
    }
    kervan.clock.advance(15 * 60_000);
    const loads = await loadsOfServing();
    const { items } = await supplier.get('/waiting-entries', { productId: tour.id });
    expect(items.map(({ status }) => status)).toEqual(['OFFERED', 'OFFERED']);
    return loads;
  }

  const alone = await loadsOfTwoOffers();
  const full = await addFullTour(supplier, [2]);
  const behindFull = await loadsOfTwoOffers(() => joinList(kervan, mailbox, site, full));
  const once = await loadsOfServing();
  expect([once > 0, behindFull - alone]).toEqual([true, once]);
});
