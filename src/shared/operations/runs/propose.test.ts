import { expect, test } from 'vitest';
import { HOUR, MINUTE } from '../../dates';
import { sumOf } from '../../money';
import { overlaps } from '../../offer/resources/fleet';
import { resourceIdsOf, ridersOf, stopsOf } from './day';
import { shifted } from './edits';
import { proposePlan } from './propose';
import { faultsOf, loadOf, unassignedTo, workOf } from './work';

const START = Date.parse('2027-05-14T02:30:00Z');
const VILLAGES = { east: [38.63, 34.91], north: [38.72, 34.85], west: [38.63, 34.8] };

function stopIn(village, number = 0) {
  const [latitude, longitude] = VILLAGES[village];
  const key = `${village} ${number}`;
  return { key, name: key, position: { latitude: latitude + number / 1000, longitude } };
}

function partyOf(size, stop = stopIn('east'), { weight = null, startsAt = START, ...fields } = {}) {
  return {
    ...{ name: 'Guest', reference: 'R', locale: 'EN', isConfirmed: true, date: '2027-05-14' },
    ...{ product: { id: 'flight' }, timeZone: 'Europe/Istanbul', stop, origin: stop?.key ?? null },
    ...{ startsAt, lastEntryAt: startsAt, endsAt: startsAt + 2 * HOUR, usualAt: startsAt - HOUR },
    guests: Array.from({ length: size }, (_, index) => ({
      id: `g${index}`,
      type: 'ADULT',
      weight,
      takesSeat: true,
    })),
    ...{ isPickedUp: true, sales: [], ...fields },
  };
}

const resourceOf = (kind, capacity = null, fields = {}) => ({
  ...{ kind, capacity, maxWeight: null, languages: [], active: true, ...fields },
});
const buses = (...capacities) => capacities.map((capacity) => resourceOf('VEHICLE', capacity));

function dayOf(parties, resources, blocks = []) {
  const numbered = (prefix, all) =>
    new Map(
      all.map((each, index) => [
        prefix + index,
        { name: prefix + index, ...each, id: prefix + index },
      ]),
    );
  return {
    ...{ date: '2027-05-14', now: START - 12 * HOUR, runs: [], fleet: { loads: [], blocks } },
    parties: numbered('p', parties),
    resources: numbered('r', resources),
  };
}

function planned(day, replace = false) {
  let count = day.runs.length;
  const steps = proposePlan(day, { replace, newId: () => `run${count++}` });
  let step = steps.next();
  while (!step.done) step = steps.next();
  return { ...day, ...step.value };
}

const aboard = (day, of) =>
  day.runs
    .map((run) => [...new Set(ridersOf(day, run).map(({ party }) => of(party)))].sort().join())
    .sort();

test('each village gets a bus of its own', () => {
  const parties = [0, 1, 2].flatMap((number) =>
    Object.keys(VILLAGES).map((village) => partyOf(5, stopIn(village, number))),
  );
  const day = planned(dayOf(parties, buses(16, 16, 16, 16)));
  expect(aboard(day, ({ stop }) => stop.key.split(' ')[0])).toEqual(['east', 'north', 'west']);
  expect(stopsOf(day, day.runs[0]).map(({ at }) => (START - at) / MINUTE)).toEqual([70, 65, 60]);
});

test('parties ride with a guide who speaks their language', () => {
  const parties = ['DE', 'RU', 'DE', 'RU'].map((locale, index) =>
    partyOf(4, stopIn('east', index >> 1), { locale }),
  );
  const guides = [['en'], ['ru'], ['de', 'en']].map((languages) =>
    resourceOf('GUIDE', null, { languages }),
  );
  const day = planned(dayOf(parties, [...buses(8, 8), ...guides]));
  expect(aboard(day, ({ locale }) => locale)).toEqual(['DE', 'RU']);
  for (const run of day.runs)
    expect(day.resources.get(run.guideId).languages[0]).toBe(
      ridersOf(day, run)[0].party.locale.toLowerCase(),
    );
});

test('with too few guides, the only one who speaks a language rides with those who need it', () => {
  for (const locales of [
    ['EN', 'EN', 'RU'],
    ['RU', 'EN', 'EN'],
    ['EN', 'RU', 'EN'],
  ]) {
    const parties = locales.map((locale, index) =>
      partyOf(locale === 'RU' ? 7 : 8, stopIn('east', index), { locale }),
    );
    const guides = [['en'], ['en', 'ru']].map((languages) =>
      resourceOf('GUIDE', null, { languages }),
    );
    const day = planned(dayOf(parties, [...buses(8, 8, 8), ...guides]));
    const russian = day.runs.find((run) => ridersOf(day, run)[0].party.locale === 'RU');
    expect(day.resources.get(russian.guideId)?.languages).toEqual(['en', 'ru']);
  }
});

test('a run gets a guide who takes a group of its size, and is work to do if there is none', () => {
  const guideOf = (capacity) => resourceOf('GUIDE', capacity, { languages: ['en'] });
  const withGuides = (...sizes) =>
    planned(dayOf([partyOf(12)], [...buses(16), ...sizes.map(guideOf)]));
  const toDo = (day) =>
    workOf(day).flatMap(({ kind, message }) => (kind === 'UNTOLD' ? [] : message.code));
  expect(toDo(withGuides(8, null))).toEqual([]);
  expect(toDo(withGuides(8))).toEqual(['run_outgrows_guide']);
});

test('buses are filled to the last seat where only that holds everyone, and a small one is used where it will do', () => {
  const tight = planned(
    dayOf(
      [5, 5, 5, 5, 4, 4, 2, 2].map((size) => partyOf(size)),
      buses(16, 16),
    ),
  );
  expect(tight.leftOut).toEqual([]);
  expect(planned(dayOf([partyOf(3)], buses(45, 16, 4, 2))).runs).toMatchObject([
    { carrierId: 'r2' },
  ]);
});

test('only a party that no vehicle holds is split, and the rest of it shares a bus', () => {
  const day = planned(dayOf([partyOf(20), partyOf(9)], buses(16, 16, 16)));
  expect(aboard(day, ({ id, guests }) => `${id}:${guests.length}`)).toEqual(['p0:16', 'p0:4,p1:9']);
  expect(planned(dayOf([partyOf(20)], buses(16, 2)))).toMatchObject({
    runs: [],
    leftOut: [{ cause: 'TOO_LARGE' }],
  });
});

test('baskets are balanced by weight', () => {
  const sales = [
    {
      key: 'sold',
      kind: 'BASKET',
      resourceIds: ['r0', 'r1'],
      held: [],
      reservationId: null,
      end: Infinity,
    },
  ];
  const parties = [110, 100, 95, 90, 85, 80, 60, 60].map((weight) =>
    partyOf(1, null, { weight, sales, isPickedUp: false }),
  );
  const day = planned(dayOf(parties, [resourceOf('BASKET', 5), resourceOf('BASKET', 5)]));
  expect(day.runs.map((run) => loadOf(day, run).weight)).toEqual([340, 340]);
});

test('other products, and transfers, do not share a vehicle', () => {
  const others = [{}, { product: { id: 'boat' } }, { travelsAlone: true }, { travelsAlone: true }];
  expect(
    planned(
      dayOf(
        others.map((fields) => partyOf(1, undefined, fields)),
        buses(8, 8, 8, 8),
      ),
    ).runs,
  ).toHaveLength(4);
});

test('starting afresh keeps on a run a party that staff put there, though it needs none', () => {
  const before = planned(dayOf([partyOf(2), partyOf(2)], buses(8)));
  before.parties.get('p1').isPickedUp = false;
  expect(aboard(planned(before, true), ({ id }) => id)).toEqual(['p0,p1']);
});

test('a boat’s captain does not drive the bus to the harbour', () => {
  const sale = (kind, id) => ({
    key: kind,
    kind,
    resourceIds: [id],
    held: [id],
    reservationId: null,
    start: START,
    end: START + 2 * HOUR,
  });
  const sales = [sale('BOAT', 'r0'), sale('DRIVER', 'r1')];
  const day = dayOf(
    [partyOf(2, undefined, { sales })],
    [resourceOf('BOAT', 20), resourceOf('DRIVER'), resourceOf('DRIVER'), ...buses(8)],
  );
  day.fleet.loads = sales;
  expect(planned(day).runs).toMatchObject([
    { kind: 'RIDE', driverId: 'r2' },
    { kind: 'LOAD', driverId: 'r1' },
  ]);
});

test('a run follows its departure, and a mixed one follows the greater number', () => {
  const before = planned(dayOf([partyOf(3), partyOf(2)], buses(8)));
  function afterMoving(id) {
    const to = START + 40 * MINUTE;
    const parties = new Map(before.parties).set(id, { ...before.parties.get(id), startsAt: to });
    const [run] = shifted(
      { ...before, parties },
      { reservationIds: new Set([id]), fetched: new Set(), from: START, to, date: before.date },
    );
    return [
      (run.startsAt - before.runs[0].startsAt) / MINUTE,
      run.seats.map((seat) => seat.reservationId),
    ];
  }
  expect([afterMoving('p0'), afterMoving('p1')]).toEqual([
    [40, ['p0']],
    [0, ['p0']],
  ]);
});

function randomDay(seed) {
  let state = seed * 7919;
  const below = (limit) => (state = (state * 48_271) % 2_147_483_647) % limit;
  const pick = (items) => items[below(items.length)];
  const some = (most, make) => Array.from({ length: below(most + 1) }, make);
  const parties = some(45, () =>
    partyOf(1 + below(6), below(12) ? stopIn(pick(Object.keys(VILLAGES)), below(4)) : null, {
      locale: pick(['EN', 'DE', 'TR']),
      weight: pick([null, 60, 100]),
      startsAt: START + pick([0, 0, 1, 3]) * HOUR,
    }),
  );
  const resources = [
    ...some(9, () =>
      resourceOf('VEHICLE', pick([4, 8, 16, 27]), {
        maxWeight: pick([null, null, 600]),
        active: below(8) > 0,
      }),
    ),
    ...some(6, () => resourceOf('DRIVER')),
    ...some(4, () => resourceOf('GUIDE', null, { languages: [pick(['en', 'de'])] })),
  ];
  const blocks = some(4, () => {
    const end = START + (below(40) - 15) * 5 * MINUTE;
    return { resourceId: `r${below(12)}`, start: end - HOUR, end, runId: null };
  });
  return dayOf(parties, resources, blocks);
}

function expectSound(day) {
  const riders = day.runs.flatMap((run) => ridersOf(day, run));
  const left = unassignedTo(day, 'RIDE');
  const guestsOf = (parties) =>
    parties.flatMap(({ id, guests }) => guests.map((guest) => id + guest.id)).sort();
  expect(guestsOf([...riders.map(({ party }) => party), ...left])).toEqual(
    guestsOf([...day.parties.values()]),
  );
  expect(day.leftOut.map(({ reservationId }) => reservationId)).toEqual(left.map(({ id }) => id));
  const vehicles = [...day.resources.values()].filter((each) => each.active && each.capacity);
  const fitsOne = ({ guests }) =>
    vehicles.some(
      ({ capacity, maxWeight }) =>
        guests.length <= capacity &&
        sumOf(guests.map(({ weight }) => weight ?? 0)) <= (maxWeight ?? Infinity),
    );
  const split = riders.filter(({ seat }) => seat.guestIds);
  expect(split.filter(({ party }) => fitsOne(day.parties.get(party.id)))).toEqual([]);
  expect(day.runs.flatMap((run) => faultsOf(day, run))).toEqual([]);
  const uses = day.runs.flatMap((run) =>
    resourceIdsOf(run).map((resourceId) => ({ resourceId, start: run.startsAt, end: run.endsAt })),
  );
  const clashes = uses.filter(
    (use) =>
      !day.resources.get(use.resourceId).active ||
      [...uses, ...day.fleet.blocks].some(
        (other) => other !== use && other.resourceId === use.resourceId && overlaps(use, other),
      ),
  );
  expect(clashes).toEqual([]);
}

test('on random days a proposal is sound, always the same, and adds to earlier runs without changing them', () => {
  let placed = 0;
  for (let seed = 1; seed <= 80; seed++) {
    const day = randomDay(seed);
    const whole = planned(day);
    expectSound(whole);
    expect(planned(day), `seed ${seed}`).toEqual(whole);
    placed += day.parties.size - unassignedTo(whole, 'RIDE').length;

    const { runs: earlier } = planned({
      ...day,
      parties: new Map([...day.parties].filter((_, index) => index % 2)),
    });
    const later = planned({ ...day, runs: earlier });
    expectSound(later);
    for (const { seats, startsAt, ...run } of earlier)
      expect(
        later.runs.find(({ id }) => id === run.id),
        `seed ${seed}`,
      ).toMatchObject({ ...run, seats: expect.arrayContaining(seats) });
    expectSound(planned(later, true));
  }
  expect(placed).toBeGreaterThan(800);
});

test('500 guests fill no more buses than they must', () => {
  const parties = Array.from({ length: 200 }, (_, index) =>
    partyOf(1 + (index % 4), stopIn(Object.keys(VILLAGES)[index % 3], index % 20)),
  );
  const day = planned(dayOf(parties, buses(...Array(40).fill(16))));
  expectSound(day);
  expect([day.runs.length, sumOf(day.runs.map((run) => loadOf(day, run).places))]).toEqual([
    32, 500,
  ]);
  expect(
    aboard(day, ({ stop }) => stop.key.split(' ')[0]).filter((each) => each.includes(',')).length,
  ).toBeLessThanOrEqual(2);
});
