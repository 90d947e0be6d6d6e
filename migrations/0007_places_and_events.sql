create table places (
  id uuid primary key default gen_random_uuid(),
  -- Null for a place that every organization shares.
  organization_id uuid references organizations,
  category_id uuid not null references place_categories,
  destination_id uuid not null references destinations,
  address text,
  position jsonb,
  status text not null check (status in ('ACTIVE', 'ARCHIVED')),
  content_language text not null,
  content jsonb not null,
  outdated jsonb not null default '{}',
  search_text text not null generated always as (
    content_search(content, 'name') || ' ' || fold(coalesce(address, ''))
  ) stored,
  version integer not null default 1,
  created_at timestamptz not null,
  updated_at timestamptz not null
);
create index on places (organization_id);
create index on places (destination_id);
create index on places (category_id);
alter table places enable row level security;
create policy shared on places for select to kervan_tenant, kervan_public
  using (organization_id is null);
create policy own on places to kervan_tenant using (organization_id = current_organization());
grant select on places to kervan_public;
grant select, insert, update, delete on places to kervan_tenant;

create table events (
  id uuid primary key default gen_random_uuid(),
  organizer text not null,
  venue_id uuid not null references places,
  -- Local to the venue, whose destination has the zone.
  start_date date not null,
  start_time text not null,
  end_date date not null,
  end_time text not null,
  status text not null check (status in ('DRAFT', 'PUBLISHED', 'ARCHIVED')),
  content_language text not null,
  content jsonb not null,
  outdated jsonb not null default '{}',
  search_text text not null generated always as (
    content_search(content, 'name') || ' ' || fold(organizer)
  ) stored,
  version integer not null default 1,
  created_at timestamptz not null,
  updated_at timestamptz not null,
  check ((end_date, end_time) >= (start_date, start_time))
);
create index on events (venue_id);
alter table events enable row level security;
create policy published on events for select to kervan_tenant, kervan_public
  using (status = 'PUBLISHED');
grant select on events to kervan_tenant, kervan_public;
