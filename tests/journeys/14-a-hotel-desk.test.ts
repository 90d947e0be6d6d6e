import { expect, test } from 'vitest';
import { accountOf } from '../support/agent-accounts';
import { addAgent, agentBooking, editAgent, limitOf, owedBy } from '../support/agents';
import { addAdmin, addAgentsPerson, addSupplier } from '../support/people';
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

  const clerk = await addAgentsPerson(kervan, supplier, desk);
  const account = accountOf(clerk, desk);
  expect(await account.statements()).toMatchObject([{ opening: 0, closing: 40_000 }]);
  await accountOf(supplier, desk).transfer(30_000);
  expect(await account.balance()).toMatchObject({ amount: 10_000, credit: 0 });

  await editAgent(supplier, desk, limitOf(50_000));
  expect(
    await supplier.refused.post('/reservations', agentBooking(tour, desk, 3, {}, { date: STORMY })),
  ).toMatchObject({
    code: 'credit_limit',
    params: { owed: 58_000, limit: 50_000 },
  });
  expect(await seatsLeft(supplier, tour, STORMY)).toBe(20);
  const { id } = await sell(2, {}, { date: STORMY });
  expect(await owedBy(kervan, desk)).toBe(42_000);

  await supplier.post('/departure-cancellations', {
    departures: [{ productId: tour.id, date: STORMY, time: '06:00' }],
    cause: 'WEATHER',
  });
  await kervan.settled();
  expect((await account.balance()).amount).toBe(10_000);
  expect((await clerk.get('/agent/notices')).items).toContainEqual(
    expect.objectContaining({ kind: 'HAND_BACK', amount: 40_000 }),
  );
  expect((await supplier.get(`/reservations/${id}/payments`)).items.at(-1)).toMatchObject({
    kind: 'REFUND',
    collector: 'AGENT',
    amount: 40_000,
  });
});
