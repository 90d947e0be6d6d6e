-- A guest who was on the bus when their reservation was cancelled, moved or retimed. Neither
-- `run_id` here has a foreign key, since a run can be removed while its record is still needed.
create table filing_riders (
  organization_id uuid not null references organizations,
  run_id uuid not null,
  guest_id uuid not null references guests on delete cascade,
  set_out_at timestamptz not null,
  primary key (run_id, guest_id)
);
create index on filing_riders (guest_id);
create index on filing_riders (organization_id);

-- When a driver or a guide was last taken off a published run.
create table crew_removals (
  organization_id uuid not null,
  run_id uuid not null,
  resource_id uuid not null,
  at timestamptz not null,
  primary key (resource_id, run_id),
  foreign key (organization_id, resource_id) references resources (organization_id, id) on delete cascade
);
create index on crew_removals (organization_id);

alter table filing_riders enable row level security;
create policy tenant on filing_riders to kervan_tenant using (organization_id = current_organization());
grant select, insert, delete on filing_riders to kervan_tenant;
alter table crew_removals enable row level security;
create policy tenant on crew_removals to kervan_tenant using (organization_id = current_organization());
grant select, insert, update on crew_removals to kervan_tenant;

call meter_storage('filing_riders');
call meter_storage('crew_removals');
