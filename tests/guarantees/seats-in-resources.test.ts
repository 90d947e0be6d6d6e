import fc from 'fast-check';
import { expect, test } from 'vitest';
import { sweepLapsed } from '../../src/server/domains/booking/reservations/sweep-lapsed';
import { addDays, MINUTE } from '../../src/shared/dates';
import { sumOf } from '../../src/shared/money';
import { addAdmin, addSupplier } from '../support/people';
import { addNeed, addResources, outOfService, resourceEdit } from '../support/resources';
import { addTour, booking, party } from '../support/tours';
import { useKervan } from '../support/use-kervan';

// The model of seats.test.ts, for products that share three boats of different sizes. The model tries
// every way to hand the boats out, so it knows what could fit.

const kervan = await useKervan();
const supplier = await addSupplier(kervan, await addAdmin(kervan));
const SIZES = [2, 4, 6];
const boats = await addResources(supplier, 'BOAT', SIZES);

const HOURS = [8, 9, 10];
const timeOf = (hour) => `${String(hour).padStart(2, '0')}:00`;
const KINDS = [
  { isShared: true, boats: [0, 1, 2], hours: 1 },
  { isShared: false, boats: [0, 1, 2], hours: 2 },
  { isShared: false, boats: [0, 1], hours: 1 },
];
for (const kind of KINDS) {
  kind.tour = await addTour(supplier, { quota: { capacity: 50, startTimes: HOURS.map(timeOf) } });
  await addNeed(
    supplier,
    kind.tour,
    kind.boats.map((index) => boats[index]),
    {
      ...{ isShared: kind.isShared, minutes: kind.hours * 60 - 20, turnaroundMinutes: 20 },
    },
  );
}

const step = fc.oneof(
  {
    weight: 7,
    arbitrary: fc.record({
      guests: fc.integer({ min: 1, max: 5 }),
      kind: fc.nat(KINDS.length - 1),
      hour: fc.constantFrom(...HOURS),
      confirm: fc.boolean(),
    }),
  },
  {
    weight: 2,
    arbitrary: fc.record({ action: fc.constantFrom('confirm', 'cancel'), which: fc.nat() }),
  },
  fc.record({ takesOut: fc.nat(SIZES.length - 1) }),
  fc.record({ minutes: fc.constantFrom(7, 15), sweeps: fc.boolean() }),
);

const standingIn = ({ parties }) => parties.filter(({ until }) => until > kervan.clock.now());

function fit(parties, out) {
  const loads = [];
  for (const { kind, hour, guests } of parties) {
    const joined =
      KINDS[kind].isShared && loads.find((load) => load.kind === kind && load.hour === hour);
    if (joined) joined.guests += guests;
    else loads.push({ kind, hour, guests, until: hour + KINDS[kind].hours });
  }
  const SETS = [[0], [1], [2], [0, 1], [0, 2], [1, 2], [0, 1, 2]];
  function place([load, ...rest], placed) {
    if (!load) return true;
    const busy = placed
      .filter((each) => each.hour < load.until && load.hour < each.until)
      .flatMap(({ set }) => set);
    return SETS.some(
      (set) =>
        (KINDS[load.kind].isShared || set.length === 1) &&
        set.every(
          (boat) =>
            KINDS[load.kind].boats.includes(boat) && !busy.includes(boat) && !out.includes(boat),
        ) &&
        sumOf(set.map((boat) => SIZES[boat])) >= load.guests &&
        place(rest, [...placed, { ...load, set }]),
    );
  }
  return place(loads, []);
}

function leftIn(model, kind, hour) {
  let guests = 0;
  while (fit([...standingIn(model), { kind, hour, guests: guests + 1 }], model.out)) guests++;
  return guests;
}

const refusals = new Set();

async function play(model, date, planned) {
  const { guests, kind, hour, confirm, action, takesOut, minutes } = planned;
  const standing = standingIn(model);
  async function attempt(method, path, body, shouldWork) {
    const reply = await supplier.send(method, path, { body });
    expect(reply.status < 300 ? 'done' : reply.status).toBe(shouldWork ? 'done' : 409);
    if (!shouldWork) refusals.add(reply.body.code);
    return shouldWork && reply.body;
  }

  if (guests) {
    const body = booking(KINDS[kind].tour, {
      date,
      time: timeOf(hour),
      guests: party({ ADULT: guests }),
      confirm,
    });
    const made = await attempt(
      'POST',
      '/reservations',
      body,
      fit([...standing, planned], model.out),
    );
    const until = confirm ? Infinity : kervan.clock.now().getTime() + 15 * MINUTE;
    if (made) model.parties.push({ ...planned, id: made.id, until });
  } else if (action && model.parties.length > 0) {
    const chosen = model.parties[planned.which % model.parties.length];
    const shouldWork =
      standing.includes(chosen) && (action === 'cancel' || chosen.until < Infinity);
    if (await attempt('POST', `/reservations/${chosen.id}/${action}`, {}, shouldWork))
      chosen.until = action === 'cancel' ? 0 : Infinity;
  } else if (takesOut !== undefined) {
    const boat = boats[takesOut];
    const body = await resourceEdit(supplier, boat, outOfService(date));
    const out = [...model.out, takesOut];
    if (await attempt('PUT', `/resources/${boat.id}`, body, fit(standing, out))) model.out = out;
  } else if (minutes) {
    kervan.clock.advance(minutes * MINUTE);
    if (planned.sweeps) await kervan.runJob(sweepLapsed);
  }
}

/** Lists ask the database, which must find room for as many as the model does, and for no more. */
async function largestInDatabase(date, tour) {
  const rows = await kervan.sql(
    `select (select count(*) from generate_series(1, 13, 3) guests
        where has_resources($1, $2, lpad(hour::text, 2, '0') || ':00', null, 0, guests, 1, $3))::integer as count
      from generate_series(8, 10) hour`,
    [tour.packageId, date, kervan.clock.now()],
  );
  return rows.map(({ count }) => count);
}

test('no sequence of holds, cancellations and repairs books a boat twice, or refuses a party that would fit', async () => {
  let runs = 0;
  const property = fc.asyncProperty(
    fc.array(step, { minLength: 8, maxLength: 12 }),
    async (steps) => {
      const date = addDays('2027-05-01', 3 * runs++);
      const model = { parties: [], out: [] };
      for (const [index, each] of steps.entries()) {
        await play(model, date, each);
        const kind = index % KINDS.length;
        const { tour } = KINDS[kind];
        const { items } = await supplier.get(`/packages/${tour.packageId}/departures`, {
          from: date,
          to: date,
        });
        const left = HOURS.map((hour) => leftIn(model, kind, hour));
        expect(items.map((departure) => departure.left)).toEqual(left);
        if (index >= steps.length - KINDS.length)
          expect(await largestInDatabase(date, tour)).toEqual(
            left.map((guests) => Math.ceil(guests / 3)),
          );
      }
    },
  );
  await fc.assert(property, { seed: 2027, numRuns: 12, endOnFailure: true });
  expect([...refusals]).toEqual(expect.arrayContaining(['sold_out', 'too_few_resources']));
});
