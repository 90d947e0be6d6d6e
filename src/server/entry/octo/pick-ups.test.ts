import { beforeEach, expect, test } from 'vitest';
import { START } from '../../../../tests/support/clock';
import { editSection } from '../../../../tests/support/desk';
import { connectPartner, resellerOf } from '../../../../tests/support/octo';
import { addAdmin, addSupplier } from '../../../../tests/support/people';
import { addResource } from '../../../../tests/support/resources';
import { retime } from '../../../../tests/support/retimings';
import { addFlight, addRun, boardOf, publishPlan } from '../../../../tests/support/runs';
import { addTour } from '../../../../tests/support/tours';
import { useKervan } from '../../../../tests/support/use-kervan';

const kervan = await useKervan();
const admin = await addAdmin(kervan);
const supplier = await addSupplier(kervan, admin);
const flight = await addFlight(supplier);
const [stone, , , , , , cave, terrace] = flight.hotels;
const { key } = await connectPartner(admin, supplier);
const reseller = resellerOf(kervan, key, { 'octo-capabilities': 'octo/pickups' });
const plain = resellerOf(kervan, key);
beforeEach(() => kervan.clock.set(START));

const patch = ({ uuid }, body) => reseller.call('PATCH', `/bookings/${uuid}`, body);
const read = ({ uuid }) => reseller.call('GET', `/bookings/${uuid}`);
const refusal = async ({ uuid }, body) =>
  Object.values((await reseller.send('PATCH', `/bookings/${uuid}`, body)).body).join(': ');
const whereAndWhen = ({ pickupPoint }) =>
  pickupPoint && `${pickupPoint.name} ${pickupPoint.localDateTime}`;

async function book(date, onHold, onConfirming = {}, tour = flight) {
  const order = await reseller.order(tour, date);
  const { uuid } = await reseller.call('POST', '/bookings', { ...order, ...onHold });
  const contact = { fullName: 'Noor Haddad' };
  return reseller.call('POST', `/bookings/${uuid}/confirm`, { contact, ...onConfirming });
}

test('options list the pick-up points, and departures give their times', async () => {
  const [option] = (await reseller.call('GET', `/products/${flight.id}`)).options;
  expect(option).toMatchObject({ pickupAvailable: true, pickupRequired: true });
  expect(option.pickupPoints.map(({ id }) => id)).toEqual(flight.hotels.map(({ id }) => id));

  const asked = { productId: flight.id, optionId: option.id, localDate: '2027-05-14' };
  const [{ pickupPoints }] = await reseller.call('POST', '/availability', asked);
  expect([pickupPoints[0], pickupPoints[6]]).toMatchObject([
    { name: 'Stone House', latitude: 38.631, localDateTime: '2027-05-14T04:30:00+03:00' },
    { name: 'Cave Hotel', longitude: 34.827, localDateTime: '2027-05-14T04:50:00+03:00' },
  ]);

  const order = { ...(await plain.order(flight)), pickupPointId: 'ignored' };
  expect(JSON.stringify(await plain.call('POST', '/bookings', order))).not.toContain('pickup');
});

test('a chosen pick-up reaches the manifest and the plan, and reads back with its real time', async () => {
  const date = '2027-05-15';
  const listed = await book(
    date,
    { pickupRequested: true, pickupPointId: cave.id, notes: 'Vegan' },
    { pickupHotelRoom: 12, pickupNotes: 'Side\ngate' },
  );
  const typed = await book(date, {}, { pickupRequested: true, pickupHotel: 'Moon Pension' });
  expect([listed, typed]).toMatchObject([
    { pickupPointId: cave.id, pickupHotelRoom: '12', pickupNotes: 'Side gate', notes: 'Vegan' },
    { pickupRequested: true, pickupPointId: null, pickupHotel: 'Moon Pension' },
  ]);
  expect(JSON.stringify(listed.contact)).not.toContain('pickup');
  expect(await supplier.get(`/reservations/${listed.id}`)).toMatchObject({
    room: '12',
    note: 'Vegan\nPick-up notes: Side gate',
  });
  const [{ groups }] = (await supplier.get('/manifest', { date })).items;
  expect(groups[0].stops.map(({ name }) => name)).toEqual(['Cave Hotel', 'Moon Pension']);

  const bus = await addResource(supplier, { kind: 'VEHICLE', name: 'Bus', capacity: 16 });
  const driver = await addResource(supplier, { kind: 'DRIVER', name: 'Kemal' });
  const { id, version } = await addRun(supplier, {
    ...{ date, departsAt: `${date}T02:30:00Z`, carrierId: bus.id, driverId: driver.id },
    reservationIds: [listed.id, typed.id],
  });
  const own = { version, reservationId: listed.id, time: '04:42' };
  await supplier.post(`/runs/${id}/pick-up-time`, own);
  const both = async () => [await read(listed), await read(typed)].map(whereAndWhen);
  expect(await both()).toEqual([`Cave Hotel ${date}T04:50:00+03:00`, null]);

  await publishPlan(supplier, date);
  expect(await both()).toEqual([
    `Cave Hotel ${date}T04:42:00+03:00`,
    `Moon Pension ${date}T04:30:00+03:00`,
  ]);

  await retime(supplier, flight, '06:00', { date, time: '05:30' });
  const retimed = [`Cave Hotel ${date}T05:12:00+03:00`, `Moon Pension ${date}T05:00:00+03:00`];
  expect(await both()).toEqual(retimed);
  const ofTheDay = await reseller.call('GET', `/bookings?localDate=${date}`);
  expect(ofTheDay.map(whereAndWhen).sort()).toEqual(retimed);

  // Sending back what was read keeps the published times.
  for (const each of [listed, typed]) {
    const fields = Object.entries(await read(each)).filter(([name]) =>
      /^(pickup|notes)/.test(name),
    );
    await patch(each, Object.fromEntries(fields));
  }
  expect(await both()).toEqual(retimed);

  const moved = await patch(listed, { pickupPointId: stone.id });
  expect([whereAndWhen(moved), moved.pickupHotelRoom]).toEqual([
    `Stone House ${date}T05:00:00+03:00`,
    null,
  ]);
  expect(JSON.stringify((await boardOf(supplier, date)).parties)).not.toContain('Cave Hotel');
  expect(JSON.stringify((await supplier.get('/notifications')).items[0])).toContain(
    `Changed reservation ${listed.supplierReference}`,
  );
  expect(JSON.stringify(await kervan.sql('select body from partner_requests'))).not.toMatch(
    /Moon|gate/,
  );
});

test('a pick-up is changed by point or by hotel, and follows a move and another product', async () => {
  const booking = await book('2027-05-16', { pickupRequested: true, pickupNotes: 'Ring twice' });
  expect(booking).toMatchObject({ pickupRequested: true, pickupPoint: null });
  expect(await patch(booking, { pickupHotel: 'TERRACE ROOMS hotel, Göreme' })).toMatchObject({
    pickupPointId: terrace.id,
  });
  expect(await patch(booking, { notes: 'Birthday', contact: { country: 'JO' } })).toMatchObject({
    pickupPointId: terrace.id,
    notes: 'Birthday',
    pickupNotes: 'Ring twice',
  });
  expect(await refusal(booking, { pickupPointId: flight.id })).toMatch(/^BAD_REQUEST.*not one of/);

  const { availabilityId } = await reseller.order(flight, '2027-05-17');
  expect(await patch(booking, { availabilityId, pickupPointId: stone.id })).toMatchObject({
    pickupHotel: null,
    pickupPoint: { localDateTime: '2027-05-17T04:30:00+03:00' },
  });

  const other = await addTour(supplier);
  await editSection(supplier, other, 'points', {
    transferType: 'MEETING_POINT_OR_PICK_UP',
    meetingPoints: [{ placeId: terrace.id }],
    pickUpPlaces: [{ placeId: cave.id, minutesBefore: 20 }],
  });
  expect(await patch(booking, await reseller.order(other))).toMatchObject({
    ...{ pickupRequested: true, pickupPointId: null, pickupHotel: 'Stone House' },
    ...{ notes: 'Birthday', pickupNotes: 'Ring twice' },
  });

  const { id, ...met } = await patch(booking, { pickupRequested: false });
  expect(met).toMatchObject({ pickupRequested: false, pickupPoint: null, pickupHotel: null });
  expect((await supplier.get(`/reservations/${id}`)).pickUp).toMatchObject({ kind: 'MEETING' });
  expect(await patch(booking, { pickupRequested: true })).toMatchObject({ pickupRequested: true });
  expect((await supplier.get(`/reservations/${id}`)).pickUp).toBeNull();
});

test('a product without pick-ups refuses one, and a repeated hold must name the same point', async () => {
  const walk = await book('2027-05-14', { pickupRequested: false }, {}, await addTour(supplier));
  expect(walk.option).toMatchObject({ pickupAvailable: false, pickupPoints: [] });
  expect(await refusal(walk, { pickupRequested: true })).toContain('has no pick-up');

  const order = { ...(await reseller.order(flight)), uuid: crypto.randomUUID() };
  const hold = async ({ id }) =>
    (await reseller.send('POST', '/bookings', { ...order, pickupPointId: id })).body;
  const first = await hold(cave);
  expect([(await hold(cave)).id, (await hold(stone)).error]).toEqual([
    first.id,
    'INVALID_BOOKING_UUID',
  ]);
});

test('a point whose time has passed is not offered or taken, and a party that was fetched stays', async () => {
  const [early, late] = [
    await book('2027-05-18', { pickupPointId: stone.id }),
    await book('2027-05-18', { pickupPointId: cave.id }),
  ];
  kervan.clock.set(new Date('2027-05-18T04:35:00+03:00'));
  expect((await read(late)).availability.pickupPoints).toHaveLength(3);
  expect(await refusal(late, { pickupPointId: stone.id })).toContain('has passed');
  expect(await refusal(early, { pickupPointId: cave.id })).toContain('too late');
  expect((await patch(late, { pickupPointId: terrace.id })).pickupPointId).toBe(terrace.id);
});
