-- Bulk mail has a queue of its own, which reads the outbox. A bulk message may be taken up from
-- this moment on, and other messages have none.
alter table outbox add bulk_due_at timestamptz;
create index on outbox (channel, organization_id, bulk_due_at) where status = 'QUEUED' and bulk_due_at is not null;

-- What was spent of each daily allowance on the last day that it was used. The marketplace's row has
-- no organization.
create table mail_counts (
  organization_id uuid references organizations,
  allowance text not null,
  day date not null,
  count integer not null,
  unique nulls not distinct (organization_id, allowance)
);
alter table mail_counts enable row level security;
create policy tenant on mail_counts to kervan_tenant using (organization_id = current_organization());
grant select, insert, update on mail_counts to kervan_tenant;

-- The bytes of all of an image's sizes. Unknown for an image from before this column.
alter table media add bytes integer;

-- The bytes that an organization has stored while it is not approved.
create table storage_use (
  organization_id uuid primary key references organizations,
  records bigint not null,
  files bigint not null
);
alter table storage_use enable row level security;
create policy tenant on storage_use to kervan_tenant using (organization_id = current_organization());
grant select, insert, update on storage_use to kervan_tenant;

create function storage_limit(what text) returns bigint language sql immutable
  return case what when 'records' then 20 when 'files' then 100 end * 1024 * 1024;

create function is_metered(owner uuid) returns boolean language sql stable strict
  return (select status <> 'APPROVED' from organizations where id = owner);

-- A row's text, and 100 bytes for its header and index entries. Of an import only what was uploaded
-- counts, so that its results can always be recorded.
create function record_bytes(table_name text, stored jsonb) returns bigint language sql immutable
  return 100 + octet_length((case table_name
    when 'imports' then stored - array['status', 'questions', 'counts', 'pass']
    when 'import_rows' then stored -> 'cells'
    else stored end)::text);

create function file_bytes(table_name text, stored jsonb) returns bigint language sql immutable
  return coalesce((case table_name
    when 'media' then stored ->> 'bytes'
    when 'documents' then stored #>> '{file,size}'
    when 'messages' then stored #>> '{data,attachment,size}' end)::bigint, 0);

-- Whether a full store refuses this row. It refuses only the organization's own work, and never the
-- steps that free room, ask for a review, end something or pay a guest back. Those cannot be repeated
-- without a step that it does refuse.
create function needs_room(table_name text, stored jsonb) returns boolean language sql stable
  return case table_name
    -- Staff are edited outside the organization's scope, so history goes by who acted.
    when 'history' then
      stored ->> 'action' not in (
        'delete', 'submit', 'deactivate', 'unsubscribe', 'erase', 'cancel', 'settle', 'refund', 'card_refund')
      and (current_organization() is not null and stored ->> 'actor_id' is not null or exists (
        select from users
        where id = (stored ->> 'actor_id')::uuid and organization_id = (stored ->> 'organization_id')::uuid))
    when 'messages' then current_organization() is not null and stored ->> 'type' <> 'NOTICE'
    when 'webhook_deliveries' then false
    when 'partner_requests' then false
    else current_organization() is not null end;

-- Counts bytes as stored or freed. The row's lock makes simultaneous writers count in turn.
create function use_storage(owner uuid, more_records bigint, more_files bigint, may_refuse boolean)
  returns void language plpgsql as $$
declare
  used storage_use;
begin
  insert into storage_use as before values (owner, greatest(more_records, 0), greatest(more_files, 0))
  on conflict (organization_id) do update
    set records = greatest(before.records + more_records, 0), files = greatest(before.files + more_files, 0)
  returning * into used;
  if may_refuse and more_files > 0 and used.files > storage_limit('files') then
    raise exception 'files %', storage_limit('files') using errcode = 'KV001';
  elsif may_refuse and more_records > 0 and used.records > storage_limit('records') then
    raise exception 'records %', storage_limit('records') using errcode = 'KV001';
  end if;
end $$;

create function count_stored_rows() returns trigger language plpgsql
  security definer set search_path = public, pg_temp as $$
begin
  -- Most writes are an approved organization's own, and those need no look at their rows.
  if not is_metered(current_organization()) then
    return null;
  elsif tg_op = 'INSERT' then
    perform use_storage(organization_id, sum(record_bytes(tg_table_name, stored))::bigint,
      sum(file_bytes(tg_table_name, stored))::bigint, bool_or(needs_room(tg_table_name, stored)))
    from (select organization_id, to_jsonb(added) as stored from added where is_metered(organization_id)) metered
    group by organization_id;
  elsif tg_op = 'DELETE' then
    perform use_storage(organization_id, -sum(record_bytes(tg_table_name, stored))::bigint,
      -sum(file_bytes(tg_table_name, stored))::bigint, false)
    from (select organization_id, to_jsonb(removed) as stored from removed where is_metered(organization_id)) metered
    group by organization_id;
  else
    -- A change of status adds a few bytes, and must pass in a full store.
    perform use_storage(organization_id, sum(sign * record_bytes(tg_table_name, stored))::bigint,
      sum(sign * file_bytes(tg_table_name, stored))::bigint,
      sum(sign * record_bytes(tg_table_name, stored)) > 100 * count(*) and bool_or(needs_room(tg_table_name, stored)))
    from (
      select organization_id, 1 as sign, to_jsonb(added) as stored from added where is_metered(organization_id)
      union all
      select organization_id, -1, to_jsonb(removed) from removed where is_metered(organization_id)
    ) metered
    group by organization_id;
  end if;
  return null;
end $$;

-- Puts a table under the limits, and counts what applicants have in it already. A banned
-- organization keeps what it had, and only what it adds is counted.
create procedure meter_storage(table_name text) language plpgsql as $$
begin
  execute format('
    create trigger meter_inserts after insert on %1$I referencing new table as added
      for each statement execute function count_stored_rows();
    create trigger meter_updates after update on %1$I referencing old table as removed new table as added
      for each statement execute function count_stored_rows();
    create trigger meter_deletes after delete on %1$I referencing old table as removed
      for each statement execute function count_stored_rows();
    select use_storage(organization_id, sum(record_bytes(%1$L, to_jsonb(kept)))::bigint,
      sum(file_bytes(%1$L, to_jsonb(kept)))::bigint, false)
    from %1$I kept
    where organization_id in (select id from organizations where status not in (''APPROVED'', ''BANNED''))
    group by organization_id', table_name);
end $$;

-- Every table of an organization's, apart from the seats, money and messages of reservations: only
-- an approved organization takes one, and a banned one must still serve its guests.
do $$
declare
  name text;
begin
  foreach name in array array[
    'agreements', 'api_keys', 'connections', 'contacts', 'departure_cancellations', 'departure_overrides',
    'destinations', 'documents', 'event_products', 'guest_types', 'history', 'import_rows', 'imports',
    'itinerary_stops', 'licenses', 'listings', 'mappings', 'media', 'messages', 'packages', 'pages',
    'partner_requests', 'places', 'price_contracts', 'product_points', 'product_set_items', 'product_sets',
    'product_tags', 'products', 'quota_contracts', 'quota_packages', 'rates', 'reservation_notes',
    'saved_views', 'templates', 'terminals', 'users', 'webhook_deliveries', 'webhooks', 'websites'
  ] loop
    call meter_storage(name);
  end loop;
end $$;

-- A partner that keeps calling must not fill the store, so its calls are logged only up to half of it.
create function skip_when_half_full() returns trigger language plpgsql
  security definer set search_path = public, pg_temp as $$
begin
  perform from storage_use
    where organization_id = new.organization_id and is_metered(organization_id)
      and records > storage_limit('records') / 2;
  return case when found then null else new end;
end $$;
create trigger skip_when_half_full before insert on partner_requests
  for each row execute function skip_when_half_full();

-- Approval ends the count, and a ban starts it from nothing.
create function forget_storage_use() returns trigger language plpgsql
  security definer set search_path = public, pg_temp as $$
begin
  delete from storage_use where organization_id = new.id;
  return null;
end $$;
create trigger forget_storage_use after update of status on organizations for each row
  when ((old.status = 'APPROVED') <> (new.status = 'APPROVED')) execute function forget_storage_use();
