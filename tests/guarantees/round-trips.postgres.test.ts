import { expect, test } from 'vitest';
import { addPlace } from '../support/catalogue';
import { acceptTerms } from '../support/dealings';
import { editSection } from '../support/desk';
import { addAdmin, addSupplier } from '../support/people';
import { roundTripsOf } from '../support/round-trips';
import { addTour, booking, party } from '../support/tours';
import { useKervan } from '../support/use-kervan';

const kervan = await useKervan();
const supplier = await addSupplier(kervan, await addAdmin(kervan));
await acceptTerms(supplier);

/** The round trips, from `begin` to `commit`, of the transaction that takes seats. */
async function tripsOf(work) {
  const all = await roundTripsOf(work);
  const write = all.find(({ text }) => text.includes('set_claims'));
  const own = all.filter(({ client }) => client === write.client);
  const [before, locked] = [own.slice(0, own.indexOf(write)), own.slice(own.indexOf(write))];
  expect(write.statements.at(-1)).toContain('set_claims');
  return {
    beforeTheLock: before.length - before.findLastIndex(({ text }) => text.startsWith('begin')),
    withThePoolLocked: locked.findIndex(({ text }) => text === 'commit') + 1,
  };
}

test('a hold takes 5 round trips, 3 of them with the pool locked, whatever its party and the lapsed holds', async () => {
  const tour = await addTour(supplier);
  const hotel = await addPlace(supplier, { content: { EN: { name: 'Cave Hotel' } } });
  await editSection(supplier, tour, 'points', {
    transferType: 'PICK_UP',
    pickUpPlaces: [{ placeId: hotel.id, minutesBefore: 45 }],
  });
  for (let count = 0; count < 3; count++) await supplier.post('/reservations', booking(tour));
  kervan.clock.advance(15 * 60_000);

  const guests = party({ ADULT: 15, CHILD: 5 });
  const counts = await tripsOf(async () =>
    expect(
      await supplier.post('/reservations', booking(tour, { guests, pickUpPlaceId: hotel.id })),
    ).toMatchObject({ seats: 20, guests, pickUp: { place: { name: 'Cave Hotel' } } }),
  );
  expect(counts).toEqual({
    // Begin with the product's lock and the offer, and then partners' webhooks.
    beforeTheLock: 2,
    // The write, which ends with the lock, then the reply, and commit.
    withThePoolLocked: 3,
  });
});

test('an Idempotency-Key adds two round trips, before the lock', async () => {
  const body = booking(await addTour(supplier));
  const headers = { 'idempotency-key': 'counted' };
  expect(await tripsOf(() => supplier.send('POST', '/reservations', { body, headers }))).toEqual({
    beforeTheLock: 4,
    withThePoolLocked: 3,
  });
});
