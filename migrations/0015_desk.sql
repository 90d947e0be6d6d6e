alter table outbox
  add reservation_id uuid,
  -- The voucher and the calendar file, which are made when the message is sent.
  add has_attachments boolean not null default false,
  add foreign key (organization_id, reservation_id) references reservations (organization_id, id);
create index on outbox (reservation_id) where reservation_id is not null;

create table reservation_notes (
  id bigint generated always as identity primary key,
  organization_id uuid not null,
  reservation_id uuid not null,
  author_name text not null,
  text text not null,
  created_at timestamptz not null,
  foreign key (organization_id, reservation_id) references reservations (organization_id, id)
);
create index on reservation_notes (reservation_id);
alter table reservation_notes enable row level security;
create policy tenant on reservation_notes to kervan_tenant
  using (organization_id = current_organization());
grant select, insert on reservation_notes to kervan_tenant;

create table saved_views (
  id uuid primary key default gen_random_uuid(),
  organization_id uuid,
  user_id uuid not null references users on delete cascade,
  list text not null,
  name text not null,
  query text not null,
  unique (user_id, list, name),
  foreign key (organization_id, user_id) references users (organization_id, id) on delete cascade
);
alter table saved_views enable row level security;
create policy tenant on saved_views to kervan_tenant using (organization_id = current_organization());
grant select, insert, update, delete on saved_views to kervan_tenant;

create table departure_cancellations (
  id uuid primary key default gen_random_uuid(),
  organization_id uuid not null references organizations,
  departures jsonb not null,
  cause text not null,
  message text,
  author_name text not null,
  language text not null,
  created_at timestamptz not null,
  unique (organization_id, id)
);
create index on departure_cancellations (organization_id, created_at);
alter table departure_cancellations enable row level security;
create policy tenant on departure_cancellations to kervan_tenant
  using (organization_id = current_organization());
grant select, insert on departure_cancellations to kervan_tenant;

-- The work that is left is the rows with no outcome. Each gets one in the transaction that does it.
create table cancellation_items (
  id bigint generated always as identity primary key,
  organization_id uuid not null,
  cancellation_id uuid not null,
  reservation_id uuid not null,
  departure jsonb not null,
  move_to jsonb,
  outcome text check (outcome in ('MOVED', 'CANCELLED', 'SKIPPED', 'FAILED')),
  failure jsonb,
  refund bigint not null default 0,
  foreign key (organization_id, cancellation_id)
    references departure_cancellations (organization_id, id),
  foreign key (organization_id, reservation_id) references reservations (organization_id, id)
);
create index on cancellation_items (cancellation_id);
create unique index on cancellation_items (reservation_id) where outcome is null;
alter table cancellation_items enable row level security;
create policy tenant on cancellation_items to kervan_tenant
  using (organization_id = current_organization());
grant select, insert, update on cancellation_items to kervan_tenant;
