create table banks (
  id uuid primary key default gen_random_uuid(),
  name text not null,
  code text not null,
  swift text,
  country text not null,
  programme text,
  active boolean not null,
  version integer not null default 1,
  created_at timestamptz not null,
  updated_at timestamptz not null,
  constraint banks_code_taken unique (country, code)
);
grant select on banks to kervan_tenant;

-- Each length has a stretch of numbers to itself, so only ranges of equal length can overlap.
create function card_span(first text, last text) returns int8range language sql immutable parallel safe
return int8range((length(first)::text || first)::bigint, (length(first)::text || coalesce(last, first))::bigint, '[]');

create table bins (
  id uuid primary key default gen_random_uuid(),
  prefix text not null check (prefix ~ '^\d{6,8}$'),
  prefix_end text,
  bank_id uuid references banks,
  issuer text,
  scheme text,
  type text not null,
  commercial boolean not null,
  version integer not null default 1,
  created_at timestamptz not null,
  updated_at timestamptz not null,
  constraint bins_overlap exclude using gist (card_span(prefix, prefix_end) with &&)
);
create index on bins (prefix);
create index on bins (bank_id);
grant select on bins to kervan_tenant;

create table exchange_rates (
  id uuid primary key default gen_random_uuid(),
  currency text not null,
  date date not null,
  -- Lira for one unit, in millionths.
  rate bigint not null check (rate > 0),
  source text not null,
  unique (currency, date)
);
grant select on exchange_rates to kervan_tenant;

-- With no organization, it is the platform's.
create table terminals (
  id uuid primary key default gen_random_uuid(),
  organization_id uuid references organizations,
  name text not null,
  gateway text not null,
  bank_id uuid references banks,
  mode text not null check (mode in ('TEST', 'LIVE')),
  currencies text[] not null,
  instalments jsonb not null,
  is_default boolean not null,
  active boolean not null,
  api_url text not null,
  page_url text,
  client_id text,
  api_user text,
  sealed_secrets text not null,
  version integer not null default 1,
  created_at timestamptz not null,
  updated_at timestamptz not null
);
create index on terminals (organization_id);
create unique index on terminals (organization_id) nulls not distinct where is_default;
alter table terminals enable row level security;
create policy tenant on terminals to kervan_tenant using (organization_id = current_organization());
grant select, insert, update, delete on terminals to kervan_tenant;

-- Every attempt to move money by card. One that succeeds adds a row to payments. Whoever changes one
-- holds its reservation's lock.
create table card_transactions (
  id uuid primary key default gen_random_uuid(),
  ordinal bigint not null generated always as identity,
  organization_id uuid not null,
  reservation_id uuid not null,
  kind text not null check (kind in ('PAYMENT', 'REFUND')),
  -- The payment that a refund returns.
  charge_id uuid references card_transactions,
  terminal_id uuid not null references terminals,
  terminal_name text not null,
  is_test boolean not null,
  collector text not null,
  status text not null,
  amount bigint not null check (amount > 0),
  currency text not null,
  card_total bigint not null check (card_total >= 0),
  card_currency text not null,
  surcharge bigint not null,
  rate bigint,
  instalments integer not null,
  token text,
  reference text,
  first_digits text,
  last_digits text,
  -- A signed callback has said that it was paid.
  is_claimed boolean not null default false,
  voided boolean not null default false,
  tells_guest boolean not null default false,
  problem text,
  answer text,
  is_task boolean not null default false,
  -- When the bank is next asked, or told.
  due_at timestamptz,
  created_at timestamptz not null,
  updated_at timestamptz not null,
  check ((kind = 'REFUND') = (charge_id is not null)),
  foreign key (organization_id, reservation_id) references reservations (organization_id, id)
);
create index on card_transactions (reservation_id);
create index on card_transactions (terminal_id);
create index on card_transactions (organization_id, created_at);
create index on card_transactions (due_at) where due_at is not null;
create index on card_transactions (organization_id) where is_task;
create trigger success_is_final before update on card_transactions
  for each row when (old.status = 'SUCCEEDED') execute function refuse_change();
alter table card_transactions enable row level security;
create policy tenant on card_transactions to kervan_tenant
  using (organization_id = current_organization());
grant select, insert, update on card_transactions to kervan_tenant;

alter table payments add card_transaction_id uuid unique references card_transactions;
create index on payments (organization_id, created_at);
alter table reservations add hold_extended boolean not null default false;
