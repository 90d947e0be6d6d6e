import { expect, test } from 'vitest';
import { sumOf } from '../../src/shared/money';
import { linkedPhone } from '../support/crew';
import { addAdmin, addSupplier } from '../support/people';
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

const kervan = await useKervan();
const admin = await addAdmin(kervan);
const supplier = await addSupplier(kervan, admin);

test('journey 17: 53 guests are planned onto four buses in one action, and told once', async () => {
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
});
