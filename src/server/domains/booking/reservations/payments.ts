import { eq } from 'drizzle-orm';
import { isRecordedAlready } from '../../../../shared/accounting/ledger/references';
import { balanceOf } from '../../../../shared/booking/reservations/balance';
import { formatMoney } from '../../../../shared/format';
import { defineMessage, fixedMessage } from '../../../../shared/message';
import { type Currency, sumOf } from '../../../../shared/money';
import { userIdOf } from '../../../platform/actor';
import type { Transaction } from '../../../platform/context';
import { conflict, conflictAt, found } from '../../../platform/refusal';
import { cardTransactions } from '../../../schema/cards';
import { type PaymentRow, payments } from '../../../schema/ledger';
import type { ReservationRow } from '../../../schema/reservations';
import { postPayment } from './postings';
import { letOff } from './goodwill';
import {
  asOfNow,
  balanceChanged,
  findReservation,
  lockReservation,
  updateReservation,
} from './record';
import { billChanged, moneyHandled, recordReservationChange } from './domain-events';

const amountMessage = defineMessage<{ most: number; currency: Currency }>;

const moreThanOwed = amountMessage('more_than_owed', {
  en: ({ most, currency }) => `Only ${formatMoney(most, currency, 'en')} is left to pay.`,
  tr: ({ most, currency }) => `Kalan ödeme yalnızca ${formatMoney(most, currency, 'tr')}.`,
});
export const moreThanPaid = amountMessage('more_than_paid', {
  en: ({ most, currency }) =>
    `At most ${formatMoney(most, currency, 'en')} can be refunded: that is what was paid this way and not yet returned.`,
  tr: ({ most, currency }) =>
    `En fazla ${formatMoney(most, currency, 'tr')} iade edilebilir: bu yolla ödenen ve henüz iade edilmeyen tutar budur.`,
});
const moreThanDue = amountMessage('more_than_due', {
  en: ({ most, currency }) =>
    `The refund that is due is ${formatMoney(most, currency, 'en')}. Only a manager or finance can refund more.`,
  tr: ({ most, currency }) =>
    `İade edilmesi gereken tutar ${formatMoney(most, currency, 'tr')}. Fazlasını yalnızca yönetici veya finans iade edebilir.`,
});
const goingToCard = defineMessage<{ refunding: number; due: number; currency: Currency }>(
  'refund_under_way',
  {
    en: ({ refunding, due, currency }) =>
      `${formatMoney(refunding, currency, 'en')} is already being refunded to the guest’s card. Until that is done, only what is due besides can be refunded by hand: ${formatMoney(due, currency, 'en')}.`,
    tr: ({ refunding, due, currency }) =>
      `${formatMoney(refunding, currency, 'tr')} zaten misafirin kartına iade ediliyor. Bu iade bitene kadar elden yalnızca bunun dışında kalan tutar iade edilebilir: ${formatMoney(due, currency, 'tr')}.`,
  },
);

const recordedAlready = fixedMessage('reference_recorded', {
  en: 'This reference is already recorded on this reservation. To correct a wrong entry, first record its opposite with the same reference.',
  tr: 'Bu referans bu rezervasyonda zaten kayıtlı. Hatalı bir kaydı düzeltmek için önce aynı referansla tersini kaydedin.',
});

type Money = Pick<PaymentRow, 'method' | 'collector' | 'amount' | 'reference'> & {
  cardTransactionId?: string;
  tender?: PaymentRow['tender'];
  isCorrection?: boolean;
  /** When the money changed hands, if that was not now. */
  at?: Date;
};

export async function listPayments(
  tx: Transaction,
  id: string,
): Promise<(PaymentRow & { isTest: boolean })[]> {
  await findReservation(tx, id);
  const rows = await tx.db
    .select({ row: payments, isTest: cardTransactions.isTest })
    .from(payments)
    .leftJoin(cardTransactions, eq(cardTransactions.id, payments.cardTransactionId))
    .where(eq(payments.reservationId, id))
    .orderBy(payments.ordinal);
  return rows.map(({ row, isTest }) => ({ ...row, isTest: isTest ?? false }));
}

/** The caller holds the reservation's lock, so two entries that come at once are checked in turn. */
export async function checkReference(
  tx: Transaction,
  id: string,
  entry: Pick<PaymentRow, 'kind' | 'method' | 'amount' | 'reference'>,
): Promise<void> {
  if (entry.reference && isRecordedAlready(await listPayments(tx, id), entry))
    throw conflictAt('reference', recordedAlready);
}

/**
 * Enters money that has changed hands, and gives the reservation's id. The caller holds the lock, and
 * has made the checks.
 */
export async function enterMoney(
  tx: Transaction,
  before: ReservationRow,
  kind: PaymentRow['kind'],
  {
    method,
    collector,
    amount,
    reference,
    cardTransactionId,
    tender,
    isCorrection = false,
    at,
  }: Money,
): Promise<string> {
  const agentId = collector === 'AGENT' ? before.agentId : null;
  const row = await updateReservation(tx, before.id, {
    ...(kind === 'PAYMENT'
      ? { received: before.received + amount }
      : { refunded: before.refunded + amount }),
    ...(agentId && {
      agentCollected: before.agentCollected + (kind === 'PAYMENT' ? amount : -amount),
    }),
  });
  const { id: reservationId, organizationId, currency } = row;
  const authorName = tx.actor.kind === 'user' ? tx.actor.name : null;
  const stored = found(
    await tx.db
      .insert(payments)
      .values({
        organizationId,
        reservationId,
        kind,
        method,
        collector,
        amount,
        currency,
        reference,
        cardTransactionId,
        agentId,
        tender,
        authorId: userIdOf(tx),
        authorName,
        createdAt: at ?? tx.now,
      })
      .returning(),
  );
  await postPayment(tx, row, stored);
  // Imported money changed hands in the past, so it is in none of today's drawers.
  if (collector === 'SUPPLIER' && !cardTransactionId && !at)
    await tx.emit(moneyHandled, { payment: stored, isCorrection });
  await recordReservationChange(tx, row, {
    action: kind.toLowerCase(),
    after: { amount: { amount, currency }, method },
  });
  return reservationId;
}

export async function recordPayment(tx: Transaction, id: string, money: Money): Promise<string> {
  const row = await lockReservation(tx, id);
  await checkReference(tx, id, { ...money, kind: 'PAYMENT' });
  const most = Math.max(0, balanceOf(asOfNow(row, tx.now)));
  if (money.amount > most)
    throw conflictAt('amount', moreThanOwed({ most, currency: row.currency }));
  return enterMoney(tx, row, 'PAYMENT', money);
}

/** Gives up money that is owed and will not come. */
export async function writeOff(
  tx: Transaction,
  id: string,
  { amount, reason }: { amount: number; reason: string },
): Promise<string> {
  const before = await lockReservation(tx, id);
  const { currency } = before;
  const most = Math.max(0, balanceOf(asOfNow(before, tx.now)));
  if (amount > most) throw conflictAt('amount', moreThanOwed({ most, currency }));
  const row = await letOff(tx, before, amount, { kind: 'WRITE_OFF', reason });
  await recordReservationChange(tx, row, {
    action: 'write_off',
    reason,
    after: { amount: { amount, currency } },
  });
  return id;
}

function netOf(entries: PaymentRow[]): number {
  return sumOf(entries.map(({ kind, amount }) => (kind === 'PAYMENT' ? amount : -amount)));
}

/**
 * The supplier returns only what it took by hand. What came by card, through an agent or from a
 * reseller's account goes back that way.
 */
export async function recordRefund(
  tx: Transaction,
  id: string,
  {
    lowersPrice,
    expectedBalance,
    ...money
  }: Money & { lowersPrice: boolean; expectedBalance?: number },
): Promise<string> {
  const before = await lockReservation(tx, id);
  const { currency } = before;
  const balance = balanceOf(asOfNow(before, tx.now));
  if (expectedBalance !== undefined && expectedBalance !== balance) throw conflict(balanceChanged);
  await checkReference(tx, id, { ...money, kind: 'REFUND' });
  const all = await listPayments(tx, id);
  const taken = all.filter(
    ({ cardTransactionId, agentId, method }) =>
      !cardTransactionId && !agentId && method !== 'ACCOUNT',
  );
  // What a reseller overpaid by hand may have gone to its account, and is then no longer here.
  const fromAccount = netOf(all.filter(({ method }) => method === 'ACCOUNT'));
  const most = netOf(taken) + Math.min(0, fromAccount);
  if (money.amount > most) throw conflictAt('amount', moreThanPaid({ most, currency }));

  const due = Math.max(0, -balance);
  const beyond = money.amount - due;
  const isCorrection = beyond > 0 && !lowersPrice;
  const undoesAnEntry =
    isCorrection &&
    taken.some(
      ({ kind, method, amount }) =>
        kind === 'PAYMENT' && method === money.method && amount === money.amount,
    );
  // Any other amount beyond what is due would most likely be the card's refund, paid a second time.
  if (beyond > 0 && before.refunding > 0 && !undoesAnEntry)
    throw conflictAt('amount', goingToCard({ refunding: before.refunding, due, currency }));
  if (beyond > 0 && tx.actor.ability.cannot('update', 'Payment'))
    throw conflictAt('amount', moreThanDue({ most: due, currency }));

  const row = lowersPrice
    ? await letOff(tx, before, beyond, { kind: 'GOODWILL', reason: null })
    : before;
  await enterMoney(tx, row, 'REFUND', { ...money, isCorrection });
  // The card's refund, or the credit on the account, counted on the money that never came.
  if (isCorrection && (before.refunding > 0 || fromAccount < 0))
    await tx.emit(billChanged, { reservation: await findReservation(tx, id), tellsGuest: false });
  return id;
}
