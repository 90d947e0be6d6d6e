import { expect, onTestFinished, test } from 'vitest';
import { bookOn } from '../../../../../tests/support/desk';
import { addAdmin, addSupplier } from '../../../../../tests/support/people';
import { addTour, booking, party, seatsLeft } from '../../../../../tests/support/tours';
import { useKervan } from '../../../../../tests/support/use-kervan';
import { claimsOf, keepClaims, returnClaims, setClaims } from '../../offer/quota/seats';
import { lockReservation } from './record';

const kervan = await useKervan();
const supplier = await addSupplier(kervan, await addAdmin(kervan));

test('a reservation records its buyer, and every line of its balance names that debtor', async () => {
  const tour = await addTour(supplier);
  for (const [channel, buyer] of [
    ['DESK', 'GUEST'],
    ['PARTNER', 'PARTNER'],
  ]) {
    const id = await bookOn(kervan, channel, tour);
    await supplier.post(`/reservations/${id}/payments`, { method: 'CASH', amount: 100 });
    const moved = await supplier.post(`/reservations/${id}/changes`, {
      departure: { packageId: tour.packageId, date: '2027-06-01', time: '06:00' },
    });
    expect(moved.buyer).toBe(buyer);
    const { items } = await supplier.get(`/reservations/${id}/ledger`);
    expect(items.filter(({ debtor }) => debtor)).toMatchObject(
      ['SALE', 'PAYMENT', 'MOVE', 'MOVE'].map((event) => ({
        event,
        account: 'GUEST_BALANCE',
        debtor: buyer,
        debtorId: moved.partner?.id ?? null,
      })),
    );
  }
});

test('claims in several pools are taken all or none, and are kept, resized and returned together', async () => {
  const [tour, boat] = [
    await addTour(supplier),
    await addTour(supplier, { quota: { capacity: 3 } }),
  ];
  const { id } = await supplier.post('/reservations', booking(tour));
  const claim = ({ id: productId, packageId }, capacity, seats) => ({
    productId,
    packageId,
    seats,
    pool: { packageId, date: '2027-05-14', time: '06:00', strategy: 'PER_PERSON', capacity },
  });
  const locked = (work) =>
    kervan.system.transaction(async (tx) => work(tx, await lockReservation(tx, id)));
  const take = (seats, berths) =>
    locked((tx, row) => setClaims(tx, row, [claim(tour, 20, seats), claim(boat, 3, berths)]));
  const left = async () => [await seatsLeft(supplier, tour), await seatsLeft(supplier, boat)];

  expect(await take(5, 4)).toMatchObject({
    pool: { packageId: boat.packageId },
    left: 3,
    needed: 4,
  });
  expect(await left()).toEqual([18, 3]);
  expect([await take(5, 3), await left()]).toEqual([null, [15, 0]]);
  expect([await take(6, 1), await left()]).toEqual([null, [14, 2]]);

  expect(await locked((tx) => keepClaims(tx, id, null))).toBe(true);
  expect(
    await kervan.sql('select expires_at from seat_claims where reservation_id = $1', [id]),
  ).toEqual([{ expires_at: null }, { expires_at: null }]);
  await locked(returnClaims);
  await take(6, 1);
  // Another sale clears a lapsed claim from one pool only.
  await kervan.sql(
    `with gone as (delete from seat_claims where package_id = $1 returning pool_id)
    update pools set taken = 0 where id = (select pool_id from gone)`,
    [boat.packageId],
  );
  expect(await locked((tx) => keepClaims(tx, id, null))).toBe(false);
  await locked(returnClaims);
  expect([await locked((tx) => claimsOf(tx, id)), await left()]).toEqual([[], [20, 3]]);
});

test('a reference that is in use is drawn again, and the seats are taken once', async () => {
  const tour = await addTour(supplier, { quota: { capacity: 5 } });
  const { reference } = await supplier.post('/reservations', booking(tour));
  await kervan.sql(`create function collide_once() returns trigger language plpgsql as $$ begin
    if current_setting('test.collided', true) is distinct from 'yes' then
      new.reference := '${reference}';
      perform set_config('test.collided', 'yes', true);
    end if;
    return new; end $$`);
  await kervan.sql(
    'create trigger collide before insert on reservations for each row execute function collide_once()',
  );
  onTestFinished(() => kervan.sql('drop function collide_once cascade'));

  const made = await supplier.post('/reservations', booking(tour, { guests: party({ ADULT: 3 }) }));
  expect(made.reference).not.toBe(reference);
  expect(made.guests).toHaveLength(3);
  expect((await supplier.get(`/reservations/${made.id}/history`)).total).toBe(1);
  expect(await kervan.sql('select taken from pools where product_id = $1', [tour.id])).toEqual([
    { taken: 5 },
  ]);
});
