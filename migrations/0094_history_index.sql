-- The admins' audit log is counted and searched in an index of its own, in which an entry is one
-- bit. A trigram index on the entries had to read every match to count it.
create table history_terms (
  term text not null,
  is_word boolean not null,
  day date not null,
  block integer not null,
  skipped integer not null,
  bits bit varying not null
);
create table history_changes (entry_id bigint, product_id uuid);

-- With no policy and no grant, only the unrestricted scope can read them.
alter table history_terms enable row level security;
alter table history_changes enable row level security;

-- Where an entry's bit is.
create function day_of(at timestamptz) returns date language sql immutable parallel safe
  return (at at time zone 'UTC')::date;
create function block_of(id bigint) returns integer language sql immutable parallel safe
  return (id / 4096)::integer;
create function place_of(id bigint) returns integer language sql immutable parallel safe
  return (id % 4096)::integer;
create function bit_of(id bigint) returns bit(4096) language sql immutable parallel safe
  return (B'1'::bit(4096) >> place_of(id))::bit(4096);
create function has_bit(bits bit, id bigint) returns boolean language sql immutable parallel safe
  return get_bit(bits, place_of(id)) = 1;

-- A stored row leaves out the zeros at both ends. This gives all 4,096 bits.
create function unpacked(skipped integer, bits bit varying) returns bit(4096) language sql immutable parallel safe
  return (bits::bit(4096) >> skipped)::bit(4096);

-- The ids whose bits are 1. Each 1 is found from the lengths of the runs of 0 before it.
create function ids_in(block integer, bits bit) returns setof bigint language sql immutable parallel safe as $$
  select block * 4096::bigint + place from (
    select sum(length(zeros) + 1) over (order by number) - 1 as place
    from string_to_table(bits::text, '1') with ordinality runs (zeros, number)
  ) places where place < 4096
$$;

create function ids_of_block(block integer) returns bigint[] language sql stable parallel safe
  return array(select id from history where id >= block * 4096::bigint and id < (block + 1) * 4096::bigint);

-- Every three characters in a row. pg_trgm would leave out signs, and in the C locale every letter
-- beyond ASCII.
create function triples_of(word text) returns text[] language plpgsql immutable strict parallel safe as $$
declare
  triples text[] := '{}';
begin
  for start in 1 .. length(word) - 2 loop
    triples := triples || substr(word, start, 3);
  end loop;
  return triples;
end $$;

-- The rows of history_terms for these entries alone. An entry has the words of its own text, and those
-- of the name of its product. The union's parts are the words, their letters and pairs of letters, and
-- the subjects together with the empty term, which every entry has.
create function history_terms_of(ids bigint[]) returns setof history_terms language plpgsql stable as $$
begin
  return query
  with entries as materialized (
    select id, subject, day_of(at) as day, block_of(id) as block, concat_ws(' ', search_text,
      case when subject <> 'Reservation' then (select quick_fold(name) from products where id = root_id) end) as text
    from history where id = any (ids)
  ), words as materialized (
    select word, day, block, min(place_of(id)) as first, max(place_of(id)) as last, bit_or(bit_of(id)) as bits
    from entries, string_to_table(text, ' ') word group by 1, 2, 3
  )
  select term, is_word, day, block, first, substring(bits from first + 1 for last - first + 1)::bit varying
  from (
    select word, true, day, block, first, last, bits from words where length(word) > 2
    union all
    select substr(word, start, size), false, day, block, min(first), max(last), bit_or(bits)
    from words, generate_series(1, length(word)) start, (values (1), (2)) sizes (size) group by 1, 3, 4
    union all
    select coalesce(subject, ''), false, day, block, min(place_of(id)), max(place_of(id)), bit_or(bit_of(id))
    from entries group by day, block, rollup (subject)
  ) terms (term, is_word, day, block, first, last, bits);
end $$;

-- Takes these entries' bits out of every term, and puts them into the terms that they have now.
create function index_history(ids bigint[]) returns void language plpgsql as $$
begin
  -- Without the lock, a job that read a reason before its erasure could store the words afterwards.
  perform pg_advisory_xact_lock(hashtext('history_terms'), block)
  from (select distinct block_of(id) as block from unnest(ids) id order by 1) blocks;

  with fresh as materialized (select * from history_terms_of(ids)),
  changed as materialized (
    select day, block, unpacked(skipped, bits) as mask from fresh where term = ''
  ), taken as (
    delete from history_terms stored using changed
    where stored.block = any (array(select block from changed))
      and (stored.block, stored.day) = (changed.block, changed.day)
      and ((stored.term, stored.day, stored.block) in (select term, day, block from fresh)
        or unpacked(skipped, bits) & mask <> 0::bit(4096))
    returning term, is_word, stored.day, stored.block, skipped, length(bits) as size, unpacked(skipped, bits) & ~mask as bits
  )
  insert into history_terms
  select term, is_word, day, block, min(skipped),
    substring(bit_or(bits) from min(skipped) + 1 for max(skipped + size) - min(skipped))
  from (
    select * from taken where bits <> 0::bit(4096)
    union all select term, is_word, day, block, skipped, length(bits), unpacked(skipped, bits) from fresh
  ) parts group by 1, 2, 3, 4;
end $$;

-- The entries that these changes are about: the new ones, and all those of the products.
create function entries_changed(entry_ids bigint[], product_ids uuid[]) returns bigint[] language sql stable parallel safe
  return array_remove(entry_ids, null) || array(select id from history where root_id = any (product_ids));

-- The entries whose bits may be wrong. An id may come twice.
create function unindexed_history() returns bigint[] language plpgsql stable parallel safe as $$
begin
  return (select entries_changed(array_agg(entry_id), array_agg(product_id)) from history_changes);
end $$;

-- Gives how many changes it took.
create function index_history_changes(most integer) returns integer language plpgsql as $$
declare
  entry_ids bigint[];
  product_ids uuid[];
begin
  with taken as (
    delete from history_changes where ctid = any (array(select ctid from history_changes limit most)) returning *
  )
  select array_agg(entry_id), array_agg(product_id) into entry_ids, product_ids from taken;
  if entry_ids is null then
    return 0;
  end if;
  perform index_history(entries_changed(entry_ids, product_ids));
  -- Every search would read the list of what the index has yet to take in.
  perform gin_clean_pending_list('history_terms_words');
  return cardinality(entry_ids);
end $$;

-- For rows that were written with triggers off. JIT would compile the query anew for each block.
create procedure recount_history_terms() language plpgsql set jit = off as $$
begin
  lock table history_changes, history_terms in exclusive mode;
  delete from history_changes;
  delete from history_terms;
  insert into history_terms
  select terms.* from generate_series(0, (select block_of(max(id)) from history)) number,
    history_terms_of(ids_of_block(number)) terms;
  analyze history_terms;
end $$;

create function note_history_change() returns trigger language plpgsql
  security definer set search_path = public, pg_temp as $$
begin
  if tg_table_name = 'history' then
    insert into history_changes (entry_id) values (new.id);
  else
    insert into history_changes (product_id) values (old.id);
  end if;
  return null;
end $$;
create trigger note_for_index after insert on history for each row execute function note_history_change();
create trigger note_deletion_for_history after delete on products for each row execute function note_history_change();
create trigger note_name_for_history after update of name on products
  for each row when (old.name <> new.name) execute function note_history_change();

-- Only erasure changes an entry, and it leaves none of the erased words for a later job.
create function index_erased_history() returns trigger language plpgsql
  security definer set search_path = public, pg_temp as $$
begin
  if exists (select from erased) then
    perform index_history(array(select id from erased));
  end if;
  return null;
end $$;
create trigger index_erased after update on history referencing new table as erased
  for each statement execute function index_erased_history();

drop index history_search_text_idx, history_subject_at_id_idx;
drop trigger note_for_list on history;
drop function note_history_in_list;
delete from list_changes where list = 'history';
delete from list_counts where list = 'history';

create or replace function true_list_counts() returns setof list_counts language sql stable parallel safe as $$
  select list, facet, value, kind, channel, count(*), min(at), max(at)
  from (
    select 'reservations', status, channel, date, created_at, letters_of(search_text) from reservations
    union all select 'products', status, '', null, created_at, array[left(sort_name, 2) collate "default"] from products
  ) listed (list, kind, channel, date, at, letters), facets_of(date, at, letters)
  group by list, facet, value, kind, channel
$$;

call recount_history_terms();
create index history_terms_blocks on history_terms (block, day);
create index history_terms_words on history_terms using gin ((triples_of(term) collate "C")) where is_word;
create index history_terms_others on history_terms (term, day) where not is_word;
