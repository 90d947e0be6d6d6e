-- The admins' reservations are counted by payment state too, and their listings are paged by an index.
create index on listings (submitted_at, id);

-- `paymentStateOf` in SQL.
create function payment_state_of(charged bigint, received bigint, refunded bigint, refunding bigint)
  returns text language sql immutable parallel safe
  return case
    when received - refunded - refunding > charged then 'REFUND_DUE'
    when received - refunded - refunding < charged then
      case when received - refunded - refunding = 0 then 'UNPAID' else 'PARTLY_PAID' end
    when refunding > 0 then 'REFUNDING'
    when received - refunded - refunding > 0 then 'PAID'
    when refunded > 0 then 'REFUNDED'
    else 'NOTHING_DUE' end;

create index reservations_payment_states on reservations (payment_state_of(charged, received, refunded, refunding))
  where expires_at is null;

-- Holds and requests are counted under no payment state, since theirs changes when they lapse.
create function counted_payment_state(reservation reservations) returns text language sql immutable parallel safe
  return case when (reservation).expires_at is null then payment_state_of(
    (reservation).charged, (reservation).received, (reservation).refunded, (reservation).refunding) end;

alter table list_changes add payment_state text;

drop function facets_of;
-- The counts that a row is part of.
create function facets_of(date date, at timestamptz, letters text[], payment_state text)
  returns table (facet text, value text) language sql stable parallel safe as $$
  select 'all', ''
  union all select 'day', to_char(at at time zone 'UTC', 'YYYY-MM-DD')
  union all select 'date', to_char(date::timestamp, 'YYYY-MM-DD') where date is not null
  union all select 'letter', letter from unnest(letters) letter
  union all select 'payment', payment_state where payment_state is not null
$$;

create or replace function true_list_counts() returns setof list_counts language sql stable parallel safe as $$
  select list, facet, value, kind, channel, count(*), min(at), max(at)
  from (
    select 'reservations', status, channel, date, created_at, letters_of(search_text), counted_payment_state(reservations)
    from reservations
    union all select 'products', status, '', null, created_at, array[left(sort_name, 2) collate "default"], null from products
  ) listed (list, kind, channel, date, at, letters, payment_state), facets_of(date, at, letters, payment_state)
  group by list, facet, value, kind, channel
$$;

create or replace function note_reservation_in_list() returns trigger language plpgsql
  security definer set search_path = public, pg_temp as $$
begin
  if (old.status, old.channel, old.date, old.created_at, old.search_text, counted_payment_state(old))
    is not distinct from (new.status, new.channel, new.date, new.created_at, new.search_text, counted_payment_state(new)) then
    return null;
  end if;
  if tg_op <> 'INSERT' then
    insert into list_changes values
      ('reservations', -1, old.status, old.channel, old.date, old.created_at, letters_of(old.search_text), counted_payment_state(old));
  end if;
  if tg_op <> 'DELETE' then
    insert into list_changes values
      ('reservations', 1, new.status, new.channel, new.date, new.created_at, letters_of(new.search_text), counted_payment_state(new));
  end if;
  return null;
end $$;

insert into list_counts
select 'reservations', 'payment', counted_payment_state(reservations), status, channel, count(*), min(created_at), max(created_at)
from reservations where expires_at is null group by 3, 4, 5;
