-- How many pools the reservation has claims in, so that a missing one is noticed.
alter table seat_claims add claim_count integer not null default 1;

-- A step of the search below. `load` and `next` are positions in its arrays.
create type placing_step as (load integer, guests bigint, units integer, next integer, busy_until timestamptz[]);

-- Whether the `movable` loads can all be given resources while the `fixed` ones stay where they are.
-- `placeLoads`, in src/shared/offer/resources/search.ts, is the same search.
create function can_place_loads(movable resource_load[], fixed resource_load[], blocks resource_block[])
  returns boolean language plpgsql stable parallel safe as $$
declare
  loads resource_load[] := array(select l from unnest(movable) l order by starts_at);
  ids uuid[];
  capacities bigint[];
  -- For each resource, a 1 for each load that could take it.
  patterns text[];
  stack placing_step[];
  step placing_step;
  placed resource_load;
  planned_capacity bigint;
  state text;
  tried text[] := '{}';
begin
  select array_agg(id order by capacity desc, id), array_agg(capacity order by capacity desc, id),
    array_agg(pattern order by capacity desc, id)
  into ids, capacities, patterns
  from (
    select r.id, coalesce(r.capacity, 1000000) as capacity, (
      select string_agg((r.id = any (l.resource_ids)
        and not exists (select from unnest(blocks) b
          where b.resource_id = r.id and b.starts_at < l.ends_at and b.ends_at > l.starts_at and not run_carries(b, l))
        and not exists (select from unnest(fixed) o
          where r.id = any (o.held) and o.starts_at < l.ends_at and o.ends_at > l.starts_at)
        and not exists (select from unnest(loads) o
          where r.id = any (o.planned) and o.starts_at < l.ends_at and o.ends_at > l.starts_at))::integer::text, '' order by n)
      from generate_subscripts(loads, 1) n, unnest(array[loads[n]]) l) as pattern
    from resources r
    where r.id = any (array(select unnest(resource_ids) from unnest(loads))) and r.active) usable;

  stack := array[row(0, 0, 0, 1, array_fill('-infinity'::timestamptz, array[coalesce(cardinality(ids), 0)]))::placing_step];
  for steps in 1..5000 loop
    exit when cardinality(stack) = 0;
    step := stack[cardinality(stack)];
    stack := trim_array(stack, 1);

    if step.guests <= 0 and coalesce(step.units, 0) = 0 then
      if step.load = cardinality(loads) then
        return true;
      end if;
      step.load := step.load + 1;
      step.next := 1;
      placed := loads[step.load];
      select md5(step.load || coalesce(string_agg(busy, ',' order by busy), '')) into state from (
        select concat(' ', capacity, ' ', substr(pattern, step.load), ' ', until)
        from unnest(capacities, patterns, step.busy_until) r (capacity, pattern, until)
        where until > placed.starts_at) each_busy (busy);
      continue when state = any (tried);
      tried := tried || state;

      select coalesce(sum(capacity), 0) into planned_capacity from unnest(ids, capacities) r (id, capacity)
      where id = any (placed.planned);
      step.guests := placed.guests - planned_capacity;
      step.units := case when placed.units is not null then greatest(0, placed.units - cardinality(placed.planned)) end;
      if step.units = 0 and step.guests > 0 then
        step.guests := placed.guests;
        step.units := placed.units;
      end if;
      stack := stack || step;
      continue;
    end if;

    continue when step.units = 0;
    placed := loads[step.load];
    stack := stack || array(
      with free as (
        select capacity, substr(pattern, step.load + 1) as later, n::integer
        from unnest(capacities, patterns, step.busy_until) with ordinality r (capacity, pattern, until, n)
        where n >= step.next and substr(pattern, step.load, 1) = '1' and until <= placed.starts_at)
      select row(step.load, step.guests - capacity, step.units - 1, n + 1,
        step.busy_until[:n - 1] || placed.ends_at || step.busy_until[n + 1:])::placing_step
      from (select capacity, min(n) as n from free group by capacity, later) choices,
        lateral (select capacity * coalesce(step.units, 1) >= step.guests) enough (suffices)
      where (select sum(capacity) >= step.guests and count(*) >= coalesce(step.units, 1)
        from (select capacity from free order by n limit step.units) largest)
      -- The last is tried first.
      order by suffices, case when suffices then -capacity else capacity end, n desc);
  end loop;
  return false;
end $$;

-- Whether one more party of a package fits between two moments, which differ only for a whole day.
-- `arrange`, in src/shared/offer/resources/arrange.ts, is the same rule.
create function party_fits(
  package uuid, trip_start timestamptz, last_entry timestamptz, party_guests integer, party_units integer,
  loads resource_load[], blocks resource_block[], moment timestamptz
) returns boolean language plpgsql stable parallel safe as $$
declare
  wanted resource_load[];
  others resource_load[];
  near resource_load[];
  moved resource_load[];
  joining resource_load[];
  is_first_ring boolean := true;
  has_new boolean := false;
begin
  wanted := array(
    select row(coalesce(joined.key, n.id::text), null, n.resource_ids, trip_start, trip.ends_at,
      coalesce(joined.guests, 0) + party_guests,
      case when n.is_shared then null when n.kind = 'GUIDE' then 1 else party_units end,
      null, coalesce(joined.planned, '{}'), '{}')::resource_load
    from resource_needs n
    cross join lateral (select greatest(trip_start + n.minutes * interval '1 minute', last_entry)
      + n.turnaround_minutes * interval '1 minute') trip (ends_at)
    left join unnest(loads) joined on n.is_shared and joined.units is null
      and (joined.resource_ids, joined.starts_at, joined.ends_at) = (n.resource_ids, trip_start, trip.ends_at)
    where n.package_id = package);
  others := array(select l from unnest(loads) l where key not in (select key from unnest(wanted)));
  if can_place_loads(wanted, others, blocks) then
    return true;
  end if;

  near := array(
    select l from unnest(others) l
    where starts_at > moment and ends_at > trip_start - interval '24 hours'
      and starts_at < (select max(ends_at) from unnest(wanted)) + interval '24 hours');
  moved := wanted;
  loop
    joining := array(
      select l from unnest(near) l
      where l.key not in (select key from unnest(moved)) and exists (
        select from unnest(moved) m
        where m.starts_at < l.ends_at and m.ends_at > l.starts_at and m.resource_ids && l.resource_ids));
    moved := moved || joining;
    has_new := has_new or cardinality(joining) > 0;
    if has_new and (is_first_ring or cardinality(joining) = 0) then
      if can_place_loads(
        moved, array(select l from unnest(others) l where key not in (select key from unnest(moved))), blocks) then
        return true;
      end if;
      has_new := false;
    end if;
    exit when cardinality(joining) = 0;
    is_first_ring := false;
  end loop;
  return false;
end $$;

-- Whether a departure's resources can carry one more party. A day with opening hours needs only one
-- minute at which they can. `outingOf`, in src/shared/offer/availability/carried.ts, is the same rule.
create function has_resources(
  package uuid, day date, start_time text, opening_hours jsonb, cutoff_minutes integer, guests integer,
  units integer, moment timestamptz
) returns boolean language plpgsql stable parallel safe as $$
declare
  needs record;
  opens timestamptz;
  closes timestamptz;
  span record;
  loads resource_load[];
  blocks resource_block[];
  minute timestamptz;
begin
  select p.organization_id, p.time_zone, bool_and(n.is_shared) as are_shared,
    max(n.minutes + n.turnaround_minutes) * interval '1 minute' as longest
  into needs from resource_needs n join products p on p.id = n.product_id where n.package_id = package group by p.id;
  if not found then
    return true;
  end if;
  opens := instant_at(day + coalesce(start_time, opening_hours ->> 'opens')::interval, needs.time_zone);
  closes := case when start_time is not null then opens else instant_at(
    day + (opening_hours ->> 'closes' <= opening_hours ->> 'opens')::integer + (opening_hours ->> 'closes')::interval,
    needs.time_zone) end;
  select * into span from span_to_arrange(needs.organization_id, opens, closes + needs.longest);
  loads := array(select l from loads_between(needs.organization_id, span.starts_at, span.ends_at, moment) l);
  blocks := array(select b from blocks_between(needs.organization_id, span.starts_at, span.ends_at) b);

  if (start_time is not null or needs.are_shared)
    and party_fits(package, opens, closes, guests, units, loads, blocks, moment) then
    return true;
  elsif start_time is not null then
    return false;
  end if;
  opens := least(closes, greatest(opens, moment + cutoff_minutes * interval '1 minute'));
  for minute in
    select at from (
      select unnest(array[opens, closes])
      union select ends_at from unnest(loads)
      union select ends_at from unnest(blocks)
      union select l.starts_at from unnest(loads) l where l.units is null) moments (at)
    where at between opens and closes order by at desc
  loop
    if party_fits(package, minute, minute, guests, units, loads, blocks, moment) then
      return true;
    end if;
  end loop;
  return false;
end $$;

-- The next moment at which time alone may change what resources allow: a hold lapses, or a load starts
-- and can no longer be moved. On a departure that is about to close, free minutes run out too.
create function resources_change_at(owner uuid, sold_until timestamptz, moment timestamptz) returns timestamptz
  language plpgsql stable parallel safe as $$
begin
  return least(
    (select min(expires_at) from resource_claims where organization_id = owner and expires_at > moment and not is_released),
    (select min(starts_at) from resource_claims where organization_id = owner and ends_at > moment and starts_at > moment),
    case when sold_until is not null then greatest(moment + interval '1 minute', sold_until - interval '24 hours') end);
end $$;

-- Stored shelves follow resources. A change to any of them may move loads between all.
do $$
declare
  name text;
  noted text;
  joined text;
begin
  for name, noted, joined in
    select unnest(array['resources', 'resource_absences', 'resource_claims', 'resource_uses']),
      'organization_id, product_id, null::uuid', 'join resource_needs using (organization_id)'
    union all
    select 'resource_needs', 'organization_id, product_id, null::uuid', ''
  loop
    execute format('
      create trigger shelve_inserts after insert on %1$I referencing new table as added
        for each statement execute function note_rows_for_shelves(%2$L, %3$L);
      create trigger shelve_updates after update on %1$I referencing old table as removed new table as added
        for each statement execute function note_rows_for_shelves(%2$L, %3$L);
      create trigger shelve_deletes after delete on %1$I referencing old table as removed
        for each statement execute function note_rows_for_shelves(%2$L, %3$L)', name, noted, joined);
  end loop;
end $$;

-- The functions below are as before, and now ask about resources.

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
      select instant_at(day + slot.since_midnight, p.time_zone) - q.cutoff_minutes * interval '1 minute' as sold_until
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
      where case
        when instant_at(day + slot.since_midnight, p.time_zone) <= moment + q.cutoff_minutes * interval '1 minute'
          then false
        when coalesce(
          (select o.closed from departure_overrides o
            where o.organization_id = p.organization_id and o.product_id = p.id and o.date = day
              and o.time is not distinct from slot.start_time and o.package_id = rate.package_id),
          day = any (q.closed_dates)
            or (q.priority > 0 and closed_below(rate.package_id, q.priority, day, slot.start_time)))
          then false
        when not needs_room then true
        when p.needs_resources and not has_resources(rate.package_id, day, slot.start_time, q.opening_hours,
          q.cutoff_minutes, p.min_party, rate.units, moment) then false
        else (
          select coalesce(
            room.free - case when p.withholds
              then seats_withheld(p.id, terms.pool_package, day, slot.start_time, room.free, null, moment) else 0 end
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
                  and o.time is not distinct from slot.start_time and o.package_id is not distinct from terms.pool_package),
              terms.capacity)
            - coalesce(
              (select (select sum(claim.seats) from seat_claims claim
                  where claim.pool_id = pool.id and (claim.expires_at is null or claim.expires_at > moment))
                from pools pool
                where pool.organization_id = p.organization_id and pool.product_id = p.id and pool.date = day
                  and pool.time is not distinct from slot.start_time and pool.package_id is not distinct from terms.pool_package),
              0)
            offset 0) room (free))
        end
      limit 1) sold
    order by rate.worth, rate.currency, rate.amount
    limit 1) best;
end $$;

create or replace function shelf_entries_of(site websites, product_ids uuid[], moment timestamptz, today date, days_ahead integer)
  returns setof shelf_entries language plpgsql stable set plan_cache_mode = force_generic_plan as $$
declare
  sale_channel text := case when site.organization_id is null then 'MARKETPLACE' else 'WEBSITE' end;
begin
  if site.id is null or cardinality(product_ids) = 0 then
    return;
  end if;
  return query
  select p.id, site.id, p.category_id, p.destination_id, p.created_at, best.amount, best.currency, best.per_group,
    texts.words, texts.by_locale, moment,
    least(best.sold_until, lapse.at, instant_at(later.day - days_ahead, p.time_zone),
      (select min(next_release(a, moment)) from allotments a where a.product_id = p.id),
      (select resources_change_at(p.organization_id, best.sold_until, moment)
        from resource_needs n where n.product_id = p.id limit 1)),
    (select min(day) from (
      select unnest(array[in_force_from - 1, end_date]) from agreements where organization_id = p.organization_id
      union all
      select unnest(array[issue_date - 1, expiration_date]) from licenses where organization_id = p.organization_id
    ) last_days (day) where day >= today),
    (select exchange_rates_on(site.currencies, today) from price_contracts c
      where c.organization_id = p.organization_id and c.product_id = p.id and c.end_date >= p.local_date
        and coalesce(c.channel, sale_channel) = sale_channel and c.currency = any (site.currencies)
      having min(c.currency) <> max(c.currency))
  from unnest(product_ids) wanted (id)
  cross join lateral (
    select p.*, (moment at time zone p.time_zone)::date as local_date from products p
    where p.id = wanted.id and p.status = 'PUBLISHED'
      and (select o.status from organizations o where o.id = p.organization_id) = 'APPROVED'
      and coalesce(p.organization_id = site.organization_id, (select l.status = 'CONFIRMED' from listings l
        where l.organization_id = p.organization_id and l.product_id = p.id))
    offset 0) p
  left join lateral (
    select * from lowest_prices(array[p.id], sale_channel, site.currencies, moment, today, days_ahead, null, true)
    where (site.organization_id is not null or has_agreement(p.organization_id, today))
      and not lacks_license(p.organization_id, p.category_id, today)
    offset 0) best on true
  cross join lateral (
    select string_agg(distinct own, ' ') as words,
      case when min(own) <> max(own) then jsonb_object_agg(locale, own) end as by_locale
    from (
      -- A locale that has no texts of its own shows those of the content's language.
      select locale, fold(concat_ws(' ', coalesce(content_in(p.content, p.content_language, 'title', locale), p.name),
        content_in(p.content, p.content_language, 'summary', locale)))
      from (select jsonb_object_keys(p.content) union select 'other') locales (locale)
      offset 0) each_locale (locale, own)) texts
  -- The first hold to lapse in a pool that may be too full.
  cross join lateral (
    select min((select min(expires_at) from seat_claims where pool_id = pools.id and expires_at > moment))
    from pools where organization_id = p.organization_id and product_id = p.id and date >= p.local_date
      and p.min_party + case when exists (select from allotments a where a.product_id = p.id)
        then most_withheld(p.id, date) else 0 end > capacity - taken) lapse (at)
  -- The first day that is still too far ahead to be sold, and may have a lower price.
  cross join lateral (
    select min(greatest(c.start_date, p.local_date + days_ahead + 1)) from price_contracts c
    where c.organization_id = p.organization_id and c.product_id = p.id and c.end_date > p.local_date + days_ahead
      and coalesce(c.channel, sale_channel) = sale_channel and c.currency = any (site.currencies)
      and exists (select from quota_contracts q
        where q.organization_id = p.organization_id and q.product_id = p.id and q.end_date > p.local_date + days_ahead)
      and (c.currency is distinct from best.currency or exists (
        select from rates r where r.price_contract_id = c.id and r.amount < best.amount
          and r.guest_type is not distinct from best.guest_type and r.min_party <= p.min_party
          and (select k.type from packages k where k.id = r.package_id) = 'PRIMARY'))) later (day);
end $$;
