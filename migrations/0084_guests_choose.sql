-- Set while a confirmed reservation is on a cancelled departure and its guest has yet to choose.
alter table reservations add column choose_by timestamptz;

alter table departure_cancellations
  add column choose_by timestamptz,
  add column offered_days jsonb;

alter table cancellation_items
  add column is_choice boolean not null default false,
  add column decided_by text check (decided_by in ('GUEST', 'DEADLINE')),
  drop constraint cancellation_items_outcome_check,
  add check (outcome in ('MOVED', 'CANCELLED', 'SKIPPED', 'FAILED', 'ASKED'));
create unique index cancellation_items_asked on cancellation_items (reservation_id) where outcome = 'ASKED';

-- A party that is choosing is no longer the crew's to see.
grant select (choose_by) on reservations to kervan_crew;
alter policy of_crewed_run on reservations
  using (status = 'CONFIRMED' and choose_by is null and exists (
    select from run_seats where reservation_id = reservations.id and departs_at = reservations.starts_at));
