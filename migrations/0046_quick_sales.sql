-- With `taken` in no index, taking seats writes no index entry while the pool is locked.
drop index pools_date_taken_capacity_idx;
create index on pools (date);

-- Replaces a reservation's claims with the list `wanted`: all of it, or none. Returns null, or else
-- the first pool that has too few seats. The pools stay locked either way.
--
-- This is a function because each of its statements sees what was committed before that statement
-- began. So whatever is read after the lock is current, however long the lock took.
create or replace function set_claims(owner uuid, reservation uuid, wanted jsonb, kept_until timestamptz, moment timestamptz)
  returns jsonb language plpgsql volatile as $$
declare
  claim wanted_claim;
  claims wanted_claim[] := '{}';
  own_pools uuid[] := array(select pool_id from seat_claims where reservation_id = reservation);
  pool_ids uuid[] := own_pools;
  pool pools;
  own integer;
begin
  -- The usual sale: a first claim, in one pool that has room and no lapsed claim to clear.
  if own_pools = '{}' and jsonb_array_length(wanted) = 1 then
    claim := jsonb_populate_record(null::wanted_claim, wanted -> 0);
    if claim.capacity is null or claim.seats <= claim.capacity then
      insert into pools as stored (organization_id, product_id, package_id, date, time, strategy, capacity, taken)
      values (owner, claim.product_id, claim.package_id, claim.date, claim.time, claim.strategy, claim.capacity, claim.seats)
      on conflict (organization_id, product_id, date, time, package_id) do update
        set taken = stored.taken + claim.seats, strategy = claim.strategy, capacity = claim.capacity
        where (claim.capacity is null or stored.taken + claim.seats <= claim.capacity)
          and not exists (select from seat_claims where pool_id = stored.id and expires_at <= moment)
      returning id into claim.pool_id;
      if found then
        insert into seat_claims (organization_id, reservation_id, pool_id, package_id, seats, expires_at)
        values (owner, reservation, claim.pool_id, claim.sold_package_id, claim.seats, kept_until);
        return null;
      end if;
    end if;
  end if;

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
    -- By the reservation alone, so that the index on pools is never walked through a full pool.
    select coalesce(sum(seats) filter (where pool_id = claim.pool_id), 0) into own from seat_claims
    where reservation_id = reservation;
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
