import { sql } from 'drizzle-orm';

/** The parties that wait to choose, where no deadline would refund them. */
export const choiceDifferences = sql`
  select format('Reservation %s waits for its guest to choose, and no cancelled departure asks it to', reference)
  from reservations r
  where r.choose_by is not null and (r.status <> 'CONFIRMED' or not exists (
    select from cancellation_items item
    join departure_cancellations run on run.id = item.cancellation_id
    where item.reservation_id = r.id and item.outcome = 'ASKED' and run.choose_by = r.choose_by))`;
