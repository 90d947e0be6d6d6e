-- Foreign keys ignore row-level security, so an organization's records refer to each other by
-- (organization_id, id): a row can never point at another organization's.

create table products (
  id uuid primary key default gen_random_uuid(),
  organization_id uuid not null references organizations,
  name text not null,
  code text not null,
  content_language text not null,
  order_type text not null check (order_type in ('RESERVATION', 'PURCHASE')),
  multiple_packages boolean not null,
  category_id uuid references categories,
  destination_id uuid references destinations,
  time_zone text not null,
  transfer_included boolean not null,
  citizen_discount jsonb,
  content jsonb not null default '{}',
  outdated jsonb not null default '{}',
  guides jsonb not null default '[]',
  confirmation text not null check (confirmation in ('INSTANT', 'ON_REQUEST')),
  cancellation_policy jsonb not null,
  min_party integer not null,
  max_party integer check (max_party >= min_party),
  questions text[] not null,
  transfer_type text not null default 'MEETING_POINT',
  pick_up_destination_id uuid references destinations,
  status text not null check (status in ('DRAFT', 'PUBLISHED', 'ARCHIVED')),
  search_text text not null generated always as (fold(name || ' ' || code)) stored,
  version integer not null default 1,
  created_at timestamptz not null,
  updated_at timestamptz not null,
  unique (organization_id, id),
  constraint products_code_taken unique (organization_id, code)
);
create index on products using gin (search_text gin_trgm_ops);
create index on products (destination_id);
create index on products (category_id);
create index on products (pick_up_destination_id);

create table product_tags (
  organization_id uuid not null,
  product_id uuid not null,
  tag_id uuid not null references tags,
  primary key (product_id, tag_id),
  foreign key (organization_id, product_id) references products (organization_id, id) on delete cascade
);
create index on product_tags (tag_id);

-- A place may be shared, so no key can say that it is the organization's to use: the use case does.
create table product_points (
  organization_id uuid not null,
  product_id uuid not null,
  kind text not null check (kind in ('MEETING', 'PICK_UP', 'END')),
  place_id uuid not null references places,
  minutes_before integer not null,
  ordinal integer not null,
  primary key (product_id, kind, place_id),
  foreign key (organization_id, product_id) references products (organization_id, id) on delete cascade
);
create index on product_points (place_id);

create table itinerary_stops (
  organization_id uuid not null,
  product_id uuid not null,
  ordinal integer not null,
  place_id uuid not null references places,
  ticket text,
  admission text not null check (admission in ('FREE', 'INCLUDED', 'NOT_INCLUDED')),
  duration_minutes integer,
  pass_by boolean not null,
  optional boolean not null,
  primary key (product_id, ordinal),
  foreign key (organization_id, product_id) references products (organization_id, id) on delete cascade
);
create index on itinerary_stops (place_id);

create table guest_types (
  id uuid primary key default gen_random_uuid(),
  organization_id uuid not null,
  product_id uuid not null,
  type text not null,
  min_age integer not null,
  max_age integer,
  min_height integer,
  max_height integer,
  strategy text not null,
  takes_seat boolean not null,
  needs_adult boolean not null,
  version integer not null default 1,
  created_at timestamptz not null,
  updated_at timestamptz not null,
  unique (organization_id, product_id, type),
  foreign key (organization_id, product_id) references products (organization_id, id)
    on delete cascade,
  check (max_age >= min_age)
);

create table packages (
  id uuid primary key default gen_random_uuid(),
  organization_id uuid not null,
  product_id uuid not null,
  name text not null,
  code text not null,
  type text not null check (type in ('PRIMARY', 'ADD_ON', 'EXTRA_SERVICE')),
  ordinal integer not null,
  duration_minutes integer,
  shared_quota boolean not null,
  status text not null check (status in ('DRAFT', 'PUBLISHED', 'ARCHIVED')),
  version integer not null default 1,
  created_at timestamptz not null,
  updated_at timestamptz not null,
  unique (organization_id, id),
  constraint packages_code_taken unique (organization_id, product_id, code),
  foreign key (organization_id, product_id) references products (organization_id, id)
    on delete cascade
);

create table price_contracts (
  id uuid primary key default gen_random_uuid(),
  organization_id uuid not null,
  product_id uuid not null,
  name text not null,
  start_date date not null,
  end_date date not null,
  currency text not null,
  tax_rate integer not null check (tax_rate between 0 and 10000),
  priority integer not null,
  channel text,
  version integer not null default 1,
  created_at timestamptz not null,
  updated_at timestamptz not null,
  unique (organization_id, id),
  foreign key (organization_id, product_id) references products (organization_id, id)
    on delete cascade,
  check (end_date >= start_date)
);
create index on price_contracts (organization_id, product_id);

create table rates (
  id uuid primary key default gen_random_uuid(),
  organization_id uuid not null,
  price_contract_id uuid not null,
  package_id uuid not null,
  -- Null for a group's price, and for the price of one unit of an extra service.
  guest_type text,
  min_party integer not null,
  group_size integer,
  label text,
  weekdays integer[],
  from_time text,
  to_time text,
  amount bigint not null check (amount >= 0),
  ordinal integer not null,
  foreign key (organization_id, price_contract_id) references price_contracts (organization_id, id)
    on delete cascade,
  foreign key (organization_id, package_id) references packages (organization_id, id)
    on delete cascade
);
create index on rates (price_contract_id);
create index on rates (package_id);

create table quota_contracts (
  id uuid primary key default gen_random_uuid(),
  organization_id uuid not null,
  product_id uuid not null,
  name text not null,
  start_date date not null,
  end_date date not null,
  weekdays integer[] not null,
  start_times text[] not null,
  opening_hours jsonb,
  strategy text not null,
  capacity integer check (capacity >= 0),
  cutoff_minutes integer not null,
  closed_dates date[] not null,
  priority integer not null,
  version integer not null default 1,
  created_at timestamptz not null,
  updated_at timestamptz not null,
  unique (organization_id, id),
  foreign key (organization_id, product_id) references products (organization_id, id)
    on delete cascade,
  check (end_date >= start_date),
  check ((opening_hours is null) <> (start_times = '{}')),
  check ((strategy = 'UNLIMITED') = (capacity is null))
);
create index on quota_contracts (organization_id, product_id);

create table quota_packages (
  organization_id uuid not null,
  quota_contract_id uuid not null,
  package_id uuid not null,
  primary key (quota_contract_id, package_id),
  foreign key (organization_id, quota_contract_id) references quota_contracts (organization_id, id)
    on delete cascade,
  foreign key (organization_id, package_id) references packages (organization_id, id)
    on delete cascade
);
create index on quota_packages (package_id);

-- Where one departure differs from its contract. A closure belongs to a package and a capacity to a
-- pool, so the capacity of the shared pool has no package. A whole day has no time.
create table departure_overrides (
  organization_id uuid not null,
  product_id uuid not null,
  package_id uuid,
  date date not null,
  time text,
  closed boolean,
  capacity integer check (capacity >= 0),
  unique nulls not distinct (organization_id, product_id, date, time, package_id),
  foreign key (organization_id, product_id) references products (organization_id, id) on delete cascade,
  foreign key (organization_id, package_id) references packages (organization_id, id) on delete cascade
);

create table listings (
  id uuid primary key default gen_random_uuid(),
  organization_id uuid not null,
  product_id uuid not null,
  status text not null
    check (status in ('PENDING_CONFIRMATION', 'READY_FOR_MARKETPLACE', 'CONFIRMED', 'REJECTED')),
  note text,
  -- What a traveller saw of the product when an admin last approved it.
  approved_content jsonb,
  submitted_at timestamptz not null,
  created_at timestamptz not null,
  updated_at timestamptz not null,
  unique (organization_id, product_id),
  foreign key (organization_id, product_id) references products (organization_id, id)
    on delete cascade
);
create index on listings (status, submitted_at);

do $$
declare
  name text;
begin
  foreach name in array array[
    'products', 'guest_types', 'packages', 'price_contracts', 'rates', 'quota_contracts',
    'quota_packages', 'listings', 'product_tags', 'product_points', 'itinerary_stops',
    'departure_overrides'
  ] loop
    execute format('alter table %I enable row level security', name);
    execute format('create policy tenant on %I to kervan_tenant
                      using (organization_id = current_organization())', name);
    execute format('grant select, insert, update, delete on %I to kervan_tenant', name);
  end loop;
end $$;

-- The products that sell an event's tickets. Admins link them, and a supplier sees its own.
create table event_products (
  event_id uuid not null references events on delete cascade,
  organization_id uuid not null,
  product_id uuid not null,
  primary key (event_id, product_id),
  foreign key (organization_id, product_id) references products (organization_id, id) on delete cascade
);
create index on event_products (product_id);
alter table event_products enable row level security;
create policy tenant on event_products for select to kervan_tenant
  using (organization_id = current_organization());
grant select on event_products to kervan_tenant;
