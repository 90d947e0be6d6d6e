import { balanceOf } from '../../../../shared/booking/reservations/balance';
import { scale, sumOf } from '../../../../shared/money';
import type { NamedJob, Transaction } from '../../../platform/context';
import { created } from '../../../platform/records';
import { type CardRow, cardTransactions } from '../../../schema/cards';
import {
  cardRowsOf,
  countRefunding,
  leftOf,
  planCardRefunds,
  refundsOf,
  withdrawableIn,
} from '../../booking/reservations/card-money';
import type { BillChange } from '../../booking/reservations/domain-events';
import { found } from '../../../platform/refusal';
import type { ReservationRow } from '../../../schema/reservations';
import { announceWithdrawal } from './announce-withdrawal';
import { changeCardRow } from './record';

/** Decides what goes back to cards. The caller holds the reservation's lock. */

/** The job is in `due-cards.ts`, which imports this file. */
export const SEND_REFUNDS: NamedJob<null> = { name: 'send-refunds' };

/** Refunds at the payment's own rate, with a share of its surcharge, so that all refunds add up to what the card was charged. */
export async function queueRefund(
  tx: Transaction,
  charge: CardRow,
  rows: CardRow[],
  amount: number,
  tellsGuest: boolean,
  more: Partial<Omit<CardRow, 'ordinal'>> = {},
): Promise<void> {
  const earlier = (name: 'amount' | 'cardTotal' | 'surcharge'): number =>
    sumOf(refundsOf(charge, rows).map((refund) => refund[name]));
  const partOf = (name: 'cardTotal' | 'surcharge'): number =>
    Math.max(0, scale(charge[name], earlier('amount') + amount, charge.amount) - earlier(name));
  const {
    organizationId,
    reservationId,
    terminalId,
    terminalName,
    isTest,
    collector,
    currency,
    cardCurrency,
    rate,
    instalments,
    lastDigits,
  } = charge;
  await tx.db.insert(cardTransactions).values({
    ...{ organizationId, reservationId, terminalId, terminalName, isTest, collector },
    ...{ currency, cardCurrency, rate, instalments, lastDigits },
    ...created(tx),
    kind: 'REFUND',
    chargeId: charge.id,
    status: 'PENDING',
    amount,
    cardTotal: partOf('cardTotal'),
    surcharge: partOf('surcharge'),
    tellsGuest,
    dueAt: tx.now,
    ...more,
  });
  await countRefunding(tx, charge, amount);
  await tx.enqueue(SEND_REFUNDS, null);
}

/** Spreads an amount over the cards that paid, the latest first, as far as they go. */
export async function refundToCards(
  tx: Transaction,
  rows: CardRow[],
  wanted: number,
  { tellsGuest, isWithdrawable }: Pick<CardRow, 'tellsGuest' | 'isWithdrawable'>,
): Promise<void> {
  let due = wanted;
  for (const charge of rows.toReversed()) {
    const amount = Math.min(due, leftOf(charge, rows));
    if (amount <= 0) continue;
    await queueRefund(tx, charge, rows, amount, tellsGuest, { isWithdrawable });
    due -= amount;
  }
}

/**
 * Withdraws a refund, and puts the part that is still due in its place. That part gets a new id, so
 * that nobody can mark it as made from a screen that shows the old amount.
 */
async function withdraw(
  tx: Transaction,
  reservation: ReservationRow,
  refund: CardRow,
  stillDue: number,
): Promise<void> {
  await changeCardRow(
    tx,
    { card: refund, reservation },
    { status: 'WITHDRAWN', problem: null, answer: null, isTask: false, dueAt: null },
  );
  await countRefunding(tx, refund, -refund.amount);
  if (stillDue === 0) return;

  const rows = await cardRowsOf(tx, reservation.id);
  const charge = found(rows.filter(({ id }) => id === refund.chargeId));
  const { status, problem, answer, isTask, dueAt, createdAt } = refund;
  await queueRefund(tx, charge, rows, stillDue, refund.tellsGuest, {
    ...{ status, problem, answer, isTask, dueAt, createdAt },
    isWithdrawable: true,
  });
}

/** Where the guest owes money while a refund waits, the refund pays it, the latest first. */
export async function withdrawWhatIsNotDue(
  tx: Transaction,
  reservation: ReservationRow,
): Promise<void> {
  if (reservation.refunding === 0 || balanceOf(reservation) <= 0) return;
  const rows = await cardRowsOf(tx, reservation.id);
  const { withdrawn } = planCardRefunds(reservation, rows);
  let left = withdrawn;
  for (const refund of withdrawableIn(rows).toReversed()) {
    if (left === 0) return;
    const part = Math.min(left, refund.amount);
    await withdraw(tx, reservation, refund, refund.amount - part);
    left -= part;
    if (left === 0) await announceWithdrawal(tx, reservation, withdrawn, refund.createdAt);
  }
}

/** Makes the card refunds match the bill: what was overpaid goes back, and no more. */
export async function refundWhatIsDue(
  tx: Transaction,
  { reservation, tellsGuest }: BillChange,
): Promise<void> {
  if (balanceOf(reservation) >= 0) return withdrawWhatIsNotDue(tx, reservation);
  const rows = await cardRowsOf(tx, reservation.id);
  const { toCard } = planCardRefunds(reservation, rows);
  await refundToCards(tx, rows, toCard, { tellsGuest, isWithdrawable: true });
}
