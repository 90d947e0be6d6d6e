-- The platform's own bank account for one currency. No supplier's role can read it, or a run.
create table paying_accounts (
  id uuid primary key default gen_random_uuid(),
  created_at timestamptz not null,
  updated_at timestamptz not null,
  version integer not null default 1,
  currency text not null constraint paying_accounts_currency_key unique,
  legal_title text not null,
  iban text not null,
  swift text not null
);
alter table paying_accounts enable row level security;

create table payout_runs (
  id uuid primary key default gen_random_uuid(),
  created_at timestamptz not null,
  updated_at timestamptz not null,
  version integer not null default 1,
  reference text not null unique,
  month text not null,
  currency text not null,
  status text not null check (status in ('PENDING_APPROVAL', 'APPROVED', 'ISSUED', 'DONE', 'CANCELLED')),
  payer jsonb not null,
  author_id uuid not null,
  author_name text not null,
  approver_id uuid,
  approver_name text,
  approved_at timestamptz,
  issued_at timestamptz,
  check (status in ('PENDING_APPROVAL', 'CANCELLED') or approver_id is not null),
  check (status not in ('ISSUED', 'DONE') or issued_at is not null)
);
alter table payout_runs enable row level security;

alter table statements add paid_iban text, add unique (organization_id, id);

-- One row of a run: the transfer that pays one statement.
create table payouts (
  id uuid primary key default gen_random_uuid(),
  organization_id uuid not null,
  run_id uuid not null references payout_runs,
  statement_id uuid not null,
  reference text not null unique,
  legal_title text not null,
  iban text not null,
  amount bigint not null check (amount > 0),
  status text not null check (status in ('WAITING', 'RECALLED', 'PAID', 'FAILED', 'TAKEN_OUT')),
  cause text,
  reason text,
  created_at timestamptz not null,
  foreign key (organization_id, statement_id) references statements (organization_id, id)
);
-- A statement is free for another run only once it is certain that this one did not pay it.
create unique index payouts_one_for_a_statement on payouts (statement_id)
  where status in ('WAITING', 'RECALLED', 'PAID');
create index on payouts (statement_id);
create index on payouts (run_id);
create index on payouts (organization_id);
alter table payouts enable row level security;
create policy tenant on payouts to kervan_tenant using (organization_id = current_organization());
grant select on payouts to kervan_tenant;
call meter_storage('payouts');

create function refuse_unpayable() returns trigger language plpgsql as $$
begin
  if not exists (
    select from statements where id = new.statement_id and status = 'CLOSED' and total = new.amount
  ) then
    raise exception 'a run pays only the total of a closed statement';
  end if;
  return new;
end $$;
create trigger statement_is_payable before insert on payouts
  for each row execute function refuse_unpayable();

create function guard_closed_statement() returns trigger language plpgsql as $$
begin
  if exists (select from payouts where statement_id = old.id and status in ('WAITING', 'RECALLED')) then
    raise exception 'this statement is in a payout run';
  end if;
  if new.status = 'PAID' and new.total > 0 and new.paid_iban is null then
    raise exception 'a payout needs an IBAN';
  end if;
  return new;
end $$;
create trigger guard_closed before update of status, total on statements
  for each row when (old.status = 'CLOSED') execute function guard_closed_statement();
