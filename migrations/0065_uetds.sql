create table filing_settings (
  organization_id uuid primary key references organizations,
  version integer not null,
  mode text not null,
  user_name text,
  sealed_secret text,
  province integer not null,
  district integer not null,
  fare integer not null,
  check (mode in ('OFF', 'SHEET') or (user_name is not null and sealed_secret is not null))
);

-- `run_id` has no foreign key, since the trip of a removed run has still to be cancelled.
create table filings (
  id uuid primary key default gen_random_uuid(),
  organization_id uuid not null references organizations,
  run_id uuid not null,
  service text not null,
  version integer not null default 1,
  name text not null,
  date date not null,
  starts_at timestamptz not null,
  ends_at timestamptz not null,
  route jsonb,
  reference text,
  unanswered jsonb,
  needs_person boolean not null default false,
  is_by_hand boolean not null default false,
  is_cancelled boolean not null default false,
  is_closed boolean not null default false,
  passengers integer not null default 0,
  filed_at timestamptz,
  digest text,
  refusals jsonb not null default '[]',
  failure text,
  attempt uuid,
  busy_until timestamptz,
  retry_at timestamptz,
  warnings text[] not null default '{}',
  unique (run_id, service)
);
create index on filings (organization_id, date);
create index on filings (organization_id, ends_at);
create index on filings (starts_at) where digest is not null or refusals <> '[]' or failure is not null;

-- Apart from `guests`, so that dropping these rows leaves the answers to a product's own questions.
create table passenger_details (
  guest_id uuid primary key references guests on delete cascade,
  organization_id uuid not null,
  reservation_id uuid not null,
  version integer not null,
  given_for text,
  first_name text not null,
  last_name text not null,
  sex text not null,
  nationality text not null,
  number text not null,
  foreign key (organization_id, reservation_id) references reservations (organization_id, id) on delete cascade
);
create index on passenger_details (reservation_id);
create index on passenger_details (organization_id);

create table passenger_requests (
  reservation_id uuid primary key,
  organization_id uuid not null,
  asked_at timestamptz not null,
  foreign key (organization_id, reservation_id) references reservations (organization_id, id) on delete cascade
);
create index on passenger_requests (organization_id);

alter table filing_settings enable row level security;
create policy tenant on filing_settings to kervan_tenant using (organization_id = current_organization());
grant select, insert, update on filing_settings to kervan_tenant;
alter table filings enable row level security;
create policy tenant on filings to kervan_tenant using (organization_id = current_organization());
grant select, insert, update on filings to kervan_tenant;
alter table passenger_details enable row level security;
create policy tenant on passenger_details to kervan_tenant using (organization_id = current_organization());
grant select, insert, update, delete on passenger_details to kervan_tenant;
alter table passenger_requests enable row level security;
create policy tenant on passenger_requests to kervan_tenant using (organization_id = current_organization());
grant select, insert, update on passenger_requests to kervan_tenant;

call meter_storage('filing_settings');
call meter_storage('filings');
call meter_storage('passenger_details');
call meter_storage('passenger_requests');
