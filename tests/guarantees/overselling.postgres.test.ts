import pg from 'pg';
import { afterAll, expect, onTestFinished, test } from 'vitest';
import { startKervan } from '../../src/server/app';
import { readConfig } from '../../src/server/config';
import { apiClient } from '../support/client';
import { getYourGuideOf, GYG_GUEST, gygOrder } from '../support/getyourguide';
import { addAdmin, addSupplier } from '../support/people';
import { connectGetYourGuide, connectViator } from '../support/resellers';
import { addTour, booking, party, quotaInput } from '../support/tours';
import { useKervan } from '../support/use-kervan';
import { viatorBooking, viatorOf } from '../support/viator';

const kervan = await useKervan();
const admin = await addAdmin(kervan);
const supplier = await addSupplier(kervan, admin);

// A second Kervan on the same database: nothing in one process's memory may be what guards a seat.
const twin = await startKervan(readConfig(kervan.variables), { clock: kervan.clock });
afterAll(() => twin.close());
const desks = [supplier, apiClient(twin.url, { token: supplier.token })];
const processes = [kervan, twin];
const getYourGuide = await connectGetYourGuide(admin, supplier);
const viator = await connectViator(admin, supplier);

const BUYERS = 50;
const alone = { guests: party({ ADULT: 1 }) };
const times = (length, make) => Promise.all(Array.from({ length }, (_, index) => make(index)));

async function withOneSeatLeft() {
  const tour = await addTour(supplier);
  await supplier.post(
    '/reservations',
    booking(tour, { guests: party({ ADULT: 19 }), confirm: true }),
  );
  return tour;
}

function race(length, bodyOf, headers?) {
  return times(length, (index) =>
    desks[index % 2].send('POST', '/reservations', { body: bodyOf(index), headers }),
  );
}

/** The pool stays locked until several buyers have seen its last seat free, so that they truly race. */
async function raceForLastSeat(tour, start = () => race(BUYERS, () => booking(tour, alone))) {
  const client = new pg.Client(kervan.variables.DATABASE_URL);
  await client.connect();
  onTestFinished(() => client.end());
  await client.query('begin');
  await client.query('select from pools where product_id = $1 for update', [tour.id]);
  const replies = start();
  const waiting = `select distinct pid from pg_locks where not granted and pid in
    (select pid from pg_locks where relation = 'pools'::regclass
        and database = (select oid from pg_database where datname = current_database()))`;
  await expect.poll(async () => (await client.query(waiting)).rowCount).toBeGreaterThan(1);
  await client.query('commit');
  return replies;
}

async function seatsOf({ id }) {
  const [row] = await kervan.sql(
    `select (select sum(taken)::int from pools where product_id = $1) as taken,
            (select sum(seats)::int from reservations where product_id = $1 and status <> 'CANCELLED') as reserved`,
    [id],
  );
  return row;
}

test('50 simultaneous reservations for the last seat give one success and 49 clear refusals', async () => {
  const tour = await withOneSeatLeft();
  const replies = await raceForLastSeat(tour);

  expect(replies.filter(({ status }) => status === 201)).toHaveLength(1);
  expect(replies.filter(({ status }) => status !== 201).map(({ body }) => body)).toMatchObject(
    Array(BUYERS - 1).fill({
      status: 409,
      code: 'sold_out',
      detail: 'This departure is sold out.',
    }),
  );
  expect(await seatsOf(tour)).toEqual({ taken: 20, reserved: 20 });
});

/** Each buys one seat from one of the two processes, and gives the word that it was answered with. */
const CHANNELS = {
  desk: {
    soldOut: 'sold_out',
    async buy(tour, side) {
      const input = booking(tour, { ...alone, confirm: true });
      const { body } = await desks[side].send('POST', '/reservations', { body: input });
      return body.code ?? body.status;
    },
  },
  GetYourGuide: {
    soldOut: 'NO_AVAILABILITY',
    async buy(tour, side) {
      const order = gygOrder(tour, { bookingItems: [{ category: 'ADULT', count: 1 }] });
      const reply = await getYourGuideOf(processes[side], getYourGuide).book(order);
      return reply.tickets ? 'CONFIRMED' : reply.errorCode;
    },
  },
  Viator: {
    soldOut: 'BOOKED_OUT_ALT_DATES',
    async buy(tour, side) {
      const order = viatorBooking(tour, { bands: ['Adult'] });
      const { TransactionStatus } = await viatorOf(processes[side], viator).v1('booking', order);
      return TransactionStatus.RejectionReason ?? TransactionStatus.Status;
    },
  },
};

test.each(['GetYourGuide', 'Viator', 'GetYourGuide, Viator, desk'])(
  'of 50 buyers from %s, one gets the last seat and 49 are refused in their own words',
  async (names) => {
    const tour = await withOneSeatLeft();
    const channels = names.split(', ').map((name) => CHANNELS[name]);
    const channelOf = (index) => channels[index % channels.length];
    const words = await raceForLastSeat(tour, () =>
      times(BUYERS, (index) => channelOf(index).buy(tour, index % 2)),
    );

    expect(words.filter((word, index) => word !== channelOf(index).soldOut)).toEqual(['CONFIRMED']);
    expect(await seatsOf(tour)).toEqual({ taken: 20, reserved: 20 });
  },
);

test('control: with the check under the pool’s lock switched off, the same race through Kervan oversells', async () => {
  const tour = await withOneSeatLeft();
  // Seats are now counted and never refused, so only the look that precedes the lock is left.
  const [{ definition }] = await kervan.sql(
    `select pg_get_functiondef('set_claims'::regproc) as definition`,
  );
  await kervan.sql(`create or replace function set_claims(
      owner uuid, reservation uuid, wanted jsonb, kept_until timestamptz, moment timestamptz) returns jsonb
    language sql as $$
      update pools set taken = least(taken + 1, capacity) where product_id = '${tour.id}' returning null::jsonb
    $$`);
  onTestFinished(() => kervan.sql(definition));

  const sold = (await raceForLastSeat(tour)).filter(({ status }) => status === 201).length;
  expect(sold).toBeGreaterThan(1);
  expect((await seatsOf(tour)).reserved).toBe(19 + sold);
  // That look alone does stop a buyer who comes afterwards, so it was the race that oversold.
  expect((await supplier.refused.post('/reservations', booking(tour, alone))).code).toBe(
    'sold_out',
  );
});

test('the database itself refuses a seat past the capacity', async () => {
  const { id } = await withOneSeatLeft();
  await expect(
    kervan.sql('update pools set taken = taken + 2 where product_id = $1', [id]),
  ).rejects.toMatchObject({
    constraint: 'pools_never_oversold',
  });
});

test('parties that race for a departure never booked before fill it and no more', async () => {
  const tour = await addTour(supplier);
  const replies = await race(BUYERS, () => booking(tour, { guests: party({ ADULT: 3 }) }));

  expect(replies.map(({ status }) => status).sort()).toEqual([
    ...Array(6).fill(201),
    ...Array(44).fill(409),
  ]);
  expect(await seatsOf(tour)).toEqual({ taken: 18, reserved: 18 });
});

test('one Idempotency-Key sent many times at once books once', async () => {
  const tour = await addTour(supplier);
  const replies = await race(10, () => booking(tour), { 'idempotency-key': 'pressed-twice' });

  expect(new Set(replies.map(({ status, body }) => `${status} ${body.id}`)).size).toBe(1);
  expect(await seatsOf(tour)).toEqual({ taken: 2, reserved: 2 });
});

test('a reseller’s call that reaches both processes many times at once books once', async () => {
  const tour = await addTour(supplier);
  const [ofGetYourGuide, ofViator] = [gygOrder(tour), viatorBooking(tour)];
  const holds = await times(6, (index) =>
    getYourGuideOf(processes[index % 2], getYourGuide).post('reserve', ofGetYourGuide),
  );
  const references = await times(6, async (index) => {
    const reached = processes[index % 2];
    const [first, second] = await Promise.all([
      getYourGuideOf(reached, getYourGuide).post('book', {
        ...ofGetYourGuide,
        ...holds[index],
        ...GYG_GUEST,
      }),
      viatorOf(reached, viator).v1('booking', ofViator),
    ]);
    return `${first.bookingReference} ${second.SupplierConfirmationNumber}`;
  });

  expect([...new Set(references)]).toEqual([expect.stringMatching(/^\w{6} \w{6}$/)]);
  expect(await seatsOf(tour)).toEqual({ taken: 4, reserved: 4 });
});

test('simultaneous cancellations of one reservation return its seats once', async () => {
  const tour = await withOneSeatLeft();
  const { id } = await supplier.post('/reservations', booking(tour, alone));
  const replies = await times(10, (index) =>
    desks[index % 2].send('POST', `/reservations/${id}/cancel`),
  );

  expect(replies.map(({ status }) => status).sort()).toEqual([200, ...Array(9).fill(409)]);
  expect(await seatsOf(tour)).toEqual({ taken: 19, reserved: 19 });
});

test('a capacity cut that races with bookings never leaves more sold than the capacity', async () => {
  const tour = await addTour(supplier);
  const { id, version } = tour.quotaContract;
  const [, cut] = await Promise.all([
    race(20, () => booking(tour, alone)),
    supplier.send('PUT', `/quota-contracts/${id}`, {
      body: quotaInput([tour.packageId], { capacity: 8, version }),
    }),
  ]);

  const capacity = { 200: 8, 409: 20 }[cut.status];
  expect(await seatsOf(tour)).toEqual({ taken: capacity, reserved: capacity });
});

test('a hold whose reference was in use starts over, and is placed once, with its seats', async () => {
  const tour = await addTour(supplier);
  // The first insert writes nothing, as after a clash. A sequence is not rolled back.
  await kervan.sql(`create sequence tries; grant usage on tries to public;
    create function clash_once() returns trigger language plpgsql as $$
      begin if nextval('tries') = 1 then return null; end if; return new; end $$;
    create trigger clash before insert on reservations for each row execute function clash_once()`);
  onTestFinished(() => kervan.sql('drop function clash_once cascade; drop sequence tries'));

  const headers = { 'idempotency-key': 'clash' };
  const [first, repeat] = await race(2, () => booking(tour, alone), headers);
  expect([first.status, repeat.status]).toEqual([201, 201]);
  expect(repeat.body.id).toBe(first.body.id);
  expect(await kervan.sql('select last_value::int from tries')).toEqual([{ last_value: 2 }]);
  expect(await seatsOf(tour)).toEqual({ taken: 1, reserved: 1 });
});
