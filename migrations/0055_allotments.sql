create table allotments (
  id uuid primary key default gen_random_uuid(),
  created_at timestamptz not null,
  updated_at timestamptz not null,
  version integer not null default 1,
  organization_id uuid not null,
  product_id uuid not null,
  agent_id uuid not null,
  package_id uuid not null,
  start_date date not null,
  end_date date not null check (end_date >= start_date),
  weekdays integer[] not null,
  start_times text[] not null,
  skipped_dates date[] not null,
  seats integer not null check (seats > 0),
  release_hours integer not null check (release_hours >= 0),
  announce_at timestamptz,
  foreign key (organization_id, product_id) references products (organization_id, id) on delete cascade,
  foreign key (organization_id, agent_id) references agents (organization_id, id) on delete cascade,
  foreign key (organization_id, package_id) references packages (organization_id, id) on delete cascade
);
create index on allotments (product_id, end_date);
create index on allotments (agent_id);
create index on allotments (package_id);
create index on allotments (announce_at) where announce_at is not null;
alter table allotments enable row level security;
create policy tenant on allotments to kervan_tenant using (organization_id = current_organization());
grant select, insert, update, delete on allotments to kervan_tenant;
call meter_storage('allotments');

-- The reservation's agent. It has no foreign key, so that no agent is locked before a pool.
alter table seat_claims add agent_id uuid;
update seat_claims set agent_id = reservations.agent_id from reservations
where reservations.id = reservation_id and reservations.agent_id is not null;
create index on seat_claims (pool_id, agent_id) where agent_id is not null;
alter type wanted_claim add attribute agent_id uuid;

create function agent_may_sell(active boolean, product_ids uuid[], product uuid) returns boolean
  language sql immutable parallel safe return active and coalesce(product = any (product_ids), true);

-- The departures of one day on which an allotment keeps seats, and when it releases them.
create function allotted_departures(a allotments, day date) returns table (start_time text, released_at timestamptz)
  language sql stable parallel safe as $$
  select slot.start_time,
    instant_at(day + coalesce(slot.start_time, q.opening_hours ->> 'opens')::interval,
      (select time_zone from products where id = a.product_id)) - a.release_hours * interval '1 hour'
  from quota_contracts_on(a.package_id, day) q,
    unnest(case when q.opening_hours is null then q.start_times else '{null}' end) slot (start_time)
  where day between a.start_date and a.end_date and day <> all (a.skipped_dates)
    and extract(isodow from day)::integer = any (a.weekdays)
    and (a.start_times = '{}' or slot.start_time = any (a.start_times))
    and not exists (select from quota_contracts_on(a.package_id, day) other where other.priority > q.priority)
$$;

-- Both ends count. A day to spare at each end allows for any time zone.
create function releases_between(a allotments, since timestamptz, until timestamptz)
  returns table (day date, released_at timestamptz) language sql stable parallel safe as $$
  select first_day + step, departure.released_at
  from (
    select greatest(a.start_date, (since + a.release_hours * interval '1 hour')::date - 2),
      least(a.end_date, (until + a.release_hours * interval '1 hour')::date + 2)) days (first_day, last_day),
    generate_series(0, last_day - first_day) step,
    allotted_departures(a, first_day + step) departure
  where departure.released_at between since and until
$$;

-- An allotment releases nothing after `moment` and before this. It looks a week ahead, and gives the
-- end of that week if it finds no release. Null once the allotment has ended.
create function next_release(a allotments, moment timestamptz) returns timestamptz
  language plpgsql stable parallel safe as $$
begin
  if a.end_date < (moment + a.release_hours * interval '1 hour')::date - 2 then
    return null;
  end if;
  return (
    select coalesce(min(released_at), moment + interval '7 days')
    from releases_between(a, moment, moment + interval '7 days') where released_at > moment);
end $$;

-- An upper bound of `seats_withheld` in any pool of a day, for any buyer and at any moment. It costs
-- one look at an index, and where it is zero nothing more need be asked.
create function most_withheld(product uuid, day date) returns bigint language plpgsql stable parallel safe as $$
begin
  return (
    select coalesce(sum(seats), 0) from allotments where product_id = product and day between start_date and end_date);
end $$;

-- How many of a pool's `free` seats a buyer may not take. `buyer` is an agent, or null for anyone
-- else. Where too few are free for every allotment, the oldest is served first. `roomIn`, in
-- src/shared/offer/quota/room.ts, is the same rule. Whatever else comes to limit a sale belongs
-- here, and in `most_withheld`.
create function seats_withheld(
  product uuid, pool_package uuid, day date, pool_time text, free bigint, buyer uuid, moment timestamptz
) returns bigint language plpgsql stable parallel safe as $$
declare
  allotted record;
  kept bigint;
  withheld bigint := 0;
begin
  for allotted in
    select a.agent_id, sum(a.seats) - (
      select coalesce(sum(claim.seats), 0) from pools pool join seat_claims claim on claim.pool_id = pool.id
      where pool.organization_id = a.organization_id and pool.product_id = product and pool.date = day
        and pool.time is not distinct from pool_time and pool.package_id is not distinct from pool_package
        and claim.agent_id = a.agent_id and (claim.expires_at <= moment) is not true) as unsold
    from allotments a
    where a.product_id = product and day between a.start_date and a.end_date
      and (select case when not k.shared_quota then k.id end from packages k where k.id = a.package_id)
        is not distinct from pool_package
      and (select agent_may_sell(active, product_ids, product) from agents where id = a.agent_id)
      and exists (select from allotted_departures(a, day)
        where start_time is not distinct from pool_time and released_at > moment)
    group by a.organization_id, a.agent_id
    order by min(a.created_at), a.agent_id
  loop
    kept := greatest(0, least(free, allotted.unsold));
    free := free - kept;
    if allotted.agent_id is distinct from buyer then
      withheld := withheld + kept;
    end if;
  end loop;
  return withheld;
end $$;

-- Stored shelves follow allotments, their agents, and the agent of a claim.
create function note_allotments_for_shelves() returns trigger language plpgsql
  security definer set search_path = public, pg_temp as $$
begin
  if tg_table_name = 'agents' then
    insert into shelf_changes select distinct organization_id, product_id from allotments where agent_id = new.id;
  else
    insert into shelf_changes
    values (coalesce(new.organization_id, old.organization_id), coalesce(new.product_id, old.product_id));
  end if;
  return null;
end $$;
create trigger shelve_row after insert or delete or update of version on allotments
  for each row execute function note_allotments_for_shelves();
create trigger shelve_update after update on agents for each row
  when ((old.active, old.product_ids) is distinct from (new.active, new.product_ids))
  execute function note_allotments_for_shelves();
create trigger shelve_agent after update of agent_id on seat_claims
  for each row execute function note_row_for_shelves();

-- The functions below are as before, and now leave out the seats that are withheld.

create or replace function set_claims(owner uuid, reservation uuid, wanted jsonb, kept_until timestamptz, moment timestamptz)
  returns jsonb language plpgsql volatile as $$
declare
  claim wanted_claim;
  claims wanted_claim[] := '{}';
  own_pools uuid[] := array(select pool_id from seat_claims where reservation_id = reservation);
  pool_ids uuid[] := own_pools;
  pool pools;
  own integer;
  withheld bigint;
begin
  -- The usual sale: a first claim, in one pool that has room, withholds nothing and has no lapsed claim.
  if own_pools = '{}' and jsonb_array_length(wanted) = 1 then
    claim := jsonb_populate_record(null::wanted_claim, wanted -> 0);
    if claim.capacity is null
      or (claim.seats <= claim.capacity and most_withheld(claim.product_id, claim.date) = 0) then
      insert into pools as stored (organization_id, product_id, package_id, date, time, strategy, capacity, taken)
      values (owner, claim.product_id, claim.package_id, claim.date, claim.time, claim.strategy, claim.capacity, claim.seats)
      on conflict (organization_id, product_id, date, time, package_id) do update
        set taken = stored.taken + claim.seats, strategy = claim.strategy, capacity = claim.capacity
        where (claim.capacity is null or stored.taken + claim.seats <= claim.capacity)
          and not exists (select from seat_claims where pool_id = stored.id and expires_at <= moment)
      returning id into claim.pool_id;
      if found then
        insert into seat_claims (organization_id, reservation_id, pool_id, package_id, seats, expires_at, agent_id)
        values (owner, reservation, claim.pool_id, claim.sold_package_id, claim.seats, kept_until, claim.agent_id);
        return null;
      end if;
    end if;
  end if;

  -- A pool's row is made when it is first needed. Making one can wait too, so that has an order.
  for claim in
    select * from jsonb_populate_recordset(null::wanted_claim, wanted) order by product_id, date, time, package_id
  loop
    for attempt in 1..2 loop
      select id into claim.pool_id from pools
      where organization_id = owner and product_id = claim.product_id and date = claim.date
        and time is not distinct from claim.time and package_id is not distinct from claim.package_id;
      exit when found;
      insert into pools (organization_id, product_id, package_id, date, time, strategy, capacity)
      values (owner, claim.product_id, claim.package_id, claim.date, claim.time, claim.strategy, claim.capacity)
      on conflict do nothing;
    end loop;
    claims := claims || claim;
    pool_ids := pool_ids || claim.pool_id;
  end loop;

  perform from pools where id = any (pool_ids) order by id for no key update;

  with lapsed as (
    delete from seat_claims where pool_id = any (pool_ids) and expires_at <= moment returning pool_id, seats
  )
  update pools set taken = taken - freed.seats
  from (select pool_id, sum(seats) as seats from lapsed group by pool_id) freed
  where id = freed.pool_id and id = any (pool_ids);

  foreach claim in array claims loop
    -- By the reservation alone, so that the index on pools is never walked through a full pool.
    select coalesce(sum(seats) filter (where pool_id = claim.pool_id), 0) into own from seat_claims
    where reservation_id = reservation;
    -- A claim that does not grow is never refused.
    continue when claim.seats <= own;
    select * into strict pool from pools where id = claim.pool_id;
    withheld := seats_withheld(
      pool.product_id, pool.package_id, pool.date, pool.time, claim.capacity - pool.taken, claim.agent_id, moment);
    if pool.taken + withheld - own + claim.seats > claim.capacity then
      return jsonb_build_object(
        'pool', jsonb_build_object('packageId', pool.package_id, 'date', pool.date, 'time', pool.time,
          'strategy', claim.strategy, 'capacity', claim.capacity),
        'taken', pool.taken + withheld - own,
        'left', greatest(0, claim.capacity - pool.taken - withheld + own), 'needed', claim.seats);
    end if;
    if (pool.strategy, pool.capacity) is distinct from (claim.strategy, claim.capacity) then
      update pools set strategy = claim.strategy, capacity = claim.capacity where id = pool.id;
    end if;
  end loop;

  if own_pools <> '{}' then
    with returned as (delete from seat_claims where reservation_id = reservation returning pool_id, seats)
    update pools set taken = taken - returned.seats
    from returned where id = returned.pool_id and id = any (own_pools);
  end if;
  foreach claim in array claims loop
    update pools set taken = taken + claim.seats where id = claim.pool_id;
    insert into seat_claims (organization_id, reservation_id, pool_id, package_id, seats, expires_at, agent_id)
    values (owner, reservation, claim.pool_id, claim.sold_package_id, claim.seats, kept_until, claim.agent_id);
  end loop;
  return null;
end $$;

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

create or replace function note_row_for_shelves() returns trigger language plpgsql
  security definer set search_path = public, pg_temp as $$
declare
  changed record;
begin
  if tg_op = 'DELETE' then changed := old; else changed := new; end if;
  case tg_table_name
    when 'products' then insert into shelf_changes values (changed.organization_id, changed.id);
    when 'organizations' then insert into shelf_changes values (changed.id);
    when 'websites' then insert into shelf_changes values (changed.organization_id);
    when 'categories' then insert into shelf_changes (category_id) values (changed.id);
    -- Seats matter only where the smallest party may not fit, so most sales note nothing.
    when 'pools' then
      insert into shelf_changes select organization_id, id from products
      where id = changed.product_id and min_party + most_withheld(id, changed.date)
        > least(old.capacity - old.taken, new.capacity - new.taken);
    when 'seat_claims' then
      insert into shelf_changes select pools.organization_id, product_id
      from pools join products on products.id = product_id
      where pools.id = changed.pool_id and min_party + most_withheld(product_id, date) > capacity - taken;
  end case;
  return null;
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
      (select min(next_release(a, moment)) from allotments a where a.product_id = p.id)),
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
