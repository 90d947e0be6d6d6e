import { sql, type SQL } from 'drizzle-orm';
import { SETTLED_ACCOUNTS } from '../../../../shared/accounting/ledger/schemas';

/** For `kervan check`: the ledger balances, and agrees with reservations, subscriptions and statements. */
export const ledgerDifferences: SQL = sql`
  select format('Entry %s is off by %s %s', entry_id, sum(amount), currency)
  from ledger_lines group by entry_id, organization_id, currency, month having sum(amount) <> 0
  union all
  select format('Reservation %s has a balance of %s, and the ledger has %s', reference, balance, coalesce(posted, 0))
  from (
    select id, reference, case when expires_at is null then charged else 0 end - received + refunded as balance from reservations
  ) reservations left join (
    select reservation_id as id, sum(amount) as posted from ledger_lines
    where account in ('GUEST_BALANCE', 'REFUNDS_DUE') group by 1
  ) lines using (id)
  where balance <> coalesce(posted, 0)
  union all
  select format('Reservation %s has a ledger line, %s, that is not owed by its buyer', reference, lines.id)
  from ledger_lines lines join reservations on reservations.id = reservation_id,
    -- The check does not migrate, so a database may not have these columns yet.
    lateral (select to_jsonb(lines) as line) stored
  where account = 'GUEST_BALANCE' and line ->> 'debtor' is not null
    and (line ->> 'debtor_id')::uuid is distinct from reservations.partner_id
  union all
  select format('Organization %s was charged %s %s for SaaS packages, and the ledger has %s',
    organization_id, coalesce(charged, 0), currency, coalesce(posted, 0))
  from (
    -- The check does not migrate, so a database may not have the column credited yet.
    select organization_id, currency,
      sum(price * quantity * periods_charged - coalesce((to_jsonb(subscriptions) ->> 'credited')::bigint, 0)) as charged
    from subscriptions group by 1, 2
  ) packages full join (
    select organization_id, currency, -sum(amount) as posted from ledger_lines where account = 'PLANS' group by 1, 2
  ) lines using (organization_id, currency)
  where coalesce(charged, 0) <> coalesce(posted, 0)
  union all
  select format('Statement %s (%s %s) was closed at %s, and the ledger has %s', id, month, currency, total, carried + posted)
  from statements, lateral (
    select coalesce(sum(amount), 0) as posted from ledger_lines lines
    where (lines.organization_id, lines.currency, lines.month) = (statements.organization_id, statements.currency, statements.month)
      and event <> 'PAYOUT' and account in ${SETTLED_ACCOUNTS}
  ) lines
  where total <> carried + posted`;
