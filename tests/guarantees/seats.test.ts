import fc from 'fast-check';
import { expect, test } from 'vitest';
import { sweepLapsed } from '../../src/server/domains/booking/reservations/sweep-lapsed';
import { addDays, DAY, HOUR, MINUTE } from '../../src/shared/dates';
import { sumOf } from '../../src/shared/money';
import { addAgent, allotmentOf, leftFor } from '../support/agents';
import { START } from '../support/clock';
import { addAdmin, addSupplier } from '../support/people';
import { addTour, booking, party } from '../support/tours';
import { useKervan } from '../support/use-kervan';

const kervan = await useKervan();
const supplier = await addSupplier(kervan, await addAdmin(kervan));
const tour = await addTour(supplier, { quota: { capacity: 6 } });

const agents = [await addAgent(supplier), await addAgent(supplier)];
const BUYERS = [...agents, undefined];
const buyer = fc.nat(BUYERS.length - 1);

const allotment = fc.record({
  keep: fc.integer({ min: 1, max: 4 }),
  buyer: fc.nat(agents.length - 1),
  releaseInHours: fc.constantFrom(12, 300),
});

const step = fc.oneof(
  {
    weight: 4,
    arbitrary: fc.record({ book: fc.integer({ min: 1, max: 4 }), confirm: fc.boolean(), buyer }),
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
  { weight: 2, arbitrary: allotment },
  fc.record({ corrects: fc.nat(), buyer }),
);

const seatsOf = (list) => sumOf(list.map(({ seats }) => seats));
const standingIn = ({ parties }) => parties.filter(({ until }) => until > kervan.clock.now());
const inForce = ({ allotments }) => allotments.filter(({ until }) => until > kervan.clock.now());

/** Each agent's allotted seats less its sales, in the order of their oldest allotments. */
function unsoldIn(model) {
  const holders = new Set(inForce(model).map(({ agent }) => agent));
  return [...holders].map((agent) => {
    const own = (list) => seatsOf(list.filter((each) => each.agent === agent));
    return { agent, seats: Math.max(0, own(inForce(model)) - own(standingIn(model))) };
  });
}

/** Lays the free seats in a row, and hands them to the allotments one by one. */
function leftIn(model, agent) {
  const holders = unsoldIn(model).flatMap((each) => Array(each.seats).fill(each.agent));
  const free = Array.from(
    { length: model.capacity - seatsOf(standingIn(model)) },
    (_, index) => holders[index],
  );
  return free.filter((holder) => !holder || holder === agent).length;
}

const saleBy = (agent) => (agent ? { id: agent.id, collects: 'OPERATOR' } : null);

/** Plays one step against Kervan and against a plain list, which must agree on whether it works. */
async function play(model, date, planned) {
  const { book, confirm, action, which, capacity, minutes, sweep, keep, corrects } = planned;
  const agent = BUYERS[planned.buyer];
  const now = kervan.clock.now().getTime();
  const standing = standingIn(model);
  const sold = seatsOf(standing);
  const attempt = async (path, body, shouldWork) => {
    const reply = await supplier.send('POST', path, { body });
    expect(reply.status).toBe(shouldWork ? (book || keep ? 201 : 200) : 409);
    return shouldWork && reply.body;
  };

  if (book) {
    const made = await attempt(
      '/reservations',
      booking(tour, { date, guests: party({ ADULT: book }), confirm, agent: saleBy(agent) }),
      book <= leftIn(model, agent),
    );
    if (made)
      model.parties.push({
        id: made.id,
        agent,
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
  } else if (keep) {
    // A second passes, so that no two allotments are of the same age.
    kervan.clock.advance(1000);
    const startsAt = Date.parse(`${date}T06:00:00+03:00`);
    const releaseHours = Math.max(0, Math.floor((startsAt - now) / HOUR) - planned.releaseInHours);
    const fields = { startDate: date, endDate: date, seats: keep, releaseHours };
    const fits = seatsOf(inForce(model)) + keep <= model.capacity;
    const made = await attempt(`/agents/${agent.id}/allotments`, allotmentOf(tour, fields), fits);
    if (made)
      model.allotments.push({
        id: made.id,
        agent,
        seats: keep,
        until: startsAt - releaseHours * HOUR,
      });
  } else if (corrects !== undefined && standing.length > 0) {
    const chosen = standing[corrects % standing.length];
    const { version } = await supplier.get(`/reservations/${chosen.id}`);
    await supplier.put(`/reservations/${chosen.id}/agent`, { agent: saleBy(agent), version });
    chosen.agent = agent;
  } else if (capacity !== undefined) {
    const promised = capacity < model.capacity ? seatsOf(unsoldIn(model)) : 0;
    if (
      await attempt(
        `/products/${tour.id}/departure-changes`,
        { change: 'SET_CAPACITY', capacity, from: date, to: date },
        capacity >= sold + promised && capacity >= seatsOf(inForce(model)),
      )
    )
      model.capacity = capacity;
  } else if (minutes) {
    kervan.clock.advance(minutes * MINUTE);
  } else if (sweep) {
    await kervan.runJob(sweepLapsed);
  }
}

/** A sale is refused before it reaches the pool's lock, so the rule that holds there is asked directly. */
async function leftInDatabase(date, model) {
  const rows = await kervan.sql(
    `select ($4 - seats_withheld($1, $2, $3, '06:00', $4, buyer, $6))::integer as seats
      from jsonb_array_elements_text($5::text::jsonb) each_id, cast(each_id as uuid) buyer`,
    [
      tour.id,
      tour.packageId,
      date,
      model.capacity - seatsOf(standingIn(model)),
      JSON.stringify(BUYERS.map((agent) => agent?.id)),
      kervan.clock.now(),
    ],
  );
  return rows.map(({ seats }) => seats);
}

test('no sequence of holds, cancellations, allotments and capacity changes oversells or strands a seat', async () => {
  let runs = 0;
  const property = fc.asyncProperty(
    fc.array(allotment, { maxLength: 2 }),
    fc.array(step, { minLength: 8, maxLength: 16 }),
    async (allotments, steps) => {
      kervan.clock.set(START);
      const date = addDays('2027-05-01', runs++);
      const model = { capacity: 6, parties: [], allotments: [] };
      for (const each of [...allotments, ...steps]) {
        await play(model, date, each);
        const shown = await Promise.all(
          BUYERS.map((agent) => leftFor(supplier, tour, agent, date)),
        );
        expect(shown).toEqual(BUYERS.map((agent) => leftIn(model, agent)));
        expect(seatsOf(standingIn(model))).toBeLessThanOrEqual(model.capacity);
        expect(await leftInDatabase(date, model)).toEqual(shown);
      }

      // Whatever is said to be left can really be bought, and then not one more.
      for (const [index, agent] of [...BUYERS.entries()].reverse()) {
        const left = leftIn(model, agent);
        if (left > 0) await play(model, date, { book: left, confirm: true, buyer: index });
        await play(model, date, { book: 1, confirm: true, buyer: index });
      }
      expect(seatsOf(standingIn(model))).toBe(model.capacity);
      // The next run turns the clock back, which would bring released allotments into force again.
      for (const { id } of model.allotments) await supplier.delete(`/allotments/${id}`);
    },
  );
  await fc.assert(property, { seed: 2027, numRuns: 20, endOnFailure: true });
});
