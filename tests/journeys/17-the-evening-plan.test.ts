import { afterAll, expect, test } from 'vitest';
import { sumOf } from '../../src/shared/money';
import { linkedPhone } from '../support/crew';
import { serveOnLoopback } from '../support/loopback';
import { connectPartner, resellerOf } from '../support/octo';
import { addAdmin, addSupplier } from '../support/people';
import { retime } from '../support/retimings';
import {
  addEveningToPlan,
  messagesOf,
  PLAN_DAY as date,
  proposeAndApply,
  publishPlan,
  runOf,
} from '../support/runs';
import { booking, party } from '../support/tours';
import { useKervan } from '../support/use-kervan';

const heard = [];
const hook = await serveOnLoopback((_, text) => (heard.push(JSON.parse(text)), [204, '']));
afterAll(hook.close);
const kervan = await useKervan({ settings: { ALLOW_PRIVATE_ADDRESSES: 'true' } });
const admin = await addAdmin(kervan);
const supplier = await addSupplier(kervan, admin);

test('journey 17: 53 guests are planned onto four buses in one action, and move to 06:10 with one message each', async () => {
  const { tour, parties } = await addEveningToPlan(supplier);

  const board = await proposeAndApply(supplier, date);
  const seated = board.runs.flatMap(({ stops }) => stops.flatMap((stop) => stop.reservationIds));
  expect(seated.toSorted()).toEqual(parties.map(({ id }) => id).toSorted());
  expect(board.runs.map(({ name }) => name)).toEqual(['Bus 1', 'Bus 2', 'Bus 3', 'Bus 4']);
  expect(sumOf(board.runs.map(({ places }) => places))).toBe(53);
  expect(board.runs.every(({ places, driverId }) => places <= 16 && driverId)).toBe(true);

  const [bus, other] = board.runs.toSorted((a, b) => a.places - b.places);
  const reserve = (size) =>
    supplier.post(
      '/reservations',
      booking(tour, {
        date,
        time: '05:30',
        confirm: true,
        guests: party({ ADULT: size }),
        hotel: 'Cave Hotel',
      }),
    );
  const seat = ({ id }) => ({ date, kind: 'RIDE', reservationIds: [id], runId: bus.id });
  const late = [await reserve(16 - bus.places), await reserve(1)];
  const full = runOf(await supplier.post('/plan/moves', seat(late[0])), late[0]);
  expect(await supplier.refused.post('/plan/moves', seat(late[1]))).toMatchObject({
    status: 409,
    detail: `“${bus.name}” has room for 16 guests, not 17.`,
  });
  const withBusyDriver = {
    version: full.version,
    carrierId: bus.carrierId,
    driverId: other.driverId,
  };
  expect(await supplier.refused.put(`/runs/${bus.id}`, withBusyDriver)).toMatchObject({
    code: 'resource_in_use',
    detail: expect.stringContaining(`is on the run “${other.name}”`),
  });
  for (const { id } of late) await supplier.post(`/reservations/${id}/cancel`, { refund: 'FULL' });

  const published = await publishPlan(supplier, date);
  expect(published.work).toEqual([]);
  expect(published.parties.map(({ toldAt }) => toldAt)).toContain(`${date}T01:30:00.000Z`);
  // Each driver sees only their own run.
  for (const { id, driverId, stops } of published.runs) {
    const phone = await linkedPhone(kervan, supplier, { driverId, date });
    expect(phone.runs.map((run) => run.id)).toEqual([id]);
    expect(phone.parties().map((each) => each.id)).toEqual(
      stops.flatMap((stop) => stop.reservationIds),
    );
  }
  const told = await messagesOf(kervan, 'reservation_pick_up', parties);
  expect(told.map(({ id }) => id).toSorted()).toEqual(seated.toSorted());

  const reseller = resellerOf(kervan, (await connectPartner(admin, supplier)).key);
  await reseller.call('POST', '/notifications/subscriptions', {
    url: hook.url,
    notificationTypes: ['AVAILABILITY_UPDATE'],
  });
  const early = published.parties.find(({ toldAt }) => toldAt === `${date}T01:30:00.000Z`);
  expect(await retime(supplier, tour, '06:10', { date, time: '05:30' })).toMatchObject({ runs: 4 });
  const moved = await Promise.all(parties.map(({ id }) => supplier.get(`/reservations/${id}`)));
  expect(moved.map(({ time, total }) => [time, total])).toEqual(
    parties.map(({ total }) => ['06:10', total]),
  );
  expect(moved.find(({ id }) => id === early.id).pickUpAt).toBe(`${date}T02:10:00.000Z`);
  const news = await messagesOf(kervan, 'reservation_retimed', parties);
  expect(news.map(({ id }) => id).toSorted()).toEqual(seated.toSorted());
  expect(news.find(({ id }) => id === early.id).body).toContain('05:10');
  expect(heard).toMatchObject([{ data: { productId: tour.id } }]);
  expect((await reseller.order(tour, date)).availabilityId).toBe(`${date}T06:10:00+03:00`);
  expect((await publishPlan(supplier, date)).work).toEqual([]);
  expect(await messagesOf(kervan, 'reservation_pick_up', parties)).toHaveLength(17);
});
