create table organizations (
  id uuid primary key default gen_random_uuid(),
  name text not null,
  legal_title text,
  country text not null,
  city text not null,
  website text,
  organization_type text not null,
  company_type text not null,
  tax_office text not null,
  tax_number text not null,
  iban text,
  -- New values for checked fields, which count only once an admin approves them.
  pending_change jsonb,
  manager jsonb not null,
  registrant jsonb not null,
  status text not null
    check (status in ('DRAFT', 'PENDING_APPROVAL', 'APPROVED', 'REJECTED', 'BANNED')),
  status_reason text,
  submitted_at timestamptz,
  review_due_at timestamptz,
  search_text text not null generated always as (
    fold(name || ' ' || coalesce(legal_title, '') || ' ' || city || ' ' || tax_number)
  ) stored,
  version integer not null default 1,
  created_at timestamptz not null,
  updated_at timestamptz not null
);
create index on organizations (review_due_at) where status = 'PENDING_APPROVAL';
alter table organizations enable row level security;
create policy tenant on organizations to kervan_tenant using (id = current_organization());
grant select, update on organizations to kervan_tenant;

create table licenses (
  id uuid primary key default gen_random_uuid(),
  organization_id uuid not null references organizations,
  type text not null,
  number text not null,
  issue_authority text not null,
  issue_date date not null,
  expiration_date date,
  ordinal integer not null,
  unique (organization_id, id),
  check (expiration_date >= issue_date)
);
alter table licenses enable row level security;
create policy tenant on licenses to kervan_tenant using (organization_id = current_organization());
grant select, insert, update, delete on licenses to kervan_tenant;
