-- What is on its way back to a card. A refund that has failed counts until a person settles it.
alter table reservations add refunding bigint not null default 0 check (refunding >= 0);
update reservations set refunding = waiting
from (
  select reservation_id, sum(amount) as waiting from card_transactions
  where kind = 'REFUND' and status <> 'SUCCEEDED' group by 1
) refunds
where reservation_id = reservations.id;

-- A refund with no message of its own came from a change or a cancellation. One that a person has
-- sent again may have been made the first time.
alter table card_transactions add is_withdrawable boolean not null default false;
update card_transactions set is_withdrawable = true
where kind = 'REFUND' and status in ('PENDING', 'FAILED') and not tells_guest
  and not exists (select from history where root_id = reservation_id and action = 'card_retry');

create trigger withdrawal_is_final before update on card_transactions
  for each row when (old.status = 'WITHDRAWN') execute function refuse_change();

-- A key now names its route in full, and its result is the record that the route answers with.
update idempotency_keys set route = 'POST /reservations/:id/' || substr(route, 6)
where route not like '% /%';
update idempotency_keys set result_id = payments.reservation_id
from payments where payments.id = result_id;
