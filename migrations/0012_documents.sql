-- A row is made before its file is stored, so that a sweep finds what a crash left behind.
create table private_files (
  id uuid primary key default gen_random_uuid(),
  created_at timestamptz not null
);
alter table private_files enable row level security;

create table documents (
  id uuid primary key default gen_random_uuid(),
  organization_id uuid not null references organizations,
  kind text not null,
  number text,
  issue_authority text,
  issue_date date,
  expiration_date date,
  file_id uuid not null references private_files,
  file jsonb not null,
  status text not null check (status in ('PENDING_APPROVAL', 'APPROVED', 'REJECTED')),
  status_reason text,
  search_text text not null generated always as (
    fold(coalesce(number, '') || ' ' || (file ->> 'name'))
  ) stored,
  version integer not null default 1,
  created_at timestamptz not null,
  updated_at timestamptz not null,
  check (expiration_date >= issue_date)
);
create index on documents (organization_id, created_at);
create index on documents (file_id);
alter table documents enable row level security;
create policy tenant on documents to kervan_tenant using (organization_id = current_organization());
grant select, insert, update, delete on documents to kervan_tenant;

-- Any one of the types will do. The rule nearest above a product's category is the one that counts.
create table license_rules (
  category_id uuid primary key references categories on delete cascade,
  types text[] not null check (not types && '{TRANSFER_B3,TRANSFER_D3}')
);
grant select on license_rules to kervan_tenant;

create function licenses_needed(category uuid) returns text[] language sql stable as $$
  with recursive above (id, height) as (
    select category, 0
    union all
    select parent_id, height + 1 from categories join above using (id)
  )
  select types from above join license_rules on category_id = above.id order by height limit 1
$$;

create function lacks_license(organization uuid, category uuid, day date) returns boolean
language sql stable as $$
  select coalesce(cardinality(needed), 0) > 0 and not exists (
    select from licenses
    where organization_id = organization and type = any (needed)
      and issue_date <= day and day <= coalesce(expiration_date, day)
  )
  from licenses_needed(category) needed
$$;

-- A row for each reminder that was sent. Whichever process adds it first is the one that sends.
create table reminders (
  organization_id uuid not null references organizations,
  key text not null,
  sent_at timestamptz not null,
  primary key (organization_id, key)
);
alter table reminders enable row level security;
