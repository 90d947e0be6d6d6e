import { and, gte, inArray } from 'drizzle-orm';
import { formatMoney } from '../../../../shared/format';
import type { Transaction } from '../../../platform/context';
import { outbox } from '../../../schema/outbox';
import type { ReservationRow } from '../../../schema/reservations';
import { type GuestNews, isToGuest, tellGuest } from '../../booking/reservations/announce';
import { recordReservationChange } from '../../booking/reservations/domain-events';

/** The messages in which a reservation that still stands can have promised a refund. */
const PROMISING: GuestNews[] = ['reservation_changed', 'reservation_requested'];

/** Writes the history, and tells a guest who has heard of the refund since it was queued. */
export async function announceWithdrawal(
  tx: Transaction,
  row: ReservationRow,
  amount: number,
  queuedAt: Date,
): Promise<void> {
  const { currency, locale } = row;
  await recordReservationChange(tx, row, {
    action: 'card_withdraw',
    after: { amount: { amount, currency } },
  });
  const promises = await tx.db.$count(
    outbox,
    and(isToGuest(row.id), inArray(outbox.kind, PROMISING), gte(outbox.createdAt, queuedAt)),
  );
  if (promises > 0)
    await tellGuest(tx, row, 'reservation_refund_withdrawn', null, {
      amount: formatMoney(amount, currency, locale),
    });
}
