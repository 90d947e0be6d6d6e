import { dueThroughAgent } from '../../../../shared/booking/reservations/agent-commission';
import { balanceOf } from '../../../../shared/booking/reservations/balance';
import type { Transaction } from '../../../platform/context';
import { conflictAt } from '../../../platform/refusal';
import type { ReservationRow } from '../../../schema/reservations';
import { checkCredit } from './agent-credit';
import { recordReservationChange } from './domain-events';
import { letOff } from './goodwill';
import { enterMoney, moreThanPaid } from './payments';
import { asOfNow, findReservation, lockReservation } from './record';
import { leaveAgentMoneyTask } from './tell-agent';

/** The money that an agent takes from a guest, and hands back. */

/** A negative amount is a refund. The caller holds the reservation's lock. */
export async function enterAgentMoney(
  tx: Transaction,
  row: ReservationRow,
  amount: number,
  at?: Date,
): Promise<ReservationRow> {
  if (amount === 0) return row;
  await enterMoney(tx, row, amount > 0 ? 'PAYMENT' : 'REFUND', {
    method: 'AGENT',
    collector: 'AGENT',
    amount: Math.abs(amount),
    reference: null,
    at,
  });
  return findReservation(tx, row.id);
}

/**
 * Makes the agent's money follow a bill that has changed, once the cards have been refunded. Gives the
 * reservation as that leaves it.
 */
export async function settleWithAgent(
  tx: Transaction,
  before: ReservationRow,
  after: ReservationRow,
): Promise<ReservationRow> {
  if (!after.agentId) return after;
  const billed = await findReservation(tx, after.id);
  const amount = dueThroughAgent(billed, balanceOf(billed));
  const row = await enterAgentMoney(tx, billed, amount);
  await checkCredit(tx, before, row);
  await leaveAgentMoneyTask(tx, row, amount);
  return row;
}

/** Goodwill: lowers the price, and has the agent hand that much back. */
export async function refundThroughAgent(
  tx: Transaction,
  id: string,
  { amount, reason }: { amount: number; reason: string },
): Promise<string> {
  const before = await lockReservation(tx, id);
  const { currency } = before;
  const most = Math.min(before.agentCollected, asOfNow(before, tx.now).charged);
  if (amount > most) throw conflictAt('amount', moreThanPaid({ most, currency }));
  const lowered = await letOff(tx, before, amount, { kind: 'GOODWILL', reason });
  await recordReservationChange(tx, lowered, {
    action: 'goodwill',
    reason,
    after: { amount: { amount, currency } },
  });
  await enterAgentMoney(tx, lowered, -amount);
  await leaveAgentMoneyTask(tx, lowered, -amount);
  return id;
}
