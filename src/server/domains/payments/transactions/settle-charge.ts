import { balanceOf } from '../../../../shared/booking/reservations/balance';
import { after, HOUR, MINUTE } from '../../../../shared/dates';
import { PAYMENT_MINUTES } from '../../../../shared/payments/transactions/schemas';
import { formatMoney } from '../../../../shared/format';
import { defineMessage } from '../../../../shared/message';
import type { Currency } from '../../../../shared/money';
import { systemActor } from '../../../platform/actor';
import type { Context, Transaction } from '../../../platform/context';
import { Refusal } from '../../../platform/refusal';
import { runAction } from '../../../platform/states';
import type { Outcome, Paid } from '../../../providers/gateway/gateway';
import type { CardRow } from '../../../schema/cards';
import type { ReservationRow } from '../../../schema/reservations';
import { notify } from '../../messaging/notifications/notify';
import { queueRefund, refundWhatIsDue } from './queue-refunds';
import { isTestMoney } from '../../accounting/ledger/test-money';
import { tellGuest } from '../../booking/reservations/announce';
import { completeReservation } from '../../booking/reservations/complete';
import { reservationMachineWith } from '../../booking/reservations/machine';
import { asOfNow } from '../../booking/reservations/record';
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

/** Whatever its own deadline says, a hold cannot be paid for once its departure has left. */
export function isHoldTooLate({ status, lastEntryAt }: ReservationRow, now: Date): boolean {
  return status === 'CREATED' && lastEntryAt <= now;
}

/** A paid hold becomes a reservation. One that no longer can is cancelled, and so refunded. */
async function completeHold(asked: Transaction, row: ReservationRow): Promise<void> {
  // This is Kervan's doing, also when it follows a question from someone who takes no reservations.
  const tx = { ...asked, actor: systemActor(asked.actor.scope) };
  const cancel = async (): Promise<void> => {
    await runAction(tx, reservationMachineWith({ cancellation: 'HOLD_LAPSED' }), row.id, 'cancel');
  };
  if (isHoldTooLate(row, tx.now)) return cancel();
  try {
    await completeReservation(tx, row);
  } catch (error) {
    if (!(error instanceof Refusal)) throw error;
    await cancel();
  }
}

export async function acceptCharge(tx: Transaction, before: Locked, paid: Paid): Promise<void> {
  const { reference, lastDigits, total } = paid;
  const counts = paid.isAuthenticated && before.card.problem !== 'NOT_AUTHENTICATED';
  const { card, reservation } = await succeed(tx, before, {
    reference,
    lastDigits,
    // A fee that the gateway added is a surcharge like any other, so refunds return it.
    cardTotal: total,
    surcharge: before.card.surcharge + total - before.card.cardTotal,
    problem: counts ? null : 'NOT_AUTHENTICATED',
  });
  // Without 3-D Secure the merchant would bear any fraud, so all of it goes back.
  if (!counts) return queueRefund(tx, card, [], card.amount, true);

  const row = asOfNow(reservation, tx.now);
  const left = balanceOf(row);
  await refundWhatIsDue(tx, { reservation: row, tellsGuest: true });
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

/**
 * A payment that was started on a test terminal never counts, and never keeps the guest from paying
 * on a live one. If the gateway took it, it is sent back, in case the terminal was a real one after all.
 */
async function refuseTestCharge(context: Context, card: CardRow): Promise<void> {
  const gateway = await gatewayFor(context, card);
  const outcome = await gateway.status(orderOf(card));
  const toSendBack = await context.transaction(async (tx) => {
    const locked = await lockCardRow(tx, card.id);
    if (locked.card.reference !== null) return undefined;
    const refused = { status: 'FAILED', problem: 'TEST_MONEY', isTask: false } as const;
    if (outcome.is === 'PAID') {
      const { reference, total: cardTotal } = outcome;
      return changeCardRow(tx, locked, { ...refused, reference, cardTotal, dueAt: null });
    }
    const isOpen = tx.now < after(card.createdAt, PAYMENT_MINUTES * MINUTE);
    await changeCardRow(tx, locked, {
      ...refused,
      dueAt: isOpen ? after(tx.now, ASK_EVERY) : null,
    });
    return undefined;
  });
  if (!toSendBack) return;
  const sent = await gateway.refund(orderOf(toSendBack), {
    id: card.id,
    total: toSendBack.cardTotal,
  });
  await context.transaction(async (tx) =>
    changeCardRow(
      tx,
      await lockCardRow(tx, card.id),
      sent.is === 'DONE' ? { voided: true } : { answer: sent.answer, isTask: true },
    ),
  );
}

/** Asks the bank about a payment, and acts on the answer. Only this, or a person, makes one count. */
export async function checkCharge(context: Context, id: string): Promise<void> {
  const card = await context.transaction((tx) => findCardRow(tx, id));
  if (card.status === 'SUCCEEDED') return;
  if (isTestMoney(context, card)) return refuseTestCharge(context, card);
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
    if (isTestMoney(tx, card)) return;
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
