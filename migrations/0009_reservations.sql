-- One row for each departure that has been booked. The check is the last word against overselling.
create table pools (
  id uuid primary key default gen_random_uuid(),
  organization_id uuid not null,
  product_id uuid not null,
  -- Null for the pool of all packages that share their quota.
  package_id uuid,
  date date not null,
  -- Null for a whole day with opening hours.
  time text,
  strategy text not null,
  capacity integer,
  taken integer not null default 0,
  unique (organization_id, id),
  unique nulls not distinct (organization_id, product_id, date, time, package_id),
  foreign key (organization_id, product_id) references products (organization_id, id)
    on delete cascade,
  foreign key (organization_id, package_id) references packages (organization_id, id)
    on delete cascade,
  constraint pools_never_oversold check (taken >= 0 and (capacity is null or taken <= capacity))
);
alter table pools enable row level security;
create policy tenant on pools to kervan_tenant using (organization_id = current_organization());
grant select, insert, update on pools to kervan_tenant;

create table reservations (
  id uuid primary key default gen_random_uuid(),
  organization_id uuid not null,
  reference text not null unique,
  product_id uuid not null,
  package_id uuid not null,
  date date not null,
  time text,
  time_zone text not null,
  starts_at timestamptz not null,
  -- The start again, or the closing time of a whole day: until then the guests can still come.
  last_entry_at timestamptz not null,
  channel text not null,
  status text not null
    check (status in ('CREATED', 'PENDING_CONFIRMATION', 'CONFIRMED', 'REJECTED', 'CANCELLED')),
  status_reason text,
  cancellation text,
  expires_at timestamptz,
  guest_count integer not null,
  seats integer not null,
  currency text not null,
  total bigint not null,
  quote jsonb not null,
  override_reason text,
  cancellation_policy jsonb not null,
  -- The agreement's terms on the day of booking, if one was in force.
  terms jsonb,
  -- Of the goods: kept from what was cancelled, and let off by a refund.
  retained bigint not null default 0 check (retained >= 0),
  waived bigint not null default 0 check (waived >= 0),
  -- What the guest pays in all, and the sums of its payments and refunds.
  charged bigint not null check (charged >= 0),
  received bigint not null default 0,
  refunded bigint not null default 0,
  locale text not null,
  pick_up_place_id uuid references places,
  pick_up jsonb,
  -- When the guest is next reminded, or for a request the supplier.
  remind_at timestamptz,
  hotel text,
  flight text,
  contact_name text not null,
  contact_email text,
  contact_phone text,
  note text,
  -- The guests' names again, so that one index finds a reservation by any of them.
  guest_names text not null default '',
-- The reseller's own number for it.
  partner_reference text,
  search_text text not null generated always as (
    fold(reference || ' ' || contact_name || ' ' || coalesce(contact_email, '') || ' '
      || coalesce(contact_phone, '') || ' ' || guest_names || ' ' || coalesce(partner_reference, ''))
  ) stored,
  version integer not null default 1,
  created_at timestamptz not null,
  updated_at timestamptz not null,
  unique (organization_id, id),
  foreign key (organization_id, product_id) references products (organization_id, id),
  foreign key (organization_id, package_id) references packages (organization_id, id),
  check (refunded between 0 and received),
  check ((status in ('CREATED', 'PENDING_CONFIRMATION')) = (expires_at is not null))
);
create index on reservations (organization_id, created_at);
create index on reservations (organization_id, date);
create index on reservations (product_id, last_entry_at);
create index on reservations (package_id);
create index on reservations (created_at);
create index on reservations (expires_at) where expires_at is not null;
create index on reservations (remind_at) where remind_at is not null;
create index on reservations (pick_up_place_id) where pick_up_place_id is not null;
alter table reservations enable row level security;
create policy tenant on reservations to kervan_tenant
  using (organization_id = current_organization());
grant select, insert, update on reservations to kervan_tenant;

create table guests (
  id uuid primary key default gen_random_uuid(),
  organization_id uuid not null,
  reservation_id uuid not null,
  type text not null,
  -- The type that a kept price was made for, where a move has taken the guest past a birthday.
  priced_as text,
  ordinal integer not null,
  name text,
  birth_date date,
  nationality text,
  passport text,
  height integer,
  weight integer,
  needs_id_check boolean not null,
  attendance text check (attendance in ('CHECKED_IN', 'NO_SHOW')),
  attendance_at timestamptz,
  cancelled_at timestamptz,
  foreign key (organization_id, reservation_id) references reservations (organization_id, id)
);
create index on guests (reservation_id);
alter table guests enable row level security;
create policy tenant on guests to kervan_tenant using (organization_id = current_organization());
grant select, insert, update on guests to kervan_tenant;

-- The add-ons and extra services of a reservation. Its quote has what they cost.
create table reservation_extras (
  organization_id uuid not null,
  reservation_id uuid not null,
  package_id uuid not null,
  quantity integer not null check (quantity > 0),
  primary key (reservation_id, package_id),
  foreign key (organization_id, reservation_id) references reservations (organization_id, id),
  foreign key (organization_id, package_id) references packages (organization_id, id)
);
create index on reservation_extras (package_id);
alter table reservation_extras enable row level security;
create policy tenant on reservation_extras to kervan_tenant
  using (organization_id = current_organization());
grant select, insert, delete on reservation_extras to kervan_tenant;

-- The seats that a reservation has in a pool. A pool's `taken` is the sum of its claims, and both
-- change only while the pool's row is locked.
create table seat_claims (
  organization_id uuid not null,
  reservation_id uuid not null,
  pool_id uuid not null,
  package_id uuid not null,
  seats integer not null check (seats >= 0),
  expires_at timestamptz,
  primary key (reservation_id, pool_id),
  foreign key (organization_id, reservation_id) references reservations (organization_id, id),
  foreign key (organization_id, pool_id) references pools (organization_id, id),
  foreign key (organization_id, package_id) references packages (organization_id, id)
);
create index on seat_claims (pool_id, expires_at);
create index on seat_claims (package_id);
alter table seat_claims enable row level security;
create policy tenant on seat_claims to kervan_tenant
  using (organization_id = current_organization());
grant select, insert, update, delete on seat_claims to kervan_tenant;
