import { and, eq } from 'drizzle-orm';
import { formatMoney } from '../../../../shared/format';
import type { Locale } from '../../../../shared/language';
import { defineMessage } from '../../../../shared/message';
import { owned } from '../../../platform/actor';
import type { Context, Transaction } from '../../../platform/context';
import { found } from '../../../platform/refusal';
import { type Gateway, type Order, orderIdOf } from '../../../providers/gateway/gateway';
import { type CardRow, cardTransactions, type TerminalRow, terminals } from '../../../schema/cards';
import type { ReservationRow } from '../../../schema/reservations';
import { notify } from '../../messaging/notifications/notify';
import { enterMoney } from '../../booking/reservations/payments';
import { findReservation, lockReservation } from '../../booking/reservations/record';
import { gatewayOf } from '../terminals/connect';

const taskNotice = defineMessage<{ reference: string; kind: CardRow['kind'] }>('transaction_task', {
  en: ({ reference, kind }) =>
    `A card ${kind === 'REFUND' ? 'refund' : 'payment'} for ${reference} needs a look`,
  tr: ({ reference, kind }) =>
    `${reference} için bir kart ${kind === 'REFUND' ? 'iadesi' : 'ödemesi'} kontrol bekliyor`,
});

export async function findCardRow(tx: Transaction, id: string): Promise<CardRow> {
  return found(
    await tx.db
      .select()
      .from(cardTransactions)
      .where(and(eq(cardTransactions.id, id), owned(tx, cardTransactions.organizationId))),
  );
}

export interface Locked {
  card: CardRow;
  reservation: ReservationRow;
}

export async function lockCardRow(tx: Transaction, id: string): Promise<Locked> {
  const reservation = await lockReservation(tx, (await findCardRow(tx, id)).reservationId);
  return { reservation, card: await findCardRow(tx, id) };
}

/** Those who can deal with a task hear of it once. */
export async function changeCardRow(
  tx: Transaction,
  { card, reservation }: Locked,
  changes: Partial<Omit<CardRow, 'ordinal'>>,
): Promise<CardRow> {
  const { organizationId, reference } = reservation;
  if (changes.isTask && !card.isTask) {
    for (const audience of card.collector === 'PLATFORM'
      ? (['ORGANIZATION', 'ADMINS'] as const)
      : (['ORGANIZATION'] as const))
      await notify(tx, taskNotice({ reference, kind: card.kind }), {
        audience,
        organizationId,
        subject: 'Transaction',
        link: '/payments/transactions?isTask=true',
      });
  }
  return found(
    await tx.db
      .update(cardTransactions)
      .set({ ...changes, updatedAt: tx.now })
      .where(eq(cardTransactions.id, card.id))
      .returning(),
  );
}

/** Marks it done, and enters its money in the reservation and the ledger. */
export async function succeed(
  tx: Transaction,
  locked: Locked,
  changes: Partial<Omit<CardRow, 'ordinal'>>,
): Promise<Locked> {
  const card = await changeCardRow(tx, locked, {
    problem: null,
    answer: null,
    ...changes,
    status: 'SUCCEEDED',
    isTask: false,
    dueAt: null,
  });
  await enterMoney(tx, locked.reservation, card.kind, {
    ...card,
    method: 'ONLINE',
    cardTransactionId: card.id,
  });
  return { card, reservation: await findReservation(tx, card.reservationId) };
}

export function onCard({ cardTotal, cardCurrency }: CardRow, locale: Locale): { amount: string } {
  return { amount: formatMoney(cardTotal, cardCurrency, locale) };
}

export function orderOf({
  id,
  cardTotal: total,
  cardCurrency: currency,
  instalments,
  token,
  reference,
}: CardRow): Order {
  return { id: orderIdOf(id), total, currency, instalments, token, reference };
}

/** Always the terminal that took the payment, even one that is switched off or is the platform's. */
export async function terminalBehind(
  context: Context,
  { terminalId }: CardRow,
): Promise<TerminalRow> {
  return found(
    await context.unrestricted(({ db }) =>
      db.select().from(terminals).where(eq(terminals.id, terminalId)),
    ),
  );
}

export async function gatewayFor(context: Context, card: CardRow): Promise<Gateway> {
  return gatewayOf(context, await terminalBehind(context, card));
}
