alter table reservations
  add buyer text not null default 'GUEST',
  add is_option boolean not null default false,
  add is_walk_up boolean not null default false;
update reservations set buyer = 'PARTNER' where partner_id is not null;
alter table reservations
  add constraint reservations_name_their_buyer check ((buyer = 'PARTNER') = (partner_id is not null));

-- Who owes a line of the account GUEST_BALANCE. A guest is known by the line's reservation, and any
-- other debtor by its id.
alter table ledger_lines add debtor text, add debtor_id uuid;
-- Rewriting the table is quicker than an update of every sale's line.
alter table ledger_lines alter debtor type text using case account when 'GUEST_BALANCE' then 'GUEST' end;
alter table ledger_lines disable trigger append_only;
update ledger_lines set debtor = buyer, debtor_id = partner_id
from reservations where reservations.id = reservation_id and account = 'GUEST_BALANCE' and partner_id is not null;
alter table ledger_lines enable trigger append_only;
alter table ledger_lines add constraint ledger_lines_name_their_debtor check (
  (account = 'GUEST_BALANCE') = (debtor is not null)
  and (coalesce(debtor, 'GUEST') = 'GUEST') = (debtor_id is null)
);

-- A new reservation's seats are taken first, and its row is written only if they were there.
alter table seat_claims
  alter constraint seat_claims_organization_id_reservation_id_fkey deferrable initially deferred;

-- Seats that are wanted in a pool, with the pool's key and its terms under today's contracts.
create type wanted_claim as (
  product_id uuid, package_id uuid, date date, time text, strategy text, capacity integer,
  sold_package_id uuid, seats integer, pool_id uuid
);

-- Replaces a reservation's claims with the list `wanted`: all of it, or none. Returns null, or else
-- the first pool that has too few seats. The pools stay locked either way.
--
-- This is a function because each of its statements sees what was committed before that statement
-- began. So whatever is read after the lock is current, however long the lock took. A single
-- statement would go on with the claims that it saw before it waited.
create function set_claims(owner uuid, reservation uuid, wanted jsonb, kept_until timestamptz, moment timestamptz)
  returns jsonb language plpgsql volatile as $$
declare
  claim wanted_claim;
  claims wanted_claim[] := '{}';
  own_pools uuid[] := array(select pool_id from seat_claims where reservation_id = reservation);
  pool_ids uuid[] := own_pools;
  pool pools;
  own integer;
begin
  -- A pool's row is made when it is first needed. Making one can wait too, so that has an order.
  for claim in
    select * from jsonb_populate_recordset(null::wanted_claim, wanted) order by product_id, date, time, package_id
  loop
    for attempt in 1..2 loop
      select id into claim.pool_id from pools
      where organization_id = owner and product_id = claim.product_id and date = claim.date
        and time is not distinct from claim.time and package_id is not distinct from claim.package_id;
      exit when found;
      insert into pools (organization_id, product_id, package_id, date, time, strategy, capacity)
      values (owner, claim.product_id, claim.package_id, claim.date, claim.time, claim.strategy, claim.capacity)
      on conflict do nothing;
    end loop;
    claims := claims || claim;
    pool_ids := pool_ids || claim.pool_id;
  end loop;

  perform from pools where id = any (pool_ids) order by id for no key update;

  with lapsed as (
    delete from seat_claims where pool_id = any (pool_ids) and expires_at <= moment returning pool_id, seats
  )
  update pools set taken = taken - freed.seats
  from (select pool_id, sum(seats) as seats from lapsed group by pool_id) freed
  where id = freed.pool_id and id = any (pool_ids);

  foreach claim in array claims loop
    select coalesce(sum(seats), 0) into own from seat_claims
    where reservation_id = reservation and pool_id = claim.pool_id;
    -- A claim that does not grow is never refused.
    continue when claim.seats <= own;
    select * into strict pool from pools where id = claim.pool_id;
    if pool.taken - own + claim.seats > claim.capacity then
      return jsonb_build_object(
        'pool', jsonb_build_object('packageId', pool.package_id, 'date', pool.date, 'time', pool.time,
          'strategy', claim.strategy, 'capacity', claim.capacity),
        'taken', pool.taken - own, 'left', greatest(0, claim.capacity - pool.taken + own), 'needed', claim.seats);
    end if;
    if (pool.strategy, pool.capacity) is distinct from (claim.strategy, claim.capacity) then
      update pools set strategy = claim.strategy, capacity = claim.capacity where id = pool.id;
    end if;
  end loop;

  if own_pools <> '{}' then
    with returned as (delete from seat_claims where reservation_id = reservation returning pool_id, seats)
    update pools set taken = taken - returned.seats
    from returned where id = returned.pool_id and id = any (own_pools);
  end if;
  foreach claim in array claims loop
    update pools set taken = taken + claim.seats where id = claim.pool_id;
    insert into seat_claims (organization_id, reservation_id, pool_id, package_id, seats, expires_at)
    values (owner, reservation, claim.pool_id, claim.sold_package_id, claim.seats, kept_until);
  end loop;
  return null;
end $$;
