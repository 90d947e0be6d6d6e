-- A party that is split over runs has a seat on each, which names its guests. Null is the whole party.
alter table run_seats add guest_ids uuid[] check (cardinality(guest_ids) > 0);
alter table run_seats drop constraint run_seats_reservation_id_kind_departs_at_key;
create unique index on run_seats (reservation_id, kind, departs_at) where guest_ids is null;
create index on run_seats (reservation_id);
