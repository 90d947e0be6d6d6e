import { and, eq, sql, type SQL } from 'drizzle-orm';
import { type Figure, QUALITY_DAYS } from '../../../../shared/console/quality/rules';
import { after, DAY } from '../../../../shared/dates';
import { owned } from '../../../platform/actor';
import type { Transaction } from '../../../platform/context';
import { isTravelling, reservations } from '../../../schema/reservations';
import { nobodyCame } from '../../booking/reservations/attendance';

/** What each figure counts, as conditions on `reservations`. The sums and the lists share them. */

function windowStart({ now }: Transaction): string {
  return after(now, -QUALITY_DAYS * DAY).toISOString();
}

/** Marketplace bookings that took place or were cancelled in the window, or are still to come. */
export function isRecent(tx: Transaction, organizationId?: string): SQL | undefined {
  return and(
    owned(tx, reservations.organizationId),
    organizationId ? eq(reservations.organizationId, organizationId) : undefined,
    sql`reservations.channel = 'MARKETPLACE'`,
    sql`coalesce(reservations.cancelled_at, reservations.last_entry_at) >= ${windowStart(tx)}`,
  );
}

const WAS_CONFIRMED = sql`reservations.confirmed_at is not null`;

const BY_SUPPLIER = sql`(
  reservations.cancellation = 'BY_STAFF'
  or reservations.cancellation = 'DEPARTURE_CANCELLED' and exists (
    select from cancellation_items item
    join departure_cancellations batch on batch.id = item.cancellation_id
    where item.reservation_id = reservations.id and item.outcome = 'CANCELLED'
      and batch.cause <> 'WEATHER'
  )
)`;

/** `among` is what a rate is taken of, and `against` is the part of it that went wrong. */
export function conditionsOf(tx: Transaction, figure: Figure): { among: SQL; against: SQL } {
  const now = tx.now.toISOString();
  switch (figure) {
    case 'cancellations':
      return { among: WAS_CONFIRMED, against: sql`${WAS_CONFIRMED} and ${BY_SUPPLIER}` };
    case 'requests': {
      const asked = sql`reservations.requested_at >= ${windowStart(tx)}`;
      // A request has lapsed once its time is up, even before the sweep has stored that.
      const lapsed = sql`(reservations.cancellation = 'REQUEST_LAPSED' or reservations.expires_at <= ${now})`;
      const answered = sql`(${WAS_CONFIRMED} or reservations.status = 'REJECTED' or reservations.cancellation = 'BY_STAFF')`;
      return {
        among: sql`${asked} and (${answered} or ${lapsed})`,
        against: sql`${asked} and ${lapsed}`,
      };
    }
    case 'noShows': {
      const among = sql`${isTravelling} and reservations.starts_at <= ${now}`;
      return {
        among,
        against: sql`${among} and ${nobodyCame}`,
      };
    }
  }
}
