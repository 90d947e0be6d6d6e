import fc from 'fast-check';
import { expect, test } from 'vitest';
import { REFUND_CHOICES } from '../../src/shared/booking/reservations/bill';
import { sumOf } from '../../src/shared/money';
import { accountOf, adjustmentOf, EUR, transferOf } from '../support/agent-accounts';
import { addAgent, agentBooking } from '../support/agents';
import { differencesIn } from '../support/check';
import { sameGuests } from '../support/desk';
import { connectPartner, resellerOf } from '../support/octo';
import { unreconciled } from '../support/payouts';
import { addAdmin, addSupplier } from '../support/people';
import { addTour } from '../support/tours';
import { useKervan } from '../support/use-kervan';

const kervan = await useKervan();
const admin = await addAdmin(kervan);
const supplier = await addSupplier(kervan, admin);
const tour = await addTour(supplier, { prices: { ADULT: 9999 }, quota: { capacity: 500 } });

const dateOf = (pick) => `2027-0${5 + (pick % 3)}-14`;

/** Each makes an account's holder, and gives the way in which it sells. */
const HOLDERS = {
  async agent() {
    const holder = await addAgent(supplier);
    const sell = (pick) =>
      supplier.post(
        '/reservations',
        agentBooking(
          tour,
          holder,
          2,
          { collects: pick % 3 ? 'AGENT' : 'OPERATOR' },
          { date: dateOf(pick) },
        ),
      );
    return { holder, sell };
  },
  async reseller() {
    const holder = await connectPartner(admin, supplier);
    async function sell(pick) {
      const { supplierReference } = await resellerOf(kervan, holder.key).book(tour, dateOf(pick));
      return (await supplier.get('/reservations', { q: supplierReference })).items[0];
    }
    return { holder, sell };
  },
};

const ON_RESERVATION = {
  drop: (now) => ['changes', { guests: sameGuests(now).slice(0, -1), refund: 'FULL' }],
  add: (now) => ['changes', { guests: [...sameGuests(now), { type: 'ADULT' }] }],
  move: (_, amount) => [
    'changes',
    { departure: { packageId: tour.packageId, date: dateOf(amount), time: '06:00' } },
  ],
  pay: (_, amount) => ['payments', { method: 'CASH', amount }],
  correctPayment: (_, amount) => [
    'refunds',
    { method: 'CASH', amount: 1 + (amount % 500), lowersPrice: false },
  ],
  cancel: (_, amount) => ['cancel', { refund: REFUND_CHOICES[amount % 3] }],
};
const ON_ACCOUNT = {
  receive: (amount) => ['transfers', transferOf(3 * amount)],
  payOut: (amount) => ['transfers', transferOf(-amount)],
  adjust: (amount) => ['adjustments', adjustmentOf(amount % 2 ? amount : -amount)],
  spread: () => ['spread', EUR],
};
const ACTIONS = ['sell', 'reverse', ...Object.keys(ON_RESERVATION), ...Object.keys(ON_ACCOUNT)];

const step = fc.record({
  action: fc.constantFrom('sell', 'pay', ...ACTIONS),
  pick: fc.nat(50),
  amount: fc.integer({ min: 1, max: 9000 }),
});

test.each(Object.keys(HOLDERS))(
  'whatever happens on an %s’s account, its lines, items and statements equal the ledger',
  async (kind) => {
    const done = new Set();
    const property = fc.asyncProperty(
      fc.array(step, { minLength: 35, maxLength: 35 }),
      async (steps) => {
        const { holder, sell } = await HOLDERS[kind]();
        const account = accountOf(supplier, holder);
        const sold = [await sell(1), await sell(0)];
        const entries = [await account.adjust(777, { kind: 'OPENING' })];
        let lastPaid;

        async function requestFor({ action, pick, amount }) {
          if (action === 'reverse')
            return [
              `/agent-account-entries/${entries[pick % entries.length].id}/reverse`,
              { reason: 'Wrong' },
            ];
          const reservation =
            (action === 'correctPayment' && lastPaid) ||
            `/reservations/${sold[pick % sold.length].id}`;
          const [path, body] =
            ON_ACCOUNT[action]?.(amount) ??
            ON_RESERVATION[action](await supplier.get(reservation), amount);
          return [`${action in ON_ACCOUNT ? account.path : reservation}/${path}`, body];
        }

        for (const each of steps) {
          if (each.action === 'sell') sold.push(await sell(each.pick));
          else {
            const [path, body] = await requestFor(each);
            const reply = await supplier.send('POST', path, { body });
            expect([200, 201, 409, 422]).toContain(reply.status);
            if (reply.status >= 300) continue;
            if (/transfers|adjustments/.test(path)) entries.push(reply.body);
            if (each.action === 'pay') lastPaid = `/reservations/${reply.body.id}`;
          }
          done.add(each.action);
          // No item is settled by more than its total, or in the wrong direction.
          const { items } = await supplier.get(`${account.path}/open-items`, {
            ...EUR,
            pageSize: 500,
          });
          expect(
            items.filter(({ balance, total }) => !(balance / total > 0 && balance / total <= 1)),
          ).toEqual([]);
        }

        const [{ owed }] = await kervan.sql(
          'select sum(amount)::int as owed from ledger_lines where debtor_id = $1',
          [holder.partner?.id ?? holder.id],
        );
        const { amount, ageing, credit } = await account.balance();
        const open = await account.open();
        expect([
          amount,
          sumOf(Object.values(ageing)) - credit,
          sumOf(Object.values(open)),
          (await account.lines()).at(-1).runningBalance,
          (await account.statements())[0].closing,
        ]).toEqual(Array(5).fill(owed));
        if (kind === 'reseller')
          for (const { id } of sold)
            expect((await supplier.get(`/reservations/${id}`)).balance).toBe(open[id] ?? 0);
      },
    );
    await fc.assert(property, { seed: 2027, numRuns: 12, endOnFailure: true });
    expect(await unreconciled(kervan, admin)).toEqual([]);
    expect([done, await differencesIn(kervan)]).toEqual([new Set(ACTIONS), []]);
  },
);
