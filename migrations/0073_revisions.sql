-- The marketplace shows a listing's approved revision, and a later edit waits for review.
alter table listings rename column approved_content to formerly_approved;
alter table listings
  add column approved_content jsonb,
  -- Every sale reads these, so they are kept apart from the long texts.
  add column approved_packages jsonb generated always as (approved_content -> 'packages') stored,
  add column last_reviewed jsonb,
  add column edit_status text check (edit_status in ('WAITING', 'REJECTED')),
  add column edited_at timestamptz,
  add column edit_note text,
  add column rejected_fingerprint text;

create unique index on listings (product_id);

-- All that a traveller reads of a product as it is now. A supplier can rename its own places, so
-- their words are part of it. Withdrawing a package is no edit, so an approved package stays in it.
create function revision_of(product uuid) returns jsonb
  language plpgsql stable set plan_cache_mode = force_generic_plan as $$
begin
  return (
    select jsonb_build_object(
      'name', p.name, 'contentLanguage', p.content_language, 'content', p.content,
      'categoryId', p.category_id, 'destinationId', p.destination_id, 'guides', p.guides,
      'packages', coalesce((select approved_packages from listings where product_id = p.id), '{}') || (
        select coalesce(jsonb_object_agg(k.id,
          jsonb_build_object('name', k.name, 'type', k.type, 'durationMinutes', k.duration_minutes)), '{}')
        from packages k where k.organization_id = p.organization_id and k.product_id = p.id and k.status = 'PUBLISHED'),
      'stops', route.stops, 'meetingPlaceIds', meeting.ids,
      'places', (
        select coalesce(jsonb_object_agg(own.id, jsonb_build_object(
          'contentLanguage', own.content_language,
          'content', (select jsonb_object_agg(key, jsonb_build_object('name', value -> 'name'))
            from jsonb_each(own.content) where value ? 'name'),
          'address', case when own.id = any (meeting.ids) then own.address end)), '{}')
        from places own where own.id = any (route.ids || meeting.ids) and own.organization_id is not null),
      'images', shown.images, 'videos', shown.videos)
    from products p,
      lateral (
        select array_agg(place_id) as ids, coalesce(jsonb_agg(jsonb_build_object(
          'placeId', place_id, 'durationMinutes', duration_minutes, 'admission', admission,
          'passBy', pass_by, 'optional', optional) order by ordinal), '[]') as stops
        from itinerary_stops s where s.organization_id = p.organization_id and s.product_id = p.id) route,
      lateral (
        select coalesce(array_agg(place_id order by ordinal), '{}') as ids from product_points t
        where t.organization_id = p.organization_id and t.product_id = p.id and t.kind = 'MEETING') meeting,
      lateral (
        select
          coalesce(jsonb_agg(jsonb_build_object('fileId', file_id, 'format', format, 'alt', alt, 'isIcon', type = 'ICON')
            order by type <> 'MAIN', type = 'ICON', ordinal) filter (where kind = 'IMAGE'), '[]') as images,
          coalesce(jsonb_agg(video_url order by type <> 'MAIN', ordinal) filter (where kind = 'VIDEO'), '[]') as videos
        from media m where m.owner_id = p.id) shown
    where p.id = product);
end $$;

create function fingerprint_of(revision jsonb) returns text language sql stable strict
  return encode(sha256(convert_to(revision::text, 'UTF8')), 'hex');

-- Until now the marketplace showed each product as it is, so that becomes its approved revision. No
-- shelf changes by this, so the triggers are off.
alter table listings disable trigger user;
update listings set approved_content = revision_of(product_id)
where status in ('READY_FOR_MARKETPLACE', 'CONFIRMED');

-- A listing that was flagged as changed still waits, beside what its reviewer had read.
update listings l set edit_status = 'WAITING', edited_at = p.updated_at,
  last_reviewed = l.approved_content || (l.formerly_approved - '{packages,stops,points,policy,images,videos}'::text[])
    || case when kept.images then '{}' else jsonb_build_object('images', array(
      select coalesce(
        (select image from jsonb_array_elements(l.approved_content -> 'images') image where image -> 'fileId' = file_id limit 1),
        jsonb_build_object('fileId', file_id, 'format', 'jpeg', 'alt', null, 'isIcon', false))
      from jsonb_array_elements(l.formerly_approved -> 'images') file_id)) end
    || case when kept.videos then '{}' else jsonb_build_object('videos', l.formerly_approved -> 'videos') end
    || case when kept.stops then '{}' else jsonb_build_object('stops', array(
      select coalesce(
        (select stop from jsonb_array_elements(l.approved_content -> 'stops') stop where stop -> 'placeId' = place_id limit 1),
        jsonb_build_object('placeId', place_id, 'durationMinutes', null, 'admission', 'FREE', 'passBy', false, 'optional', false))
      from jsonb_array_elements(l.formerly_approved -> 'stops') place_id)) end
    || case when kept.packages then '{}' else jsonb_build_object('packages', (
      select coalesce(jsonb_object_agg(key, value), '{}') from jsonb_each(l.approved_packages)
      where l.formerly_approved -> 'packages' ? (value ->> 'name'))) end
    || case when kept.points then '{}' else jsonb_build_object('meetingPlaceIds', array(
      select place_id from jsonb_array_elements(l.approved_content -> 'meetingPlaceIds') place_id
      where l.formerly_approved -> 'points' @> place_id)) end
from products p, (
  select id,
    approved_content @> (formerly_approved - '{content,packages,stops,points,policy,images,videos}'::text[])
      and approved_content -> 'content' = formerly_approved -> 'content' as texts,
    formerly_approved -> 'images' @> jsonb_path_query_array(approved_content, '$.images[*].fileId')
      and formerly_approved -> 'images' <@ jsonb_path_query_array(approved_content, '$.images[*].fileId') as images,
    formerly_approved -> 'videos' @> (approved_content -> 'videos')
      and formerly_approved -> 'videos' <@ (approved_content -> 'videos') as videos,
    formerly_approved -> 'stops' = jsonb_path_query_array(approved_content, '$.stops[*].placeId') as stops,
    formerly_approved -> 'packages' @> jsonb_path_query_array(approved_packages, '$.*.name') as packages,
    formerly_approved -> 'points' @> (approved_content -> 'meetingPlaceIds') as points
  from listings where approved_content is not null) kept
where p.id = l.product_id and kept.id = l.id
  and not (kept.texts and kept.images and kept.videos and kept.stops and kept.packages and kept.points);
alter table listings enable trigger user;

alter table listings
  drop column formerly_approved,
  add check ((approved_content is not null) = (status in ('READY_FOR_MARKETPLACE', 'CONFIRMED'))),
  add check ((edit_status is null) = (edited_at is null)),
  add check ((edit_note is null) = (rejected_fingerprint is null));
create index on listings (edit_status, edited_at) where edit_status is not null;
-- Finds the listings that still show an image which their product no longer has.
create index listings_kept_images on listings using gin ((approved_content -> 'images') jsonb_path_ops)
  where edit_status is not null;
grant select (approved_content) on listings to kervan_public;

-- The suppliers whose edits need no review. A supplier can read its row, and only an admin writes it.
create table trusted_suppliers (
  organization_id uuid primary key references organizations on delete cascade,
  created_at timestamptz not null
);
alter table trusted_suppliers enable row level security;
create policy tenant on trusted_suppliers for select to kervan_tenant
  using (organization_id = current_organization());
grant select on trusted_suppliers to kervan_tenant;

-- The functions below are as before, and now give the marketplace only what was approved.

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
      (select l.approved_packages from listings l
        where sale_channel = 'MARKETPLACE' and l.product_id = p.id) as approved_packages,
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
        and k.type = 'PRIMARY' and k.status = 'PUBLISHED' and coalesce(p.approved_packages ? k.id::text, true)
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
      having min(c.currency) <> max(c.currency))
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
