-- One row: what an approval offers.
create table standard_terms (
  id uuid primary key default gen_random_uuid(),
  terms jsonb not null,
  version integer not null default 1,
  created_at timestamptz not null,
  updated_at timestamptz not null
);
create unique index on standard_terms ((true));
alter table standard_terms enable row level security;

create table agreements (
  id uuid primary key default gen_random_uuid(),
  organization_id uuid not null references organizations,
  number integer not null,
  start_date date not null,
  end_date date,
  terms jsonb not null,
  status text not null check (status in ('DRAFT', 'OFFERED', 'ACCEPTED', 'DECLINED')),
  status_reason text,
  -- It counts from this day until its end date, or until a later one counts. So none overlap.
  in_force_from date,
  acceptance jsonb,
  version integer not null default 1,
  created_at timestamptz not null,
  updated_at timestamptz not null,
  unique (organization_id, number),
  unique (organization_id, in_force_from),
  check (end_date >= start_date),
  check ((status = 'ACCEPTED') = (in_force_from is not null and acceptance is not null))
);
create unique index agreements_one_offer on agreements (organization_id) where status = 'OFFERED';
create trigger accepted_is_final before update or delete on agreements
  for each row when (old.status = 'ACCEPTED') execute function refuse_change();
alter table agreements enable row level security;
create policy tenant on agreements to kervan_tenant
  using (organization_id = current_organization() and status <> 'DRAFT');
grant select, update (status, status_reason, in_force_from, acceptance, updated_at)
  on agreements to kervan_tenant;
