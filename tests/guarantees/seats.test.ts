import fc from 'fast-check';
import { expect, test } from 'vitest';
import { sweepLapsed } from '../../src/server/domains/booking/reservations/sweep-lapsed';
import { addDays, DAY, MINUTE } from '../../src/shared/dates';
import { sumOf } from '../../src/shared/money';
import { START } from '../support/clock';
import { addAdmin, addSupplier } from '../support/people';
import { addTour, booking, party, seatsLeft } from '../support/tours';
import { useKervan } from '../support/use-kervan';

const kervan = await useKervan();
const supplier = await addSupplier(kervan, await addAdmin(kervan));
const tour = await addTour(supplier, { quota: { capacity: 6 } });

const step = fc.oneof(
  {
    weight: 4,
    arbitrary: fc.record({ book: fc.integer({ min: 1, max: 4 }), confirm: fc.boolean() }),
  },
  {
    weight: 3,
    arbitrary: fc.record({
      action: fc.constantFrom('confirm', 'cancel', 'request'),
      which: fc.nat(),
    }),
  },
  { weight: 2, arbitrary: fc.record({ capacity: fc.integer({ min: 0, max: 9 }) }) },
  { weight: 2, arbitrary: fc.record({ minutes: fc.constantFrom(7, 15, 24 * 60) }) },
  fc.record({ sweep: fc.constant(true) }),
);

/** Plays one step against Kervan and against a plain list, which must agree on whether it works. */
async function play(model, date, { book, confirm, action, which, capacity, minutes, sweep }) {
  const now = kervan.clock.now().getTime();
  const standing = model.parties.filter(({ until }) => until > now);
  const sold = sumOf(standing.map(({ seats }) => seats));
  const attempt = async (path, body, shouldWork) => {
    const reply = await supplier.send('POST', path, { body });
    expect(reply.status).toBe(shouldWork ? (book ? 201 : 200) : 409);
    return shouldWork && reply.body;
  };

  if (book) {
    const made = await attempt(
      '/reservations',
      booking(tour, { date, guests: party({ ADULT: book }), confirm }),
      sold + book <= model.capacity,
    );
    if (made)
      model.parties.push({
        id: made.id,
        seats: book,
        state: confirm ? 'confirm' : 'hold',
        until: confirm ? Infinity : now + 15 * MINUTE,
      });
  } else if (action && model.parties.length > 0) {
    const chosen = model.parties[which % model.parties.length];
    const from = {
      confirm: ['hold', 'request'],
      request: ['hold'],
      cancel: ['hold', 'request', 'confirm'],
    }[action];
    const worked = await attempt(
      `/reservations/${chosen.id}/${action}`,
      {},
      standing.includes(chosen) && from.includes(chosen.state),
    );
    if (worked)
      Object.assign(chosen, {
        state: action,
        until: { confirm: Infinity, request: now + DAY, cancel: 0 }[action],
      });
  } else if (capacity !== undefined) {
    if (
      await attempt(
        `/products/${tour.id}/departure-changes`,
        { change: 'SET_CAPACITY', capacity, from: date, to: date },
        capacity >= sold,
      )
    )
      model.capacity = capacity;
  } else if (minutes) {
    kervan.clock.advance(minutes * MINUTE);
  } else if (sweep) {
    await kervan.runJob(sweepLapsed);
  }
}

test('no sequence of holds, cancellations and capacity changes oversells or strands a seat', async () => {
  let runs = 0;
  const property = fc.asyncProperty(
    fc.array(step, { minLength: 8, maxLength: 16 }),
    async (steps) => {
      kervan.clock.set(START);
      const date = addDays('2027-05-01', runs++);
      const model = { capacity: 6, parties: [] };
      for (const each of steps) {
        await play(model, date, each);
        const sold = sumOf(
          model.parties.map(({ seats, until }) => (until > kervan.clock.now() ? seats : 0)),
        );
        expect(await seatsLeft(supplier, tour, date)).toBe(model.capacity - sold);
        expect(sold).toBeLessThanOrEqual(model.capacity);
      }

      // Whatever is said to be left can really be bought, and then not one more.
      const left = await seatsLeft(supplier, tour, date);
      if (left > 0) await play(model, date, { book: left, confirm: true });
      await play(model, date, { book: 1, confirm: true });
    },
  );
  await fc.assert(property, { seed: 2027, numRuns: 20, endOnFailure: true });
});
