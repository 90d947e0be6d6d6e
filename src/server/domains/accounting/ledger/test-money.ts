import { sql, type SQL } from 'drizzle-orm';
import type { Context, Transaction } from '../../../platform/context';
import { type CardRow, cardTransactions } from '../../../schema/cards';

/** In the demo, test payments stand in for real ones. Anywhere else they are worth nothing. */

type Place = Pick<Context, 'settings'>;

export function isTestMoney({ settings }: Place, { isTest }: Pick<CardRow, 'isTest'>): boolean {
  return isTest && !settings.isDemo;
}

/** Of a row of `card_transactions`: it is a test payment that still counts as paid, in whole or in part. */
export function awaitsReversal({ settings }: Place): SQL<boolean> {
  if (settings.isDemo) return sql`false`;
  return sql`(card_transactions.is_test and card_transactions.kind = 'PAYMENT'
    and card_transactions.status = 'SUCCEEDED' and card_transactions.amount > (
      select coalesce(sum(refund.amount), 0) from card_transactions refund
      where refund.reservation_id = card_transactions.reservation_id
        and refund.charge_id = card_transactions.id and refund.status = 'SUCCEEDED'
    ))`;
}

/** Of a row of `reservations`: some of what it counts as paid is test money. */
export function holdsTestMoney(place: Place): SQL<boolean> {
  return sql`exists (select from card_transactions
    where card_transactions.reservation_id = reservations.id and ${awaitsReversal(place)})`;
}

export function testPaymentsOf(tx: Transaction, reservationId: string): Promise<CardRow[]> {
  return tx.db
    .select()
    .from(cardTransactions)
    .where(sql`${cardTransactions.reservationId} = ${reservationId} and ${awaitsReversal(tx)}`)
    .orderBy(cardTransactions.ordinal);
}
