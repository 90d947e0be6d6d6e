import { sql, type SQL } from 'drizzle-orm';

/** The drawers, and the payments in other currencies, that disagree with the ledger or with each other. */
export const drawerDifferences: SQL = sql`
  with flows as (
    select id as payment_id, organization_id, flow.currency, flow.is_worth,
      flow.amount * case kind when 'PAYMENT' then 1 else -1 end as amount
    from payments, lateral (values
      (currency, amount, true),
      (coalesce(tender ->> 'currency', currency), coalesce((tender ->> 'handed')::bigint, amount), false),
      (tender #>> '{change,currency}', -(tender #>> '{change,amount}')::bigint, false)
    ) flow (currency, amount, is_worth)
    where flow.amount is not null and (tender is not null or id in (select payment_id from drawer_moves))
  )
  select format('Drawer %s holds %s %s, and the ledger has %s', drawer_id, coalesce(held, 0), currency, coalesce(posted, 0))
  from (select drawer_id, currency, sum(amount) as held from drawer_moves group by 1, 2) moves full join (
    select drawer_id, currency, sum(amount) as posted from ledger_lines where account = 'DRAWER' group by 1, 2
  ) lines using (drawer_id, currency)
  where coalesce(held, 0) <> coalesce(posted, 0)
  union all
  select format('Drawer %s is closed, and still holds %s %s', drawer_id, sum(amount), currency)
  from drawer_moves join drawers on drawers.id = drawer_id where closed_at is not null
  group by drawer_id, currency having sum(amount) <> 0
  union all
  select format('Drawers %s and %s differ by %s %s on what they handed each other',
    least(drawer_id::text, other_drawer_id::text), greatest(drawer_id::text, other_drawer_id::text), sum(amount), currency)
  from drawer_moves where other_drawer_id is not null
  group by least(drawer_id::text, other_drawer_id::text), greatest(drawer_id::text, other_drawer_id::text), currency
  having sum(amount) <> 0
  union all
  select format('Payment %s brought %s %s, and its drawer has %s', payment_id, coalesce(came, 0), currency, coalesce(entered, 0))
  from (select payment_id, currency, sum(amount) as came from flows where not is_worth group by 1, 2) tendered full join (
    select payment_id, currency, sum(amount) as entered from drawer_moves where payment_id is not null group by 1, 2
  ) moves using (payment_id, currency)
  where coalesce(came, 0) <> coalesce(entered, 0) and payment_id in (select payment_id from drawer_moves)
  union all
  select format('Organization %s has %s %s for %s, and the ledger has %s',
    organization_id, coalesce(recorded, 0), currency, account, coalesce(posted, 0))
  from (
    select organization_id, currency, case kind when 'DIFFERENCE' then 'CASH_DIFFERENCES' else 'EXPENSES' end as account,
      -sum(amount) as recorded
    from drawer_moves where kind in ('EXPENSE', 'EXPENSE_RETURNED', 'DIFFERENCE') group by 1, 2, 3
    union all
    select organization_id, currency, 'CURRENCY_EXCHANGE', sum(case when is_worth then amount else -amount end)
    from flows group by 1, 2
  ) records full join (
    select organization_id, currency, account, sum(amount) as posted from ledger_lines
    where account in ('EXPENSES', 'CASH_DIFFERENCES', 'CURRENCY_EXCHANGE') group by 1, 2, 3
  ) lines using (organization_id, currency, account)
  where coalesce(recorded, 0) <> coalesce(posted, 0)`;
