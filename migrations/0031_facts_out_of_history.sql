ALTER TABLE "card_transactions" ADD COLUMN "is_settled_by_hand" boolean DEFAULT false NOT NULL;
ALTER TABLE "reservations" ADD COLUMN "requested_at" timestamp with time zone;
ALTER TABLE "reservations" ADD COLUMN "confirmed_at" timestamp with time zone;
ALTER TABLE "reservations" ADD COLUMN "cancelled_at" timestamp with time zone;

-- Until now these facts were read from the history.
update reservations set requested_at = steps.requested, confirmed_at = steps.confirmed, cancelled_at = steps.cancelled
from (
  select root_id,
    min(at) filter (where action = 'request') as requested,
    min(at) filter (where action = 'confirm') as confirmed,
    min(at) filter (where action = 'cancel') as cancelled
  from history
  where subject = 'Reservation' and action in ('request', 'confirm', 'cancel')
  group by root_id
) steps
where steps.root_id = reservations.id;

-- Settling by hand stores the start of the reason as the reference. The trigger would refuse any change to such a row.
alter table card_transactions disable trigger success_is_final;
update card_transactions card set is_settled_by_hand = true
where exists (
  select from history
  where root_id = card.reservation_id and action = 'card_settle' and starts_with(reason, card.reference)
);
alter table card_transactions enable trigger success_is_final;
