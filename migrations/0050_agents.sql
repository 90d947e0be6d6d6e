create table agents (
  id uuid primary key default gen_random_uuid(),
  created_at timestamptz not null,
  updated_at timestamptz not null,
  version integer not null default 1,
  organization_id uuid not null references organizations,
  name text not null,
  legal_title text,
  tax_office text,
  tax_number text,
  address text,
  contact_name text,
  email text,
  phone text,
  locale text not null,
  note text,
  product_ids uuid[],
  commission_rate integer not null,
  commissions jsonb not null default '[]',
  net_prices jsonb not null,
  credit_limits jsonb not null,
  active boolean not null,
  unique (organization_id, id)
);
create unique index agents_name_taken on agents (organization_id, fold(name));
alter table agents enable row level security;
create policy tenant on agents to kervan_tenant using (organization_id = current_organization());
grant select, insert, update, delete on agents to kervan_tenant;
call meter_storage('agents');

alter table connections add commissions jsonb not null default '[]';

-- A generated column's expression cannot be altered, so the search text is made anew.
alter table reservations
  add room text,
  add agent_id uuid,
  add agent_name text,
  add agent_ticket text,
  add agent_ticket_key text,
  add agent_collects text,
  add agent_terms jsonb,
  add agent_commission bigint not null default 0 check (agent_commission >= 0),
  add agent_collected bigint not null default 0 check (agent_collected >= 0),
  add foreign key (organization_id, agent_id) references agents (organization_id, id),
  add constraint reservations_name_their_agent check (
    case when agent_id is null
      then num_nonnulls(agent_name, agent_ticket, agent_collects, agent_terms) = 0
        and agent_commission = 0 and agent_collected = 0
      else num_nulls(agent_name, agent_collects, agent_terms) = 0 and channel = 'DESK' end),
  drop search_text,
  add search_text text not null generated always as (
    fold(reference || ' ' || contact_name || ' ' || coalesce(contact_email, '') || ' '
      || coalesce(contact_phone, '') || ' ' || guest_names || ' ' || coalesce(partner_reference, '')
      || coalesce(' ' || agent_name, '') || coalesce(' ' || agent_ticket, '') || coalesce(' ' || room, ''))
  ) stored;
create index on reservations using gin (search_text gin_trgm_ops);
create index reservations_letters on reservations using gin (string_to_array(search_text, null))
  where expires_at is null;
create index on reservations (agent_id, created_at) where agent_id is not null;
create index on reservations (agent_id, agent_ticket_key) where agent_ticket_key is not null;
create index on reservations (agent_id) where agent_id is not null and expires_at is not null;

alter table payments
  add agent_id uuid,
  add foreign key (organization_id, agent_id) references agents (organization_id, id),
  drop constraint payments_collector_check,
  add constraint payments_collector_check check (collector in ('SUPPLIER', 'PLATFORM', 'AGENT')),
  add constraint payments_name_their_agent check ((collector = 'AGENT') = (agent_id is not null));
create index on payments (agent_id) where agent_id is not null;

alter table ledger_lines
  drop constraint ledger_lines_name_their_debtor,
  add constraint ledger_lines_name_their_debtor check (
    (account in ('GUEST_BALANCE', 'AGENT_BALANCE')) = (debtor is not null)
    and (account = 'AGENT_BALANCE') = (coalesce(debtor, '') = 'AGENT')
    and (coalesce(debtor, 'GUEST') = 'GUEST') = (debtor_id is null)
  );
-- The balance of an agent or a reseller is summed from this index alone.
create index on ledger_lines (organization_id, debtor_id, currency) include (amount)
  where debtor_id is not null;
