import { and, sql, type SQL } from 'drizzle-orm';
import type { Page } from '../../../../shared/api';
import type { ItemQuery, OpenItem } from '../../../../shared/channels/agent-accounts/schemas';
import type { Match } from '../../../../shared/channels/agent-accounts/spread';
import type { Transaction } from '../../../platform/context';
import { rowsOf } from '../../../platform/db/rows';
import { listPage, type Rows } from '../../../platform/lists';
import { type AccountKey, isOn } from './holder';
import { isLineOf, matchingWords, RESERVATION } from './lines';

/**
 * An item is a reservation, or an entry together with its reversal. Its total is the sum of its
 * lines, and its balance is the part that no match has settled.
 */

/**
 * A match is valid only as far as both of its items still need it, the earliest match first. So when
 * a reservation is cancelled or an entry is reversed, what was set against it is open again at once.
 */
function withValidMatches(account: AccountKey): SQL {
  return sql`
    with totals as (
      select coalesce(line.reservation_id, entry.reverses_id, line.entry_id) as id, sum(line.amount) as total
      from ledger_lines line
      left join account_entries entry on entry.id = line.entry_id and ${isOn('entry', account)}
      where ${isLineOf(account)} group by 1
    ), matches as (
      select stored.id, debit_id, credit_id, amount, greatest(0, least(
        amount,
        debt.total - (sum(amount) over (partition by debit_id order by stored.id) - amount),
        -credit.total - (sum(amount) over (partition by credit_id order by stored.id) - amount)
      )) as valid
      from account_matches stored
      join totals debt on debt.id = debit_id join totals credit on credit.id = credit_id
      where ${isOn('stored', account)}
    )`;
}

/** The open items, as `item`, each with its `entry` or its reservation, `sold`. */
export function openItemsOf(account: AccountKey): SQL {
  return sql`(
    ${withValidMatches(account)}
    select id, sum(total) as total, sum(balance) as balance from (
      select id, total, total as balance from totals
      union all select debit_id, 0, -valid from matches
      union all select credit_id, 0, valid from matches
    ) parts group by id having sum(balance) <> 0
  ) item
  left join account_entries entry on entry.id = item.id
  left join reservations sold on sold.id = item.id`;
}

export const ITEM_DATE = sql`coalesce(sold.date, entry.date)`;

/** An opening balance stands for all that came before, whatever its date. */
const AGE_ORDER = sql`(entry.kind is distinct from 'OPENING', ${ITEM_DATE}, coalesce(sold.created_at, entry.created_at))`;

function selectItems(tx: Transaction, account: AccountKey, search?: string): Rows<OpenItem> {
  return tx.db
    .select({
      id: sql<string>`item.id`,
      date: sql<string>`${ITEM_DATE}::text`,
      kind: sql<OpenItem['kind']>`coalesce(entry.kind, 'RESERVATION')`,
      reservation: RESERVATION,
      reference: sql<string | null>`entry.reference`,
      note: sql<string | null>`entry.note`,
      total: sql`item.total`.mapWith(Number),
      balance: sql`item.balance`.mapWith(Number),
      currency: sql<OpenItem['currency']>`coalesce(sold.currency, entry.currency)`,
    })
    .from(openItemsOf(account))
    .where(and(matchingWords(search)));
}

export function listOpenItems(
  tx: Transaction,
  account: AccountKey,
  query: ItemQuery,
): Promise<Page<OpenItem>> {
  const options = { query, sorts: { date: AGE_ORDER }, id: sql`item.id` };
  return listPage(tx, selectItems(tx, account, query.q), options);
}

/** Oldest first. */
export async function allOpenItems(tx: Transaction, account: AccountKey): Promise<OpenItem[]> {
  return selectItems(tx, account).orderBy(AGE_ORDER, sql`item.id`);
}

/** The stored matches that are no longer valid in full. */
export function outdatedMatches(
  tx: Transaction,
  account: AccountKey,
): Promise<(Match & { id: number; valid: number })[]> {
  return rowsOf(
    tx.db,
    sql`${withValidMatches(account)}
      select id::float8, debit_id as "debitId", credit_id as "creditId", amount::float8, valid::float8
      from matches where valid < amount`,
  );
}
