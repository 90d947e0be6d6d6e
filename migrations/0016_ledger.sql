create table payments (
  id uuid primary key default gen_random_uuid(),
  ordinal bigint not null generated always as identity,
  organization_id uuid not null,
  reservation_id uuid not null,
  kind text not null check (kind in ('PAYMENT', 'REFUND')),
  method text not null,
  collector text not null check (collector in ('SUPPLIER', 'PLATFORM')),
  amount bigint not null check (amount > 0),
  currency text not null,
  reference text,
  author_name text,
  created_at timestamptz not null,
  foreign key (organization_id, reservation_id) references reservations (organization_id, id)
);
create index on payments (reservation_id);
create trigger append_only before update or delete or truncate on payments
  for each statement execute function refuse_change();
alter table payments enable row level security;
create policy tenant on payments to kervan_tenant using (organization_id = current_organization());
grant select, insert on payments to kervan_tenant;

create table ledger_lines (
  id bigint generated always as identity primary key,
  entry_id uuid not null,
  organization_id uuid not null references organizations,
  reservation_id uuid,
  event text not null,
  account text not null,
  -- A debit is positive, and a credit negative.
  amount bigint not null check (amount <> 0),
  currency text not null,
  -- The statement month, as YYYY-MM.
  month text not null,
  -- Its own month was closed, so it is in the first open one.
  is_late boolean not null default false,
  is_guests_share boolean not null default false,
  note text,
  at timestamptz not null,
  foreign key (organization_id, reservation_id) references reservations (organization_id, id)
);
create index on ledger_lines (reservation_id);
create index on ledger_lines (organization_id, month);
create trigger append_only before update or delete or truncate on ledger_lines
  for each statement execute function refuse_change();

-- An entry is added by one statement, and balances in each currency and month.
create function refuse_unbalanced() returns trigger language plpgsql as $$
begin
  if exists (
    select from added group by entry_id, organization_id, currency, month having sum(amount) <> 0
  ) then
    raise exception 'a ledger entry must balance';
  end if;
  return null;
end $$;
create trigger balanced after insert on ledger_lines referencing new table as added
  for each statement execute function refuse_unbalanced();

alter table ledger_lines enable row level security;
create policy tenant on ledger_lines to kervan_tenant
  using (organization_id = current_organization());
grant select, insert on ledger_lines to kervan_tenant;
