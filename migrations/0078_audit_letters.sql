-- The audit log's entries are counted by letter, as reservations are, so that a search for one
-- letter does not read them all.
create or replace function true_list_counts() returns setof list_counts language sql stable parallel safe as $$
  select list, facet, value, kind, channel, count(*), min(at), max(at)
  from (
    select 'reservations', status, channel, date, created_at, letters_of(search_text) from reservations
    union all select 'products', status, '', null, created_at, array[left(sort_name, 2) collate "default"] from products
    union all select 'history', subject, '', null, at, letters_of(search_text) from history
  ) listed (list, kind, channel, date, at, letters), facets_of(date, at, letters)
  group by list, facet, value, kind, channel
$$;

-- An entry is never deleted, and only erasure changes its text.
create or replace function note_history_in_list() returns trigger language plpgsql
  security definer set search_path = public, pg_temp as $$
begin
  if tg_op = 'UPDATE' then
    insert into list_changes values ('history', -1, old.subject, '', null, old.at, letters_of(old.search_text));
  end if;
  insert into list_changes values ('history', 1, new.subject, '', null, new.at, letters_of(new.search_text));
  return null;
end $$;
create or replace trigger note_for_list after insert or update on history
  for each row execute function note_history_in_list();

insert into list_counts
select 'history', 'letter', letter, subject, '', count(*), min(at), max(at)
from history, unnest(letters_of(search_text)) letter group by letter, subject;
