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
  status text not null check (status in ('DRAFT', 'PUBLISHED', 'ARCHIVED')),
  search_text text not null generated always as (fold(name || ' ' || code)) stored,
  version integer not null default 1,
  created_at timestamptz not null,
  updated_at timestamptz not null,
  unique (organization_id, id),
  constraint products_code_taken unique (organization_id, code)
);
create index on products ((sort_key(name) collate "C"), id);
create index on products using gin (search_text gin_trgm_ops);
create index on products (destination_id);
create index on products (category_id);

create table guest_types (
  id uuid primary key default gen_random_uuid(),
  organization_id uuid not null,
  product_id uuid not null,
  type text not null,
  min_age integer not null,
  max_age integer,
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
  guest_type text not null,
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

create table listings (
  id uuid primary key default gen_random_uuid(),
  organization_id uuid not null,
  product_id uuid not null,
  status text not null
    check (status in ('PENDING_CONFIRMATION', 'READY_FOR_MARKETPLACE', 'CONFIRMED', 'REJECTED')),
  note text,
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
    'quota_packages', 'listings'
  ] loop
    execute format('alter table %I enable row level security', name);
    execute format('create policy tenant on %I to kervan_tenant
                      using (organization_id = current_organization())', name);
    execute format('grant select, insert, update, delete on %I to kervan_tenant', name);
  end loop;
end $$;
