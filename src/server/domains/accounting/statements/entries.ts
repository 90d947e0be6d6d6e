import { and, count, eq, inArray, ne, sql, type SQL, sum } from 'drizzle-orm';
import type { PgColumn } from 'drizzle-orm/pg-core';
import type { Page } from '../../../../shared/api';
import { SETTLED_ACCOUNTS } from '../../../../shared/accounting/ledger/schemas';
import {
  type EntryQuery,
  type Statement,
  STATEMENT_LINES,
  type StatementEntry,
  type StatementLine,
} from '../../../../shared/accounting/statements/schemas';
import type { Transaction } from '../../../platform/context';
import { uuidArray } from '../../../platform/db/uuid-array';
import { filter, listPage, matching } from '../../../platform/lists';
import { ledgerLines, statementAdjustments, type StatementRow } from '../../../schema/ledger';
import { products } from '../../../schema/products';
import { reservations } from '../../../schema/reservations';
import { paidWithTestMoney } from './test-money';
import { discountsAmong, NO_DISCOUNTS } from '../ledger/discounts';

/** What each reservation, plan charge and adjustment adds to each line of a statement. */

const entry = {
  id: sql<string>`entry.id`,
  line: sql<StatementLine>`entry.line`,
  reservationId: sql<string | null>`entry.reservation_id`,
  reference: sql<string | null>`entry.reference`,
  name: sql<string>`entry.name`,
  date: sql<string>`entry.date`,
  amount: sql`entry.amount`.mapWith(Number),
  promoCode: sql<StatementEntry['promoCode']>`(
    select json_build_object('code', given.code ->> 'word', 'fundedBy', split_part(given.kind, '_', 1))
    from reservations, jsonb_to_recordset(adjustments) given (kind text, code jsonb)
    where reservations.id = entry.reservation_id and given.code is not null)`,
};

async function entryColumns(
  tx: Transaction,
  row: StatementRow,
): Promise<typeof entry & { hasTestPayments: SQL<boolean> }> {
  const ids = await paidWithTestMoney(tx, row.id);
  return {
    ...entry,
    hasTestPayments: sql`coalesce(${entry.reservationId} = any(${uuidArray(ids)}), false)`,
  };
}

/** A payout settles a statement, and is no line of one. */
export function isSettledIn({
  organizationId,
  currency,
  month,
}: Record<'organizationId' | 'currency' | 'month', string | PgColumn>): SQL | undefined {
  return and(
    eq(ledgerLines.organizationId, organizationId),
    eq(ledgerLines.month, month),
    sql`${ledgerLines.currency} = ${currency}`,
    ne(ledgerLines.event, 'PAYOUT'),
    inArray(ledgerLines.account, SETTLED_ACCOUNTS),
  );
}

/** A plan charge's note is its date and then its name. The guest's share of the fee is no part of the goods. */
function entriesOf(row: StatementRow): SQL {
  return sql`(
    with posted as (
      select ${ledgerLines}.*, bool_or(account in ('PLATFORM_CASH', 'REFUNDS_DUE')) over (partition by reservation_id) as is_collected
      from ${ledgerLines} where ${isSettledIn(row)}
    ), placed as (
      select posted.reservation_id, posted.amount, reference,
        coalesce(posted.reservation_id, entry_id) as source,
        coalesce(products.name, adjustments.reason, substr(posted.note, 12)) as name,
        coalesce(reservations.date::text, adjustments.date::text, left(posted.note, 10)) as date,
        case
          when account in ('PLANS', 'ADJUSTMENTS') then account
          when event = 'REVERSAL' then 'TEST_PAYMENTS'
          when is_late then 'CORRECTIONS'
          when account = 'PLATFORM_CODES' then account
          when not is_collected then 'SUPPLIER_COLLECTED'
          when channel <> 'MARKETPLACE' then 'WEBSITE_SALES'
          when account in ('PLATFORM_CASH', 'REFUNDS_DUE') or is_guests_share then 'SALES'
          else account
        end as line
      from posted
      left join ${reservations} on reservations.id = posted.reservation_id
      left join ${products} on products.id = reservations.product_id
      left join ${statementAdjustments} adjustments on adjustments.id = entry_id
    )
    select line || ' ' || source as id, line, reservation_id, reference, name, date, sum(amount) as amount
    from placed group by line, source, reservation_id, reference, name, date having sum(amount) <> 0
  ) entry`;
}

export async function linesOf(tx: Transaction, row: StatementRow): Promise<Statement['lines']> {
  const lines = await tx.db
    .select({ line: entry.line, amount: sum(entry.amount).mapWith(Number), count: count() })
    .from(entriesOf(row))
    .groupBy(entry.line);
  return STATEMENT_LINES.flatMap((name) => lines.filter(({ line }) => line === name));
}

/** Leaves out the sales that the platform has no part in, such as those at the desk. */
export async function discountsOf(
  tx: Transaction,
  row: StatementRow,
): Promise<Statement['discounts']> {
  const { organizationId, month, currency, reservationId } = ledgerLines;
  const [sums = NO_DISCOUNTS] = await discountsAmong(
    tx,
    and(
      eq(organizationId, row.organizationId),
      eq(month, row.month),
      eq(currency, row.currency),
      inArray(
        reservationId,
        tx.db.select({ reservationId }).from(ledgerLines).where(isSettledIn(row)),
      ),
    ),
  );
  return sums;
}

export async function listEntries(
  tx: Transaction,
  row: StatementRow,
  query: EntryQuery,
): Promise<Page<StatementEntry>> {
  const where = and(
    filter(entry.line, query.line),
    matching(sql`fold(concat_ws(' ', ${entry.reference}, ${entry.name}))`, query.q),
  );
  return listPage(
    tx,
    tx.db
      .select(await entryColumns(tx, row))
      .from(entriesOf(row))
      .where(where),
    {
      query,
      sorts: {
        date: sql`(${entry.date}, ${entry.reference}, array_position(${`{${STATEMENT_LINES.join()}}`}::text[], ${entry.line}))`,
        amount: entry.amount,
      },
      id: entry.id,
    },
  );
}

export async function allEntries(tx: Transaction, row: StatementRow): Promise<StatementEntry[]> {
  return tx.db
    .select(await entryColumns(tx, row))
    .from(entriesOf(row))
    .orderBy(entry.date, entry.reference, entry.id);
}
