import { sql, type SQL } from 'drizzle-orm';

/** Where agents' and resellers' accounts differ from the ledger. */
export const accountDifferences: SQL = sql`
  select format('Entry %s is for %s %s on the account of %s, and the ledger has %s', id, entered, currency, debtor_id, posted)
  from (
    select id, debtor_id, currency, sum(entered) as entered, sum(posted) as posted from (
      select id, debtor_id, currency, amount as entered, 0 as posted from account_entries
      union all
      select entry_id, debtor_id, currency, 0, amount from ledger_lines
      where event = 'ACCOUNT' and debtor_id is not null
    ) parts group by 1, 2, 3
  ) entries
  where entered <> posted
  union all
  select format('Spreading has moved the account of %s by %s %s', debtor_id, sum(amount), currency)
  from ledger_lines where event = 'ALLOCATION' and debtor_id is not null
  group by organization_id, debtor_id, currency having sum(amount) <> 0
  union all
  select format('Reservation %s has %s spread onto it, and its payments from the account say %s', reference, spread, paid)
  from (
    select id, sum(spread) as spread, sum(paid) as paid from (
      select debit_id as id, amount as spread, 0 as paid from account_matches
      union all
      select credit_id, -amount, 0 from account_matches
      union all
      select reservation_id, 0, case kind when 'PAYMENT' then amount else -amount end
      from payments where method = 'ACCOUNT'
    ) parts group by 1
  ) money join reservations using (id)
  where buyer = 'PARTNER' and spread <> paid
  union all
  select format('Match %s settles %s, which is not on the account of %s', matches.id, item, debtor_id)
  from account_matches matches, unnest(array[debit_id, credit_id]) item
  where not exists (
    select from account_entries own
    where (own.id, own.debtor_id, own.currency) = (item, matches.debtor_id, matches.currency)
  ) and not exists (
    select from ledger_lines own
    where (own.reservation_id, own.debtor_id, own.currency) = (item, matches.debtor_id, matches.currency)
  )
  union all
  select format('Agent %s confirmed %s at %s %s, and the ledger has %s', debtor_id, month, closing, currency, posted)
  from account_confirmations confirmed, lateral (
    select coalesce(sum(amount), 0) as posted from ledger_lines own
    where (own.organization_id, own.debtor_id, own.currency) = (confirmed.organization_id, confirmed.debtor_id, confirmed.currency)
      and own.id <= last_line_id and own.at < ends_at and own.event <> 'MOVE'
  ) lines
  where closing <> posted`;
