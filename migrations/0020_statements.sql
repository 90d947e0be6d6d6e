-- The lines of a statement are read from the ledger. Closing stores its total.
create table statements (
  id uuid primary key default gen_random_uuid(),
  organization_id uuid not null references organizations,
  currency text not null,
  month text not null,
  status text not null default 'OPEN' check (status in ('OPEN', 'CLOSED', 'PAID', 'CARRIED')),
  carried bigint,
  total bigint,
  closed_at timestamptz,
  paid_at timestamptz,
  bank_reference text,
  unique (organization_id, currency, month),
  check ((status = 'OPEN') = (total is null)),
  check ((status = 'PAID') = (bank_reference is not null))
);
alter table statements enable row level security;
create policy tenant on statements to kervan_tenant using (organization_id = current_organization());
grant select, insert (organization_id, currency, month) on statements to kervan_tenant;

create function refuse_closed_month() returns trigger language plpgsql as $$
begin
  if exists (
    select from added join statements closed using (organization_id, currency)
    where closed.status <> 'OPEN' and closed.month >= added.month
  ) then
    raise exception 'this month is closed';
  end if;
  return null;
end $$;
create trigger month_is_open after insert on ledger_lines referencing new table as added
  for each statement execute function refuse_closed_month();

alter table subscriptions add periods_charged integer not null default 0;
