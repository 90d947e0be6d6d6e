-- A supplier's quality is worked out from its recent marketplace bookings.
create index reservations_on_marketplace
  on reservations (organization_id, coalesce(cancelled_at, last_entry_at))
  where channel = 'MARKETPLACE';
create index guests_who_did_not_show on guests (reservation_id) where attendance = 'NO_SHOW';
create index cancellation_items_cancelled on cancellation_items (reservation_id)
  where outcome = 'CANCELLED';

alter table messages add column announcement_id uuid;
create unique index messages_of_announcement on messages (announcement_id, organization_id)
  where announcement_id is not null;
