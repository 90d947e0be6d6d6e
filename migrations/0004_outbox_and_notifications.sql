create table outbox (
  id uuid primary key default gen_random_uuid(),
  organization_id uuid references organizations,
  channel text not null check (channel in ('EMAIL', 'SMS')),
  kind text not null,
  locale text not null,
  recipient text not null,
  subject text not null,
  body text not null,
  -- For a message with a code or a private link: what replaces the body once it has been sent.
  body_once_sent text,
  status text not null check (status in ('QUEUED', 'SENT', 'DELIVERED', 'FAILED', 'NOT_SENT')),
  attempts integer not null default 0,
  error text,
  -- By this an SMS provider is asked whether the message arrived.
  provider_id text,
  unsubscribe_url text,
  search_text text not null generated always as (fold(recipient || ' ' || subject)) stored,
  created_at timestamptz not null,
  updated_at timestamptz not null,
  sent_at timestamptz
);
create index on outbox (created_at);
create index on outbox (updated_at) where channel = 'SMS' and status = 'SENT';
alter table outbox enable row level security;
create policy tenant on outbox to kervan_tenant using (organization_id = current_organization());
grant select, insert, update on outbox to kervan_tenant;

create table notifications (
  id bigint generated always as identity primary key,
  organization_id uuid not null references organizations,
  audience text not null check (audience in ('ADMINS', 'ORGANIZATION')),
  -- Shown only to those who may read this permission subject.
  subject text not null,
  kind text not null,
  text jsonb not null,
  link text not null,
  actor_id uuid,
  created_at timestamptz not null
);
create index on notifications (organization_id, created_at) where audience = 'ORGANIZATION';
create index on notifications (created_at) where audience = 'ADMINS';
alter table notifications enable row level security;
create policy tenant_reads on notifications for select to kervan_tenant
  using (organization_id = current_organization() and audience = 'ORGANIZATION');
create policy tenant_writes on notifications for insert to kervan_tenant
  with check (organization_id = current_organization());
grant select, insert on notifications to kervan_tenant;

create table notification_reads (
  user_id uuid not null references users on delete cascade,
  notification_id bigint not null references notifications on delete cascade,
  organization_id uuid,
  primary key (user_id, notification_id),
  foreign key (organization_id, user_id) references users (organization_id, id) on delete cascade
);
create index on notification_reads (notification_id);
alter table notification_reads enable row level security;
create policy tenant on notification_reads to kervan_tenant
  using (organization_id = current_organization());
grant select, insert on notification_reads to kervan_tenant;
