create table waiting_entries (
  id uuid primary key default gen_random_uuid(),
  created_at timestamptz not null,
  updated_at timestamptz not null,
  organization_id uuid not null,
  product_id uuid not null,
  package_id uuid not null,
  website_id uuid not null references websites on delete cascade,
  channel text not null check (channel in ('WEBSITE', 'MARKETPLACE')),
  date date not null,
  time text,
  contract_time text,
  closes_at timestamptz not null,
  party text[] not null check (cardinality(party) > 0),
  name text not null,
  email text not null,
  locale text not null,
  network text,
  status text not null check (status in ('UNCONFIRMED', 'WAITING', 'OFFERED', 'LEFT', 'REMOVED')),
  turn integer,
  reservation_id uuid unique,
  unique (organization_id, turn),
  check ((status = 'UNCONFIRMED') = (turn is null)),
  check (status = 'REMOVED' or (status = 'OFFERED') = (reservation_id is not null)),
  foreign key (organization_id, product_id) references products (organization_id, id) on delete cascade,
  foreign key (organization_id, package_id) references packages (organization_id, id) on delete cascade,
  foreign key (organization_id, reservation_id) references reservations (organization_id, id) on delete cascade
);
create index on waiting_entries (organization_id, closes_at) where status = 'WAITING';
create index on waiting_entries (package_id, date);
create index on waiting_entries (product_id);
create index on waiting_entries (website_id);
create index on waiting_entries (email);
alter table waiting_entries enable row level security;
create policy tenant on waiting_entries to kervan_tenant using (organization_id = current_organization());
grant select, insert, update, delete on waiting_entries to kervan_tenant;
call meter_storage('waiting_entries');
