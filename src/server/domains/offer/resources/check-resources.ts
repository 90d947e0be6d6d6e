import { sql, type SQL } from 'drizzle-orm';

/** For `kervan check`: where claims, uses and absences disagree. Only what is not yet over is compared. */
export function resourceDifferences(now: Date): SQL {
  const moment = sql`${now.toISOString()}::timestamptz`;
  return sql`
    with loads as (
      select load.* from (select organization_id, max(ends_at) as until from resource_claims group by 1) owners,
        loads_between(organization_id, ${moment}, until, ${moment}) load
    )
    select format('%s guests at %s have resources for %s', guests, starts_at, room)
    from loads, lateral (
      select coalesce(sum(coalesce(capacity, 1000000)), 0), count(*) from resources
      where id = any (held) and id = any (resource_ids) and active) holding (room, count)
    where room < guests or count < units
    union all
    select format('Resource %s is in use at %s, while it is away', resource_id, starts_at)
    from resource_uses used
    where ends_at > ${moment} and (run_id is not null or load_key in (select key from loads)) and exists (
      select from blocks_between(used.organization_id, used.starts_at, used.ends_at) away
      where away.resource_id = used.resource_id and away.run_id is null)
    union all
    select format('Reservation %s has no claim on a resource that its package needs', reference)
    from resource_needs need join reservations sold on sold.product_id = need.product_id and sold.package_id = need.package_id
    where status in ('CREATED', 'PENDING_CONFIRMATION', 'CONFIRMED') and (sold.expires_at <= ${moment}) is not true
      and sold.starts_at > ${moment}
      and not exists (
        select from resource_claims claim
        where claim.reservation_id = sold.id and claim.resource_ids = need.resource_ids and not claim.is_released
          and claim.starts_at = sold.starts_at and claim.expires_at is not distinct from sold.expires_at)
      -- A cancelled departure gives up its resources before its reservations are moved.
      and not exists (
        select from cancellation_items item where item.reservation_id = sold.id and coalesce(outcome, 'FAILED') in ('FAILED', 'ASKED'))
    union all
    select format('Reservation %s (%s) still claims a resource', reference, status)
    from resource_claims join reservations on reservations.id = reservation_id
    where status in ('CANCELLED', 'REJECTED')`;
}
