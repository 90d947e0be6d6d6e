create table plans (
  id uuid primary key default gen_random_uuid(),
  name text not null,
  description text,
  type text not null check (type in ('PRIMARY', 'ADD_ON', 'EXTRA_SERVICE')),
  price bigint not null check (price >= 0),
  currency text not null,
  period text not null,
  limits jsonb not null,
  is_default boolean not null,
  status text not null check (status in ('ACTIVE', 'ARCHIVED')),
  version integer not null default 1,
  created_at timestamptz not null,
  updated_at timestamptz not null,
  check (not is_default or (type = 'PRIMARY' and status = 'ACTIVE'))
);
create unique index plans_name_taken on plans (fold(name));
create unique index on plans (is_default) where is_default;
grant select on plans to kervan_tenant;

-- It keeps the price at which it began. Its limits are those that its plan has today.
create table subscriptions (
  id uuid primary key default gen_random_uuid(),
  organization_id uuid not null references organizations,
  plan_id uuid not null references plans,
  type text not null,
  quantity integer not null check (quantity > 0),
  price bigint not null,
  currency text not null,
  period text not null,
  started_at timestamptz not null,
  ended_at timestamptz
);
create index on subscriptions (organization_id);
create index on subscriptions (plan_id);
create unique index on subscriptions (organization_id) where type = 'PRIMARY' and ended_at is null;
alter table subscriptions enable row level security;
create policy tenant on subscriptions to kervan_tenant
  using (organization_id = current_organization());
grant select on subscriptions to kervan_tenant;
