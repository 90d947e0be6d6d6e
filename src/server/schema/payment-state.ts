import { sql, type SQL, type SQLWrapper } from 'drizzle-orm';
import type { PaymentState } from '../../shared/booking/reservations/balance';
import { reservations } from './reservations';

/** `paidOf` in SQL. */
export const paid: SQL<number> = sql`(${reservations.received} - ${reservations.refunded} - ${reservations.refunding})`;

/** A hold or a request that has lapsed costs nothing, even before the sweeping job has updated its row. */
export function unlessLapsed(amount: SQLWrapper, now: Date): SQL<number> {
  return sql`case when ${reservations.expiresAt} <= ${now.toISOString()} then 0 else ${amount} end`;
}

/** `paymentStateOf` in SQL. With the stored charge, it is the expression of an index. */
export function paymentStateWith(charged: SQLWrapper): SQL<PaymentState> {
  const { received, refunded, refunding } = reservations;
  return sql`payment_state_of(${charged}, ${received}, ${refunded}, ${refunding})`;
}

export function paymentStateAt(now: Date): SQL<PaymentState> {
  return paymentStateWith(unlessLapsed(reservations.charged, now));
}
