-- Why the platform changed a statement by hand. Its id is that of its entry in the ledger.
create table statement_adjustments (
  id uuid primary key,
  organization_id uuid not null references organizations,
  currency text not null,
  month text not null,
  -- Positive if it raises what the platform owes.
  amount bigint not null check (amount <> 0),
  date date not null,
  reason text not null
);
create index on statement_adjustments (organization_id, month);
create trigger append_only before update on statement_adjustments
  for each statement when (not is_erasing()) execute function refuse_change();
create trigger never_deleted before delete or truncate on statement_adjustments
  for each statement execute function refuse_change();
create trigger only_erased after update on statement_adjustments
  for each row when (is_erasing()) execute function refuse_all_but_erasure('reason');
alter table statement_adjustments enable row level security;
create policy tenant on statement_adjustments to kervan_tenant
  using (organization_id = current_organization());
grant select, update (reason) on statement_adjustments to kervan_tenant;
call meter_storage('statement_adjustments');
