create table promo_codes (
  id uuid primary key default gen_random_uuid(),
  created_at timestamptz not null,
  updated_at timestamptz not null,
  version integer not null default 1,
  -- Null for the platform's. Whoever owns a code funds it.
  organization_id uuid references organizations,
  code text not null,
  note text,
  discount_rate integer check (discount_rate between 1 and 10000),
  amount bigint check (amount > 0),
  currency text,
  covers_extras boolean not null,
  product_ids uuid[],
  channels text[] not null,
  booked_from date,
  booked_to date,
  travel_from date,
  travel_to date,
  min_party integer,
  max_party integer,
  max_uses integer,
  max_guests integer,
  max_uses_per_email integer,
  active boolean not null,
  constraint promo_codes_code_taken unique nulls not distinct (code, organization_id),
  check ((discount_rate is null) <> (amount is null) and (amount is null) = (currency is null)),
  check (organization_id is not null or (channels = '{MARKETPLACE}' and covers_extras))
);
create index on promo_codes (organization_id);
alter table promo_codes enable row level security;
create policy tenant on promo_codes to kervan_tenant using (organization_id = current_organization());
grant select, insert, update, delete on promo_codes to kervan_tenant;
call meter_storage('promo_codes');

-- Which code a reservation has. What the code gave is in the reservation's own adjustments.
create table promo_uses (
  reservation_id uuid primary key,
  organization_id uuid not null,
  promo_code_id uuid not null references promo_codes on delete cascade,
  guests integer not null,
  -- A later sale found the hold lapsed and may have taken its use, so it can no longer be confirmed.
  is_given_back boolean not null default false,
  foreign key (organization_id, reservation_id) references reservations (organization_id, id)
);
create index on promo_uses (promo_code_id);
alter table promo_uses enable row level security;
create policy tenant on promo_uses to kervan_tenant using (organization_id = current_organization());
grant select, insert, delete on promo_uses to kervan_tenant;
call meter_storage('promo_uses');

-- A supplier's scope reaches neither the platform's codes nor their uses with other suppliers.
-- These functions give it the code of one word or one reservation, and that code's counts.

create function promo_codes_named(word text, supplier uuid, with_platform boolean) returns setof promo_codes
  language sql security definer set search_path = public, pg_temp as $$
  select * from promo_codes
  where code = word and (organization_id = coalesce(current_organization(), supplier)
    or (organization_id is null and with_platform))
  order by organization_id nulls last
$$;

-- Whoever takes a use, keeps one for longer or gives it another address holds the code's lock.
create function lock_promo_code(code_id uuid) returns setof promo_codes
  language sql security definer set search_path = public, pg_temp as $$
  select * from promo_codes
  where id = code_id and coalesce(organization_id = current_organization(), true)
  for no key update
$$;

create function give_back_promo_uses(code_id uuid, moment timestamptz) returns void
  language sql security definer set search_path = public, pg_temp as $$
  update promo_uses set is_given_back = true from reservations
  where promo_code_id = code_id and not is_given_back
    and reservations.id = reservation_id and expires_at <= moment
$$;

-- A cancellation gives its use back, unless it kept some of the discounted price.
create function promo_usage(code_id uuid, moment timestamptz, apart_from uuid, email text,
  out uses integer, out guests integer, out by_email integer)
  language sql stable security definer set search_path = public, pg_temp as $$
  select count(*)::integer, coalesce(sum(promo_uses.guests), 0)::integer,
    (count(*) filter (where email is not null and mailbox_of(contact_email) = mailbox_of(email)))::integer
  from promo_uses join reservations on reservations.id = reservation_id
  where promo_code_id = code_id and not is_given_back and reservation_id is distinct from apart_from
    and coalesce(expires_at > moment, true) and (status not in ('CANCELLED', 'REJECTED') or retained > 0)
$$;

revoke execute on function promo_codes_named, lock_promo_code, give_back_promo_uses, promo_usage from public;
grant execute on function promo_codes_named, lock_promo_code, give_back_promo_uses, promo_usage to kervan_tenant;
