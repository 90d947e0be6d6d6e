import { and, gte, sql } from 'drizzle-orm';
import { after, DAY, HOUR, MINUTE } from '../../../../shared/dates';
import type { Context, Transaction } from '../../../platform/context';
import type { Db } from '../../../platform/db/engine';
import type { Gateway, Order, RefundOutcome } from '../../../providers/gateway/gateway';
import type { CardRow } from '../../../schema/cards';
import { outbox } from '../../../schema/outbox';
import { countRefunding, differsOnCard } from '../../booking/reservations/card-money';
import { isTestMoney } from '../../accounting/ledger/test-money';
import { isToGuest, tellGuest } from '../../booking/reservations/announce';
import { asOfNow } from '../../booking/reservations/record';
import { withdrawWhatIsNotDue } from './queue-refunds';
import {
  changeCardRow,
  findCardRow,
  gatewayFor,
  lockCardRow,
  type Locked,
  onCard,
  orderOf,
  succeed,
} from './record';

/** Longer than any call to a gateway: a refund that is still SENT by then was cut off. */
const CUT_OFF_AFTER = 5 * MINUTE;
const WAITS = { UNREACHABLE: 2 * MINUTE, NOT_SETTLED: 3 * HOUR };
const GIVE_UP_AFTER = 3 * DAY;

/** A message about a cancellation or a change gives the refund in the reservation's own sum. */
async function wasToldAnotherSum(tx: Transaction, refund: CardRow): Promise<boolean> {
  const isSince = and(isToGuest(refund.reservationId), gte(outbox.createdAt, refund.createdAt));
  return differsOnCard(refund) && (await tx.db.$count(outbox, isSince)) > 0;
}

export async function completeRefund(
  tx: Transaction,
  before: Locked,
  done: { reference: string | null; voided: boolean; problem?: CardRow['problem'] },
): Promise<void> {
  const { card } = await succeed(tx, before, {
    reference: done.reference,
    voided: done.voided,
    problem: done.problem ?? null,
  });
  const reservation = await countRefunding(tx, card, -card.amount);
  if (!isTestMoney(tx, card) && (card.tellsGuest || (await wasToldAnotherSum(tx, card))))
    await tellGuest(
      tx,
      asOfNow(reservation, tx.now),
      'reservation_refunded',
      null,
      onCard(card, reservation.locale),
    );
}

/**
 * Records the refund as sent before the bank is called, and gives the row as it was. A withdrawal
 * takes the same lock, so a refund is either sent or withdrawn, never both.
 */
async function claim(tx: Transaction, id: string): Promise<CardRow | undefined> {
  const { reservation } = await lockCardRow(tx, id);
  await withdrawWhatIsNotDue(tx, asOfNow(reservation, tx.now));
  const card = await findCardRow(tx, id);
  if (!card.dueAt || card.dueAt > tx.now) return undefined;
  await changeCardRow(
    tx,
    { card, reservation },
    { status: 'SENT', dueAt: after(tx.now, CUT_OFF_AFTER) },
  );
  return card;
}

/** An order's status shows a void. It cannot tell one refund from another, so that is left to a person. */
async function lookUp(
  gateway: Gateway,
  order: Order,
  refund: CardRow,
  answer: string,
): Promise<RefundOutcome> {
  const isVoided =
    refund.cardTotal === order.total && (await gateway.status(order)).is === 'VOIDED';
  return isVoided
    ? { is: 'DONE', reference: order.reference, voided: true }
    : { is: 'UNKNOWN', answer };
}

async function attempt(context: Context, refund: CardRow): Promise<RefundOutcome> {
  // A cent of a weak currency can be nothing in the card's.
  if (refund.cardTotal === 0) return { is: 'DONE', reference: null, voided: false };
  const gateway = await gatewayFor(context, refund);
  const order = orderOf(
    await context.transaction((tx) => findCardRow(tx, refund.chargeId ?? refund.id)),
  );
  if (refund.status === 'SENT') return lookUp(gateway, order, refund, '');
  const outcome = await gateway.refund(order, { id: refund.id, total: refund.cardTotal });
  return outcome.is === 'UNKNOWN' ? lookUp(gateway, order, refund, outcome.answer) : outcome;
}

function notDone(
  refund: CardRow,
  { is, answer }: Exclude<RefundOutcome, { is: 'DONE' }>,
  now: Date,
): Partial<CardRow> {
  const task = { answer: answer || null, isTask: true, dueAt: null };
  if (is === 'UNKNOWN')
    return { ...task, status: 'UNKNOWN', problem: 'NO_ANSWER', isWithdrawable: false };
  if (is === 'DECLINED' || now >= after(refund.createdAt, GIVE_UP_AFTER))
    return { ...task, status: 'FAILED', problem: is };
  return { status: 'PENDING', problem: is, answer, dueAt: after(now, WAITS[is]) };
}

export async function sendRefund(context: Context, id: string): Promise<void> {
  const refund = await context.transaction((tx) => claim(tx, id));
  if (!refund) return;
  const outcome = await attempt(context, refund);
  await context.transaction(async (tx) => {
    const locked = await lockCardRow(tx, id);
    if (locked.card.status === 'SUCCEEDED') return;
    if (outcome.is === 'DONE') return completeRefund(tx, locked, outcome);
    await changeCardRow(tx, locked, notDone(locked.card, outcome, tx.now));
    // The bill may have risen while the refund was with the bank.
    await withdrawWhatIsNotDue(tx, asOfNow(locked.reservation, tx.now));
  });
}

/**
 * A refund that waits in a backup may have been made since. Marked as sent or unknown, it is never
 * sent blindly, and never withdrawn.
 */
export async function doubtPendingRefunds(db: Db): Promise<void> {
  await db.execute(
    sql`update card_transactions set status = case status when 'PENDING' then 'SENT' else 'UNKNOWN' end
      where kind = 'REFUND' and status in ('PENDING', 'FAILED')`,
  );
}
