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
  status text not null check (status in ('INVITED', 'ACTIVE', 'DEACTIVATED')),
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

-- The rest have no policy and no grant: only the unrestricted scope reaches them.

-- An invited user has no row here until they choose a password.
create table credentials (
  user_id uuid primary key references users on delete cascade,
  password_hash text not null,
  -- Encrypted. It counts only once a code has proved that the user's app has it too.
  totp_secret text,
  totp_enabled boolean not null default false,
  -- The time step of the last code taken, so that none works twice.
  totp_last_step integer not null default 0,
  recovery_hashes text[] not null default '{}'
);
alter table credentials enable row level security;

create table sessions (
  id uuid primary key default gen_random_uuid(),
  user_id uuid not null references users on delete cascade,
  token_hash text not null unique,
  device text,
  address text not null,
  created_at timestamptz not null,
  last_seen_at timestamptz not null,
  expires_at timestamptz not null
);
create index on sessions (user_id);
alter table sessions enable row level security;

-- One-time links on which a password is chosen.
create table password_links (
  token_hash text primary key,
  purpose text not null check (purpose in ('RESET', 'INVITATION', 'FIRST_ADMIN')),
  user_id uuid references users on delete cascade,
  -- A link that was handed over some other way proves nothing about the address.
  mailed boolean not null,
  -- An invitation to staff lasts no longer than its sender's right to invite.
  issued_by uuid references users on delete cascade,
  expires_at timestamptz not null,
  check ((purpose = 'FIRST_ADMIN') = (user_id is null))
);
create index on password_links (user_id);
create index on password_links (issued_by);
alter table password_links enable row level security;

create table email_codes (
  user_id uuid primary key references users on delete cascade,
  -- The user's address, or the one that is to replace it.
  email text not null,
  code_hash text not null,
  expires_at timestamptz not null
);
alter table email_codes enable row level security;

-- Counts for throttling. A limit that is not per subject, or not per address, leaves that empty.
create table attempts (
  name text not null,
  subject_hash text not null,
  address text not null,
  count integer not null,
  ends_at timestamptz not null,
  primary key (subject_hash, name, address)
);
alter table attempts enable row level security;
