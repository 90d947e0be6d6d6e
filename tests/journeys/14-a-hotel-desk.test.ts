import { expect, test } from 'vitest';
import { addAgent, agentBooking, editAgent, limitOf, owedBy } from '../support/agents';
import { addAdmin, addSupplier } from '../support/people';
import { addTour, seatsLeft } from '../support/tours';
import { useKervan } from '../support/use-kervan';

const kervan = await useKervan();
const supplier = await addSupplier(kervan, await addAdmin(kervan));
const STORMY = '2027-06-12';

test('journey 14: a hotel desk’s account follows who collects, holds to its limit, and comes back after weather', async () => {
  const tour = await addTour(supplier);
  const desk = await addAgent(supplier);
  const sell = (...order) => supplier.post('/reservations', agentBooking(tour, desk, ...order));
  const pay = ({ id }, amount) =>
    supplier.post(`/reservations/${id}/payments`, { method: 'CASH', amount });

  const withDeposit = await sell(2, { collects: 'DEPOSIT', deposit: 8000 });
  expect(withDeposit).toMatchObject({ balance: 32_000, agentCommission: 8000 });
  await pay(withDeposit, 32_000);
  expect(await owedBy(kervan, desk)).toBe(0);

  expect(await sell(3)).toMatchObject({ balance: 0, agentCollected: 60_000 });
  expect(await owedBy(kervan, desk)).toBe(48_000);

  await pay(await sell(2, { collects: 'OPERATOR' }), 40_000);
  expect(await owedBy(kervan, desk)).toBe(40_000);

  await editAgent(supplier, desk, limitOf(80_000));
  expect(
    await supplier.refused.post('/reservations', agentBooking(tour, desk, 3, {}, { date: STORMY })),
  ).toMatchObject({
    code: 'credit_limit',
    params: { owed: 88_000, limit: 80_000 },
  });
  expect(await seatsLeft(supplier, tour, STORMY)).toBe(20);
  const { id } = await sell(2, {}, { date: STORMY });
  expect(await owedBy(kervan, desk)).toBe(72_000);

  await supplier.post('/departure-cancellations', {
    departures: [{ productId: tour.id, date: STORMY, time: '06:00' }],
    cause: 'WEATHER',
  });
  await kervan.settled();
  expect(await owedBy(kervan, desk)).toBe(40_000);
  expect((await supplier.get(`/reservations/${id}/payments`)).items.at(-1)).toMatchObject({
    kind: 'REFUND',
    collector: 'AGENT',
    amount: 40_000,
  });
});
