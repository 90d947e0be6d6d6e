-- For each of these products that has a departure on sale: the lowest price of one guest of its
-- first paying type, or of its smallest party in groups of one size. `worth` is that price in lira,
-- or null with no exchange rate. `sold_until` is the cut-off of one departure that has that price.
-- The statuses of the product, its organization and its listing are left to the caller.
--
-- It runs with its owner's rights, since a visitor may read no contract. An organization gets
-- answers only about its own products, and a website only about its own channel.
drop function lowest_prices;
create function lowest_prices(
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

-- What each website has on sale, kept so that its lists need not ask `lowest_prices` about every
-- product. An entry is outdated from the moment that anything it follows from changes. Lists work
-- out outdated entries afresh, so they never wait for the job that stores them again.
-- Neither table has foreign keys, so that keeping them locks no product.
create table shelf_entries (
  product_id uuid not null,
  website_id uuid not null,
  category_id uuid,
  destination_id uuid,
  created_at timestamptz not null,
  amount bigint,
  currency text,
  per_group boolean,
  words text not null,
  words_by_locale jsonb,
  valid_from timestamptz not null,
  valid_until timestamptz,
  valid_through date,
  exchange_rates text,
  primary key (product_id, website_id)
) with (autovacuum_vacuum_scale_factor = 0.01, autovacuum_vacuum_insert_scale_factor = 0.01);
create index on shelf_entries (website_id, created_at desc, product_id) where amount is not null;
create index on shelf_entries (website_id, currency, amount, product_id) where amount is not null;
create index on shelf_entries (website_id, destination_id, created_at) include (category_id, product_id)
  where amount is not null;
create index on shelf_entries (website_id, category_id) where amount is not null;
create index on shelf_entries using gin (words gin_trgm_ops) with (fastupdate = off) where amount is not null;
create index on shelf_entries (valid_from);
create index on shelf_entries (valid_until) where valid_until is not null;
create index on shelf_entries (valid_through) where valid_through is not null;
create index on shelf_entries (website_id) where exchange_rates is not null;

-- What has changed since the entries were stored: a product, all of an organization's, all of a
-- category's, or with no column set, all products. Writers only add rows, so none waits for another.
create table shelf_changes (organization_id uuid, product_id uuid, category_id uuid);
insert into shelf_changes select where exists (select from products);

alter table shelf_entries enable row level security;
alter table shelf_changes enable row level security;

-- Its arguments are what to select for the three columns of `shelf_changes`, and a join for that.
create function note_rows_for_shelves() returns trigger language plpgsql
  security definer set search_path = public, pg_temp as $$
begin
  execute format('insert into shelf_changes select distinct %s from %s changed %s', tg_argv[0], case tg_op
    when 'INSERT' then 'added' when 'DELETE' then 'removed'
    else '(select * from added union all select * from removed)' end, tg_argv[1]);
  return null;
end $$;

do $$
declare
  name text;
  noted text;
  joined text;
begin
  for name, noted, joined in
    select unnest(array['guest_types', 'packages', 'price_contracts', 'quota_contracts', 'departure_overrides', 'listings']),
      'organization_id, product_id, null::uuid', ''
    union all
    select unnest(array['rates', 'quota_packages']),
      'packages.organization_id, product_id, null::uuid', 'join packages on packages.id = package_id'
    union all
    select unnest(array['agreements', 'licenses']), 'organization_id, null::uuid, null::uuid', ''
    union all
    select 'license_rules', 'null::uuid, null::uuid, category_id', ''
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

create function note_row_for_shelves() returns trigger language plpgsql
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
      where id = changed.product_id and min_party > least(old.capacity - old.taken, new.capacity - new.taken);
    when 'seat_claims' then
      insert into shelf_changes select pools.organization_id, product_id
      from pools join products on products.id = product_id
      where pools.id = changed.pool_id and min_party > capacity - taken;
  end case;
  return null;
end $$;

create trigger shelve_row after insert or delete on products
  for each row execute function note_row_for_shelves();
create trigger shelve_update after update on products for each row
  when ('PUBLISHED' in (old.status, new.status)
    and (old.status, old.name, old.content, old.content_language, old.category_id, old.destination_id,
      old.time_zone, old.min_party, old.created_at)
    is distinct from (new.status, new.name, new.content, new.content_language, new.category_id, new.destination_id,
      new.time_zone, new.min_party, new.created_at))
  execute function note_row_for_shelves();
create trigger shelve_update after update on organizations for each row
  when (old.status <> new.status) execute function note_row_for_shelves();
create trigger shelve_row after insert or delete on websites
  for each row execute function note_row_for_shelves();
create trigger shelve_update after update on websites for each row
  when (old.currencies <> new.currencies) execute function note_row_for_shelves();
create trigger shelve_update after update on categories for each row
  when (old.parent_id is distinct from new.parent_id) execute function note_row_for_shelves();
create trigger shelve_row after insert or update or delete on pools
  for each row execute function note_row_for_shelves();
-- An entry lasts only until the first lapse in a full pool, so an earlier lapse is news.
create trigger shelve_update after update on seat_claims for each row
  when (new.expires_at < coalesce(old.expires_at, 'infinity')) execute function note_row_for_shelves();

create function exchange_rate_on(currency text, day date) returns numeric language sql stable parallel safe
  return case when currency = 'TRY' then 1000000 else (
    select x.rate from exchange_rates x where x.currency = exchange_rate_on.currency and x.date <= day
    order by x.date desc limit 1) end;

create function exchange_rates_on(currencies text[], day date) returns text language sql stable parallel safe
  return array(select exchange_rate_on(currency, day) from unnest(currencies) currency)::text;

-- The entries that these products have on a website now. A product that is off sale has one with no
-- amount, if time alone could put it on sale.
create function shelf_entries_of(site websites, product_ids uuid[], moment timestamptz, today date, days_ahead integer)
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
    least(best.sold_until, lapse.at, instant_at(later.day - days_ahead, p.time_zone)),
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
      and p.min_party > capacity - taken) lapse (at)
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

-- The products of a note in `shelf_changes` that names no single one.
create function products_noted(organization uuid, category uuid) returns setof uuid
  language plpgsql stable as $$
begin
  if organization is not null then
    return query select id from products where organization_id = organization;
  elsif category is null then
    return query select id from products;
  else
    return query
      with recursive below (id) as (
        select category union all select step.id from categories step join below on step.parent_id = below.id)
      select id from products where category_id in (select id from below);
  end if;
end $$;

-- The products whose entries on a website may be wrong or missing.
create function outdated_on_shelf(site websites, moment timestamptz, today date) returns uuid[]
  language plpgsql stable set plan_cache_mode = force_custom_plan as $$
begin
  return array(
    with noted as (
      select distinct coalesce(organization_id, site.organization_id) as organization_id, product_id, category_id
      from shelf_changes where (organization_id <> site.organization_id) is not true)
    select product_id from noted where product_id is not null
    union
    select products_noted(organization_id, category_id) from noted where product_id is null
    union
    select product_id from (
      select product_id, website_id from shelf_entries
      where valid_from > moment or valid_until <= moment or valid_through < today offset 0) expired
    where website_id = site.id
    union
    select product_id from shelf_entries
    where website_id = site.id and exchange_rates <> (select exchange_rates_on(site.currencies, today)));
end $$;

revoke execute on function shelf_entries_of, products_noted, outdated_on_shelf from public;

-- The functions below run with their owner's rights, and answer only about the visited website.

-- One page of the products that the website has on sale, as `{total, items, outdated}`. `wanted` is
-- a `ShelfSearch` of `domains/offer/availability/search-shelf.ts`.
create function search_shelf(wanted jsonb, moment timestamptz, today date, days_ahead integer) returns jsonb
  language plpgsql stable security definer set search_path = public, pg_temp as $$
declare
  site websites := (select w from websites w where id = current_website());
  outdated uuid[] := outdated_on_shelf(site, moment, today);
  fresh shelf_entries[] := array(select e from shelf_entries_of(site, outdated, moment, today, days_ahead) e);
  only_day date := wanted ->> 'date';
  skipped integer := coalesce((wanted ->> 'offset')::integer, 0);
  shown integer := wanted ->> 'limit';
  by_price boolean := wanted ->> 'order' = 'price';
  ordering text := case wanted ->> 'order'
    when 'price' then 'amount * rate, currency, amount, product_id'
    when 'oldest' then 'created_at, product_id desc'
    else 'created_at desc, product_id' end;
  matches text;
  stored text;
  renewed text;
  counted text;
  head text;
  answer jsonb;
begin
  if site.id is null then
    return null;
  end if;
  -- Every value enters the statement through %L.
  matches := concat_ws(' and ', 'amount is not null',
    case when site.product_ids is not null then format('product_id = any (%L)', site.product_ids) end,
    case when wanted ? 'exceptIds' then format('product_id <> all (%L)', wanted ->> 'exceptIds') end,
    case when wanted ? 'destinationIds' then format('destination_id = any (%L)', wanted ->> 'destinationIds') end,
    case when wanted ? 'categoryIds' then format('category_id = any (%L)', wanted ->> 'categoryIds') end,
    (select '(' || string_agg(phrase, ' or ') || ')' from (
      select string_agg(format(
        '(words like %1$L and coalesce(coalesce(words_by_locale ->> %2$L, words_by_locale ->> ''other'') like %1$L, true) %3$s)',
        containing(word ->> 'text'), wanted ->> 'locale',
        case when word ->> 'destinationIds' <> '{}' then format('or destination_id = any (%L)', word ->> 'destinationIds') end
      ), ' and ')
      from jsonb_array_elements(wanted -> 'words') word group by word ->> 'phrase') phrases (phrase)));
  stored := format('from shelf_entries where website_id = %L and %s', site.id, matches);
  renewed := 'from unnest($2) where ' || matches;

  if only_day is not null or wanted ? 'words' then
    -- All the matches have to be read, so they are read once.
    head := format('select product_id, created_at, amount, currency, per_group %s and product_id <> all ($1)
      union all select product_id, created_at, amount, currency, per_group %s', stored, renewed);
    if only_day is not null then
      head := format('with any_day as (%s)
        select product_id, created_at, that_day.amount, that_day.currency, that_day.per_group
        from lowest_prices(array(select product_id from any_day), %L, %L, %L, %L, %L, %L, true) that_day,
          lateral (select created_at from products where id = product_id) product',
        head, case when site.organization_id is null then 'MARKETPLACE' else 'WEBSITE' end, site.currencies,
        moment, today, days_ahead, only_day);
    end if;
    counted := '(select count(*) from found)';
  else
    -- An index gives the first of each currency, and the count reads nothing but an index.
    head := format('select first.* from unnest(%L::text[]) each_currency, lateral (
        select product_id, created_at, amount, currency, per_group %s and product_id <> all ($1) %s limit %s) first
      union all select product_id, created_at, amount, currency, per_group %s',
      case when by_price then site.currencies else '{any}' end, stored,
      case when by_price then 'and currency = each_currency order by amount, product_id' else 'order by ' || ordering end,
      skipped + shown, renewed);
    counted := format('(select count(*) %1$s) - (select count(*) %1$s and product_id = any ($1)) + (select count(*) %2$s)',
      stored, renewed);
  end if;

  execute format('with found as (%s)
    select jsonb_build_object(''total'', %s, ''outdated'', cardinality($1), ''items'', array(
      select jsonb_build_object(''id'', product_id, ''amount'', amount, ''currency'', currency, ''perGroup'', per_group)
      from (select * from found %s order by %s limit %s offset %s) page))',
    head, case when (wanted ->> 'counts')::boolean then counted else '0' end,
    case when by_price then format(
      'join (select currency, exchange_rate_on(currency, %L) as rate from unnest(%L::text[]) currency offset 0) rates using (currency)',
      today, site.currencies) end,
    ordering, shown, skipped)
  into answer using outdated, fresh;
  return answer;
end $$;

-- The destinations and the categories in which the website has a product on sale, each destination
-- with its oldest such product.
create function places_on_shelf(moment timestamptz, today date, days_ahead integer)
  returns table (destination_id uuid, category_id uuid, product_id uuid, created_at timestamptz)
  language plpgsql stable security definer set search_path = public, pg_temp
  set plan_cache_mode = force_custom_plan as $$
#variable_conflict use_column
declare
  site websites := (select w from websites w where id = current_website());
  visited uuid := site.id;
  chosen uuid[] := site.product_ids;
  outdated_ids uuid[] := outdated_on_shelf(site, moment, today);
begin
  return query
    select destinations.id, null::uuid, oldest.* from destinations, lateral (
      select product_id, created_at from shelf_entries
      where website_id = visited and destination_id = destinations.id and amount is not null
        and product_id <> all (outdated_ids) and (chosen is null or product_id = any (chosen))
      order by created_at limit 1) oldest
    union all
    -- The order makes the planner take the index, and not hope for an early match in the table.
    select null, categories.id, some_product.* from categories, lateral (
      select product_id, created_at from shelf_entries
      where website_id = visited and category_id between categories.id and categories.id and amount is not null
        and product_id <> all (outdated_ids) and (chosen is null or product_id = any (chosen))
      order by category_id limit 1) some_product
    union all
    select destination_id, category_id, product_id, created_at
    from shelf_entries_of(site, outdated_ids, moment, today, days_ahead)
    where amount is not null and (chosen is null or product_id = any (chosen));
end $$;

-- A product's stored price, if it is on sale and nothing can have outdated its entry.
create function price_on_shelf(product uuid, moment timestamptz, today date) returns jsonb
  language plpgsql stable security definer set search_path = public, pg_temp as $$
begin
  return (
    select jsonb_build_object('amount', amount, 'currency', currency, 'perGroup', per_group) from shelf_entries
    where product_id = product and website_id = current_website() and amount is not null and exchange_rates is null
      and (valid_from > moment or valid_until <= moment or valid_through < today) is not true
      and not exists (select from shelf_changes where coalesce(product_id = product, true)));
end $$;
