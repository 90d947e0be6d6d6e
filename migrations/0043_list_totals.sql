-- The audit log's search reads a stored text, because folding each entry takes longer than finding it.
alter table history add search_text text not null generated always as (
  fold(subject_name || coalesce(' ' || actor_name, '') || coalesce(' ' || reason, ''))
) stored;
create index on history using gin (search_text gin_trgm_ops);
create index on history (subject, at, id) where subject <> 'Reservation';

-- As before, apart from search_text, which follows the erased reason by itself.
create or replace function refuse_all_but_erasure() returns trigger language plpgsql as $$
declare
  was jsonb := to_jsonb(old) - 'search_text';
  becomes jsonb := to_jsonb(new) - 'search_text';
begin
  if was - tg_argv <> becomes - tg_argv or exists (
    select from unnest(tg_argv) name
    where becomes ->> name is not null
      and (was ->> name like replace(regexp_replace(becomes ->> name, '[\\%_]', '\\\&', 'g'), '—', '_%'))
        is not true
  ) then
    raise exception '% is append-only', tg_table_name;
  end if;
  return null;
end $$;

-- With the id in it, this index alone gives any page of the admins' reservations.
drop index reservations_created_at_idx;
create index reservations_created_at_idx on reservations (created_at, id);

-- For that list's other sorts and filters. These leave out holds and requests, which are few, so
-- that taking a hold writes to none of them.
create index on reservations (starts_at, id) where expires_at is null;
create index reservations_names on reservations ((sort_key(contact_name) collate "C"), id) where expires_at is null;
create index on reservations (status, id) where expires_at is null;
create index on reservations (channel, created_at) where expires_at is null;

-- A row that entered one of the admins' large lists (sign 1) or left it (sign -1) since the last
-- count. Writers only add rows here, so they never wait for each other.
create table list_changes (
  list text not null,
  sign integer not null,
  -- A status, or the subject of a history entry.
  kind text not null,
  channel text not null,
  -- The day of travel.
  date date,
  -- When the row was made.
  at timestamptz not null,
  -- A reservation's: the characters of its search text, each once and sorted, so that they spell no
  -- name. A product's: one item, which is the first two characters of its sort name.
  letters text[]
);

-- A list's total is the sum of its counts and its changes.
create table list_counts (
  list text not null,
  facet text not null,
  value text collate "C" not null,
  kind text not null,
  channel text not null,
  count bigint not null,
  -- Every counted row was made between these moments. They never narrow when a row leaves.
  first_at timestamptz not null,
  last_at timestamptz not null,
  primary key (list, facet, value, kind, channel)
);

-- With no policy and no grant, only the unrestricted scope can read them.
alter table list_changes enable row level security;
alter table list_counts enable row level security;

create function letters_of(value text) returns text[] language plpgsql immutable strict parallel safe as $$
begin
  return array(select distinct letter collate "C" from unnest(string_to_array(value, null)) letter where letter <> ' ' order by 1);
end $$;

-- The counts that a row is part of.
create function facets_of(date date, at timestamptz, letters text[]) returns table (facet text, value text)
  language sql stable parallel safe as $$
  select 'all', ''
  union all select 'day', to_char(at at time zone 'UTC', 'YYYY-MM-DD')
  union all select 'date', to_char(date::timestamp, 'YYYY-MM-DD') where date is not null
  union all select 'letter', letter from unnest(letters) letter
$$;

-- What the counts should be, from the lists' own tables.
create function true_list_counts() returns setof list_counts language sql stable parallel safe as $$
  select list, facet, value, kind, channel, count(*), min(at), max(at)
  from (
    select 'reservations', status, channel, date, created_at, letters_of(search_text) from reservations
    union all select 'products', status, '', null, created_at, array[left(sort_name, 2) collate "default"] from products
    union all select 'history', subject, '', null, at, null from history
  ) listed (list, kind, channel, date, at, letters), facets_of(date, at, letters)
  group by list, facet, value, kind, channel
$$;

-- A narrow copy of products. A search reads every match, and here it needs a quarter of the pages.
create table product_search (
  id uuid primary key references products on delete cascade,
  updated_at timestamptz not null,
  search_text text not null,
  sort_name text collate "C" not null,
  status text not null
);
create index on product_search using gin (search_text gin_trgm_ops);
alter table product_search enable row level security;

create function copy_product_for_search() returns trigger language plpgsql
  security definer set search_path = public, pg_temp as $$
begin
  insert into product_search values (new.id, new.updated_at, new.search_text, new.sort_name, new.status)
  on conflict (id) do update set
    updated_at = new.updated_at, search_text = new.search_text, sort_name = new.sort_name, status = new.status;
  return null;
end $$;
create trigger copy_for_search after insert or update on products
  for each row execute function copy_product_for_search();

-- For rows that were written with triggers off.
create procedure recount_lists() language plpgsql as $$
begin
  lock table product_search, list_changes in exclusive mode;
  delete from list_changes;
  delete from list_counts;
  insert into list_counts select * from true_list_counts();
  delete from product_search;
  insert into product_search select id, updated_at, search_text, sort_name, status from products;
  perform gin_clean_pending_list('product_search_search_text_idx');
  analyze list_counts, product_search;
end $$;

create function note_reservation_in_list() returns trigger language plpgsql
  security definer set search_path = public, pg_temp as $$
begin
  if (old.status, old.channel, old.date, old.created_at, old.search_text)
    = (new.status, new.channel, new.date, new.created_at, new.search_text) then
    return null;
  end if;
  if tg_op <> 'INSERT' then
    insert into list_changes
    values ('reservations', -1, old.status, old.channel, old.date, old.created_at, letters_of(old.search_text));
  end if;
  if tg_op <> 'DELETE' then
    insert into list_changes
    values ('reservations', 1, new.status, new.channel, new.date, new.created_at, letters_of(new.search_text));
  end if;
  return null;
end $$;
create trigger note_for_list after insert or update or delete on reservations
  for each row execute function note_reservation_in_list();

create function note_product_in_list() returns trigger language plpgsql
  security definer set search_path = public, pg_temp as $$
begin
  if (old.status, old.created_at, left(old.sort_name, 2)) = (new.status, new.created_at, left(new.sort_name, 2)) then
    return null;
  end if;
  if tg_op <> 'INSERT' then
    insert into list_changes values ('products', -1, old.status, '', null, old.created_at, array[left(old.sort_name, 2)]);
  end if;
  if tg_op <> 'DELETE' then
    insert into list_changes values ('products', 1, new.status, '', null, new.created_at, array[left(new.sort_name, 2)]);
  end if;
  return null;
end $$;
create trigger note_for_list after insert or update or delete on products
  for each row execute function note_product_in_list();

-- An entry is never deleted, and its subject and moment never change.
create function note_history_in_list() returns trigger language plpgsql
  security definer set search_path = public, pg_temp as $$
begin
  insert into list_changes values ('history', 1, new.subject, '', null, new.at);
  return null;
end $$;
create trigger note_for_list after insert on history for each row execute function note_history_in_list();

call recount_lists();
analyze history (search_text);
