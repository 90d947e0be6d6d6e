-- A storefront's pages run as kervan_public, with these settings naming the website. Without them
-- the role sees only the published content that every organization shares.
create function current_website() returns uuid language sql stable parallel safe
  return nullif(current_setting('kervan.website_id', true), '')::uuid;

-- Null on the marketplace.
create function website_owner() returns uuid language sql stable parallel safe
  return nullif(current_setting('kervan.website_owner_id', true), '')::uuid;

create function is_preview() returns boolean language sql stable parallel safe
  return coalesce(current_setting('kervan.is_preview', true), '') = 'true';

create function previewed_product() returns uuid language sql stable parallel safe
  return nullif(current_setting('kervan.previewed_product_id', true), '')::uuid;

-- The functions below run with their owner's rights. Each answers one narrow question about rows
-- that a visitor may not read.

-- The website with this id, slug or domain. With none of the three, the marketplace.
create function find_website(by_id uuid, by_slug text, by_domain text)
  returns table (id uuid, organization_id uuid, domain_approved boolean, is_live boolean)
  language plpgsql stable security definer set search_path = public, pg_temp as $$
begin
  return query
    select w.id, w.organization_id, w.domain_approved,
      w.status = 'PUBLISHED' and coalesce(o.status, 'APPROVED') = 'APPROVED'
    from websites w left join organizations o on o.id = w.organization_id
    where w.id = by_id or w.slug = by_slug or w.domain = by_domain
      or (num_nonnulls(by_id, by_slug, by_domain) = 0 and w.organization_id is null)
    order by w.domain_approved desc limit 1;
end $$;
create index on websites (domain);

-- The organization whose reservation or card transaction a signed link names.
create function supplier_of(record_id uuid) returns uuid
  language sql stable security definer set search_path = public, pg_temp
  return coalesce(
    (select organization_id from reservations where id = record_id),
    (select organization_id from card_transactions where id = record_id));

create function has_agreement(organization uuid, day date) returns boolean
  language plpgsql stable parallel safe security definer set search_path = public, pg_temp as $$
begin
  return coalesce((
    select coalesce(end_date, day) >= day from agreements
    where organization_id = organization and in_force_from <= day
    order by in_force_from desc limit 1), false);
end $$;

-- A storefront asks this of every product. PL/pgSQL keeps its plans from one call to the next.
create or replace function lacks_license(organization uuid, category uuid, day date) returns boolean
  language plpgsql stable parallel safe security definer set search_path = public, pg_temp as $$
declare
  needed text[];
begin
  while category is not null and needed is null loop
    select types, parent_id into needed, category
    from categories left join license_rules on category_id = id where id = category;
  end loop;
  if coalesce(cardinality(needed), 0) = 0 then
    return false;
  end if;
  return not exists (
    select from licenses
    where organization_id = organization and type = any (needed)
      and issue_date <= day and day <= coalesce(expiration_date, day));
end $$;

create policy visited on websites for select to kervan_public using (id = current_website());
grant select on websites to kervan_public;

create policy shown on pages for select to kervan_public
  using (website_id = current_website() and (status = 'PUBLISHED' or is_preview()));
grant select on pages to kervan_public;

create policy shown on product_sets for select to kervan_public
  using (status = 'PUBLISHED' and current_website() is not null
    and organization_id is not distinct from website_owner());
grant select on product_sets to kervan_public;

-- A supplier's name, and nothing else of it. A supplier's site knows only its owner.
create policy shown on organizations for select to kervan_public
  using (status = 'APPROVED' and current_website() is not null and id = coalesce(website_owner(), id));
grant select (id, name, status) on organizations to kervan_public;

create policy shown on listings for select to kervan_public
  using (status = 'CONFIRMED' and current_website() is not null and website_owner() is null);
grant select (organization_id, product_id, status) on listings to kervan_public;

-- Each subquery from here on runs under its own table's policy. What depends on today's date, such
-- as a licence or a season, is left to the queries: only Kervan's clock knows the day.
create policy shown on products for select to kervan_public
  using (id = (select previewed_product()) or (
    status = 'PUBLISHED'
    and exists (select from organizations where organizations.id = products.organization_id)
    and ((select website_owner()) is not null or exists (
      select from listings
      where listings.organization_id = products.organization_id and listings.product_id = products.id))));
grant select (
  id, organization_id, name, content_language, content, order_type, category_id, destination_id,
  time_zone, citizen_discount, guides, confirmation, cancellation_policy, min_party, max_party,
  status, created_at
) on products to kervan_public;

create policy shown on packages for select to kervan_public
  using (status = 'PUBLISHED' and exists (select from products where products.id = product_id));
grant select (id, organization_id, product_id, type, duration_minutes, status) on packages to kervan_public;

-- Only the prices of the website's own channel, and no contract's name.
create policy shown on price_contracts for select to kervan_public
  using ((channel is null
      or channel = (select case when website_owner() is null then 'MARKETPLACE' else 'WEBSITE' end))
    and exists (select from products where products.id = product_id));
grant select (id, organization_id, product_id, start_date, end_date, currency, channel)
  on price_contracts to kervan_public;

create policy shown on rates for select to kervan_public
  using (exists (select from price_contracts where price_contracts.id = price_contract_id)
    and exists (select from packages where packages.id = package_id));
grant select (price_contract_id, package_id, guest_type, min_party, group_size, amount)
  on rates to kervan_public;

-- The days on which a product runs, and no capacity.
create policy shown on quota_contracts for select to kervan_public
  using (exists (select from products where products.id = product_id));
grant select (id, organization_id, product_id, start_date, end_date, weekdays, closed_dates)
  on quota_contracts to kervan_public;

create policy shown on quota_packages for select to kervan_public
  using (exists (select from packages where packages.id = package_id));
grant select (quota_contract_id, package_id) on quota_packages to kervan_public;

create policy shown on product_points for select to kervan_public
  using (exists (select from products where products.id = product_id));
create policy shown on itinerary_stops for select to kervan_public
  using (exists (select from products where products.id = product_id));
grant select on product_points to kervan_public;
grant select (organization_id, product_id, ordinal, place_id, admission, duration_minutes, pass_by, optional)
  on itinerary_stops to kervan_public;

create policy on_a_route on places for select to kervan_public
  using (exists (select from product_points where place_id = places.id)
    or exists (select from itinerary_stops where place_id = places.id));

create policy shown on event_products for select to kervan_public
  using (exists (select from events where events.id = event_id)
    and exists (select from products where products.id = product_id));
grant select on event_products to kervan_public;

create policy shown on product_set_items for select to kervan_public
  using (status = 'PUBLISHED' and exists (select from product_sets where product_sets.id = set_id)
    and exists (select from products where products.id = product_id));
grant select on product_set_items to kervan_public;

create policy of_storefront on media for select to kervan_public
  using (website_id = current_website()
    or exists (select from products where products.id = media.product_id));
