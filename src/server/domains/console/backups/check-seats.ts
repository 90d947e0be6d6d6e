import { sql, type SQL } from 'drizzle-orm';

/** For `kervan check`: a pool counts the seats that its reservations hold, and has room for them. */
export function seatDifferences(now: Date): SQL {
  return sql`
    select format('Pool %s (%s) counts %s seats, and its reservations hold %s', id, date, taken, coalesce(held, 0))
    from pools left join (select pool_id as id, sum(seats) as held from seat_claims group by 1) claims using (id)
    where taken <> coalesce(held, 0)
    union all
    select format('Pool %s (%s) has %s seats taken of %s', id, date, taken, capacity) from pools where taken > capacity
    union all
    select format('Reservation %s (%s) needs %s seats on %s, and holds %s', reference, status, needed, date, coalesce(held, 0))
    -- The check does not migrate. Where the table has no column opening_date yet, the name means this null.
    from (select null::date as opening_date) older, lateral (
      select id, reference, status, coalesce(opening_date, date) as date, expires_at,
        case when status in ('CANCELLED', 'REJECTED') then 0 else seats end as needed
      from reservations
    ) reservations left join (
      select reservation_id as id, sum(seats) as held, min(date) as first, max(date) as last
      from seat_claims join pools on pools.id = pool_id group by 1
    ) claims using (id)
    -- A hold that has lapsed loses its seats before it is marked as cancelled.
    where (needed <> coalesce(held, 0) and (held is not null or expires_at is null or expires_at > ${now.toISOString()}))
      or first <> date or last <> date`;
}
