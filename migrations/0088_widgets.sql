-- The website may be the marketplace, which belongs to no organization.
create table widgets (
  id uuid primary key default gen_random_uuid(),
  created_at timestamptz not null,
  updated_at timestamptz not null,
  version integer not null default 1,
  organization_id uuid not null unique references organizations on delete cascade,
  website_id uuid references websites on delete set null,
  origins text[] not null
);
create index on widgets (website_id);
alter table widgets enable row level security;
create policy tenant on widgets to kervan_tenant using (organization_id = current_organization());
grant select, insert, update on widgets to kervan_tenant;
call meter_storage('widgets');
