-- A RIDE picks parties up, and a LOAD is a basket or a boat of the departure itself.
create table runs (
  id uuid primary key default gen_random_uuid(),
  created_at timestamptz not null,
  updated_at timestamptz not null,
  version integer not null default 1,
  organization_id uuid not null references organizations,
  date date not null,
  kind text not null,
  name text not null,
  carrier_id uuid,
  driver_id uuid,
  guide_id uuid,
  time_zone text not null,
  departs_at timestamptz not null,
  starts_at timestamptz not null,
  ends_at timestamptz not null check (ends_at > starts_at),
  published_at timestamptz,
  unique (organization_id, id),
  unique (organization_id, id, kind),
  foreign key (organization_id, carrier_id) references resources (organization_id, id),
  foreign key (organization_id, driver_id) references resources (organization_id, id),
  foreign key (organization_id, guide_id) references resources (organization_id, id)
);
create index on runs (organization_id, date);
create index on runs (carrier_id, date);
create index on runs (driver_id, date);
create index on runs (guide_id, date);

-- A party's place on a run, with the facts that it was planned by. The row stays when the
-- reservation changes, so that the board can say what has changed.
create table run_seats (
  organization_id uuid not null,
  run_id uuid not null,
  kind text not null,
  reservation_id uuid not null,
  ordinal integer not null,
  departs_at timestamptz not null,
  origin text,
  guests integer not null,
  stop_at timestamptz,
  own_at timestamptz,
  primary key (run_id, reservation_id),
  -- A party is never split over two rides, or over two loads.
  unique (reservation_id, kind, departs_at),
  check ((kind = 'RIDE') = (stop_at is not null)),
  foreign key (organization_id, run_id, kind) references runs (organization_id, id, kind) on delete cascade,
  foreign key (organization_id, reservation_id) references reservations (organization_id, id)
);

alter table runs enable row level security;
create policy tenant on runs to kervan_tenant using (organization_id = current_organization());
grant select, insert, update, delete on runs to kervan_tenant;
alter table run_seats enable row level security;
create policy tenant on run_seats to kervan_tenant using (organization_id = current_organization());
grant select, insert, update, delete on run_seats to kervan_tenant;

call meter_storage('runs');
call meter_storage('run_seats');
