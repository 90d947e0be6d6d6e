-- An admin's has no organization. Its rows may hold personal data, so it is deleted after a week.
create table imports (
  id uuid primary key default gen_random_uuid(),
  organization_id uuid references organizations,
  -- The user or the API key whose permissions it runs with. Nobody else sees it.
  actor_id uuid not null,
  language text not null,
  kind text not null,
  file_name text not null,
  status text not null,
  headings jsonb not null,
  samples jsonb not null,
  options jsonb not null,
  questions jsonb not null default '[]',
  rows integer not null,
  counts jsonb not null,
  -- Counts its previews and its import. A row's result belongs to one of them.
  pass integer not null default 0,
  created_at timestamptz not null,
  updated_at timestamptz not null
);
create index on imports (actor_id);
alter table imports enable row level security;
create policy tenant on imports to kervan_tenant using (organization_id = current_organization());
grant select, insert, update on imports to kervan_tenant;

create table import_rows (
  organization_id uuid,
  import_id uuid not null references imports on delete cascade,
  number integer not null,
  cells jsonb not null,
  pass integer not null default 0,
  outcome text,
  errors jsonb,
  primary key (import_id, number)
);
alter table import_rows enable row level security;
create policy tenant on import_rows to kervan_tenant
  using (organization_id = current_organization());
grant select, insert, update on import_rows to kervan_tenant;

-- For the dashboards.

-- A partner's reference in a spreadsheet may have lost its case.
create index on reservations (partner_id, organization_id, upper(partner_reference)) where partner_id is not null;
