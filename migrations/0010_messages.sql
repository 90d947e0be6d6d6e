create table messages (
  id uuid primary key default gen_random_uuid(),
  ordinal bigint not null generated always as identity,
  organization_id uuid not null references organizations,
  type text not null check (type in ('MESSAGE', 'NOTE', 'NOTICE')),
  side text not null check (side in ('PLATFORM', 'ORGANIZATION')),
  author_name text,
  locale text not null,
  data jsonb not null,
  -- When the other side first saw it. Only a MESSAGE waits to be read.
  read_at timestamptz,
  created_at timestamptz not null
);
create index on messages (organization_id, ordinal);
create index on messages (organization_id, side) where type = 'MESSAGE' and read_at is null;
alter table messages enable row level security;
create policy tenant on messages to kervan_tenant
  using (organization_id = current_organization() and type <> 'NOTE');
grant select, insert, update (read_at) on messages to kervan_tenant;
