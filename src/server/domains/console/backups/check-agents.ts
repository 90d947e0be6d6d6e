import { sql, type SQL } from 'drizzle-orm';

/** The reservations whose agent's money or commission differs from their payments or from the ledger. */
export const agentDifferences: SQL = sql`
  select format('Reservation %s counts %s as taken by agent %s, its payments say %s, and the ledger has %s',
    (select reference from reservations where id = reservation_id), counted, agent_id, paid, posted)
  from (
    select reservation_id, agent_id, sum(counted) as counted, sum(paid) as paid, sum(posted) as posted from (
      select id as reservation_id, agent_id, agent_collected as counted, 0 as paid, 0 as posted
      from reservations where agent_id is not null
      union all
      select reservation_id, agent_id, 0, case kind when 'PAYMENT' then amount else -amount end, 0
      from payments where agent_id is not null
      union all
      select reservation_id, debtor_id, 0, 0, amount from ledger_lines
      where account = 'AGENT_BALANCE' and event in ('PAYMENT', 'REFUND') and reservation_id is not null
    ) parts group by 1, 2
  ) money
  where counted <> paid or counted <> posted
  union all
  select format('Reservation %s earns agent %s a commission of %s, and the ledger has %s',
    (select reference from reservations where id = reservation_id), agent_id, earned, posted)
  from (
    select reservation_id, agent_id, sum(earned) as earned, sum(posted) as posted from (
      select id as reservation_id, agent_id, agent_commission as earned, 0 as posted
      from reservations where agent_id is not null and expires_at is null
      union all
      select reservation_id, debtor_id, 0, -amount from ledger_lines
      where account = 'AGENT_BALANCE' and event = 'AGENT_COMMISSION'
    ) parts group by 1, 2
  ) commission
  where earned <> posted
  union all
  select format('Reservation %s charges %s, and gives its agent a commission of %s', reference, charged, agent_commission)
  from reservations where agent_commission > charged`;
