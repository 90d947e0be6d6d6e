import { beforeEach, expect, test } from 'vitest';
import { START } from '../../../../../tests/support/clock';
import { editSection, ledgerOf } from '../../../../../tests/support/desk';
import { addAdmin, addStaff, addSupplier } from '../../../../../tests/support/people';
import { addTour, booking, party, quotaInput, seatsLeft } from '../../../../../tests/support/tours';
import { useKervan } from '../../../../../tests/support/use-kervan';

const kervan = await useKervan();
const manager = await addSupplier(kervan, await addAdmin(kervan));
beforeEach(() => kervan.clock.set(START));

const date = '2027-04-06';
const UNDER_WAY = '2027-04-06T06:20:00+03:00';
const walkUp = (tour, fields?) =>
  booking(tour, { date, walkUp: { reason: 'Came to the field' }, ...fields });
const refusalOf = async (body) => (await manager.refused.post('/reservations', body)).code;

test('a walk-up is a confirmed sale after the start, with its reason in the history', async () => {
  const tour = await addTour(manager);
  await editSection(manager, tour, 'booking-rules', { confirmation: 'ON_REQUEST' });
  kervan.clock.set(UNDER_WAY);
  expect(await refusalOf(booking(tour, { date, confirm: true }))).toBe('past_cutoff');

  const made = await manager.post('/reservations', walkUp(tour));
  expect(made).toMatchObject({ status: 'CONFIRMED', isWalkUp: true, expiresAt: null });
  expect(await ledgerOf(manager, made.id)).toEqual({
    GUEST_BALANCE: 40_000,
    SUPPLIER_EARNINGS: -40_000,
  });
  expect((await manager.get(`/reservations/${made.id}/history`)).items).toMatchObject([
    { action: 'confirm' },
    { action: 'walk_up', reason: 'Came to the field' },
    { action: 'create' },
  ]);
  expect(await seatsLeft(manager, tour, date)).toBe(18);
});

test('it needs a manager, a reason and free seats, and is taken for 48 hours', async () => {
  const tour = await addTour(manager, { quota: { capacity: 5, cutoffMinutes: 60 } });
  const operations = await addStaff(kervan, manager, 'OPERATIONS');
  kervan.clock.set('2027-04-06T05:30:00+03:00');
  expect((await operations.refused.post('/reservations', walkUp(tour))).status).toBe(403);
  expect(
    (await manager.refused.post('/reservations', walkUp(tour, { walkUp: { reason: ' ' } }))).errors,
  ).toMatchObject([{ path: 'walkUp.reason' }]);
  await manager.post('/reservations', walkUp(tour));

  kervan.clock.set('2027-04-08T05:59:00+03:00');
  expect(await refusalOf(walkUp(tour, { guests: party({ ADULT: 4 }) }))).toBe('sold_out');
  await manager.post('/reservations', walkUp(tour));
  kervan.clock.set('2027-04-08T06:00:00+03:00');
  expect(await refusalOf(walkUp(tour, { guests: party({ ADULT: 1 }) }))).toBe(
    'too_late_for_walk_up',
  );
});

test('a departure that is closed takes no walk-up, nor one that was cancelled after its start', async () => {
  const [closed, cancelled] = [await addTour(manager), await addTour(manager)];
  await manager.post(`/products/${closed.id}/departure-changes`, {
    change: 'CLOSE',
    from: date,
    to: date,
  });
  kervan.clock.set(UNDER_WAY);
  await manager.post('/departure-cancellations', {
    departures: [{ productId: cancelled.id, date, time: '06:00' }],
    cause: 'WEATHER',
  });
  expect([await refusalOf(walkUp(closed)), await refusalOf(walkUp(cancelled))]).toEqual([
    'closed',
    'closed',
  ]);
});

test('a full departure takes no walk-up because its seats are counted otherwise since', async () => {
  const [shared, byBooking] = [await addTour(manager), await addTour(manager)];
  const retimed = await addTour(manager);
  for (const tour of [shared, byBooking, retimed])
    await manager.post(
      '/reservations',
      booking(tour, { date, guests: party({ ADULT: 20 }), confirm: true }),
    );
  kervan.clock.set(UNDER_WAY);
  const [{ name, code, version }] = (await manager.get(`/products/${shared.id}/packages`)).items;
  await manager.put(`/packages/${shared.packageId}`, { name, code, version, sharedQuota: true });
  const contract = byBooking.quotaContract;
  await manager.put(
    `/quota-contracts/${contract.id}`,
    quotaInput([byBooking.packageId], {
      strategy: 'PER_BOOKING',
      capacity: 25,
      version: contract.version,
    }),
  );
  for (const tour of [shared, byBooking])
    expect(await refusalOf(walkUp(tour))).toBe('quota_changed_since');

  await manager.put(
    `/quota-contracts/${retimed.quotaContract.id}`,
    quotaInput([retimed.packageId], { startTimes: ['05:45'], version: 1 }),
  );
  expect(await refusalOf(walkUp(retimed, { time: '05:45' }))).toBe('quota_changed_since');
});

test('erasing the guest erases the reason', async () => {
  const tour = await addTour(manager);
  const contact = { name: 'Ida Quill', email: 'ida@example.test' };
  kervan.clock.set(UNDER_WAY);
  const { id } = await manager.post(
    '/reservations',
    walkUp(tour, { contact, walkUp: { reason: 'Her taxi was late' } }),
  );
  await kervan.settled();
  await manager.post('/personal-data/erase', { email: contact.email });
  const { items } = await manager.get(`/reservations/${id}/history`);
  expect(items.find(({ action }) => action === 'walk_up').reason).toBe('—');
});
