import { sql, type SQL } from 'drizzle-orm';

/** For `kervan check`: payments agree with the ledger, their reservations and their card transactions. */
export const paymentDifferences: SQL = sql`
  select format('Reservation %s has payments of %s in %s, and the ledger has %s',
    (select reference from reservations where id = reservation_id), coalesce(paid, 0), account, coalesce(posted, 0))
  from (
    select reservation_id, collector || '_CASH' as account, sum(case kind when 'PAYMENT' then amount else -amount end) as paid
    from payments where collector <> 'AGENT' group by 1, 2
  ) payments full join (
    select reservation_id, account, sum(amount) as posted from ledger_lines
    where account in ('PLATFORM_CASH', 'SUPPLIER_CASH') and reservation_id is not null group by 1, 2
  ) lines using (reservation_id, account)
  where coalesce(paid, 0) <> coalesce(posted, 0)
  union all
  select format('Reservation %s counts %s received and %s refunded, and its payments say %s and %s',
    reference, received, refunded, coalesce(came, 0), coalesce(went, 0))
  from reservations left join (
    select reservation_id as id, sum(amount) filter (where kind = 'PAYMENT') as came, sum(amount) filter (where kind = 'REFUND') as went
    from payments group by 1
  ) payments using (id)
  where received <> coalesce(came, 0) or refunded <> coalesce(went, 0)
  union all
  select format('Reservation %s counts %s on its way back to cards, and its refunds say %s', reference, counted, coalesce(waiting, 0))
  -- The check does not migrate. Where the table has no column refunding yet, the name means this null.
  from (select null::bigint as refunding) older, lateral (
    select reference, refunding as counted, waiting from reservations left join (
      select reservation_id as id, sum(amount) as waiting from card_transactions
      where kind = 'REFUND' and status not in ('SUCCEEDED', 'WITHDRAWN') group by 1
    ) cards using (id) where refunding <> coalesce(waiting, 0)
  ) differing
  union all
  select format('Reservation %s has %s on its way back through the platform, and the ledger has set aside %s',
    (select reference from reservations where id = reservation_id), coalesce(waiting, 0), coalesce(aside, 0))
  from (
    select reservation_id, sum(amount) as waiting from card_transactions
    where kind = 'REFUND' and status not in ('SUCCEEDED', 'WITHDRAWN') and collector = 'PLATFORM' group by 1
  ) cards full join (
    select reservation_id, -sum(amount) as aside from ledger_lines where account = 'REFUNDS_DUE' group by 1
  ) lines using (reservation_id)
  where coalesce(waiting, 0) <> coalesce(aside, 0)
  union all
  select format('Card transaction %s (%s) is for %s, and its payment for %s', cards.id, status, cards.amount, coalesce(payments.amount, 0))
  from card_transactions cards left join payments on card_transaction_id = cards.id
  where case status when 'SUCCEEDED' then cards.amount else 0 end <> coalesce(payments.amount, 0)
  union all
  select format('Reservation %s counts a test payment of %s %s, which must be reversed', reservations.reference, kept, reservations.currency)
  from (
    select reservation_id as id, sum(case kind when 'PAYMENT' then amount else -amount end) as kept
    from card_transactions where is_test and status = 'SUCCEEDED' group by 1
  ) tests join reservations using (id)
  where kept > 0 and not exists (select from installation where key = 'kind' and value = 'demo')`;
