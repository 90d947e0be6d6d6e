-- An account is the ledger's lines with one organization, debtor and currency. The debtor is an agent,
-- or a reseller (a partner). These tables say what the lines themselves do not.

-- What staff entered on an account. Its id is that of its entry in the ledger.
create table account_entries (
  id uuid primary key,
  organization_id uuid not null references organizations,
  debtor_id uuid not null,
  currency text not null,
  agent_id uuid,
  connection_id uuid,
  kind text not null check (kind in ('TRANSFER', 'OPENING', 'CORRECTION', 'REVERSAL')),
  -- Positive if it raises what the debtor owes.
  amount bigint not null check (amount <> 0),
  date date not null,
  method text,
  reference text,
  note text,
  reverses_id uuid unique references account_entries,
  drawer_id uuid,
  author_id uuid,
  author_name text,
  created_at timestamptz not null,
  foreign key (organization_id, agent_id) references agents (organization_id, id),
  foreign key (organization_id, connection_id) references connections (organization_id, id),
  foreign key (organization_id, drawer_id) references drawers (organization_id, id),
  check (num_nonnulls(agent_id, connection_id) = 1),
  check ((kind = 'REVERSAL') = (reverses_id is not null))
);
create index on account_entries (organization_id, debtor_id, currency);
create index on account_entries (organization_id, date);
create trigger append_only before update on account_entries
  for each statement when (not is_erasing()) execute function refuse_change();
create trigger never_deleted before delete or truncate on account_entries
  for each statement execute function refuse_change();
create trigger only_erased after update on account_entries
  for each row when (is_erasing()) execute function refuse_all_but_erasure('reference', 'note');

-- So much of one item's credit pays another item's debt. An item is a reservation or an account's entry.
create table account_matches (
  id bigint generated always as identity primary key,
  organization_id uuid not null references organizations,
  debtor_id uuid not null,
  currency text not null,
  debit_id uuid not null,
  credit_id uuid not null,
  amount bigint not null check (amount > 0)
);
create index on account_matches (organization_id, debtor_id, currency);
create index on account_matches (debit_id);
create index on account_matches (credit_id);

-- Covers the account's lines from before ends_at, up to last_line_id. Any other line is in a later month.
create table account_confirmations (
  id uuid primary key default gen_random_uuid(),
  organization_id uuid not null,
  debtor_id uuid not null,
  currency text not null,
  month text not null,
  ends_at timestamptz not null,
  last_line_id bigint not null,
  closing bigint not null,
  author_name text not null,
  created_at timestamptz not null,
  foreign key (organization_id, debtor_id) references agents (organization_id, id),
  unique (organization_id, debtor_id, currency, month)
);
create trigger append_only before update or delete or truncate on account_confirmations
  for each statement execute function refuse_change();

create table account_disputes (
  id uuid primary key default gen_random_uuid(),
  organization_id uuid not null,
  debtor_id uuid not null,
  currency text not null,
  line_id bigint not null references ledger_lines,
  reservation_id uuid,
  reason text not null,
  author_name text not null,
  created_at timestamptz not null,
  answer text,
  answered_by text,
  answered_at timestamptz,
  correction_id uuid references account_entries,
  foreign key (organization_id, debtor_id) references agents (organization_id, id),
  foreign key (organization_id, reservation_id) references reservations (organization_id, id),
  check ((answer is null) = (answered_at is null))
);
create index on account_disputes (organization_id, debtor_id, currency);
create unique index account_disputes_one_open on account_disputes (line_id) where answered_at is null;

alter table account_entries enable row level security;
create policy tenant on account_entries to kervan_tenant using (organization_id = current_organization());
grant select, insert, update (reference, note) on account_entries to kervan_tenant;
alter table account_matches enable row level security;
create policy tenant on account_matches to kervan_tenant using (organization_id = current_organization());
grant select, insert, update, delete on account_matches to kervan_tenant;
alter table account_confirmations enable row level security;
create policy tenant on account_confirmations to kervan_tenant
  using (organization_id = current_organization());
grant select, insert on account_confirmations to kervan_tenant;
alter table account_disputes enable row level security;
create policy tenant on account_disputes to kervan_tenant using (organization_id = current_organization());
grant select, insert, update on account_disputes to kervan_tenant;

create policy own on ledger_lines for select to kervan_agent
  using (debtor_id = current_agent() and debtor = 'AGENT');
grant select (id, entry_id, organization_id, reservation_id, event, amount, currency, debtor_id, at)
  on ledger_lines to kervan_agent;
create policy own on account_entries for select to kervan_agent using (debtor_id = current_agent());
create policy own on account_matches for select to kervan_agent using (debtor_id = current_agent());
create policy own on account_confirmations for select to kervan_agent using (debtor_id = current_agent());
create policy own on account_disputes for select to kervan_agent using (debtor_id = current_agent());
grant select on account_entries, account_matches, account_confirmations, account_disputes to kervan_agent;

call meter_storage('account_entries');
call meter_storage('account_matches');
call meter_storage('account_confirmations');
call meter_storage('account_disputes');
