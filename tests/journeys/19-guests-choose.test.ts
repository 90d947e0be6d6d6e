import { afterAll, beforeEach, expect, test } from 'vitest';
import { runCancellations } from '../../src/server/domains/operations/departure-cancellations/run';
import { GUEST_TEXTS } from '../../src/shared/guest-texts/catalogues';
import { sumOf } from '../../src/shared/money';
import { withAllThatFit } from '../../src/web/domains/operations/departure-cancellations/moves';
import { addPlatformBank, WITH_CARDS } from '../support/cards';
import { runCheck } from '../support/check';
import {
  addFlightOfThirty,
  DAY_AFTER,
  DEADLINE,
  keyOf,
  letGuestsChoose,
  linkOf,
  mailsOf,
  NEXT_DAY,
  offeredOn,
  STORM,
} from '../support/choices';
import { START } from '../support/clock';
import { acceptTerms } from '../support/dealings';
import { addAdmin, addSupplier } from '../support/people';
import { visitorOf } from '../support/storefront';
import { seatsLeft } from '../support/tours';
import { useKervan } from '../support/use-kervan';

const kervan = await useKervan(WITH_CARDS);
const admin = await addAdmin(kervan);
const supplier = await addSupplier(kervan, admin);
await acceptTerms(supplier);
const bank = await addPlatformBank(kervan, admin);
afterAll(bank.close);
beforeEach(() => kervan.clock.set(START));

const returned = () =>
  sumOf([...bank.orders.values()].map(({ state, amount }) => (state === 'V' ? amount : 0)));

test('journey 19: guests choose a later day or a refund, and the silent are refunded once', async () => {
  const { tour, ids } = await addFlightOfThirty(kervan, supplier, bank);
  const run = await letGuestsChoose(kervan, supplier, tour, ids);
  expect((await letGuestsChoose(kervan, supplier, tour, ids)).id).toBe(run.id);

  // Each party gets one link, with the reason in its language, both days and a refund.
  const pages = [];
  for (const id of ids) {
    const { locale } = await supplier.get(`/reservations/${id}`);
    expect(await mailsOf(kervan, id, 'reservation_choice')).toEqual([
      { body: expect.stringContaining(GUEST_TEXTS[locale].causes.WEATHER) },
    ]);
    pages.push(await visitorOf(kervan).open(await linkOf(kervan, id)));
  }
  expect(pages.map(offeredOn)).toEqual(Array(6).fill([keyOf(NEXT_DAY), keyOf(DAY_AFTER)]));
  expect(pages[0].html).toContain('Cancel, and get €1,200.00 back');

  // Two parties of 6 choose the next day at once.
  const raced = await Promise.all(
    pages.slice(0, 2).map((page) => page.submit('choose', { to: keyOf(NEXT_DAY) })),
  );
  expect(raced.map(({ status }) => status).sort()).toEqual([200, 409]);
  const lost = raced.find(({ status }) => status === 409);
  expect(offeredOn(lost)).toEqual([keyOf(DAY_AFTER)]);
  expect(await seatsLeft(supplier, tour, NEXT_DAY)).toBe(4);
  const twice = await Promise.all(
    [1, 2].map(() => lost.submit('choose', { to: keyOf(DAY_AFTER) })),
  );
  expect(twice.map(({ heading }) => heading)).toEqual(Array(2).fill('Your booking is confirmed'));
  expect(await seatsLeft(supplier, tour, DAY_AFTER)).toBe(34);
  for (const id of ids.slice(0, 2))
    expect(await supplier.get(`/reservations/${id}`)).toMatchObject({
      total: 120_000,
      balance: 0,
      chooseBy: null,
    });

  // A page that was left open cannot undo the move, and a refund that is pressed twice is one.
  expect((await pages[0].submit('refund')).status).toBe(409);
  await Promise.all([pages[2].submit('refund'), pages[2].submit('refund')]);
  await kervan.settled();
  expect(returned()).toBe(100_000);

  // The deadline is after the flight's own start, when the policy would refund nothing.
  kervan.clock.set(new Date(Date.parse(DEADLINE) - 1).toISOString());
  await kervan.runJob(runCancellations);
  expect((await run.items()).filter(({ outcome }) => outcome === 'ASKED')).toHaveLength(3);
  kervan.clock.set(DEADLINE);
  expect((await pages[3].submit('choose', { to: keyOf(DAY_AFTER) })).status).toBe(409);
  await Promise.all([kervan.runJob(runCancellations), kervan.runJob(runCancellations)]);
  await kervan.runJob(runCancellations);
  await kervan.settled();

  expect(
    (await run.items()).map(({ outcome, decidedBy, refund }) => [outcome, decidedBy, refund]),
  ).toEqual([
    ['MOVED', 'GUEST', 0],
    ['MOVED', 'GUEST', 0],
    ['CANCELLED', 'GUEST', 100_000],
    ['CANCELLED', 'DEADLINE', 100_000],
    ['CANCELLED', 'DEADLINE', 80_000],
    ['CANCELLED', 'DEADLINE', 80_000],
  ]);
  for (const id of ids.slice(2)) {
    expect(await mailsOf(kervan, id, 'reservation_cancelled')).toHaveLength(1);
    const reservation = await supplier.get(`/reservations/${id}`);
    expect(reservation).toMatchObject({
      charged: 0,
      paymentState: 'REFUNDED',
      refunded: reservation.received,
    });
  }
  expect((await supplier.get('/statements')).items).toMatchObject([{ total: 240_000 }]);
  expect((await runCheck(kervan)).filter(({ count }) => count > 0)).toEqual([]);
});

test('moving as many as fit spills over to the following days, as previewed, and tells why', async () => {
  const { tour, ids } = await addFlightOfThirty(kervan, supplier);
  const departures = [{ productId: tour.id, date: STORM, time: '06:00' }];
  const preview = await supplier.post('/departure-cancellations/preview', { departures });
  const moves = Object.entries(
    withAllThatFit(preview, {}, `${NEXT_DAY} 06:00`, { spillsOver: true }),
  ).map(([reservationId, key]) => ({
    reservationId,
    date: key.split(' ')[0],
    time: '06:00',
  }));
  await supplier.post('/departure-cancellations', { departures, cause: 'WEATHER', moves });
  await kervan.settled();

  const days = [NEXT_DAY, DAY_AFTER, DAY_AFTER, DAY_AFTER, NEXT_DAY, DAY_AFTER];
  expect(moves.map(({ date }) => date)).toEqual(days);
  const moved = await Promise.all(ids.map((id) => supplier.get(`/reservations/${id}`)));
  expect(moved.map(({ date }) => date)).toEqual(days);
  const [{ body }] = await mailsOf(kervan, ids[0], 'reservation_changed');
  expect(body).toContain('Reason: The departure on 6 Apr 2027 is cancelled. Bad weather');
});
