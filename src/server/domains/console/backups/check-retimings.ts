import { sql, type SQL } from 'drizzle-orm';

/** The reservations that are still at a time from which their departure has moved. */
export function retimingDifferences(now: Date): SQL {
  return sql`
    select format('Reservation %s is at %s, and its departure has moved to %s', reference, r.time, moved.time)
    from departure_overrides moved
    join reservations r on r.organization_id = moved.organization_id and r.product_id = moved.product_id
      and r.date = moved.date and r.time = moved.moved_from and r.opening_date is null
    where r.status in ('CREATED', 'PENDING_CONFIRMATION', 'CONFIRMED')
      and (r.expires_at <= ${now.toISOString()}) is not true
      and not exists (select from departure_overrides other
        where other.product_id = moved.product_id and other.date = moved.date and other.time = r.time
          and other.moved_from is not null)`;
}
