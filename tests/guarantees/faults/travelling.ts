import { expect } from 'vitest';
import { after, HOUR } from '../../../src/shared/dates';
import { payOnline } from '../../support/cards';
import { addPlace } from '../../support/catalogue';
import { keyOf } from '../../support/choices';
import { apiClient } from '../../support/client';
import { testClock } from '../../support/clock';
import { acceptTerms } from '../../support/dealings';
import { bookOn, editSection, POLICY } from '../../support/desk';
import { driverOf } from '../../support/kervan';
import { addSupplier } from '../../support/people';
import { addLiveSite, GUEST } from '../../support/storefront';
import { booking } from '../../support/tours';
import { addCurrentTour, bellOf, day, historyOf, messagesAbout, soldOn } from './scene';

const contactOf = (name) => ({ name, email: `${name}@example.test` });

/** A guest moves their booking through the link in its e-mail, and chooses another pick-up. */
export async function ownMove({ supplier }, callers) {
  const tour = await addCurrentTour(supplier, 2);
  await editSection(supplier, tour, 'booking-rules', { cancellationPolicy: POLICY });
  const [cave, inn] = [await addPlace(supplier), await addPlace(supplier)];
  const pickUpPlaces = [cave, inn].map(({ id }) => ({ placeId: id, minutesBefore: 30 }));
  await editSection(supplier, tour, 'points', { transferType: 'PICK_UP', pickUpPlaces });
  const staff = callers.as(supplier);

  return async (round) => {
    const [date, to, contact] = [day(30 + round), day(40 + round), contactOf(`mover${round}`)];
    const { id } = await staff.post(
      '/reservations',
      booking(tour, { date, contact, pickUpPlaceId: cave.id, confirm: true }),
    );
    const guest = callers.guest();
    const { path } = await guest.open(await callers.linkMailedTo(contact.email, 'trip'));
    await guest.submit(await guest.open(`${path}?to=${keyOf(to)}`), 'move');
    await guest.submit(await guest.open(path), 'pickUp', { pickUpPlaceId: inn.id });

    return async () => {
      expect(await soldOn(callers, tour, date, to)).toMatchObject([
        { status: 'CONFIRMED', date: to, charged: 40_000 },
      ]);
      expect((await staff.get(`/reservations/${id}`)).pickUp.place.id).toBe(inn.id);
      expect(await historyOf(callers, id)).toMatchObject({ move: 1, update: 1 });
      expect(await messagesAbout(callers, id)).toMatchObject({ reservation_changed: 2 });
      expect(await bellOf(callers, supplier)).toMatchObject({ guest_chose_pick_up: 2 });
    };
  };
}

/** A departure is cancelled. One party chooses another day, one a refund, and one lets the deadline pass. */
export async function choices({ supplier, bank }, callers) {
  const tour = await addCurrentTour(supplier, 6);
  const staff = callers.as(supplier);

  return async (round) => {
    const [date, to] = [day(30 + round), day(40 + round)];
    const ids = [];
    for (const name of ['moves', 'leaves', 'silent']) {
      const contact = contactOf(`${name}${round}`);
      ids.push(
        (await staff.post('/reservations', booking(tour, { date, contact, confirm: true }))).id,
      );
    }
    await staff.post(`/reservations/${ids[2]}/payments`, { method: 'CASH', amount: 1000 });
    // The card may or may not go through. The comparison with the bank covers both.
    await payOnline(callers.kervan, bank, apiClient(callers.kervan.url, supplier), ids[2]).catch(
      () => {},
    );
    const { id } = await staff.post('/departure-cancellations', {
      departures: [{ productId: tour.id, date, time: '06:00' }],
      cause: 'WEATHER',
      choice: { reservationIds: ids, days: [to], deadline: after(new Date(), HOUR) },
    });
    const items = async () => (await staff.get(`/departure-cancellations/${id}`)).items;
    const whenAll = (isSo) =>
      callers.until(async () => {
        const all = await items();
        return all.every(isSo) && all;
      }, 'cancel-departures');

    const asked = await whenAll(({ link }) => link);
    const guest = callers.guest();
    const pageOf = (index) => guest.open(asked.find((item) => item.id === ids[index]).link);
    await guest.submit(await pageOf(0), 'choose', { to: keyOf(to) });
    await guest.submit(await pageOf(1), 'refund');
    await callers.query(
      `with run as (update departure_cancellations set choose_by = now() where id = $1)
        update reservations set choose_by = now() where id = $2`,
      [id, ids[2]],
    );
    await whenAll(({ outcome }) => outcome !== 'ASKED');

    return async () => {
      expect(
        (await items()).map(({ outcome, decidedBy }) => `${outcome} ${decidedBy}`).sort(),
      ).toEqual(['CANCELLED DEADLINE', 'CANCELLED GUEST', 'MOVED GUEST']);
      expect(await soldOn(callers, tour, date, to)).toMatchObject([
        { status: 'CONFIRMED', date: to, charged: 40_000 },
        { status: 'CANCELLED', charged: 0 },
        { status: 'CANCELLED', charged: 0 },
      ]);
    };
  };
}

/** A traveller waits for a full day, is offered the seats that a cancellation frees, and books them. */
export async function waitingList({ kervan, admin }, callers) {
  const supplier = await addSupplier(kervan, admin);
  await acceptTerms(supplier);
  const [site, tour] = [await addLiveSite(supplier), await addCurrentTour(supplier, 2)];
  const staff = callers.as(supplier);

  return async (round) => {
    const [date, contact, guest] = [day(30 + round), contactOf(`waits${round}`), callers.guest()];
    const { id } = await staff.post('/reservations', booking(tour, { date, confirm: true }));
    const form = `${site.url}/en/waiting-list/${tour.id}?package=${tour.packageId}&date=${date}`;
    await guest.post(form, { time: '06:00', ADULT: 2, ...contact });
    const link = await callers.linkMailedTo(contact.email, 'waiting');
    await guest.submit(await guest.open(link), 'confirm');
    await staff.post(`/reservations/${id}/cancel`);
    const [, checkout] = await callers.until(
      async () => /href="([^"]*\/reservations\/[^"]*)"/.exec((await guest.open(link)).html),
      'offer-freed-seats',
    );
    await guest.submit(await guest.open(checkout), 'book', {
      ...GUEST,
      'contact.email': contact.email,
    });

    return async () =>
      expect(await soldOn(callers, tour, date)).toMatchObject([
        { status: 'CANCELLED' },
        { status: 'CONFIRMED', seats: 2, charged: 40_000 },
      ]);
  };
}

/** Guests who travelled three days ago are asked for a review, and write it. */
export async function reviews({ kervan, supplier }, callers) {
  const tour = await addCurrentTour(supplier);
  const lastWeek = driverOf('', { ...kervan.services, clock: testClock(`${day(-7)}T09:00:00Z`) });
  const contacts = [contactOf('critic0'), contactOf('critic1')];
  const ids = [];
  for (const contact of contacts)
    ids.push(await bookOn(lastWeek, 'DESK', tour, { date: day(-3), contact }));

  return async (round) => {
    const link = await callers.linkMailedTo(
      contacts[round].email,
      'review',
      'ask-for-guest-reviews',
    );
    const guest = callers.guest();
    await guest.post(link, { rating: 4, author: 'Anna S.' });
    await guest.post(link, { rating: 4, author: 'Anna S.' });

    return async () =>
      expect(
        await callers.query(
          `select rating, (select count(*)::int from outbox where reservation_id = $1 and kind = 'guest_review_request') as asked
            from guest_reviews where reservation_id = $1`,
          [ids[round]],
        ),
      ).toEqual([{ rating: 4, asked: 1 }]);
  };
}
