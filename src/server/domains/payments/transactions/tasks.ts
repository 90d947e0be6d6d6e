import {
  TRANSACTION_ACTIONS,
  type TransactionAction,
} from '../../../../shared/payments/transactions/schemas';
import { isRequired } from '../../../../shared/field-messages';
import { fixedMessage } from '../../../../shared/message';
import { organizationIdOf } from '../../../platform/actor';
import type { Context, Transaction } from '../../../platform/context';
import { type Attempt, once } from '../../../platform/idempotency';
import { conflict, invalidAt } from '../../../platform/refusal';
import type { CardRow } from '../../../schema/cards';
import { lockOrganization } from '../../suppliers/organizations/record';
import { isTestMoney, testPaymentsOf } from '../../accounting/ledger/test-money';
import { changeCardRow, findCardRow, lockCardRow } from './record';
import { reverseTestPayment } from './reverse-test-payment';
import { completeRefund, sendRefund } from './send-refunds';
import { acceptCharge, checkCharge } from './settle-charge';
import { recordReservationChange } from '../../booking/reservations/domain-events';

/** What a person can do about a card transaction that is stuck, or that was only a test. */

const notOpen = fixedMessage('action_not_available', {
  en: 'This cannot be done now. Someone may have just dealt with it, or it is the platform’s to decide.',
  tr: 'Bu işlem şu an yapılamaz. Başka biri ilgilenmiş olabilir ya da karar platforma aittir.',
});

type Facts = Pick<CardRow, 'kind' | 'status' | 'isTask' | 'collector' | 'isTest'> & {
  awaitsReversal: boolean;
};

/** Only the owner of a terminal can see its bank's records, so only they say what happened there. */
export function actionsOn(
  tx: Transaction,
  { kind, status, isTask, collector, isTest, awaitsReversal }: Facts,
): TransactionAction[] {
  if (tx.actor.ability.cannot('update', 'Transaction')) return [];
  const isOwner = collector === 'SUPPLIER' || !organizationIdOf(tx);
  const decides = isTask && isOwner;
  const open: Record<TransactionAction, boolean> = {
    check: kind === 'PAYMENT' && (status === 'PENDING' || status === 'UNKNOWN'),
    retry: kind === 'REFUND' && decides,
    settle: decides && !(kind === 'PAYMENT' && isTestMoney(tx, { isTest })),
    dismiss: kind === 'PAYMENT' && decides,
    reverse: awaitsReversal && isOwner,
  };
  return TRANSACTION_ACTIONS.filter((name) => open[name]);
}

async function decide(
  tx: Transaction,
  id: string,
  action: TransactionAction,
  reason: string | null,
): Promise<void> {
  // A reversal may change a closed statement, and the organization's lock comes before any other.
  if (action === 'reverse') await lockOrganization(tx, (await findCardRow(tx, id)).organizationId);
  const locked = await lockCardRow(tx, id);
  const { card } = locked;
  const awaitsReversal = (await testPaymentsOf(tx, card.reservationId)).some(
    (each) => each.id === id,
  );
  if (!actionsOn(tx, { ...card, awaitsReversal }).includes(action)) throw conflict(notOpen);
  if (action === 'reverse') return reverseTestPayment(tx, card);
  if (action === 'check') return;
  if (action === 'settle' && !reason) throw invalidAt('reason', isRequired);
  await recordReservationChange(tx, locked.reservation, {
    action: `card_${action}`,
    reason,
    after: { amount: { amount: card.amount, currency: card.currency } },
  });

  const reference = reason?.slice(0, 100) ?? '';
  if (action === 'settle') await changeCardRow(tx, locked, { isSettledByHand: true });
  if (action === 'retry')
    await changeCardRow(tx, locked, {
      status: 'PENDING',
      isWithdrawable: card.isWithdrawable && card.status === 'FAILED',
      problem: null,
      answer: null,
      isTask: false,
      dueAt: tx.now,
    });
  else if (action === 'dismiss')
    await changeCardRow(tx, locked, {
      status: 'FAILED',
      isClaimed: false,
      isTask: false,
      dueAt: null,
    });
  else if (card.kind === 'REFUND') await completeRefund(tx, locked, { reference, voided: false });
  else
    await acceptCharge(tx, locked, {
      reference,
      lastDigits: null,
      isAuthenticated: true,
      total: card.cardTotal,
    });
}

export async function actOnTransaction(
  context: Context,
  id: string,
  action: TransactionAction,
  reason: string | null,
  attempt: Attempt,
): Promise<void> {
  await context.transaction((tx) =>
    once(tx, attempt, () => decide(tx, id, action, reason).then(() => id)),
  );
  if (action === 'check') await checkCharge(context, id);
  if (action === 'retry') await sendRefund(context, id);
}
