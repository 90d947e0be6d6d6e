create table partners (
  id uuid primary key default gen_random_uuid(),
  name text not null,
  code text not null constraint partners_code_taken unique,
  note text,
  active boolean not null,
  version integer not null default 1,
  created_at timestamptz not null,
  updated_at timestamptz not null
);
grant select on partners to kervan_tenant;

create table connections (
  id uuid primary key default gen_random_uuid(),
  organization_id uuid not null references organizations,
  partner_id uuid not null references partners,
  product_ids uuid[],
  commission_rate integer not null,
  net_prices jsonb not null,
  requests_per_minute integer not null,
  key_hash text unique,
  key_hint text,
  last_used_at timestamptz,
  -- Of the clock minute in which it was last used.
  requests integer not null default 0,
  version integer not null default 1,
  created_at timestamptz not null,
  updated_at timestamptz not null,
  unique (organization_id, id),
  constraint connections_once unique (organization_id, partner_id)
);
create index on connections (partner_id);

alter table reservations
  add partner_id uuid references partners,
  add partner_terms jsonb,
  -- The uuid by which OCTO knows it. It passes to the new reservation when the product is changed.
  add partner_uuid uuid,
  add partner_request_hash text,
  add partner_contact jsonb;
create unique index on reservations (organization_id, partner_id, partner_uuid) where partner_uuid is not null;
create index on reservations (partner_id, organization_id, partner_reference) where partner_id is not null;
alter table guests add partner_uuid uuid, add partner_reference text;

create table partner_requests (
  id bigint generated always as identity primary key,
  organization_id uuid not null,
  connection_id uuid not null,
  at timestamptz not null,
  method text not null,
  path text not null,
  status integer not null,
  error text,
  body text,
  milliseconds integer not null,
  foreign key (organization_id, connection_id) references connections (organization_id, id) on delete cascade
);
create index on partner_requests (connection_id, id);
create index on partner_requests using brin (at);

create table webhooks (
  id uuid primary key default gen_random_uuid(),
  organization_id uuid not null,
  connection_id uuid not null,
  url text not null,
  types text[] not null,
  sealed_secret text not null,
  created_at timestamptz not null,
  unique (organization_id, id),
  foreign key (organization_id, connection_id) references connections (organization_id, id) on delete cascade
);

create table webhook_deliveries (
  id uuid primary key default gen_random_uuid(),
  ordinal bigint not null generated always as identity,
  organization_id uuid not null,
  webhook_id uuid not null,
  type text not null,
  data jsonb not null,
  status text not null default 'PENDING',
  attempts integer not null default 0,
  error text,
  due_at timestamptz,
  -- One transaction tells the same news once.
  made_in text not null default pg_current_xact_id()::text,
  created_at timestamptz not null,
  unique (webhook_id, created_at, made_in, type, data),
  foreign key (organization_id, webhook_id) references webhooks (organization_id, id) on delete cascade
);
create index on webhook_deliveries (due_at) where due_at is not null;

-- A category's, destination's or tag's has no organization. A code whose record is gone is unmapped.
create table mappings (
  id uuid primary key default gen_random_uuid(),
  organization_id uuid references organizations,
  partner_id uuid not null references partners on delete cascade,
  kind text not null,
  parent_id uuid,
  code text not null,
  name text not null,
  record_id uuid,
  version integer not null default 1,
  created_at timestamptz not null,
  updated_at timestamptz not null,
  unique (organization_id, id),
  constraint mappings_code_taken unique nulls not distinct (partner_id, kind, code, organization_id, parent_id),
  foreign key (organization_id, parent_id) references mappings (organization_id, id) on delete cascade
);
create index on mappings (record_id);
create index on mappings (parent_id);
create policy shared on mappings for select to kervan_tenant using (organization_id is null);

create table api_keys (
  id uuid primary key default gen_random_uuid(),
  organization_id uuid not null references organizations,
  name text not null,
  staff_role text not null,
  key_hash text not null unique,
  key_hint text not null,
  created_by text not null,
  created_at timestamptz not null,
  last_used_at timestamptz
);
create index on api_keys (organization_id);

do $$
declare
  name text;
begin
  foreach name in array array[
    'connections', 'partner_requests', 'webhooks', 'webhook_deliveries', 'mappings', 'api_keys'
  ] loop
    execute format('alter table %I enable row level security', name);
    execute format(
      'create policy tenant on %I to kervan_tenant using (organization_id = current_organization())', name);
    execute format('grant select, insert, update, delete on %I to kervan_tenant', name);
  end loop;
end $$;
