// Plans a flight of 500 guests: the time that each step takes, and how long it holds the event loop.
import assert from 'node:assert/strict';
import { LOCALES } from '../src/shared/language';
import { placeOf } from '../tests/support/catalogue';
import { addNeed, addResource } from '../tests/support/resources';
import { addTour, booking } from '../tests/support/tours';
import { day } from './load.js';
import { timedSteps } from './measure.js';

const [PARTIES, HOTELS, BUSES, BASKETS] = [200, 60, 36, 28];

async function inTurn(length, make) {
  const made = [];
  for (let index = 0; index < length; index++) made.push(await make(index));
  return made;
}

async function addFlight(supplier, date) {
  const season = { startDate: date, endDate: date };
  const quota = { ...season, startTimes: ['05:30'], capacity: 600 };
  const tour = await addTour(supplier, { price: season, quota });
  const { categoryId, destinationId } = await placeOf(supplier);
  const hotels = await inTurn(HOTELS, (index) =>
    supplier.post('/places', {
      ...{ categoryId, destinationId, contentLanguage: 'EN' },
      content: { EN: { name: `Hotel ${index}` } },
      position: {
        latitude: 38.6 + (index % 5) * 0.03 + index / 9000,
        longitude: 34.8 + (index % 3) * 0.05,
      },
    }),
  );
  await supplier.put(`/products/${tour.id}/points`, {
    version: (await supplier.get(`/products/${tour.id}`)).version,
    transferType: 'PICK_UP',
    pickUpPlaces: hotels.map(({ id }, index) => ({
      placeId: id,
      minutesBefore: 40 + (index % 5) * 5,
    })),
  });
  await inTurn(BUSES, async (index) => {
    await addResource(supplier, { kind: 'VEHICLE', capacity: 16 });
    await addResource(supplier, { kind: 'DRIVER' });
    await addResource(supplier, { kind: 'GUIDE', languages: [LOCALES[index % 5].toLowerCase()] });
  });
  await addNeed(
    supplier,
    tour,
    await inTurn(BASKETS, () => addResource(supplier, { maxWeight: 1700 })),
  );
  await inTurn(PARTIES, (index) =>
    supplier.post(
      '/reservations',
      booking(tour, {
        ...{ date, time: '05:30', confirm: true, locale: LOCALES[(index * 3 + (index >> 3)) % 5] },
        pickUpPlaceId: hotels[(index * 7) % HOTELS].id,
        contact: { name: `Guest ${index}`, email: `guest${index}@example.test` },
        guests: Array.from({ length: 1 + (index % 4) }, (_, guest) => ({
          type: 'ADULT',
          weight: 50 + ((index * 13 + guest * 29) % 50),
        })),
      }),
    ),
  );
}

export async function planEvening({ server, supplier }) {
  const date = day(300);
  await addFlight(supplier, date);
  const departsAt = new Date(`${date}T05:30+03:00`).toISOString();
  const scope = { date, departsAt };
  const { results, measure } = timedSteps(server);

  await measure('Open the board', () => supplier.get('/plan', { date }));
  const proposal = await measure('Propose', () => supplier.post('/plan/proposal/preview', scope));
  const { runs, parties } = await measure('Apply the proposal', () =>
    supplier.post('/plan/proposal', { ...scope, fingerprint: proposal.fingerprint }),
  );
  for (const kind of ['RIDE', 'LOAD'])
    assert.equal(
      runs.reduce((sum, run) => sum + (run.kind === kind ? run.places : 0), 0),
      500,
    );
  const { id } = parties.find((party) => party.runs.RIDE.runId);
  await measure('Take a party off its run', () =>
    supplier.post('/plan/moves', { date, kind: 'RIDE', reservationIds: [id], runId: null }),
  );
  const { fingerprint } = await measure('Preview publishing', () =>
    supplier.post('/plan/publication/preview', scope),
  );
  await measure('Publish', () => supplier.post('/plan/publication', { ...scope, fingerprint }));
  return results;
}
