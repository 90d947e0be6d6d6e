-- Only wordings that differ from Kervan's defaults. With no organization, it is the platform's.
create table templates (
  id uuid primary key default gen_random_uuid(),
  organization_id uuid references organizations,
  channel text not null check (channel in ('EMAIL', 'SMS')),
  type text not null,
  locale text not null,
  subject text not null,
  body text not null,
  version integer not null default 1,
  created_at timestamptz not null,
  updated_at timestamptz not null,
  unique nulls not distinct (organization_id, type, locale, channel)
);
alter table templates enable row level security;
create policy tenant on templates to kervan_tenant using (organization_id = current_organization());
create policy tenant_reads_platform on templates for select to kervan_tenant
  using (organization_id is null);
grant select, insert, update, delete on templates to kervan_tenant;
