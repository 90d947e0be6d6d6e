-- Shared: every row is for everyone to read.
create table categories (
  id uuid primary key default gen_random_uuid(),
  parent_id uuid references categories,
  code text not null unique,
  -- By locale: {"EN": "Tours", "TR": "Turlar"}.
  names jsonb not null,
  ordinal integer not null,
  version integer not null default 1,
  created_at timestamptz not null,
  updated_at timestamptz not null
);
grant select on categories to kervan_tenant, kervan_public;
