import type { Candidate, Payout, PayoutRunItem } from '../../../shared/accounting/payouts/schemas';
import type { StatementEntry } from '../../../shared/accounting/statements/schemas';
import type {
  AccountBalance,
  AccountLine,
  Dispute,
  OpenItem,
} from '../../../shared/channels/agent-accounts/schemas';
import type { DrawerMove } from '../../../shared/payments/cash/drawer-schemas';
import { findStatement, sumStatements } from '../../domains/accounting/statements/queries';
import { sumReservations } from '../../domains/booking/reservations/queries';
import { sumDrawers } from '../../domains/payments/cash/queries';
import { sumTransactions } from '../../domains/payments/transactions/queries';
import { inDatabase, ofRows, type Totals } from './summing';

const above = (amount: number): number => Math.max(amount, 0);
const below = (amount: number): number => Math.max(-amount, 0);

function bySide<Item>(amountOf: (item: Item) => number): Totals {
  return ofRows<Item>({
    owed: (item) => above(amountOf(item)),
    owing: (item) => below(amountOf(item)),
    total: amountOf,
  });
}

/** The lists that have money, by path. `/sales` has its sums in its own reply. */
export const TOTALS: Record<string, Totals | undefined> = {
  '/reservations': inDatabase(
    ['charged', 'paid', 'due', 'refundDue', 'agentCommission'],
    sumReservations,
  ),
  '/transactions': inDatabase(['received', 'refunded', 'net', 'refunding'], sumTransactions),
  '/statements': inDatabase(['total', 'carried'], sumStatements),
  '/statements/:id/entries': ofRows<StatementEntry>(
    { total: ({ amount }) => amount },
    async (tx, id) => (await findStatement(tx, id)).row.currency,
  ),
  '/payout-runs': ofRows<PayoutRunItem>({ total: ({ total }) => total }),
  '/payout-runs/candidates': ofRows<Candidate>({ total: ({ total }) => total }),
  '/payout-runs/:id/payouts': ofRows<Payout>({
    total: ({ amount }) => amount,
    paid: ({ amount, status }) => (status === 'PAID' ? amount : 0),
  }),
  '/drawers': inDatabase(['takings', 'expenses', 'expected', 'difference'], sumDrawers),
  '/drawers/:id/moves': ofRows<DrawerMove>({
    cashIn: ({ amount }) => above(amount),
    cashOut: ({ amount }) => below(amount),
    net: ({ amount }) => amount,
  }),
  '/agent-accounts': bySide<AccountBalance>(({ amount }) => amount),
  '/agent-accounts/:id/lines': ofRows<AccountLine>({ total: ({ amount }) => amount }),
  '/agent-accounts/:id/open-items': bySide<OpenItem>(({ balance }) => balance),
  '/agent-accounts/:id/disputes': ofRows<Dispute>({ total: ({ amount }) => amount }),
};
