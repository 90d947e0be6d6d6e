import pg from 'pg';
import { expect, onTestFinished, test, vi } from 'vitest';
import { addPlace } from '../support/catalogue';
import { acceptTerms } from '../support/dealings';
import { editSection } from '../support/desk';
import { addAdmin, addSupplier } from '../support/people';
import { addTour, booking, party } from '../support/tours';
import { useKervan } from '../support/use-kervan';

const kervan = await useKervan();
const supplier = await addSupplier(kervan, await addAdmin(kervan));
await acceptTerms(supplier);

/** What the driver sends, from `begin` to `commit`, in the transaction that takes seats. */
async function statementsOf(work) {
  const query = vi.spyOn(pg.Client.prototype, 'query');
  onTestFinished(() => query.mockRestore());
  await work();
  const sent = query.mock.calls.map(([statement], index) => ({
    client: query.mock.contexts[index],
    text: statement.text ?? statement,
  }));
  const write = sent.find(({ text }) => text.includes('set_claims'));
  const own = sent.filter(({ client }) => client === write.client);
  const [before, locked] = [own.slice(0, own.indexOf(write)), own.slice(own.indexOf(write))];
  return {
    beforeTheLock: before.length - before.findLastIndex(({ text }) => text.startsWith('begin')),
    withThePoolLocked: locked.findIndex(({ text }) => text === 'commit') + 1,
  };
}

test('a hold takes 7 round trips, 3 of them with the pool locked, whatever its party and the lapsed holds', async () => {
  const tour = await addTour(supplier);
  const hotel = await addPlace(supplier, { content: { EN: { name: 'Cave Hotel' } } });
  await editSection(supplier, tour, 'points', {
    transferType: 'PICK_UP',
    pickUpPlaces: [{ placeId: hotel.id, minutesBefore: 45 }],
  });
  for (let count = 0; count < 3; count++) await supplier.post('/reservations', booking(tour));
  kervan.clock.advance(15 * 60_000);

  const guests = party({ ADULT: 15, CHILD: 5 });
  const counts = await statementsOf(async () =>
    expect(
      await supplier.post('/reservations', booking(tour, { guests, pickUpPlaceId: hotel.id })),
    ).toMatchObject({ seats: 20, guests, pickUp: { place: { name: 'Cave Hotel' } } }),
  );
  expect(counts).toEqual({
    // Begin, the product's lock, the offer, and partners' webhooks.
    beforeTheLock: 4,
    // The write, the reply, and commit.
    withThePoolLocked: 3,
  });
});

test('an Idempotency-Key adds one round trip, before the lock', async () => {
  const body = booking(await addTour(supplier));
  const headers = { 'idempotency-key': 'counted' };
  expect(
    await statementsOf(() => supplier.send('POST', '/reservations', { body, headers })),
  ).toEqual({ beforeTheLock: 5, withThePoolLocked: 3 });
});
