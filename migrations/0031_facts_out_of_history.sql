ALTER TABLE "card_transactions" ADD COLUMN "is_settled_by_hand" boolean DEFAULT false NOT NULL;
ALTER TABLE "reservations" ADD COLUMN "requested_at" timestamp with time zone;
ALTER TABLE "reservations" ADD COLUMN "confirmed_at" timestamp with time zone;
ALTER TABLE "reservations" ADD COLUMN "cancelled_at" timestamp with time zone;

-- Until now these facts were read from the history.
update reservations set requested_at = steps.requested, cancelled_at = steps.cancelled
from (
  select root_id,
    min(at) filter (where action = 'request') as requested,
    min(at) filter (where action = 'cancel') as cancelled
  from history
  where subject = 'Reservation' and action in ('request', 'cancel')
  group by root_id
) steps
where steps.root_id = reservations.id;

-- Nearly every reservation was confirmed. Rewriting the table builds each index once, which is several
-- times quicker than an update of every row, and leaves no dead rows.
create function pg_temp.first_confirmed(reservation uuid) returns timestamptz language sql stable
  return (
    select at from history where root_id = reservation and subject = 'Reservation' and action = 'confirm'
    order by at limit 1);
set local maintenance_work_mem = '128MB';
alter table reservations alter confirmed_at type timestamptz using pg_temp.first_confirmed(id);
drop function pg_temp.first_confirmed;

-- Settling by hand stores the start of the reason as the reference. The trigger would refuse any change to such a row.
alter table card_transactions disable trigger success_is_final;
update card_transactions card set is_settled_by_hand = true
where exists (
  select from history
  where root_id = card.reservation_id and action = 'card_settle' and starts_with(reason, card.reference)
);
alter table card_transactions enable trigger success_is_final;
