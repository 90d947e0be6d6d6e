-- How many of a website's entries are on sale, outdated ones included. Only the job that stores
-- entries adds or removes any, so no sale waits for these rows.
create table shelf_sizes (
  website_id uuid primary key,
  entries integer not null
);
alter table shelf_sizes enable row level security;

create function resize_shelves() returns trigger language plpgsql as $$
begin
  insert into shelf_sizes as kept
  select website_id, count(amount) * case tg_op when 'INSERT' then 1 else -1 end from changed group by website_id
  on conflict (website_id) do update set entries = kept.entries + excluded.entries;
  return null;
end $$;
create trigger resize_on_insert after insert on shelf_entries referencing new table as changed
  for each statement execute function resize_shelves();
create trigger resize_on_delete after delete on shelf_entries referencing old table as changed
  for each statement execute function resize_shelves();
insert into shelf_sizes select website_id, count(amount) from shelf_entries group by website_id;

-- Planning its query took ten times as long as running it. Few entries have expired at any moment,
-- which a plan for all moments cannot know, so it is told to use the indexes.
alter function outdated_on_shelf set plan_cache_mode = force_generic_plan set enable_seqscan = off set jit = off;

-- As before, with one plan for all websites.
create or replace function places_on_shelf(moment timestamptz, today date, days_ahead integer)
  returns table (destination_id uuid, category_id uuid, product_id uuid, created_at timestamptz)
  language plpgsql stable security definer rows 50 set search_path = public, pg_temp
  set plan_cache_mode = force_generic_plan as $$
#variable_conflict use_column
declare
  site websites := (select w from websites w where id = current_website());
  visited uuid := site.id;
  chosen uuid[] := site.product_ids;
  outdated_ids uuid[] := outdated_on_shelf(site, moment, today);
begin
  -- The ranges and orders make the planner take the indexes, and not hope for an early match elsewhere.
  return query
    select destinations.id, null::uuid, oldest.* from destinations, lateral (
      select product_id, created_at from shelf_entries
      where website_id = visited and destination_id between destinations.id and destinations.id and amount is not null
        and product_id not in (select unnest(outdated_ids)) and (chosen is null or product_id = any (chosen))
      order by destination_id, created_at limit 1) oldest
    union all
    select null, categories.id, some_product.* from categories, lateral (
      select product_id, created_at from shelf_entries
      where website_id = visited and category_id between categories.id and categories.id and amount is not null
        and product_id not in (select unnest(outdated_ids)) and (chosen is null or product_id = any (chosen))
      order by category_id limit 1) some_product
    union all
    select destination_id, category_id, product_id, created_at
    from shelf_entries_of(site, outdated_ids, moment, today, days_ahead)
    where amount is not null and (chosen is null or product_id = any (chosen));
end $$;

-- As before, but it counts no whole shelf, and sorts no common word's matches.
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
  charged constant text := 'guests_price(amount, fee_rate, fee_share)';
  ordering text := case wanted ->> 'order'
    when 'price' then format('%1$s * rate, currency, %1$s, product_id', charged)
    when 'score' then 'score desc, created_at desc, product_id'
    when 'oldest' then 'created_at, product_id desc'
    else 'created_at desc, product_id' end;
  affordable text := case when wanted ? 'prices' then coalesce((
    select '(' || string_agg(format('(currency = %L and %s between %L and %L)', key, charged, value ->> 0, value ->> 1), ' or ') || ')'
    from jsonb_each(wanted -> 'prices')), 'false') end;
  fields constant text := 'product_id, created_at, amount, currency, per_group, fee_rate, fee_share, score';
  on_sale constant text := 'amount is not null';
  size integer := coalesce((select entries from shelf_sizes where website_id = site.id), 0);
  glanced integer := 40 * least(skipped + shown, 100);
  early shelf_entries[];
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
  matches := concat_ws(' and ', on_sale,
    case when only_day is null then affordable end,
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
  counted := case when matches = on_sale then size::text else format('(select count(*) %s)', stored) end;
  if cardinality(outdated) > 0 then
    counted := format('%s - (select count(*) %s and product_id = any ($1)) + (select count(*) %s)', counted, stored, renewed);
  end if;

  -- On a large shelf, the first entries in order fill a page for a common word, and the other
  -- matches need only be counted.
  if only_day is null and by_price is not true and wanted ?| '{words,prices}' and size > 10 * glanced then
    execute format('select array(
        select first::shelf_entries from (select * from shelf_entries where website_id = %L and %s order by %s limit %s) first
        where %5$s and product_id <> all ($1) order by %3$s limit %6$s)',
      site.id, on_sale, ordering, glanced, matches, skipped + shown)
    into early using outdated;
  end if;

  if only_day is not null then
    head := format('with stored_day as (
        select entry.*, amount, currency, per_group, %1$L < sure_until as is_sure
        from (select product_id, created_at, fee_rate, fee_share, score %2$s and product_id <> all ($1)) entry
        join shelf_days using (product_id)
        where website_id = %3$L and days @> %4$L::date and %5$s = any (weekdays) and %1$L < over_at
          and (%6$L::date < %7$L or %6$L::date <= (%8$L::timestamptz at time zone time_zone)::date)
      ), unsure as (
        select product_id, created_at, fee_rate, fee_share, score from stored_day where not is_sure
        union all select product_id, created_at, fee_rate, fee_share, score %9$s)
      select * from (
        select %14$s from stored_day where is_sure
        union all
        select %14$s from unsure
        join lowest_prices(array(select product_id from unsure), %10$L, %11$L, %8$L, %12$L, %13$L, %4$L, true) using (product_id)
      ) that_day where %15$s',
      moment - (only_day::timestamp at time zone 'UTC'), stored, site.id, only_day, extract(isodow from only_day),
      only_day - days_ahead, (moment at time zone 'UTC')::date, moment, renewed,
      case when site.organization_id is null then 'MARKETPLACE' else 'WEBSITE' end, site.currencies, today, days_ahead,
      fields, coalesce(affordable, 'true'));
    counted := '(select count(*) from found)';
  elsif cardinality(early) = skipped + shown then
    head := format('select %1$s from unnest($3) union all select %1$s %2$s', fields, renewed);
  elsif wanted ?| '{words,prices}' then
    -- All the matches have to be read, so they are read once.
    head := format('select %1$s %2$s and product_id <> all ($1) union all select %1$s %3$s', fields, stored, renewed);
    counted := '(select count(*) from found)';
  else
    -- An index gives the first of each currency.
    head := format('select first.* from unnest(%L::text[]) each_currency, lateral (
        select %s %s and product_id <> all ($1) %s limit %s) first
      union all select %s %s',
      case when by_price then site.currencies else '{any}' end, fields, stored,
      case when by_price then format('and currency = each_currency order by %s, product_id', charged) else 'order by ' || ordering end,
      skipped + shown, fields, renewed);
  end if;

  execute format('with found as (%s)
    select jsonb_build_object(''total'', %s, ''outdated'', cardinality($1), ''items'', array(
      select jsonb_build_object(''id'', product_id, ''amount'', amount, ''currency'', currency, ''perGroup'', per_group,
        ''fee'', jsonb_build_object(''serviceFeeRate'', fee_rate, ''serviceFeeShare'', fee_share))
      from (select * from found %s order by %s limit %s offset %s) page))',
    head, case when (wanted ->> 'counts')::boolean then counted else '0' end,
    case when by_price then format(
      'join (select currency, exchange_rate_on(currency, %L) as rate from unnest(%L::text[]) currency offset 0) rates using (currency)',
      today, site.currencies) end,
    ordering, shown, skipped)
  into answer using outdated, fresh, early;
  return answer;
end $$;
