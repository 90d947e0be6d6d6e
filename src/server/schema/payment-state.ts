import { sql, type SQL, type SQLWrapper } from 'drizzle-orm';
import type { PaymentState } from '../../shared/booking/reservations/balance';
import { reservations } from './reservations';

/** `paidOf` in SQL. */
export const paid: SQL<number> = sql`(${reservations.received} - ${reservations.refunded} - ${reservations.refunding})`;

/** A hold or a request that has lapsed costs nothing, even before the sweeping job has updated its row. */
export function unlessLapsed(amount: SQLWrapper, now: Date): SQL<number> {
  return sql`case when ${reservations.expiresAt} <= ${now.toISOString()} then 0 else ${amount} end`;
}

/** `paymentStateOf` in SQL, for filters. */
export function paymentStateAt(now: Date): SQL<PaymentState> {
  const charged = unlessLapsed(reservations.charged, now);
  return sql`case
    when ${paid} > ${charged} then 'REFUND_DUE'
    when ${paid} < ${charged} then case when ${paid} = 0 then 'UNPAID' else 'PARTLY_PAID' end
    when ${reservations.refunding} > 0 then 'REFUNDING'
    when ${paid} > 0 then 'PAID'
    when ${reservations.refunded} > 0 then 'REFUNDED'
    else 'NOTHING_DUE' end`;
}
