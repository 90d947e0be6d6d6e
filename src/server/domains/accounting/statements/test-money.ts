import { eq, sql, type SQL } from 'drizzle-orm';
import type { Transaction } from '../../../platform/context';
import { rowsOf } from '../../../platform/db/rows';
import { statements } from '../../../schema/ledger';
import { awaitsReversal } from '../ledger/test-money';

/**
 * Finds the test money in statements. A statement holds test money only if one of the platform's
 * terminals took it.
 */

/**
 * For a row of `statements`, the reservations that were paid on one of the platform's test
 * terminals. `counted` is what the ledger says the platform holds for the reservation up to that
 * month, and `own` is that month's part of it. `held` is the real money that the platform holds.
 */
const testedReservations = sql`(
  select distinct reservation_id from card_transactions
  where (organization_id, currency) = (statements.organization_id, statements.currency)
    and is_test and collector = 'PLATFORM' and status = 'SUCCEEDED'
) tested, lateral (
  select coalesce(sum(amount), 0) as counted,
    coalesce(sum(amount) filter (where month = statements.month), 0) as own
  from ledger_lines
  where reservation_id = tested.reservation_id and month <= statements.month
    and account in ('PLATFORM_CASH', 'REFUNDS_DUE')
) ledger, lateral (
  select coalesce(sum(case when kind = 'REFUND' then -amount when status = 'SUCCEEDED' then amount end), 0) as held
  from card_transactions
  where reservation_id = tested.reservation_id and not is_test and collector = 'PLATFORM'
    and status <> 'WITHDRAWN'
) cards`;

/**
 * Test money that an earlier statement paid out or carried forward also counts against a later
 * statement that is still unpaid.
 */
function reservationsWithTestMoney(tx: Transaction): SQL {
  return sql`select tested.reservation_id from ${testedReservations}
    where ${!tx.settings.isDemo} and (own > 0 or statements.status in ('OPEN', 'CLOSED'))
      and (counted > held or counted > 0 and exists (
        select from card_transactions
        where reservation_id = tested.reservation_id and collector = 'PLATFORM' and ${awaitsReversal(tx)}
      ))`;
}

/** A condition on a row of `statements`: its total includes test money. */
export function countsTestMoney(tx: Transaction): SQL<boolean> {
  return sql`exists (${reservationsWithTestMoney(tx)})`;
}

/** The ids of the reservations whose test money this statement counts. */
export async function paidWithTestMoney(tx: Transaction, statementId: string): Promise<string[]> {
  const rows = await rowsOf<{ id: string }>(
    tx.db,
    sql`select reservation_id as id from ${statements}, lateral (${reservationsWithTestMoney(tx)}) found
      where ${eq(statements.id, statementId)}`,
  );
  return rows.map(({ id }) => id);
}

/**
 * The amount to add to a statement, so that this and the earlier statements together count only the
 * reservation's real money. The amount is positive if this statement holds the refund of test money
 * that was already taken out of an earlier statement.
 */
export async function correctionFor(
  tx: Transaction,
  statementId: string,
  reservationId: string,
): Promise<number> {
  const [row] = await rowsOf<{ correction: string }>(
    tx.db,
    sql`select (greatest(0, least(counted, held)) - counted)::text as correction
      from ${statements}, lateral ${testedReservations}
      where ${eq(statements.id, statementId)} and tested.reservation_id = ${reservationId}`,
  );
  return Number(row?.correction ?? 0);
}
