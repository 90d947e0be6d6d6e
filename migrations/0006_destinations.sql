create table destinations (
  id uuid primary key default gen_random_uuid(),
  parent_id uuid references destinations,
  name text not null,
  type text not null check (type in ('NONE', 'PROVINCE', 'REGION', 'STATE', 'COUNTRY', 'CITY')),
  code text not null unique,
  time_zone text not null,
  status text not null check (status in ('DRAFT', 'PENDING_APPROVAL', 'PUBLISHED')),
  search_text text not null generated always as (fold(name || ' ' || code)) stored,
  version integer not null default 1,
  created_at timestamptz not null,
  updated_at timestamptz not null
);
create index on destinations (parent_id);
alter table destinations enable row level security;
create policy published on destinations for select to kervan_tenant, kervan_public
  using (status = 'PUBLISHED');
grant select on destinations to kervan_tenant, kervan_public;
