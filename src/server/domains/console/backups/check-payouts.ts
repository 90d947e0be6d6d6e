import { sql, type SQL } from 'drizzle-orm';

/** The payout runs, statements and adjustments that disagree with each other, or with the ledger. */
export const payoutDifferences: SQL = sql`
    select format('Statement %s is in the runs of %s', statement_id, string_agg(reference, ' and ' order by reference))
    from payouts where status in ('WAITING', 'RECALLED', 'PAID') group by statement_id having count(*) > 1
    union all
    select format('Payout %s (%s) is for %s %s, and its statement (%s) for %s %s',
      payouts.reference, payouts.status, amount, runs.currency, statements.status, total, statements.currency)
    from payouts join payout_runs runs on runs.id = run_id join statements on statements.id = statement_id
    where payouts.status in ('WAITING', 'RECALLED', 'PAID') and (amount, runs.currency, statements.status)
      is distinct from (total, statements.currency, case payouts.status when 'PAID' then 'PAID' else 'CLOSED' end)
    union all
    select format('Payout %s went to another IBAN than its statement says', reference)
    from payouts join statements on statements.id = statement_id
    where payouts.status = 'PAID' and iban is distinct from paid_iban
    union all
    select format('Payout %s is waiting, though its organization is not approved or has another IBAN', reference)
    from payouts join organizations on organizations.id = organization_id
    where payouts.status = 'WAITING' and (organizations.status <> 'APPROVED' or organizations.iban is distinct from payouts.iban)
    union all
    select format('Payout %s is %s in a run that is %s', payouts.reference, payouts.status, runs.status)
    from payouts join payout_runs runs on runs.id = run_id
    where (payouts.status in ('RECALLED', 'PAID', 'FAILED') and issued_at is null)
      or (payouts.status in ('WAITING', 'RECALLED') and runs.status in ('DONE', 'CANCELLED'))
    union all
    select format('Organization %s has paid statements of %s %s, and the ledger has payouts of %s',
      organization_id, coalesce(paid, 0), currency, coalesce(posted, 0))
    from (
      select organization_id, currency, sum(total) as paid from statements where status = 'PAID' group by 1, 2
    ) statements full join (
      select organization_id, currency, -sum(amount) as posted from ledger_lines
      where event = 'PAYOUT' and account = 'PLATFORM_CASH' group by 1, 2
    ) lines using (organization_id, currency)
    where coalesce(paid, 0) <> coalesce(posted, 0)
    union all
    select format('Adjustment %s is for %s %s, and the ledger has %s', id, coalesce(amount, 0), currency, coalesce(posted, 0))
    from statement_adjustments full join (
      select entry_id as id, organization_id, currency, month, amount as posted from ledger_lines where account = 'ADJUSTMENTS'
    ) lines using (id, organization_id, currency, month)
    where amount is distinct from posted`;
