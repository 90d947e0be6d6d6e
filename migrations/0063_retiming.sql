-- A retimed departure has a row at its new time, with no package, that names its contract's time.
alter table departure_overrides add moved_from text,
  add constraint departure_overrides_moved check (
    moved_from is null or (package_id is null and time is not null and moved_from <> time));
create unique index departure_overrides_moved_from on departure_overrides (product_id, date, moved_from)
  where moved_from is not null;

-- A departure's pools move with it, and take the place of any empty ones at the new time.
grant delete on pools to kervan_tenant;

alter table reservations add promised_start timestamptz, add told_start timestamptz;
alter table outbox add text_digest text;

-- The time to which a contract's start time was moved on a day, or null.
create function retimed_to(product uuid, day date, contract_time text) returns text
  language sql stable parallel safe
  return (select time from departure_overrides where product_id = product and date = day and moved_from = contract_time);

-- The functions below are as before, and now follow a retimed departure.

create or replace function allotted_departures(a allotments, day date) returns table (start_time text, released_at timestamptz)
  language sql stable parallel safe as $$
  select leaves.start_time,
    instant_at(day + coalesce(leaves.start_time, q.opening_hours ->> 'opens')::interval,
      (select time_zone from products where id = a.product_id)) - a.release_hours * interval '1 hour'
  from quota_contracts_on(a.package_id, day) q,
    unnest(case when q.opening_hours is null then q.start_times else '{null}' end) slot (start_time),
    lateral (select coalesce(
      (select o.time from departure_overrides o
        where o.product_id = a.product_id and o.date = day and o.moved_from = slot.start_time),
      slot.start_time) offset 0) leaves (start_time)
  where day between a.start_date and a.end_date and day <> all (a.skipped_dates)
    and extract(isodow from day)::integer = any (a.weekdays)
    and (a.start_times = '{}' or slot.start_time = any (a.start_times))
    and not exists (select from quota_contracts_on(a.package_id, day) other where other.priority > q.priority)
$$;

create or replace function lowest_prices(
  product_ids uuid[], sale_channel text, currencies text[], moment timestamptz, exchange_day date,
  days_ahead integer, only_day date, needs_room boolean
) returns table (
  product_id uuid, amount bigint, currency text, per_group boolean, worth numeric, guest_type text,
  sold_until timestamptz)
  language plpgsql stable parallel safe security definer rows 1
  set search_path = public, pg_temp set plan_cache_mode = force_generic_plan as $$
#variable_conflict use_column
declare
  caller uuid := coalesce(current_organization(), website_owner());
begin
  if current_setting('role') = 'kervan_public' and (current_website() is null
    or sale_channel <> (case when website_owner() is null then 'MARKETPLACE' else 'WEBSITE' end)) then
    return;
  end if;

  return query
  select p.id, best.amount, best.currency, lead.strategy = 'PER_GROUP', best.worth, best.guest_type,
    best.sold_until
  from unnest(product_ids) wanted (id)
  cross join lateral (
    select p.id, p.organization_id, p.time_zone, p.min_party,
      exists (select from allotments a where a.product_id = p.id) as withholds,
      exists (select from departure_overrides o where o.product_id = p.id and o.moved_from is not null) as is_retimed,
      exists (select from resource_needs n where n.product_id = p.id) as needs_resources,
      daterange(only_day, only_day, '[]') * daterange(
        (moment at time zone p.time_zone)::date, (moment at time zone p.time_zone)::date + days_ahead, '[]') as days
    from products p where p.id = wanted.id and p.organization_id = coalesce(caller, p.organization_id)
    offset 0) p
  cross join lateral (
    select g.type, g.strategy from guest_types g
    where g.organization_id = p.organization_id and g.product_id = p.id and g.takes_seat
    order by g.strategy = 'FREE',
      array_position('{ADULT,YOUTH,CHILD,INFANT,SENIOR,STUDENT}'::text[], g.type)
    limit 1) lead
  cross join lateral (
    select rate.amount, rate.currency, rate.worth, rate.guest_type, sold.sold_until
    -- The rates that the smallest party could pay, cheapest first.
    from (
      select r.package_id, r.price_contract_id, r.guest_type, r.group_size, r.min_party,
        r.weekdays, r.from_time, r.to_time, k.shared_quota, c.currency, c.priority,
        c.channel is not null as for_channel, needed.units, due.amount,
        p.days * daterange(c.start_date, c.end_date, '[]') as days,
        due.amount::numeric / 1000000 * case when c.currency = 'TRY' then 1000000 else (
          select x.rate from exchange_rates x where x.currency = c.currency and x.date <= exchange_day
          order by x.date desc limit 1) end as worth
      from price_contracts c
      cross join lateral (select * from rates r where r.price_contract_id = c.id offset 0) r
      cross join lateral (select * from packages k where k.id = r.package_id offset 0) k
      cross join lateral (select case when lead.strategy = 'PER_GROUP'
        then (p.min_party + r.group_size - 1) / r.group_size else 1 end) needed (units)
      cross join lateral (select case when lead.strategy = 'FREE' then 0 else r.amount * needed.units end) due (amount)
      where c.organization_id = p.organization_id and c.product_id = p.id
        and coalesce(c.channel, sale_channel) = sale_channel and c.currency = any (currencies)
        and p.days && daterange(c.start_date, c.end_date, '[]')
        and k.type = 'PRIMARY' and k.status = 'PUBLISHED'
        and case lead.strategy
          when 'PER_PERSON' then r.guest_type = lead.type and r.min_party <= p.min_party
          when 'PER_GROUP' then r.group_size is not null
          else true end
      order by worth, c.currency, due.amount
      offset 0) rate
    -- One departure on which that rate is the price. The last days are tried first, because they
    -- are the least likely to be full or past their cut-off.
    cross join lateral (
      select instant_at(day + leaves.since_midnight, p.time_zone) - q.cutoff_minutes * interval '1 minute' as sold_until
      from (
        select q.*, rate.days * daterange(q.start_date, q.end_date, '[]') as days
        from quota_contracts_of(rate.package_id) q
        where rate.days && daterange(q.start_date, q.end_date, '[]')
        offset 0) q
      cross join lateral (
        select extract(isodow from upper(q.days) - generate_series(1, least(7, upper(q.days) - lower(q.days))))::integer
      ) week (weekday)
      cross join lateral (
        select start_time, start_time, start_time::interval from unnest(q.start_times) start_time
        union all
        select null, priced_at, since_midnight from last_minutes(rate.package_id, q.opening_hours)
        where q.opening_hours is not null
        offset 0) slot (start_time, priced_at, since_midnight)
      -- The days on which no other rate and no other quota contract outranks these two.
      cross join lateral (
        select unnest(datemultirange(q.days) - coalesce(range_agg(daterange(start_date, end_date, '[]')), '{}'))
        from (
          select c.start_date, c.end_date
          from rates r
          cross join lateral (select * from price_contracts c where c.id = r.price_contract_id offset 0) c
          where r.package_id = rate.package_id and coalesce(c.channel, sale_channel) = sale_channel
            and rate_applies(r.weekdays, r.from_time, r.to_time, weekday, slot.priced_at)
            and case when r.price_contract_id <> rate.price_contract_id
              then (c.channel is not null, c.priority) > (rate.for_channel, rate.priority)
              else r.guest_type is not distinct from rate.guest_type
                and r.group_size is not distinct from rate.group_size and r.min_party <= p.min_party
                and (rate_specificity(r.weekdays, r.from_time), r.min_party)
                  > (rate_specificity(rate.weekdays, rate.from_time), rate.min_party) end
          union all
          select other.start_date, other.end_date from quota_contracts_of(rate.package_id) other
          where other.priority > q.priority and weekday = any (other.weekdays)
        ) outranking
        having weekday = any (q.weekdays)
          and rate_applies(rate.weekdays, rate.from_time, rate.to_time, weekday, slot.priced_at)
      ) won (days)
      cross join lateral (
        select upper(won.days) - generate_series(
          1 + (extract(isodow from upper(won.days) - 1)::integer - weekday + 7) % 7,
          upper(won.days) - lower(won.days), 7)
      ) departure (day)
      -- A retimed departure keeps the terms and the rates of its contract's time, which `slot` has.
      cross join lateral (
        select coalesce(moved_to, slot.start_time), coalesce(moved_to::interval, slot.since_midnight)
        from (select case when p.is_retimed then retimed_to(p.id, day, slot.start_time) end) retimed (moved_to)
      ) leaves (start_time, since_midnight)
      where case
        when instant_at(day + leaves.since_midnight, p.time_zone) <= moment + q.cutoff_minutes * interval '1 minute'
          then false
        when coalesce(
          (select o.closed from departure_overrides o
            where o.organization_id = p.organization_id and o.product_id = p.id and o.date = day
              and o.time is not distinct from leaves.start_time and o.package_id = rate.package_id),
          day = any (q.closed_dates)
            or (q.priority > 0 and closed_below(rate.package_id, q.priority, day, slot.start_time)))
          then false
        when not needs_room then true
        when p.needs_resources and not has_resources(rate.package_id, day, leaves.start_time, q.opening_hours,
          q.cutoff_minutes, p.min_party, rate.units, moment) then false
        else (
          select coalesce(
            room.free - case when p.withholds
              then seats_withheld(p.id, terms.pool_package, day, leaves.start_time, room.free, null, moment) else 0 end
            >= case terms.strategy when 'PER_UNIT' then rate.units when 'PER_BOOKING' then 1 else p.min_party end,
            true)
          from (
            select rate.package_id, q.strategy, q.capacity where not rate.shared_quota
            union all
            select null, shared.strategy, shared.capacity
            from shared_quota(p.organization_id, p.id, day, slot.start_time) shared where rate.shared_quota
            offset 0) terms (pool_package, strategy, capacity)
          cross join lateral (select
            coalesce(
              (select o.capacity from departure_overrides o
                where o.organization_id = p.organization_id and o.product_id = p.id and o.date = day
                  and o.time is not distinct from leaves.start_time and o.package_id is not distinct from terms.pool_package),
              terms.capacity)
            - coalesce(
              (select (select sum(claim.seats) from seat_claims claim
                  where claim.pool_id = pool.id and (claim.expires_at is null or claim.expires_at > moment))
                from pools pool
                where pool.organization_id = p.organization_id and pool.product_id = p.id and pool.date = day
                  and pool.time is not distinct from leaves.start_time and pool.package_id is not distinct from terms.pool_package),
              0)
            offset 0) room (free))
        end
      limit 1) sold
    order by rate.worth, rate.currency, rate.amount
    limit 1) best;
end $$;
