-- The dashboards' totals. Kervan fills them at start-up, because their days depend on TIME_ZONE.
-- They have no foreign keys, so that counting locks no row of a sale.
create table dashboard_state (
  version bigint generated always as identity primary key,
  time_zone text not null
);

-- What the totals do not include yet. Writers only add rows here, so they never wait for each other.
create table uncounted_changes (
  organization_id uuid not null,
  ledger_line_id bigint,
  moved_product_id uuid,
  date date,
  seats bigint,
  capacity bigint,
  departures integer
);

create table sales_totals (
  part text not null,
  span text not null,
  day date not null,
  currency text not null,
  key text not null,
  net_sales bigint not null,
  revenue bigint not null,
  entries bigint not null,
  primary key (part, span, day, currency, key)
);

create table product_sales (
  organization_id uuid not null,
  product_id uuid not null,
  day date not null,
  currency text not null,
  channel text not null,
  net_sales bigint not null,
  revenue bigint not null,
  entries bigint not null,
  primary key (product_id, day, currency, channel)
);
create index on product_sales (day);
create index on product_sales (organization_id, day);

create table counted_products (
  product_id uuid primary key,
  destination_id uuid,
  version bigint not null
);
create index on counted_products (version);

create table occupancy_totals (
  date date primary key,
  seats bigint not null,
  capacity bigint not null,
  departures bigint not null
);

alter table dashboard_state enable row level security;
alter table uncounted_changes enable row level security;
alter table sales_totals enable row level security;
alter table product_sales enable row level security;
alter table counted_products enable row level security;
alter table occupancy_totals enable row level security;

-- An organization reads its own products' totals and its own notes. It writes none of these tables.
create policy tenant on dashboard_state to kervan_tenant using (true);
create policy tenant on uncounted_changes to kervan_tenant using (organization_id = current_organization());
create policy tenant on product_sales to kervan_tenant using (organization_id = current_organization());
grant select (time_zone) on dashboard_state to kervan_tenant;
grant select on uncounted_changes, product_sales to kervan_tenant;

create function note_ledger_lines() returns trigger language plpgsql
  security definer set search_path = public, pg_temp as $$
begin
  insert into uncounted_changes (organization_id, ledger_line_id) select organization_id, id from added;
  return null;
end $$;
create trigger note_for_dashboard after insert on ledger_lines referencing new table as added
  for each statement execute function note_ledger_lines();

create function note_moved_product() returns trigger language plpgsql
  security definer set search_path = public, pg_temp as $$
begin
  insert into uncounted_changes (organization_id, moved_product_id) values (new.organization_id, new.id);
  return null;
end $$;
create trigger note_for_dashboard after update of destination_id on products
  for each row when (old.destination_id is distinct from new.destination_id)
  execute function note_moved_product();

-- Occupancy counts the pools that have guests and a limited capacity.
create function note_occupancy() returns trigger language plpgsql
  security definer set search_path = public, pg_temp as $$
begin
  -- The usual case is one more booking on a departure. It runs under the pool's lock, so it adds one row.
  if old.taken > 0 and new.taken > 0 and old.date = new.date and old.capacity = new.capacity then
    insert into uncounted_changes (organization_id, date, seats, capacity, departures)
    values (new.organization_id, new.date, new.taken - old.taken, 0, 0);
    return null;
  end if;
  if old.taken > 0 and old.capacity is not null then
    insert into uncounted_changes (organization_id, date, seats, capacity, departures)
    values (old.organization_id, old.date, -old.taken, -old.capacity, -1);
  end if;
  if new.taken > 0 and new.capacity is not null then
    insert into uncounted_changes (organization_id, date, seats, capacity, departures)
    values (new.organization_id, new.date, new.taken, new.capacity, 1);
  end if;
  return null;
end $$;
create trigger note_for_dashboard after insert or update of date, taken, capacity or delete on pools
  for each row execute function note_occupancy();

create index on pools (organization_id, date);

-- Cancellations and requests are counted from these indexes alone.
create index on reservations (created_at)
  where status = 'CANCELLED' and coalesce(confirmed_at, requested_at) is not null;
create index on reservations (organization_id, created_at)
  where status = 'CANCELLED' and coalesce(confirmed_at, requested_at) is not null;
create index on reservations (organization_id, expires_at) where status = 'PENDING_CONFIRMATION';
