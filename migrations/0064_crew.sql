alter table users drop constraint users_staff_role_check,
  add constraint users_staff_role_check
    check (staff_role in ('MANAGER', 'OPERATIONS', 'SALES', 'FINANCE', 'GUIDE', 'DRIVER'));

-- A link opens one driver's or guide's runs of one day.
create table crew_links (
  id uuid primary key default gen_random_uuid(),
  organization_id uuid not null,
  resource_id uuid not null,
  date date not null,
  token_hash text not null unique,
  created_at timestamptz not null,
  expires_at timestamptz not null,
  synced_at timestamptz,
  foreign key (organization_id, resource_id) references resources (organization_id, id) on delete cascade
);
create index on crew_links (organization_id, date);
create index on crew_links (resource_id);

-- Every scan and tap that a phone has sent, and what came of it. The phone chooses the id, so one
-- that is sent again is recognised. `guest_ids` are the guests whose mark it changed.
create table crew_marks (
  organization_id uuid not null,
  id uuid not null,
  ordinal bigint generated always as identity,
  device_id uuid not null,
  reservation_id uuid not null,
  date date not null,
  run_id uuid not null,
  run_kind text not null,
  is_scan boolean not null,
  attendance text,
  guest_ids uuid[] not null,
  at timestamptz not null,
  received_at timestamptz not null,
  outcome text not null,
  primary key (reservation_id, id),
  foreign key (organization_id, reservation_id) references reservations (organization_id, id)
);
create index on crew_marks (organization_id, date) where outcome <> 'MERGED';

alter table crew_links enable row level security;
create policy tenant on crew_links to kervan_tenant using (organization_id = current_organization());
grant select, insert, update, delete on crew_links to kervan_tenant;
alter table crew_marks enable row level security;
create policy tenant on crew_marks to kervan_tenant using (organization_id = current_organization());
grant select, insert on crew_marks to kervan_tenant;
call meter_storage('crew_links');

-- Roles belong to the whole cluster, so another database may have made this one, or be making it now.
do $$
begin
  begin
    if not exists (select from pg_roles where rolname = 'kervan_crew') then
      create role kervan_crew nologin;
    end if;
  exception when duplicate_object or unique_violation then null;
  end;
  begin
    if not pg_has_role('kervan_crew', case when current_setting('server_version_num')::int >= 160000
                                           then 'set' else 'member' end) then
      grant kervan_crew to current_user;
    end if;
  exception when unique_violation then null;
  end;
end $$;
grant usage on schema public to kervan_crew;

-- Both are null outside a crew member's scope, so a policy that compares with them matches no row.
create function current_crew() returns uuid[] language sql stable parallel safe
  return nullif(current_setting('kervan.crew_ids', true), '')::uuid[];
create function current_crew_days() returns date[] language sql stable parallel safe
  return nullif(current_setting('kervan.crew_days', true), '')::date[];

create policy crewed on runs for select to kervan_crew
  using (published_at is not null and date = any (current_crew_days())
    and (driver_id = any (current_crew()) or guide_id = any (current_crew())));

-- Each subquery from here on runs under its own table's policy. The role writes nothing, and is
-- granted no amount, passport, birth date, e-mail address or identity number.
create policy of_crewed_run on run_seats for select to kervan_crew
  using (exists (select from runs where runs.id = run_id));
grant select on runs, run_seats to kervan_crew;

create policy of_crewed_run on resources for select to kervan_crew
  using (exists (select from runs where resources.id in (carrier_id, driver_id, guide_id)));
grant select (id, name, plate, phone) on resources to kervan_crew;

create policy of_crewed_run on reservations for select to kervan_crew
  using (status = 'CONFIRMED' and exists (
    select from run_seats where reservation_id = reservations.id and departs_at = reservations.starts_at));
grant select (
  id, organization_id, reference, partner_reference, agent_ticket, status, product_id, package_id, date,
  time, opening_date, time_zone, starts_at, last_entry_at, pick_up, pick_up_place_id, hotel, room, flight,
  contact_name, contact_phone, locale, note
) on reservations to kervan_crew;

create policy of_crewed_run on guests for select to kervan_crew
  using (exists (select from reservations where reservations.id = reservation_id));
grant select (
  id, reservation_id, ordinal, type, name, weight, needs_id_check, attendance, attendance_at, cancelled_at
) on guests to kervan_crew;

create policy of_crewed_run on reservation_extras for select to kervan_crew
  using (exists (select from reservations where reservations.id = reservation_id));
grant select (reservation_id, package_id, quantity) on reservation_extras to kervan_crew;

create policy of_crewed_run on crew_marks for select to kervan_crew
  using (exists (select from reservations where reservations.id = reservation_id));
grant select (reservation_id, date, outcome) on crew_marks to kervan_crew;

create policy of_crewed_run on products for select to kervan_crew
  using (exists (select from reservations where product_id = products.id));
grant select (id, name, transfer_type) on products to kervan_crew;

create policy of_crewed_run on packages for select to kervan_crew
  using (exists (select from reservations where package_id = packages.id)
    or exists (select from reservation_extras where package_id = packages.id));
grant select (id, name, duration_minutes) on packages to kervan_crew;

create policy of_crewed_run on guest_types for select to kervan_crew
  using (exists (select from products where products.id = product_id));
grant select (product_id, type, takes_seat) on guest_types to kervan_crew;

create policy of_crewed_run on product_points for select to kervan_crew
  using (exists (select from products where products.id = product_id));
grant select (product_id, kind, place_id, minutes_before, ordinal) on product_points to kervan_crew;

create policy of_crewed_run on places for select to kervan_crew
  using (exists (select from product_points where place_id = places.id)
    or exists (select from reservations where pick_up_place_id = places.id));
grant select (id, address, position, content, content_language) on places to kervan_crew;
