create table users (
  id uuid primary key default gen_random_uuid(),
  email text not null unique,
  name text not null,
  first_name text,
  last_name text,
  phone jsonb,
  language text not null,
  role text not null check (role in ('admin', 'client')),
  organization_id uuid references organizations,
  staff_role text check (staff_role in ('MANAGER', 'OPERATIONS', 'SALES', 'FINANCE', 'GUIDE')),
  email_confirmed_at timestamptz,
  version integer not null default 1,
  created_at timestamptz not null,
  updated_at timestamptz not null,
  unique (organization_id, id),
  check ((role = 'client') = (organization_id is not null)),
  check ((role = 'client') = (staff_role is not null))
);
alter table users enable row level security;
create policy tenant on users to kervan_tenant using (organization_id = current_organization());
grant select on users to kervan_tenant;

-- These two have no policy and no grant: only the unrestricted scope reaches them.
create table credentials (
  user_id uuid primary key references users on delete cascade,
  password_hash text not null
);
alter table credentials enable row level security;

create table sessions (
  id uuid primary key default gen_random_uuid(),
  user_id uuid not null references users on delete cascade,
  token_hash text not null unique,
  created_at timestamptz not null,
  expires_at timestamptz not null
);
create index on sessions (user_id);
alter table sessions enable row level security;
