import fc from 'fast-check';
import { expect, test } from 'vitest';
import { REFUND_CHOICES } from '../../src/shared/booking/reservations/bill';
import { sumOf } from '../../src/shared/money';
import { addAgent, agentBooking, limitOf, owedBy } from '../support/agents';
import { differencesIn } from '../support/check';
import { sameGuests } from '../support/desk';
import { unreconciled } from '../support/payouts';
import { addAdmin, addSupplier } from '../support/people';
import { addTour, party } from '../support/tours';
import { useKervan } from '../support/use-kervan';

const kervan = await useKervan();
const supplier = await addSupplier(kervan, await addAdmin(kervan));
const tour = await addTour(supplier, {
  prices: { ADULT: 9999, CHILD: 3333 },
  quota: { capacity: 500 },
});

const dateOf = (pick) => `2027-0${5 + (pick % 3)}-14`;
const saleOf = (agents, { pick, amount }) => {
  const collects = ['AGENT', 'OPERATOR', 'DEPOSIT'][amount % 3];
  return { id: agents[pick % 2].id, collects, deposit: collects === 'DEPOSIT' ? amount : null };
};

/** What each action sends to a reservation as it is now. */
const ACTIONS = {
  drop: (now, { amount }) => [
    'changes',
    { guests: sameGuests(now).slice(0, -1), refund: REFUND_CHOICES[amount % 3] },
  ],
  add: (now) => ['changes', { guests: [...sameGuests(now), { type: 'ADULT' }] }],
  move: (_, { pick, amount }) => [
    'changes',
    {
      departure: { packageId: tour.packageId, date: dateOf(amount), time: '06:00' },
      pricing: pick % 2 ? 'KEEP' : 'REPRICE',
    },
  ],
  override: (_, { amount }) => [
    'changes',
    { priceOverride: { total: 4 * amount, reason: 'Agreed' } },
  ],
  pay: (_, { amount }) => ['payments', { method: 'CASH', amount }],
  writeOff: (_, { amount }) => ['write-offs', { amount, reason: 'Gone' }],
  goodwill: (_, { amount }) => ['agent-refunds', { amount, reason: 'Sorry' }],
  cancel: (_, { amount }) => ['cancel', { refund: REFUND_CHOICES[amount % 3] }],
  correct: ({ version }, step, agents) => [
    'agent',
    { version, agent: step.pick % 5 ? saleOf(agents, step) : null },
  ],
};

const step = fc.record({
  action: fc.constantFrom('sell', 'sell', ...Object.keys(ACTIONS)),
  pick: fc.nat(50),
  amount: fc.integer({ min: 1, max: 9000 }),
});

test('over sales, changes, refunds and corrections, an agent owes what it holds less what it earns', async () => {
  const done = new Set();
  const property = fc.asyncProperty(
    fc.array(step, { minLength: 30, maxLength: 30 }),
    async (steps) => {
      const agents = [
        await addAgent(supplier, {
          commissionRate: 1333,
          commissions: [{ rate: 777, from: '2027-06-01', to: '2027-06-30' }],
        }),
        await addAgent(supplier, {
          ...limitOf(100_000),
          netPrices: [
            { packageId: tour.packageId, guestType: 'ADULT', currency: 'EUR', amount: 7001 },
          ],
        }),
      ];
      const sold = [];
      for (const each of steps) {
        const index = each.action === 'sell' ? sold.length : each.pick % (sold.length || 1);
        const now = sold[index];
        const order = { date: dateOf(each.pick), guests: party({ ADULT: 2, CHILD: 1 }) };
        const [path, body] = now ? ACTIONS[each.action](now, each, agents) : [];
        const reply = now
          ? await supplier.send(
              path === 'agent' ? 'PUT' : 'POST',
              `/reservations/${now.id}/${path}`,
              { body },
            )
          : await supplier.send('POST', '/reservations', {
              body: agentBooking(tour, {}, 2, saleOf(agents, each), order),
            });
        expect([200, 201, 409, 422]).toContain(reply.status);
        if (reply.status >= 300) continue;
        done.add(each.action);
        sold[index] = reply.body;
        const { agentCommission, agentCollected, charged } = reply.body;
        expect(Math.max(agentCommission, agentCollected)).toBeLessThanOrEqual(charged);
      }
      for (const agent of agents) {
        const own = sold.filter((each) => each.agent?.id === agent.id);
        expect(await owedBy(kervan, agent)).toBe(
          sumOf(own.map((each) => each.agentCollected - each.agentCommission)),
        );
      }
    },
  );
  await fc.assert(property, { seed: 2027, numRuns: 12, endOnFailure: true });
  expect(await unreconciled(kervan, supplier)).toEqual([]);
  expect([done, await differencesIn(kervan)]).toEqual([
    new Set(['sell', ...Object.keys(ACTIONS)]),
    [],
  ]);
});

test('`kervan check` finds an agent’s money or commission that differs from the ledger', async () => {
  const agent = await addAgent(supplier);
  const { id, reference } = await supplier.post('/reservations', agentBooking(tour, agent, 1));
  await kervan.sql(
    'update reservations set agent_collected = 1, agent_commission = 10000 where id = $1',
    [id],
  );
  expect((await differencesIn(kervan)).sort()).toEqual([
    `Reservation ${reference} charges 9999, and gives its agent a commission of 10000`,
    `Reservation ${reference} counts 1 as taken by agent ${agent.id}, its payments say 9999, and the ledger has 9999`,
    `Reservation ${reference} earns agent ${agent.id} a commission of 10000, and the ledger has 2000`,
  ]);
});
