-- A terminal that called a gateway's test address took test money, whatever its mode said.
create function pg_temp.is_sandbox(address text) returns boolean language sql immutable
return coalesce(address ~* '^https?://[^./]*(sandbox|entegrasyon|test|stage|staging|preprod)', false);

-- The address may have been changed since a payment. The first later change says what it was then.
alter table card_transactions disable trigger success_is_final;
update card_transactions set is_test = true
where not is_test and coalesce(charge_id, id) in (
  select charge.id from card_transactions charge join terminals on terminals.id = charge.terminal_id
  where charge.kind = 'PAYMENT' and pg_temp.is_sandbox(coalesce((
    select change ->> 'before' from history, jsonb_array_elements(changes) change
    where root_id = terminals.id and action = 'update' and at > charge.created_at
      and change ->> 'field' = 'apiUrl'
    order by history.id limit 1
  ), api_url))
);
alter table card_transactions enable trigger success_is_final;

update terminals set mode = 'TEST', version = version + 1
where mode = 'LIVE' and (pg_temp.is_sandbox(api_url) or pg_temp.is_sandbox(page_url));
drop function pg_temp.is_sandbox;

create index on card_transactions (organization_id) where is_test;

-- Test money can be taken out of a closed month until its statement is paid or carried forward.
create or replace function refuse_closed_month() returns trigger language plpgsql as $$
begin
  if exists (
    select from added join statements closed using (organization_id, currency)
    where closed.status <> 'OPEN' and closed.month >= added.month
      and not (added.event = 'REVERSAL' and exists (
        select from statements own
        where (own.organization_id, own.currency, own.month, own.status)
          = (added.organization_id, added.currency, added.month, 'CLOSED')
      ))
  ) then
    raise exception 'this month is closed';
  end if;
  return null;
end $$;

-- A payment that a terminal's owner makes to try it. It belongs to no reservation and is in no ledger.
create table trial_payments (
  id uuid primary key default gen_random_uuid(),
  ordinal bigint not null generated always as identity,
  organization_id uuid references organizations,
  terminal_id uuid not null references terminals on delete cascade,
  amount bigint not null check (amount > 0),
  currency text not null,
  instalments integer not null,
  status text not null,
  -- How the browser gets to the gateway's page. It is cleared when it is used.
  handover jsonb,
  token text,
  callback text,
  answer text,
  created_at timestamptz not null,
  updated_at timestamptz not null
);
create index on trial_payments (terminal_id, ordinal);
alter table trial_payments enable row level security;
create policy tenant on trial_payments to kervan_tenant
  using (organization_id = current_organization());
grant select, insert, update, delete on trial_payments to kervan_tenant;
call meter_storage('trial_payments');
