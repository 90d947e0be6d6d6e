-- An agent's person is a client with no organization and no staff role.
do $$
declare
  name text;
begin
  for name in
    select conname from pg_constraint
    where conrelid = 'users'::regclass and contype = 'c' and pg_get_constraintdef(oid) like '%IS NOT NULL%'
  loop
    execute format('alter table users drop constraint %I', name);
  end loop;
end $$;
alter table users
  add constraint users_staff_have_a_role check ((organization_id is null) = (staff_role is null)),
  add constraint users_staff_are_clients check (organization_id is null or role = 'client');

-- The name and address are those that the supplier typed. The sign-in is the person's own, and the
-- supplier reads nothing of it.
create table agent_people (
  id uuid primary key default gen_random_uuid(),
  created_at timestamptz not null,
  updated_at timestamptz not null,
  organization_id uuid not null,
  agent_id uuid not null,
  name text not null,
  email text not null,
  language text not null,
  user_id uuid references users on delete cascade,
  joined_at timestamptz,
  token_hash text unique,
  is_mailed boolean not null default false,
  invited_by uuid references users on delete set null,
  invitation_expires_at timestamptz,
  foreign key (organization_id, agent_id) references agents (organization_id, id) on delete cascade,
  constraint agent_people_email_taken unique (agent_id, email),
  constraint agent_people_joined_once unique (user_id, agent_id),
  check ((user_id is null) = (joined_at is null)),
  check (user_id is null or token_hash is null)
);
create index on agent_people (invited_by);
create index on agent_people (email);
alter table agent_people enable row level security;
create policy tenant on agent_people to kervan_tenant using (organization_id = current_organization());
grant select, delete on agent_people to kervan_tenant;
call meter_storage('agent_people');

create table agent_notices (
  id uuid primary key default gen_random_uuid(),
  ordinal bigint generated always as identity,
  organization_id uuid not null,
  agent_id uuid not null,
  reservation_id uuid not null,
  kind text not null,
  amount bigint check (amount > 0),
  created_at timestamptz not null,
  done_at timestamptz,
  foreign key (organization_id, agent_id) references agents (organization_id, id),
  foreign key (organization_id, reservation_id) references reservations (organization_id, id),
  check ((kind in ('HAND_BACK', 'COLLECT')) = (amount is not null))
);
create index on agent_notices (agent_id, ordinal) where done_at is null;
create index on agent_notices (reservation_id);
alter table agent_notices enable row level security;
create policy tenant on agent_notices to kervan_tenant using (organization_id = current_organization());
grant select, insert, delete on agent_notices to kervan_tenant;

-- Roles belong to the whole cluster, so another database may have made this one, or be making it now.
do $$
begin
  begin
    if not exists (select from pg_roles where rolname = 'kervan_agent') then
      create role kervan_agent nologin;
    end if;
  exception when duplicate_object or unique_violation then null;
  end;
  begin
    if not pg_has_role('kervan_agent', case when current_setting('server_version_num')::int >= 160000
                                            then 'set' else 'member' end) then
      grant kervan_agent to current_user;
    end if;
  exception when unique_violation then null;
  end;
end $$;
grant usage on schema public to kervan_agent;

-- Both are null outside an agent's scope, so a policy that compares with them matches no row.
create function current_agent() returns uuid language sql stable parallel safe
  return nullif(current_setting('kervan.agent_id', true), '')::uuid;
create function current_agent_user() returns uuid language sql stable parallel safe
  return nullif(current_setting('kervan.agent_user_id', true), '')::uuid;

create policy own on agents for select to kervan_agent using (id = current_agent());
grant select (
  id, organization_id, name, legal_title, tax_office, tax_number, address, locale, product_ids,
  credit_limits, active
) on agents to kervan_agent;

-- Each subquery from here on runs under its own table's policy.
create policy own_supplier on organizations for select to kervan_agent
  using (id = (select organization_id from agents));
grant select (id, name, status) on organizations to kervan_agent;

create policy own on reservations for select to kervan_agent using (agent_id = current_agent());
create policy of_own_reservation on guests for select to kervan_agent
  using (exists (select from reservations where reservations.id = reservation_id));
grant select on reservations, guests to kervan_agent;

-- What it may sell, and what it has sold.
create policy sold on products for select to kervan_agent
  using (organization_id = (select organization_id from agents) and (
    (status = 'PUBLISHED'
      and exists (select from agents where product_ids is null or products.id = any (product_ids)))
    or exists (select from reservations where product_id = products.id)));
grant select (id, organization_id, name, status, category_id, questions, transfer_type)
  on products to kervan_agent;

create policy sold on packages for select to kervan_agent
  using (exists (select from products where products.id = product_id)
    and (status = 'PUBLISHED' or exists (select from reservations where package_id = packages.id)));
grant select (id, organization_id, product_id, name) on packages to kervan_agent;

create policy of_own_reservation on places for select to kervan_agent
  using (exists (select from reservations where pick_up_place_id = places.id));
grant select (id, address, content, content_language) on places to kervan_agent;

-- A reservation's reply joins these. With no policy, an agent gets no row of card_transactions.
grant select on card_transactions to kervan_agent;
grant select (id, name) on partners to kervan_agent;

create policy own on agent_notices to kervan_agent using (agent_id = current_agent());
grant select, update (done_at) on agent_notices to kervan_agent;

create policy own on idempotency_keys to kervan_agent using (actor_id = current_agent_user());
grant select, insert, update on idempotency_keys to kervan_agent;
