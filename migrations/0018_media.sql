-- A row is written before its files reach storage and removed after they have left it, so nothing
-- in storage is ever unaccounted for. The id is the secret in a picture's address. Copies of an
-- item share one row.
create table media_files (
  id uuid primary key default gen_random_uuid(),
  created_at timestamptz not null
);
alter table media_files enable row level security;

create table media (
  id uuid primary key default gen_random_uuid(),
  -- Null where the owner belongs to the platform.
  organization_id uuid references organizations,
  product_id uuid,
  destination_id uuid references destinations on delete cascade,
  event_id uuid references events on delete cascade,
  website_id uuid references websites on delete cascade,
  owner_id uuid not null
    generated always as (coalesce(product_id, destination_id, event_id, website_id)) stored,
  kind text not null check (kind in ('IMAGE', 'VIDEO')),
  type text not null check (type in ('MAIN', 'HERO', 'GALLERY', 'ICON')),
  ordinal integer not null,
  name text not null,
  alt text,
  file_id uuid references media_files,
  format text check (format in ('png', 'gif', 'jpeg', 'webp', 'svg')),
  width integer,
  height integer,
  video_url text,
  version integer not null default 1,
  created_at timestamptz not null,
  updated_at timestamptz not null,
  foreign key (organization_id, product_id) references products (organization_id, id)
    on delete cascade,
  foreign key (organization_id, website_id) references websites (organization_id, id)
    on delete cascade,
  constraint media_has_one_owner
    check (num_nonnulls(product_id, destination_id, event_id, website_id) = 1),
  check (website_id is not null or (product_id is null) = (organization_id is null)),
  check (num_nonnulls(file_id, format, width, height) = case kind when 'IMAGE' then 4 else 0 end),
  check ((video_url is not null) = (kind = 'VIDEO'))
);
create index on media (owner_id, ordinal);
create unique index on media (owner_id, kind) where type = 'MAIN';
create index on media (organization_id, product_id);
create index on media (destination_id);
create index on media (event_id);
create index on media (website_id);
create index on media (file_id);
alter table media enable row level security;
create policy tenant on media to kervan_tenant using (organization_id = current_organization());
-- Each subquery runs under the owners' own policies: whoever sees one sees its media.
create policy of_destination on media for select to kervan_tenant, kervan_public
  using (exists (select from destinations where destinations.id = media.destination_id));
create policy of_event on media for select to kervan_tenant, kervan_public
  using (exists (select from events where events.id = media.event_id));
grant select, insert, update, delete on media to kervan_tenant;
grant select on media to kervan_public;
