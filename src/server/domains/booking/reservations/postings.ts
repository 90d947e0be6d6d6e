import { eq, sum } from 'drizzle-orm';
import { monthOf } from '../../../../shared/dates';
import type { LedgerAccount } from '../../../../shared/accounting/ledger/schemas';
import {
  guestsFeeOf,
  ownDiscountOf,
  sharesOf,
  subsidyOf,
  withholdingOf,
} from '../../../../shared/booking/reservations/bill';
import type { Transaction } from '../../../platform/context';
import { ledgerLines, type LedgerRow, type PaymentRow } from '../../../schema/ledger';
import type { ReservationRow } from '../../../schema/reservations';
import { agentLine, type Entry, type Line, post } from '../../accounting/ledger/post';
import { keepTaxShares } from './tax-shares';

/** The ledger entries for a reservation's sale, changes, payments and refunds. */

function entryOf(
  { id, organizationId, currency, date, buyer, partnerId }: ReservationRow,
  event: Entry['event'],
): Entry {
  const owedBy = { debtor: buyer, debtorId: partnerId };
  return { organizationId, currency, event, reservationId: id, month: monthOf(date), owedBy };
}

function postedFor(
  tx: Transaction,
  { id }: ReservationRow,
): Promise<Pick<LedgerRow, 'account' | 'isGuestsShare' | 'debtor' | 'debtorId' | 'amount'>[]> {
  const { account, isGuestsShare, debtor, debtorId } = ledgerLines;
  return tx.db
    .select({
      account,
      isGuestsShare,
      debtor,
      debtorId,
      amount: sum(ledgerLines.amount).mapWith(Number),
    })
    .from(ledgerLines)
    .where(eq(ledgerLines.reservationId, id))
    .groupBy(account, isGuestsShare, debtor, debtorId)
    .orderBy(account, isGuestsShare);
}

/** Moves everything that a reservation has posted to its new month of travel. */
async function postMove(
  tx: Transaction,
  before: ReservationRow,
  after: ReservationRow,
): Promise<void> {
  const lines = (await postedFor(tx, after)).flatMap(({ account, amount, ...marks }): Line[] => [
    [account, -amount, { ...marks, month: monthOf(before.date) }],
    [account, amount, marks],
  ]);
  await post(tx, entryOf(after, 'MOVE'), lines);
}

async function postWithholding(tx: Transaction, row: ReservationRow): Promise<void> {
  if (row.channel !== 'MARKETPLACE' || !row.terms?.withholdingRate || row.expiresAt) return;
  const posted = await postedFor(tx, row);
  const sumIn = (name: LedgerAccount): number =>
    posted.find(({ account }) => account === name)?.amount ?? 0;
  const more = withholdingOf(row, sumIn('PLATFORM_CASH')) + sumIn('WITHHOLDING');
  await post(tx, entryOf(row, 'WITHHOLDING'), [
    ['SUPPLIER_EARNINGS', more],
    ['WITHHOLDING', -more],
  ]);
}

/** A hold or a request is not yet a sale. */
function sold(
  row: ReservationRow,
): Record<'charged' | 'commission' | 'fee' | 'guestsFee' | 'subsidy' | 'discount', number> {
  const { charged, expiresAt } = row;
  if (expiresAt)
    return { charged: 0, commission: 0, fee: 0, guestsFee: 0, subsidy: 0, discount: 0 };
  return {
    ...sharesOf(row),
    charged,
    guestsFee: guestsFeeOf(row),
    subsidy: subsidyOf(row),
    discount: ownDiscountOf(row),
  };
}

/** Posts the difference in what the agent earns. If the agent is another, the first loses all of it. */
export async function postCommission(
  tx: Transaction,
  before: ReservationRow,
  after: ReservationRow,
  at = tx.now,
): Promise<void> {
  const earned = (row: ReservationRow, agentId: string): number =>
    row.agentId === agentId && !row.expiresAt ? row.agentCommission : 0;
  for (const agentId of new Set([before.agentId, after.agentId])) {
    if (!agentId) continue;
    const more = earned(after, agentId) - earned(before, agentId);
    await post(tx, { ...entryOf(after, 'AGENT_COMMISSION'), at }, [
      ['AGENT_COMMISSION', more],
      agentLine(agentId, -more),
    ]);
  }
}

/** Posts the difference that a confirmation, a change or a cancellation made. */
export async function postSale(
  tx: Transaction,
  before: ReservationRow,
  after: ReservationRow,
): Promise<void> {
  if (monthOf(before.date) !== monthOf(after.date)) await postMove(tx, before, after);
  await keepTaxShares(tx, before, after);
  const [was, is] = [sold(before), sold(after)];
  const more = (name: keyof typeof is): number => is[name] - was[name];
  // An imported sale counts on the day on which it was made, and not on that of the import.
  const at = after.importKey && before.expiresAt ? after.createdAt : tx.now;
  await post(tx, { ...entryOf(after, 'SALE'), at }, [
    ['GUEST_BALANCE', more('charged')],
    ['SUPPLIER_EARNINGS', more('commission') + more('fee') - more('charged') - more('subsidy')],
    ['COMMISSION', -more('commission')],
    ['FEE', more('guestsFee') - more('fee')],
    ['FEE', -more('guestsFee'), { isGuestsShare: true }],
    ['PLATFORM_CODES', more('subsidy')],
    // The earnings are those of the discounted price, so these two only record the discount.
    ['SUPPLIER_CODES', more('discount')],
    ['PRICE_FORGONE', -more('discount')],
  ]);
  await postCommission(tx, before, after, at);
  await postWithholding(tx, after);
}

export async function postPayment(
  tx: Transaction,
  row: ReservationRow,
  { kind, method, collector, agentId, amount, createdAt }: PaymentRow,
): Promise<void> {
  const received = kind === 'PAYMENT' ? amount : -amount;
  const cash = collector === 'PLATFORM' ? 'PLATFORM_CASH' : 'SUPPLIER_CASH';
  const event = method === 'ACCOUNT' ? 'ALLOCATION' : kind;
  await post(tx, { ...entryOf(row, event), at: createdAt }, [
    agentId ? agentLine(agentId, received) : [cash, received],
    ['GUEST_BALANCE', -received],
  ]);
  await postWithholding(tx, row);
}

/** What the platform has yet to return to a card is set aside, so that no statement pays it to the supplier. */
export async function setAside(
  tx: Transaction,
  row: ReservationRow,
  collector: PaymentRow['collector'],
  amount: number,
): Promise<void> {
  if (collector === 'PLATFORM')
    await post(tx, entryOf(row, 'REFUND'), [
      ['GUEST_BALANCE', amount],
      ['REFUNDS_DUE', -amount],
    ]);
}
