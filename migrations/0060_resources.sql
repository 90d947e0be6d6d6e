create table resources (
  id uuid primary key default gen_random_uuid(),
  created_at timestamptz not null,
  updated_at timestamptz not null,
  version integer not null default 1,
  organization_id uuid not null references organizations,
  kind text not null,
  name text not null,
  capacity integer check (capacity > 0),
  max_weight integer check (max_weight > 0),
  languages text[] not null,
  plate text,
  phone text,
  email text,
  user_id uuid,
  first_name text,
  last_name text,
  sex text,
  nationality text,
  identity_number text,
  time_zone text not null,
  weekly_days_off integer[] not null,
  active boolean not null,
  unique (organization_id, id),
  constraint resources_user_taken unique (user_id, kind),
  foreign key (organization_id, user_id) references users (organization_id, id) on delete set null (user_id)
);
create unique index resources_name_taken on resources (organization_id, kind, fold(name));

create table resource_absences (
  id uuid primary key default gen_random_uuid(),
  organization_id uuid not null,
  resource_id uuid not null,
  kind text not null,
  starts_at timestamptz not null,
  ends_at timestamptz not null check (ends_at > starts_at),
  note text,
  foreign key (organization_id, resource_id) references resources (organization_id, id) on delete cascade
);
create index on resource_absences (organization_id, ends_at);
create index on resource_absences (resource_id);

-- Every `resource_ids` is sorted, so that equal lists compare as equal.
create table resource_needs (
  id uuid primary key default gen_random_uuid(),
  created_at timestamptz not null,
  updated_at timestamptz not null,
  version integer not null default 1,
  organization_id uuid not null,
  product_id uuid not null,
  package_id uuid not null,
  kind text not null,
  resource_ids uuid[] not null check (cardinality(resource_ids) > 0),
  is_shared boolean not null,
  minutes integer not null check (minutes > 0),
  turnaround_minutes integer not null check (turnaround_minutes >= 0),
  foreign key (organization_id, product_id) references products (organization_id, id) on delete cascade,
  foreign key (organization_id, package_id) references packages (organization_id, id) on delete cascade
);
create index on resource_needs (organization_id);
create index on resource_needs (product_id);
create index on resource_needs (package_id);

-- What a reservation needs, without saying which resource gives it. `units` is null where it shares.
-- A lapsed claim is marked as released before anyone else is given its place.
create table resource_claims (
  organization_id uuid not null,
  reservation_id uuid not null,
  resource_ids uuid[] not null,
  starts_at timestamptz not null,
  ends_at timestamptz not null check (ends_at > starts_at and ends_at <= starts_at + interval '32 days'),
  guests integer not null check (guests > 0),
  units integer check (units > 0),
  expires_at timestamptz,
  is_released boolean not null default false,
  foreign key (organization_id, reservation_id) references reservations (organization_id, id)
);
create index on resource_claims (reservation_id);
create index on resource_claims (organization_id, ends_at, starts_at);
create index on resource_claims (organization_id, expires_at) where expires_at is not null and not is_released;

-- A range of one id lets the constraint below compare ids with no extension.
create type id_range as range (subtype = uuid);

-- When a resource is in use: by a load of sold guests, or by a run. Where a run carries a load, the
-- load's rows are the rest of its time.
create table resource_uses (
  id uuid primary key default gen_random_uuid(),
  organization_id uuid not null,
  resource_id uuid not null,
  starts_at timestamptz not null,
  ends_at timestamptz not null check (ends_at > starts_at and ends_at <= starts_at + interval '32 days'),
  load_key text,
  run_id uuid,
  run_name text,
  carries uuid[] not null default '{}',
  departs_at timestamptz,
  check ((load_key is null) <> (run_id is null) and (run_id is null) = (run_name is null)),
  foreign key (organization_id, resource_id) references resources (organization_id, id) on delete cascade,
  constraint resource_used_twice exclude using gist (
    tstzrange(starts_at, ends_at) with &&, id_range(resource_id, resource_id, '[]') with &&)
);
create index on resource_uses (organization_id, ends_at, starts_at);
create index on resource_uses (resource_id, ends_at);
create index on resource_uses (load_key) where load_key is not null;
create index on resource_uses (run_id) where run_id is not null;

do $$
declare
  name text;
begin
  foreach name in array array['resources', 'resource_absences', 'resource_needs', 'resource_claims', 'resource_uses'] loop
    execute format('
      alter table %1$I enable row level security;
      create policy tenant on %1$I to kervan_tenant using (organization_id = current_organization());
      grant select, insert, update, delete on %1$I to kervan_tenant', name);
  end loop;
end $$;
call meter_storage('resources');
call meter_storage('resource_absences');
call meter_storage('resource_needs');

-- One lock covers all of an organization's resources, since a sale may move loads between any of them.
create function lock_resources(owner uuid) returns void language plpgsql volatile as $$
begin
  perform pg_advisory_xact_lock(hashtext('resources'), hashtext(owner::text));
end $$;

-- Keeps a reservation's claims until a new time, or for good. False if one has been released.
create function keep_resource_claims(owner uuid, reservation uuid, kept_until timestamptz) returns boolean
  language plpgsql volatile as $$
begin
  if not exists (select from resource_claims where reservation_id = reservation) then
    return true;
  end if;
  perform lock_resources(owner);
  update resource_claims set expires_at = kept_until where reservation_id = reservation;
  return not exists (select from resource_claims where reservation_id = reservation and is_released);
end $$;

create function epoch_ms(moment timestamptz) returns bigint language sql stable parallel safe
  return extract(epoch from moment) * 1000;

-- Deletes the reservations' claims, and gives what they were for. Null if there were none.
create function drop_resource_claims(owner uuid, reservation_ids uuid[]) returns jsonb
  language plpgsql volatile as $$
declare
  dropped jsonb;
begin
  if exists (select from resource_claims where reservation_id = any (reservation_ids)) then
    perform lock_resources(owner);
    with gone as (delete from resource_claims where reservation_id = any (reservation_ids) returning *)
    select jsonb_agg(distinct jsonb_build_object(
      'start', epoch_ms(starts_at), 'end', epoch_ms(ends_at), 'resourceIds', resource_ids)) into dropped from gone;
  end if;
  return dropped;
end $$;

-- A time at which a resource is away or on a run. `cause` is RUN, or the kind of an absence.
create type resource_block as (
  resource_id uuid, starts_at timestamptz, ends_at timestamptz, cause text, title text, run_id uuid,
  carries uuid[], departs_at timestamptz
);

create function blocks_between(owner uuid, since timestamptz, until timestamptz) returns setof resource_block
  language sql stable parallel safe as $$
  select resource_id, starts_at, ends_at, 'RUN', run_name, run_id, carries, departs_at from resource_uses
  where organization_id = owner and run_id is not null
    and ends_at > since and ends_at < until + interval '32 days' and starts_at < until
  union all
  select resource_id, starts_at, ends_at, kind, note, null, '{}', null from resource_absences
  where organization_id = owner and ends_at > since and starts_at < until
  union all
  select id, off.starts_at, off.ends_at, 'DAY_OFF', null, null, '{}', null
  from resources,
    generate_series((since at time zone time_zone)::date::timestamp, until at time zone time_zone, '1 day') day,
    lateral (select instant_at(day, time_zone), instant_at(day + interval '1 day', time_zone)) off (starts_at, ends_at)
  where organization_id = owner and weekly_days_off <> '{}'
    and extract(isodow from day)::integer = any (weekly_days_off) and off.starts_at < until
$$;

-- The guests who travel together: one reservation's where it takes resources whole, or else everyone
-- who shares the same resources for the same time. `planned` are the resources whose runs carry it,
-- and `held` are all that it has, those included.
create type resource_load as (
  key text, reservation_id uuid, resource_ids uuid[], starts_at timestamptz, ends_at timestamptz,
  guests integer, units integer, parties jsonb, planned uuid[], held uuid[]
);

create function run_carries(block resource_block, load resource_load) returns boolean
  language sql immutable parallel safe
  return coalesce(case when (load).units is null then (block).departs_at = (load).starts_at
    else (load).reservation_id = any ((block).carries) end, false);

create function loads_between(owner uuid, since timestamptz, until timestamptz, moment timestamptz)
  returns setof resource_load language sql stable parallel safe as $$
  with loads as materialized (
    select row(
      md5(concat_ws(' ', alone, resource_ids, epoch_ms(starts_at), epoch_ms(ends_at))), alone, resource_ids,
      starts_at, ends_at, sum(guests), units, jsonb_object_agg(reservation_id, guests), null, null)::resource_load as load
    from resource_claims, lateral (select case when units is not null then reservation_id end) own (alone)
    where organization_id = owner and ends_at > since and ends_at < until + interval '32 days' and starts_at < until
      and not is_released and (expires_at <= moment) is not true
    group by alone, resource_ids, starts_at, ends_at, units
  ), blocks as materialized (
    select block from (select min((load).starts_at), max((load).ends_at) from loads) hull (since, until),
      blocks_between(owner, hull.since, hull.until) block
  ), carried as materialized (
    select (load).key, (block).resource_id, (load).starts_at, (load).ends_at, (load).units is null as is_shared
    from loads cross join unnest((load).resource_ids) listed (id)
    join blocks on (block).resource_id = listed.id
      and (block).starts_at < (load).ends_at and (block).ends_at > (load).starts_at
    group by 1, 2, 3, 4, 5 having bool_and(run_carries(block, load))
  ), planned as materialized (
    -- Where two loads would have one resource at once, a whole load comes first, and then the earlier.
    select key, array_agg(resource_id) as ids from carried
    where not exists (
      select from carried other
      where other.resource_id = carried.resource_id
        and other.starts_at < carried.ends_at and other.ends_at > carried.starts_at
        and (other.is_shared, other.starts_at, other.key) < (carried.is_shared, carried.starts_at, carried.key))
    group by key
  )
  select (load).key, (load).reservation_id, (load).resource_ids, (load).starts_at, (load).ends_at, (load).guests,
    (load).units, (load).parties, coalesce(planned.ids, '{}'),
    array(select resource_id from resource_uses where load_key = (load).key union select unnest(planned.ids))
  from loads left join planned on planned.key = (load).key
$$;

-- What must be known to arrange loads between two moments. The loads within a day of those may be
-- moved, so everything that overlaps one of them counts too.
create function span_to_arrange(owner uuid, since timestamptz, until timestamptz)
  returns table (starts_at timestamptz, ends_at timestamptz) language sql stable parallel safe as $$
  select least(min(starts_at), since - interval '24 hours'), greatest(max(ends_at), until + interval '24 hours')
  from resource_claims
  where organization_id = owner and ends_at > since - interval '24 hours'
    and ends_at < until + interval '33 days' and starts_at < until + interval '24 hours'
$$;

-- A `Fleet` of src/shared/offer/resources/fleet.ts.
create function fleet_between(owner uuid, since timestamptz, until timestamptz, moment timestamptz) returns jsonb
  language plpgsql stable parallel safe as $$
declare
  span record;
begin
  select * into span from span_to_arrange(owner, since, until);
  return jsonb_build_object(
    'now', epoch_ms(moment),
    'span', jsonb_build_object('start', epoch_ms(span.starts_at), 'end', epoch_ms(span.ends_at)),
    'resources', (
      select coalesce(jsonb_object_agg(id, jsonb_build_object('name', name, 'capacity', capacity, 'active', active)), '{}')
      from resources where organization_id = owner),
    'needs', array(
      select jsonb_build_object('productId', product_id, 'packageId', package_id, 'kind', kind,
        'resourceIds', resource_ids, 'isShared', is_shared, 'minutes', minutes, 'turnaroundMinutes', turnaround_minutes)
      from resource_needs where organization_id = owner order by created_at, id),
    'loads', array(
      select jsonb_build_object('key', key, 'reservationId', reservation_id, 'resourceIds', resource_ids,
        'start', epoch_ms(starts_at), 'end', epoch_ms(ends_at), 'guests', guests, 'units', units,
        'parties', parties, 'planned', planned, 'held', held)
      from loads_between(owner, span.starts_at, span.ends_at, moment) order by starts_at, key),
    'blocks', array(
      select jsonb_build_object('resourceId', resource_id, 'start', epoch_ms(starts_at), 'end', epoch_ms(ends_at),
        'cause', cause, 'title', title, 'runId', run_id, 'carries', carries, 'departsAt', epoch_ms(departs_at))
      from blocks_between(owner, span.starts_at, span.ends_at)));
end $$;

-- The fleet as a product's departures on some days meet it. Null for a product that needs no resource.
create function fleet_of(product uuid, first_day date, last_day date, moment timestamptz) returns jsonb
  language plpgsql stable parallel safe as $$
declare
  longest integer := (select max(minutes + turnaround_minutes) from resource_needs where product_id = product);
begin
  if longest is null then
    return null;
  end if;
  -- Opening hours may go on into the next day.
  return (
    select fleet_between(organization_id, instant_at(first_day, time_zone),
      instant_at(last_day + 2, time_zone) + longest * interval '1 minute', moment)
    from products where id = product);
end $$;
