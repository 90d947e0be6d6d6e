-- What a guest pays for goods of this price, for sorting and filtering. It is the twin of `chargeFor`,
-- which gives every price that is shown.
create function guests_price(amount bigint, fee_rate integer, fee_share text) returns bigint
  language sql immutable parallel safe
  return amount + case fee_share
    when 'END_USER' then (amount * fee_rate + 5000) / 10000
    when 'SHARED' then (amount * fee_rate + 5000) / 10000 / 2
    else 0 end;

-- Each published product's place in the recommended order, from 0 to 1000. Only a job writes it. It
-- has no foreign key, so that keeping it locks no product.
create table product_scores (
  product_id uuid primary key,
  on_marketplace integer not null,
  on_own_site integer not null
);
alter table product_scores enable row level security;

alter table shelf_entries
  add column fee_rate integer not null default 0,
  add column fee_share text not null default 'RAPP_USER',
  add column score integer not null default 0;
drop index shelf_entries_website_id_currency_amount_product_id_idx;
create index shelf_entries_by_price on shelf_entries (website_id, currency, guests_price(amount, fee_rate, fee_share), product_id)
  where amount is not null;
create index on shelf_entries (website_id, score desc, created_at desc, product_id) where amount is not null;
insert into shelf_changes select where exists (select from products);

-- As before, with the service fee and the score.
create or replace function shelf_entries_of(site websites, product_ids uuid[], moment timestamptz, today date, days_ahead integer)
  returns setof shelf_entries language plpgsql stable set plan_cache_mode = force_generic_plan as $$
declare
  sale_channel text := case when site.organization_id is null then 'MARKETPLACE' else 'WEBSITE' end;
begin
  if site.id is null or cardinality(product_ids) = 0 then
    return;
  end if;
  return query
  select p.id, site.id, shown.category_id, shown.destination_id, p.created_at, best.amount, best.currency, best.per_group,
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
      having min(c.currency) <> max(c.currency)),
    coalesce(fee.rate, 0), coalesce(fee.share, 'RAPP_USER'),
    coalesce((select case when site.organization_id is null then on_marketplace else on_own_site end
      from product_scores where product_id = p.id), 0)
  from unnest(product_ids) wanted (id)
  cross join lateral (
    select p.*, (moment at time zone p.time_zone)::date as local_date from products p
    where p.id = wanted.id and p.status = 'PUBLISHED'
      and (select o.status from organizations o where o.id = p.organization_id) = 'APPROVED'
      and coalesce(p.organization_id = site.organization_id, (select l.status = 'CONFIRMED' from listings l
        where l.organization_id = p.organization_id and l.product_id = p.id))
    offset 0) p
  cross join lateral (
    select p.name, p.content, p.content_language, p.category_id, p.destination_id where site.organization_id is not null
    union all
    select approved.* from listings l, jsonb_to_record(l.approved_content)
      approved (name text, content jsonb, "contentLanguage" text, "categoryId" uuid, "destinationId" uuid)
    where site.organization_id is null and l.product_id = p.id
    offset 0) shown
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
      select locale, fold(concat_ws(' ', coalesce(content_in(shown.content, shown.content_language, 'title', locale), shown.name),
        content_in(shown.content, shown.content_language, 'summary', locale)))
      from (select jsonb_object_keys(shown.content) union select 'other') locales (locale)
      offset 0) each_locale (locale, own)) texts
  left join lateral (
    select (terms ->> 'serviceFeeRate')::integer, terms ->> 'serviceFeeShare' from agreements
    where site.organization_id is null and organization_id = p.organization_id and in_force_from <= today
    order by in_force_from desc limit 1) fee (rate, share) on true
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

-- As before, with the fee in its prices, the order `score`, and `prices`: for each currency, the
-- least and the most that a guest would pay.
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
  elsif wanted ?| '{words,prices}' then
    -- All the matches have to be read, so they are read once.
    head := format('select %1$s %2$s and product_id <> all ($1) union all select %1$s %3$s', fields, stored, renewed);
    counted := '(select count(*) from found)';
  else
    -- An index gives the first of each currency, and the count reads nothing but an index.
    head := format('select first.* from unnest(%L::text[]) each_currency, lateral (
        select %s %s and product_id <> all ($1) %s limit %s) first
      union all select %s %s',
      case when by_price then site.currencies else '{any}' end, fields, stored,
      case when by_price then format('and currency = each_currency order by %s, product_id', charged) else 'order by ' || ordering end,
      skipped + shown, fields, renewed);
    counted := format('(select count(*) %1$s) - (select count(*) %1$s and product_id = any ($1)) + (select count(*) %2$s)',
      stored, renewed);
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
  into answer using outdated, fresh;
  return answer;
end $$;

-- The service fee on a product of the visited website, and nothing else of its supplier's agreement.
create function shown_fee(product uuid, today date) returns jsonb
  language plpgsql stable parallel safe security definer set search_path = public, pg_temp as $$
begin
  if shown_revision(product) is null then
    return null;
  end if;
  return (
    select jsonb_build_object('serviceFeeRate', terms -> 'serviceFeeRate', 'serviceFeeShare', terms -> 'serviceFeeShare')
    from agreements
    where organization_id = (select organization_id from products where id = product) and in_force_from <= today
    order by in_force_from desc limit 1);
end $$;

-- A readable address ends in a key that stands for a range of ids. This spares each statement of a
-- product's page a second pass through the policies, which still decide what it gets.
create function product_between(first_id uuid, last_id uuid) returns uuid
  language plpgsql stable parallel safe security definer set search_path = public, pg_temp as $$
begin
  return (select id from products where id between first_id and last_id order by id limit 1);
end $$;

grant select (currency, date, rate) on exchange_rates to kervan_public;
