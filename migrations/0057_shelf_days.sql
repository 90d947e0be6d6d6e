-- A shelf entry's price on each day, for a search by date. A row is stored with its entry, and is
-- current as long as the entry is. A day with no row is not on sale.
create table shelf_days (
  product_id uuid not null,
  website_id uuid not null,
  days daterange not null,
  weekdays integer[] not null,
  amount bigint not null,
  currency text not null,
  per_group boolean not null,
  time_zone text not null,
  -- Both count from the day's midnight in UTC. Before the first, a departure surely has this price.
  -- From the second, none is left. In between, a search works the day out afresh.
  sure_until interval not null,
  over_at interval not null
) with (autovacuum_vacuum_scale_factor = 0.05);
create index on shelf_days (product_id, website_id);
create index on shelf_days using gist (days);
alter table shelf_days enable row level security;

insert into shelf_changes select where exists (select from products);

-- A hold that is kept for longer is news too, since an entry may have been stored as if it had lapsed.
create or replace trigger shelve_update after update on seat_claims for each row
  when (new.expires_at is distinct from old.expires_at) execute function note_row_for_shelves();

-- The days from which a product may sell otherwise than it did a week before. Whatever else comes to
-- set one day apart from another belongs here, as it does in `dayKinds`.
create function turning_days(p products, moment timestamptz) returns setof date language sql stable as $$
  with own_allotments as (select * from allotments where product_id = p.id)
  select unnest(array[first_day, last_day + 1]) from (
    select start_date, end_date from price_contracts where organization_id = p.organization_id and product_id = p.id
    union all
    select start_date, end_date from quota_contracts where organization_id = p.organization_id and product_id = p.id
    union all
    select start_date, end_date from own_allotments
    union all
    select day, day from (
      select unnest(closed_dates) from quota_contracts where organization_id = p.organization_id and product_id = p.id
      union all
      select date from departure_overrides where organization_id = p.organization_id and product_id = p.id
      union all
      select date from pools
      where organization_id = p.organization_id and product_id = p.id and date >= moment::date - 1
        and p.min_party + case when exists (select from own_allotments) then most_withheld(p.id, date) else 0 end
          > capacity - taken
      union all
      select unnest(skipped_dates) from own_allotments
      union all
      -- Earlier days are released, and later ones are not.
      select (moment + release_hours * interval '1 hour')::date + generate_series(-2, 2) from own_allotments
    ) singular (day)
  ) spans (first_day, last_day)
$$;

-- The rows of `shelf_days` that go with an entry. Between two turning days, `lowest_prices` is asked
-- about the last of each weekday. The earlier ones differ only in reaching their cut-offs sooner.
create function shelf_days_of(entry shelf_entries, today date) returns setof shelf_days
  language plpgsql stable strict set plan_cache_mode = force_generic_plan as $$
declare
  site websites := (select w from websites w where id = entry.website_id);
  p products := (select p from products p where id = entry.product_id);
  local_date date := (entry.valid_from at time zone p.time_zone)::date;
  least_offset interval;
  most_offset interval;
begin
  if entry.amount is null or p.id is null or site.id is null then
    return;
  end if;
  select min(utc_offset), max(utc_offset) into least_offset, most_offset
  from generate_series(entry.valid_from - interval '21 days', entry.valid_from + interval '735 days', '21 days') sample,
    lateral (select (sample at time zone p.time_zone) - (sample at time zone 'UTC')) zone (utc_offset);

  return query
  select p.id, site.id, stretch.days, array_agg(extract(isodow from day)::integer order by day),
    best.amount, best.currency, best.per_group, p.time_zone,
    -- A day that is open past midnight leaves the lists at midnight.
    min(least(best.sold_until - (day::timestamp at time zone 'UTC') - (most_offset - least_offset),
      interval '24 hours' - most_offset)),
    stretch.last_cutoff - least_offset
  from (
    select daterange(first_day, next_day), (
      -- A day that the calendar has changed need not follow its contracts.
      select max(case when q.opening_hours is not null or exists (select from departure_overrides o
          where o.organization_id = p.organization_id and o.product_id = p.id and o.date = first_day)
        then interval '24 hours'
        else (select max(start_time::interval) from unnest(q.start_times) start_time)
          - q.cutoff_minutes * interval '1 minute' end)
      from quota_contracts q
      where q.organization_id = p.organization_id and q.product_id = p.id and first_day between q.start_date and q.end_date)
    from (
      select first_day, lead(first_day) over (order by first_day)
      from (select distinct greatest(turn, local_date) from turning_days(p, entry.valid_from) turn) turns (first_day)
    ) each_stretch (first_day, next_day)
    where next_day is not null
    offset 0) stretch (days, last_cutoff)
  cross join lateral (
    select upper(stretch.days) - generate_series(1, least(7, upper(stretch.days) - lower(stretch.days)))
    where stretch.last_cutoff is not null) last_week (day)
  cross join lateral lowest_prices(
    array[p.id], case when site.organization_id is null then 'MARKETPLACE' else 'WEBSITE' end, site.currencies,
    entry.valid_from, today, day - local_date, day, true) best
  group by stretch.days, stretch.last_cutoff, best.amount, best.currency, best.per_group;
end $$;

revoke execute on function turning_days, shelf_days_of from public;

-- As before, apart from the search for one day.
create or replace function search_shelf(wanted jsonb, moment timestamptz, today date, days_ahead integer) returns jsonb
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

  if only_day is not null then
    head := format('with stored_day as (
        select product_id, created_at, amount, currency, per_group, %1$L < sure_until as is_sure
        from (select product_id, created_at %2$s and product_id <> all ($1)) entry
        join shelf_days using (product_id)
        where website_id = %3$L and days @> %4$L::date and %5$s = any (weekdays) and %1$L < over_at
          and (%6$L::date < %7$L or %6$L::date <= (%8$L::timestamptz at time zone time_zone)::date)
      ), unsure as (select product_id from stored_day where not is_sure union all select product_id %9$s)
      select product_id, created_at, amount, currency, per_group from stored_day where is_sure
      union all
      select product_id, (select created_at from products where id = product_id), amount, currency, per_group
      from lowest_prices(array(select product_id from unsure), %10$L, %11$L, %8$L, %12$L, %13$L, %4$L, true)',
      moment - (only_day::timestamp at time zone 'UTC'), stored, site.id, only_day, extract(isodow from only_day),
      only_day - days_ahead, (moment at time zone 'UTC')::date, moment, renewed,
      case when site.organization_id is null then 'MARKETPLACE' else 'WEBSITE' end, site.currencies, today, days_ahead);
    counted := '(select count(*) from found)';
  elsif wanted ? 'words' then
    -- All the matches have to be read, so they are read once.
    head := format('select product_id, created_at, amount, currency, per_group %s and product_id <> all ($1)
      union all select product_id, created_at, amount, currency, per_group %s', stored, renewed);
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
