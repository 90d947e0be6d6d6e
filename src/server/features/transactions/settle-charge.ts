import { after, HOUR, MINUTE } from '../../../shared/dates';
import { PAYMENT_MINUTES } from '../../../shared/features/transactions/schemas';
import { formatMoney } from '../../../shared/format';
import { defineMessage } from '../../../shared/message';
import type { Currency } from '../../../shared/money';
import { systemActor } from '../../platform/actor';
import type { Context, Transaction } from '../../platform/context';
import { Refusal } from '../../platform/refusal';
import { runAction } from '../../platform/states';
import type { Outcome } from '../../providers/gateway/gateway';
import type { CardRow } from '../../schema/cards';
import type { ReservationRow } from '../../schema/reservations';
import { notify } from '../notifications/notify';
import { readProduct } from '../products/record';
import { queueRefund, refundWhatIsDue } from '../refunds/queue-refunds';
import { tellGuest } from '../reservations/announce';
import { reservationMachine, reservationMachineWith } from '../reservations/machine';
import { leftToPay } from '../reservations/payments';
import { asOfNow } from '../reservations/record';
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

export const ASK_EVERY = 2 * MINUTE;
/** How long a bank may stay silent about a payment before a person is asked to look. */
const TASK_AFTER = 2 * HOUR;

const paidNotice = defineMessage<{ reference: string; amount: number; currency: Currency }>(
  'payment_received',
  {
    en: ({ reference, amount, currency }) =>
      `${formatMoney(amount, currency, 'en')} was paid by card for ${reference}`,
    tr: ({ reference, amount, currency }) =>
      `${reference} için kartla ${formatMoney(amount, currency, 'tr')} ödendi`,
  },
);

/** A paid hold becomes a reservation. One that no longer can is cancelled, and so refunded. */
async function completeHold(asked: Transaction, { id, productId }: ReservationRow): Promise<void> {
  // This is Kervan's doing, also when it follows a question from someone who takes no reservations.
  const tx = { ...asked, actor: systemActor(asked.actor.scope) };
  const { confirmation } = await readProduct(tx, productId);
  try {
    await runAction(tx, reservationMachine, id, confirmation === 'INSTANT' ? 'confirm' : 'request');
  } catch (error) {
    if (!(error instanceof Refusal)) throw error;
    await runAction(tx, reservationMachineWith({ cancellation: 'HOLD_LAPSED' }), id, 'cancel');
  }
}

export async function acceptCharge(
  tx: Transaction,
  before: Locked,
  paid: Omit<Extract<Outcome, { is: 'PAID' }>, 'is'>,
): Promise<void> {
  const { reference, lastDigits } = paid;
  const counts = paid.isAuthenticated && before.card.problem !== 'NOT_AUTHENTICATED';
  const { card, reservation } = await succeed(tx, before, {
    reference,
    lastDigits,
    problem: counts ? null : 'NOT_AUTHENTICATED',
  });
  // Without 3-D Secure the merchant would bear any fraud, so all of it goes back.
  if (!counts) return queueRefund(tx, card, [], card.amount, true);

  const row = asOfNow(reservation, tx.now);
  const left = await leftToPay(tx, row);
  await refundWhatIsDue(tx, row, true);
  if (row.status === 'CREATED' && left <= 0) return completeHold(tx, row);
  if (row.status === 'CREATED' || left <= -card.amount) return;
  await tellGuest(tx, row, 'reservation_paid', null, onCard(card, row.locale));
  await notify(
    tx,
    paidNotice({ reference: row.reference, amount: card.amount, currency: card.currency }),
    {
      audience: 'ORGANIZATION',
      organizationId: row.organizationId,
      subject: 'Payment',
      link: `/reservations/${row.id}`,
    },
  );
}

/** While the gateway's page is open, even a declined order may yet be paid, so the asking goes on. */
function unpaid(
  card: CardRow,
  outcome: Exclude<Outcome, { is: 'PAID' }>,
  now: Date,
): Partial<CardRow> {
  const age = now.getTime() - card.createdAt.getTime();
  const isOpen = age < PAYMENT_MINUTES * MINUTE;
  const dueAt = isOpen ? after(now, ASK_EVERY) : null;
  const answer = 'answer' in outcome ? outcome.answer : card.answer;
  const keptProblem = card.problem === 'NOT_AUTHENTICATED' ? card.problem : null;

  if (outcome.is === 'UNKNOWN' || outcome.is === 'UNDECIDED') {
    const isOverdue = age >= TASK_AFTER;
    const again = after(now, isOverdue ? HOUR : ASK_EVERY);
    if (card.status === 'FAILED' && outcome.is === 'UNKNOWN')
      return { dueAt: isOverdue ? null : again };
    return {
      status: 'UNKNOWN',
      problem: keptProblem ?? 'NO_ANSWER',
      answer,
      isTask: isOverdue,
      dueAt: again,
    };
  }
  if (outcome.is === 'MISMATCH' || (card.isClaimed && outcome.is !== 'VOIDED'))
    return isOpen && outcome.is !== 'MISMATCH'
      ? { status: 'UNKNOWN', dueAt }
      : { status: 'UNKNOWN', problem: 'MISMATCH', answer, isTask: true, dueAt: null };
  if (outcome.is !== 'NOT_FOUND')
    return {
      status: 'FAILED',
      problem: 'DECLINED',
      answer: card.status === 'FAILED' ? card.answer : answer,
      isTask: false,
      dueAt,
    };
  if (card.status === 'FAILED') return { dueAt };
  return {
    status: isOpen ? 'PENDING' : 'FAILED',
    problem: isOpen ? null : 'ABANDONED',
    answer: null,
    isTask: false,
    dueAt,
  };
}

/** Asks the bank about a payment, and acts on the answer. Only this, or a person, makes one count. */
export async function checkCharge(context: Context, id: string): Promise<void> {
  const card = await context.transaction((tx) => findCardRow(tx, id));
  if (card.status === 'SUCCEEDED') return;
  const outcome = await (await gatewayFor(context, card)).status(orderOf(card));
  await context.transaction(async (tx) => {
    const locked = await lockCardRow(tx, id);
    if (locked.card.status === 'SUCCEEDED') return;
    if (outcome.is === 'PAID') await acceptCharge(tx, locked, outcome);
    else await changeCardRow(tx, locked, unpaid(locked.card, outcome, tx.now));
  });
}

/** Says whether the callback was genuine. One that is not changes nothing. */
export async function takeCallback(
  context: Context,
  id: string,
  fields: Record<string, string>,
): Promise<boolean> {
  const card = await context.transaction((tx) => findCardRow(tx, id));
  const callback = (await gatewayFor(context, card)).readCallback(orderOf(card), fields);
  if (!callback) return false;
  await context.transaction(async (tx) => {
    const locked = await lockCardRow(tx, id);
    const { status, isClaimed } = locked.card;
    if (status === 'SUCCEEDED' || isClaimed || callback.says === 'ASK') return;
    await changeCardRow(
      tx,
      locked,
      callback.says === 'DECLINED'
        ? { status: 'FAILED', problem: 'DECLINED', answer: callback.answer }
        : {
            status: 'UNKNOWN',
            isClaimed: true,
            problem: callback.says === 'PAID' ? null : callback.says,
            answer: null,
            dueAt: after(tx.now, ASK_EVERY),
          },
    );
  });
  if (callback.says !== 'DECLINED') await checkCharge(context, id);
  return true;
}
