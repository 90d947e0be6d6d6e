import { eq } from 'drizzle-orm';
import { balanceOf, goodsOf, isStanding } from '../../../shared/features/reservations/bill';
import { formatMoney } from '../../../shared/format';
import { defineMessage } from '../../../shared/message';
import { scale, sumOf, type Currency } from '../../../shared/money';
import type { Transaction } from '../../platform/context';
import { recordHistory } from '../../platform/history';
import { conflictAt, found } from '../../platform/refusal';
import { payments, type PaymentRow } from '../../schema/ledger';
import type { ReservationRow } from '../../schema/reservations';
import { postPayment, postSale } from '../ledger/post';
import {
  aboutReservation,
  asOfNow,
  findReservation,
  lockReservation,
  updateReservation,
} from './record';

const amountMessage = defineMessage<{ most: number; currency: Currency }>;

const moreThanOwed = amountMessage('more_than_owed', {
  en: ({ most, currency }) => `Only ${formatMoney(most, currency, 'en')} is left to pay.`,
  tr: ({ most, currency }) => `Kalan ödeme yalnızca ${formatMoney(most, currency, 'tr')}.`,
});
const moreThanPaid = amountMessage('more_than_paid', {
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

type Money = Pick<PaymentRow, 'method' | 'collector' | 'amount' | 'reference'>;

export async function listPayments(tx: Transaction, id: string): Promise<PaymentRow[]> {
  await findReservation(tx, id);
  return tx.db
    .select()
    .from(payments)
    .where(eq(payments.reservationId, id))
    .orderBy(payments.ordinal);
}

async function record(
  tx: Transaction,
  row: ReservationRow,
  kind: PaymentRow['kind'],
  { method, collector, amount, reference }: Money,
): Promise<string> {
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
        authorName,
        createdAt: tx.now,
      })
      .returning(),
  );
  await postPayment(tx, row, stored);
  await recordHistory(tx, aboutReservation(row), {
    action: kind.toLowerCase(),
    after: { amount: { amount, currency }, method },
  });
  return stored.id;
}

export async function recordPayment(tx: Transaction, id: string, money: Money): Promise<string> {
  const row = await lockReservation(tx, id);
  const most = Math.max(0, balanceOf(asOfNow(row, tx.now)));
  if (money.amount > most)
    throw conflictAt('amount', moreThanOwed({ most, currency: row.currency }));
  return record(
    tx,
    await updateReservation(tx, id, { received: row.received + money.amount }),
    'PAYMENT',
    money,
  );
}

/**
 * The guest is let off `amount`, of which the goods and the fee each give their part. On a
 * reservation that stands, a cancellation charge goes first: a later cancellation would keep it.
 */
function loweredBy(
  row: ReservationRow,
  amount: number,
): Pick<ReservationRow, 'retained' | 'waived' | 'charged'> {
  const goods = scale(amount, goodsOf(row), row.charged);
  const ofCharge = isStanding(row) ? Math.min(goods, row.retained) : 0;
  return {
    retained: row.retained - ofCharge,
    waived: row.waived + goods - ofCharge,
    charged: row.charged - amount,
  };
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
  const row = await updateReservation(tx, id, loweredBy(before, amount));
  await postSale(tx, before, row);
  await recordHistory(tx, aboutReservation(row), {
    action: 'write_off',
    reason,
    after: { amount: { amount, currency } },
  });
  return id;
}

/** Each collector returns only what it took. */
export async function recordRefund(
  tx: Transaction,
  id: string,
  { lowersPrice, ...money }: Money & { lowersPrice: boolean },
): Promise<string> {
  const before = await lockReservation(tx, id);
  const { currency } = before;
  const taken = (await listPayments(tx, id)).filter(
    ({ collector, method }) =>
      collector === money.collector && (method === 'ONLINE') === (money.method === 'ONLINE'),
  );
  const most = sumOf(taken.map(({ kind, amount }) => (kind === 'PAYMENT' ? amount : -amount)));
  if (money.amount > most) throw conflictAt('amount', moreThanPaid({ most, currency }));

  const due = Math.max(0, -balanceOf(asOfNow(before, tx.now)));
  const beyond = money.amount - due;
  if (beyond > 0 && tx.actor.ability.cannot('update', 'Payment'))
    throw conflictAt('amount', moreThanDue({ most: due, currency }));

  const row = await updateReservation(tx, id, {
    refunded: before.refunded + money.amount,
    ...(beyond > 0 && lowersPrice && loweredBy(before, beyond)),
  });
  await postSale(tx, before, row);
  return record(tx, row, 'REFUND', money);
}
