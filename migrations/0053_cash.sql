-- What changed hands, where that was not simply the payment's amount in the reservation's currency.
alter table payments add tender jsonb, add author_id uuid;

create table cash_settings (
  organization_id uuid primary key references organizations on delete cascade,
  rates jsonb not null default '[]',
  rates_version integer not null default 1,
  guides_collect boolean not null default false,
  opens_drawers boolean not null default false
);

-- One person's shift. Its version rises with every move, so a count can name what it counted.
create table drawers (
  id uuid primary key default gen_random_uuid(),
  organization_id uuid not null references organizations,
  holder_id uuid,
  holder_name text not null,
  version integer not null default 1,
  opened_at timestamptz not null,
  closed_at timestamptz,
  closed_by text,
  note text,
  unique (organization_id, id),
  foreign key (organization_id, holder_id) references users (organization_id, id)
    on delete set null (holder_id)
);
create unique index drawers_one_open on drawers (holder_id) where closed_at is null;
create index on drawers (holder_id, opened_at);
create index on drawers (organization_id, opened_at);
create index on drawers (organization_id, closed_at);

create table drawer_moves (
  id bigint generated always as identity primary key,
  organization_id uuid not null,
  drawer_id uuid not null,
  kind text not null,
  -- Cash that enters the drawer is positive.
  amount bigint not null check (amount <> 0),
  currency text not null,
  note text,
  payment_id uuid references payments,
  other_drawer_id uuid,
  author_name text,
  at timestamptz not null,
  foreign key (organization_id, drawer_id) references drawers (organization_id, id),
  foreign key (organization_id, other_drawer_id) references drawers (organization_id, id)
);
create index on drawer_moves (drawer_id, id);
create index on drawer_moves (payment_id) where payment_id is not null;
create trigger append_only before update on drawer_moves
  for each statement when (not is_erasing()) execute function refuse_change();
create trigger never_deleted before delete or truncate on drawer_moves
  for each statement execute function refuse_change();
create trigger only_erased after update on drawer_moves
  for each row when (is_erasing()) execute function refuse_all_but_erasure('note');

alter table ledger_lines add drawer_id uuid,
  add constraint ledger_lines_name_their_drawer check (account <> 'DRAWER' or drawer_id is not null);

-- How a sale was divided among tax rates before a change, so that the change alters no past period.
create table earlier_tax_shares (
  id bigint generated always as identity primary key,
  organization_id uuid not null,
  reservation_id uuid not null,
  shares jsonb not null,
  replaced_at timestamptz not null,
  foreign key (organization_id, reservation_id) references reservations (organization_id, id)
);
create index on earlier_tax_shares (reservation_id);
create index on earlier_tax_shares (organization_id, replaced_at);

alter table cash_settings enable row level security;
create policy tenant on cash_settings to kervan_tenant using (organization_id = current_organization());
grant select, insert, update on cash_settings to kervan_tenant;
alter table drawers enable row level security;
create policy tenant on drawers to kervan_tenant using (organization_id = current_organization());
grant select, insert, update on drawers to kervan_tenant;
alter table drawer_moves enable row level security;
create policy tenant on drawer_moves to kervan_tenant using (organization_id = current_organization());
grant select, insert, update (note) on drawer_moves to kervan_tenant;
alter table earlier_tax_shares enable row level security;
create policy tenant on earlier_tax_shares to kervan_tenant
  using (organization_id = current_organization());
grant select, insert on earlier_tax_shares to kervan_tenant;

call meter_storage('cash_settings');
call meter_storage('drawers');
call meter_storage('drawer_moves');
call meter_storage('earlier_tax_shares');
