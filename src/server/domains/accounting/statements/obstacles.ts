import { sql, type SQL } from 'drizzle-orm';
import { type Obstacle, UNANSWERED } from '../../../../shared/accounting/payouts/enums';
import type { Transaction } from '../../../platform/context';
import { countsTestMoney } from './test-money';

/** Whether a statement can be paid out, by hand or by a run. These read a row of `statements` and its `organizations`. */

/**
 * An applicant changes its IBAN freely, so it counts only once the organization is approved. After
 * that, a new one is not stored here until an admin approves it.
 */
export const approvedIban = sql<
  string | null
>`case when organizations.status in ('APPROVED', 'BANNED') then organizations.iban end`;

export const isInRun = sql<boolean>`exists (
  select from payouts where statement_id = statements.id and payouts.status in ${UNANSWERED})`;

/** Null for a statement that can be paid out, and for one that is paid or carried forward. */
export function obstacleOf(tx: Transaction): SQL<Obstacle | null> {
  return sql`case
    when statements.status = 'OPEN' then 'NOT_CLOSED'
    when statements.status <> 'CLOSED' then null
    when ${isInRun} then 'IN_RUN'
    when ${countsTestMoney(tx)} then 'TEST_PAYMENTS'
    when statements.total < 0 then 'NEGATIVE'
    when statements.total = 0 then 'NOTHING_DUE'
    when organizations.status = 'BANNED' then 'BANNED'
    when ${approvedIban} is null then 'NO_IBAN'
  end`;
}
