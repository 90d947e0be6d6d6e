-- `assessSale` decides whether one departure is on sale. Lists need its answer for thousands of
-- products at once, so `lowest_prices` gives the same answer in SQL. The test
-- `domains/offer/availability/one-answer.test.ts` holds the two equal: change them together.
--
-- The helpers are plain SQL functions, which PostgreSQL inlines into `lowest_prices`. Each
-- `offset 0` keeps a step apart, so that the steps run in the order written and stop at the first
-- departure that is on sale.

create function rate_applies(weekdays integer[], from_time text, to_time text, weekday integer, at_time text)
  returns boolean language sql immutable parallel safe
  return (weekdays is null or weekday = any (weekdays))
    and (from_time is null or case when from_time <= to_time
      then at_time between from_time and to_time
      else at_time >= from_time or at_time <= to_time end);

create function rate_specificity(weekdays integer[], from_time text)
  returns integer language sql immutable parallel safe
  return 2 * (from_time is not null)::integer + (weekdays is not null)::integer;

-- A time that occurs twice means the first. `at time zone` alone would take the second.
create function instant_at(local_time timestamp, zone text)
  returns timestamptz language sql stable parallel safe
  return least(local_time at time zone zone,
    (local_time - interval '1 hour') at time zone zone + interval '1 hour');

create function quota_contracts_of(package uuid) returns setof quota_contracts
  language sql stable parallel safe as $$
  select q.* from quota_packages covered join quota_contracts q on q.id = covered.quota_contract_id
  where covered.package_id = package
$$;

create function quota_contracts_on(package uuid, day date) returns setof quota_contracts
  language sql stable parallel safe as $$
  select q.* from quota_contracts_of(package) q
  where day between q.start_date and q.end_date and extract(isodow from day)::integer = any (q.weekdays)
$$;

-- The last minute of each stretch of opening hours in which a package's price stays the same.
-- `since_midnight` passes 24 hours where the opening hours pass midnight.
create function last_minutes(package uuid, hours jsonb)
  returns table (priced_at text, since_midnight interval)
  language plpgsql stable parallel safe as $$
declare
  opens integer := extract(epoch from (hours ->> 'opens')::time) / 60;
  closes integer := extract(epoch from (hours ->> 'closes')::time) / 60;
  open_for integer := (closes - opens + 1439) % 1440 + 1;
begin
  return query
    select to_char(time '00:00' + (opens + least(since_opening, 1439)) * interval '1 minute', 'HH24:MI'),
      (opens + since_opening) * interval '1 minute'
    from (
      select open_for
      union
      select ((extract(epoch from edge) / 60)::integer - opens + 1440) % 1440
      from rates r, lateral (values (r.to_time::time), (r.from_time::time - interval '1 minute')) edges (edge)
      where r.package_id = package and r.from_time is not null
    ) minutes (since_opening)
    where since_opening <= open_for;
end $$;

-- Whether a contract below this priority has closed a departure, or the whole of its day.
create function closed_below(package uuid, above integer, day date, start_time text) returns boolean
  language plpgsql stable parallel safe as $$
begin
  return exists (
    select from quota_contracts_on(package, day) q where q.priority < above
    group by q.priority
    having bool_and(day = any (q.closed_dates))
      or bool_or(day = any (q.closed_dates) and start_time = any (q.start_times)));
end $$;

-- The contract that gives a shared pool its strategy and capacity.
create function shared_quota(organization uuid, product uuid, day date, start_time text)
  returns setof quota_contracts language plpgsql stable parallel safe rows 1 as $$
begin
  return query
    select q.* from packages k, quota_contracts_on(k.id, day) q
    where k.organization_id = organization and k.product_id = product
      and k.shared_quota and k.status = 'PUBLISHED'
      and case when start_time is null then q.opening_hours is not null else start_time = any (q.start_times) end
      and not exists (select from quota_contracts_on(k.id, day) other where other.priority > q.priority)
    order by q.priority desc, q.capacity, q.strategy limit 1;
end $$;

-- For each of these products that has a departure on sale: the lowest price of one guest of its
-- first paying type, or of its smallest party in groups of one size. `worth` is that price in lira,
-- or null with no exchange rate.
-- The statuses of the product, its organization and its listing are left to the caller.
--
-- It runs with its owner's rights, since a visitor may read no contract. An organization gets
-- answers only about its own products, and a website only about its own channel.
create function lowest_prices(
  product_ids uuid[], sale_channel text, currencies text[], moment timestamptz, exchange_day date,
  days_ahead integer, only_day date, needs_room boolean
) returns table (product_id uuid, amount bigint, currency text, per_group boolean, worth numeric)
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
  select p.id, best.amount, best.currency, lead.strategy = 'PER_GROUP', best.worth
  from unnest(product_ids) wanted (id)
  cross join lateral (
    select p.id, p.organization_id, p.time_zone, p.min_party,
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
    select rate.amount, rate.currency, rate.worth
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
      select from (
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
        else (
          select coalesce(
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
            >= case terms.strategy when 'PER_UNIT' then rate.units when 'PER_BOOKING' then 1 else p.min_party end,
            true)
          from (
            select rate.package_id, q.strategy, q.capacity where not rate.shared_quota
            union all
            select null, shared.strategy, shared.capacity
            from shared_quota(p.organization_id, p.id, day, slot.start_time) shared where rate.shared_quota
            offset 0) terms (pool_package, strategy, capacity))
        end
      limit 1) sold
    order by rate.worth, rate.currency, rate.amount
    limit 1) best;
end $$;

-- A storefront fills the empty places of an automatic set, and must pass over its hidden items too.
create function products_in_set(product_set uuid) returns uuid[]
  language sql stable parallel safe security definer set search_path = public, pg_temp
  return array(select product_id from product_set_items where set_id = product_set);

-- Storefronts now ask `lowest_prices`, so a visitor no longer reads contracts at all.
drop policy shown on rates;
drop policy shown on price_contracts;
drop policy shown on quota_packages;
drop policy shown on quota_contracts;
revoke all on rates, price_contracts, quota_packages, quota_contracts from kervan_public;
