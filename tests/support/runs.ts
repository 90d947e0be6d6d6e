import { LOCALES } from '../../src/shared/language';
import { placeOf } from './catalogue';
import { editSection } from './desk';
import { addResource } from './resources';
import { addTour, booking, party } from './tours';

export function boardOf(client, date) {
  return client.get(`/plan?date=${date}`);
}

/** Gives the new run, as the board shows it. */
export async function addRun(client, { kind = 'RIDE', ...fields }) {
  const before = await boardOf(client, fields.date);
  const { runs } = await client.post('/runs', { kind, ...fields });
  return runs.find(({ id }) => !before.runs.some((run) => run.id === id));
}

/** Gives the board. */
export async function proposeAndApply(client, date, more = {}) {
  const { fingerprint } = await client.post('/plan/proposal/preview', { date, ...more });
  return client.post('/plan/proposal', { date, ...more, fingerprint });
}

/** Gives the board. The guests are told by a job. */
export async function publishPlan(client, date, more = {}) {
  const { fingerprint } = await client.post('/plan/publication/preview', { date, ...more });
  return client.post('/plan/publication', { date, ...more, fingerprint });
}

export function runOf(board, { id }, kind = 'RIDE') {
  const { runId } = board.parties.find((party) => party.id === id).runs[kind];
  return board.runs.find((run) => run.id === runId);
}

/** The messages of one kind that were written to guests, oldest first. */
export async function messagesOf(kervan, kind, reservations) {
  await kervan.settled();
  return kervan.sql(
    `select reservation_id as id, channel, subject, body from outbox
     where kind = $1 and reservation_id = any ($2::uuid[]) order by created_at, subject`,
    [kind, `{${reservations.map(({ id }) => id).join()}}`],
  );
}

/** Hotels in three villages, by latitude, longitude and minutes before the start. */
const HOTELS = [
  ['Stone House', 38.631, 34.911, 60],
  ['Vineyard Inn', 38.634, 34.905, 60],
  ['Old Mill', 38.629, 34.915, 60],
  ['Riverside', 38.717, 34.846, 60],
  ['Potters’ House', 38.72, 34.851, 60],
  ['Red Bridge', 38.715, 34.85, 60],
  ['Cave Hotel', 38.641, 34.827, 40],
  ['Terrace Rooms', 38.643, 34.83, 40],
  ['Fairy Chimney', 38.645, 34.825, 40],
];

/** A flight at 05:30 that fetches its guests from nine hotels. */
export async function addFlight(supplier, options = {}) {
  const tour = await addTour(supplier, {
    quota: { startTimes: ['05:30'], capacity: 600 },
    ...options,
  });
  const { categoryId, destinationId } = await placeOf(supplier);
  const hotels = [];
  for (const [name, latitude, longitude, minutesBefore] of HOTELS) {
    const place = await supplier.post('/places', {
      ...{ categoryId, destinationId, position: { latitude, longitude } },
      ...{ contentLanguage: 'EN', content: { EN: { name } } },
    });
    hotels.push({ ...place, minutesBefore });
  }
  await editSection(supplier, tour, 'points', {
    transferType: 'PICK_UP',
    pickUpPlaces: hotels.map(({ id, minutesBefore }) => ({ placeId: id, minutesBefore })),
  });
  return { ...tour, hotels };
}

export const PLAN_DAY = '2027-04-06';

/** Journey 17's tomorrow: 53 guests in 17 parties at 9 hotels, and four 16-seat buses with their drivers. */
export async function addEveningToPlan(supplier) {
  const tour = await addFlight(supplier);
  const [buses, drivers, parties] = [[], [], []];
  for (const [index, name] of ['Kemal', 'Derya', 'Murat', 'Hasan'].entries()) {
    buses.push(
      await addResource(supplier, { kind: 'VEHICLE', name: `Bus ${index + 1}`, capacity: 16 }),
    );
    drivers.push(await addResource(supplier, { kind: 'DRIVER', name }));
  }
  for (const [index, size] of [5, 4, 3, 5, 4, 3, 5, 2, 2, 2, 3, 4, 2, 3, 2, 3, 1].entries()) {
    const fields = {
      ...{ date: PLAN_DAY, time: '05:30', confirm: true, guests: party({ ADULT: size }) },
      pickUpPlaceId: tour.hotels[index % 9].id,
      contact: { name: `Guest ${index + 1}`, email: `guest${index + 1}@example.test` },
      locale: LOCALES[index % 5],
    };
    parties.push(await supplier.post('/reservations', booking(tour, fields)));
  }
  return { tour, buses, drivers, parties };
}
