create table destinations (
  id uuid primary key default gen_random_uuid(),
  -- The supplier that proposed it. Publishing makes it the platform's.
  organization_id uuid references organizations,
  parent_id uuid references destinations,
  name text not null,
  type text not null check (type in ('NONE', 'PROVINCE', 'REGION', 'STATE', 'COUNTRY', 'CITY')),
  code text not null constraint destinations_code_taken unique,
  secondary_id text,
  time_zone text not null,
  position jsonb,
  status text not null check (status in ('DRAFT', 'PENDING_APPROVAL', 'PUBLISHED')),
  status_reason text,
  content_language text not null,
  content jsonb not null,
  outdated jsonb not null default '{}',
  search_text text not null generated always as (
    fold(name || ' ' || code || ' ' || coalesce(secondary_id, '')) || ' ' || content_search(content, 'title')
  ) stored,
  version integer not null default 1,
  created_at timestamptz not null,
  updated_at timestamptz not null,
  check (status <> 'PUBLISHED' or organization_id is null)
);
create index on destinations (parent_id);
create trigger keep_tree before insert or update of parent_id on destinations
  for each row execute function keep_tree();
alter table destinations enable row level security;
create policy published on destinations for select to kervan_tenant, kervan_public
  using (status = 'PUBLISHED');
create policy proposed on destinations to kervan_tenant
  using (organization_id = current_organization());
grant select on destinations to kervan_public;
grant select, insert, update, delete on destinations to kervan_tenant;

create table destination_categories (
  destination_id uuid not null references destinations on delete cascade,
  category_id uuid not null references categories,
  ordinal integer not null,
  primary key (destination_id, category_id)
);
create index on destination_categories (category_id);

create table featured_categories (
  id uuid primary key default gen_random_uuid(),
  destination_id uuid not null references destinations,
  category_id uuid not null references categories,
  content_language text not null,
  content jsonb not null,
  outdated jsonb not null default '{}',
  search_text text not null generated always as (content_search(content, 'name', 'title')) stored,
  version integer not null default 1,
  created_at timestamptz not null,
  updated_at timestamptz not null,
  constraint featured_categories_pair_taken unique (destination_id, category_id)
);
create index on featured_categories (category_id);

-- Each subquery runs under the destinations' own policies: whoever sees one sees what hangs on it.
alter table destination_categories enable row level security;
create policy of_destination on destination_categories for select to kervan_tenant, kervan_public
  using (exists (select from destinations where destinations.id = destination_id));
alter table featured_categories enable row level security;
create policy of_destination on featured_categories for select to kervan_tenant, kervan_public
  using (exists (select from destinations where destinations.id = destination_id and status = 'PUBLISHED'));
grant select on destination_categories, featured_categories to kervan_tenant, kervan_public;
