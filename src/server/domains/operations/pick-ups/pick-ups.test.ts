import { afterAll, beforeEach, expect, test } from 'vitest';
import { addPlace } from '../../../../../tests/support/catalogue';
import { START } from '../../../../../tests/support/clock';
import { editSection } from '../../../../../tests/support/desk';
import { startMailServer } from '../../../../../tests/support/mail-server';
import { addAdmin, addSupplier } from '../../../../../tests/support/people';
import { addTour, booking } from '../../../../../tests/support/tours';
import { useKervan } from '../../../../../tests/support/use-kervan';

const mailServer = await startMailServer();
afterAll(mailServer.close);
const kervan = await useKervan({ settings: mailServer.settings });
const admin = await addAdmin(kervan);
const supplier = await addSupplier(kervan, admin);
const [cave, inn] = [await addPlace(supplier), await addPlace(supplier)];
beforeEach(() => kervan.clock.set(START));

const route = (...stops) => ({
  transferType: 'PICK_UP',
  pickUpPlaces: stops.map(([{ id }, minutesBefore]) => ({ placeId: id, minutesBefore })),
});

async function addRoute() {
  const tour = await addTour(supplier);
  const save = (points, booked?) => editSection(supplier, tour, 'points', { ...points, booked });
  await save(route([cave, 30], [inn, 20]));
  return {
    tour,
    save,
    preview: (points) => supplier.post(`/products/${tour.id}/points/preview`, points),
    reserve: (place, fields?) =>
      supplier.post(
        '/reservations',
        booking(tour, { confirm: true, pickUpPlaceId: place.id, ...fields }),
      ),
  };
}

const pickUpAt = async ({ id }) => (await supplier.get(`/reservations/${id}`)).pickUp.at;
const changesMailed = async (q) =>
  (await admin.get('/outbox', { q })).items.filter(({ kind }) => kind === 'reservation_changed');

test('a new pick-up time is previewed beside the old, and the guests who are moved are told once', async () => {
  const { save, preview, reserve } = await addRoute();
  const moved = await reserve(cave, { contact: { name: 'Li', email: 'li@example.test' } });
  const other = await reserve(inn);
  const points = route([cave, 60], [inn, 20]);
  const { fingerprint, ...seen } = await preview(points);
  expect(seen).toMatchObject({
    movable: 1,
    stranded: 0,
    unreachable: 0,
    reservations: [{ id: moved.id, from: '05:30', to: '05:00' }],
  });

  await save(points, { move: true, fingerprint });
  expect([await pickUpAt(moved), await pickUpAt(other)]).toEqual([
    '2027-05-14T02:00:00.000Z',
    '2027-05-14T02:40:00.000Z',
  ]);
  await save(points, { move: true, fingerprint: (await preview(points)).fingerprint });
  expect(await changesMailed('li@example.test')).toMatchObject([
    { body: expect.stringContaining('05:00') },
  ]);
});

test('guests keep their time unless they are moved, and a booking after the preview stops the save', async () => {
  const { tour, save, preview, reserve } = await addRoute();
  const kept = await reserve(cave, { contact: { name: 'Su', email: 'su@example.test' } });
  const points = route([cave, 60], [inn, 20]);
  const { fingerprint } = await preview(points);
  await reserve(cave);
  const path = `/products/${tour.id}/points`;
  const { version } = await supplier.get(path);
  const booked = { move: true, fingerprint };
  expect((await supplier.refused.put(path, { ...points, version, booked })).code).toBe(
    'pick_ups_changed',
  );

  const seen = await preview(points);
  expect(seen).toMatchObject({ movable: 2, unreachable: 1 });
  await save(points, { move: false, fingerprint: seen.fingerprint });
  await save(route([cave, 90], [inn, 20]));
  expect(await pickUpAt(kept)).toBe('2027-05-14T02:30:00.000Z');
  expect(await changesMailed('su@example.test')).toEqual([]);
});

test('guests whose place is removed, or whose new time has passed, are listed and never moved', async () => {
  const { save, preview, reserve } = await addRoute();
  const [soon, removed] = [await reserve(cave), await reserve(inn)];
  kervan.clock.set('2027-05-14T05:10:00+03:00');
  const points = route([cave, 60]);
  const { fingerprint, reservations } = await preview(points);
  expect(reservations.toSorted((a, b) => a.from.localeCompare(b.from))).toMatchObject([
    { id: soon.id, to: null, isRemoved: false },
    { id: removed.id, to: null, isRemoved: true },
  ]);
  await save(points, { move: true, fingerprint });
  expect([await pickUpAt(soon), await pickUpAt(removed)]).toEqual([
    '2027-05-14T02:30:00.000Z',
    '2027-05-14T02:40:00.000Z',
  ]);
});
