import { sql, type SQL } from 'drizzle-orm';

/**
 * A run must hold its vehicle and its crew for just its own time, or they could be planned twice.
 * A guest is on one run of a kind.
 */
export const runDifferences: SQL = sql`
  select format('Run %s and the use of resource %s disagree: the run has it from %s until %s, and the use from %s until %s',
    run_id, resource_id, planned.starts_at, planned.ends_at, used.starts_at, used.ends_at)
  from (
    select id as run_id, resource_id, starts_at, ends_at
    from runs, unnest(array[carrier_id, driver_id, guide_id]) resource_id where resource_id is not null
  ) planned full join (
    select run_id, resource_id, starts_at, ends_at from resource_uses where run_id is not null
  ) used using (run_id, resource_id)
  where (planned.starts_at, planned.ends_at) is distinct from (used.starts_at, used.ends_at)
  union all
  select format('Guest %s is on %s runs of the kind %s', guest.id, count(*), seat.kind)
  from run_seats seat join guests guest on guest.reservation_id = seat.reservation_id
    and (seat.guest_ids is null or guest.id = any (seat.guest_ids))
  where seat.reservation_id in (select reservation_id from run_seats where guest_ids is not null)
  group by guest.id, seat.kind, seat.departs_at having count(*) > 1`;
