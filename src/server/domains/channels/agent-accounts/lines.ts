import { and, sql, type SQL } from 'drizzle-orm';
import type { Page } from '../../../../shared/api';
import type { AccountLine, LineQuery } from '../../../../shared/channels/agent-accounts/schemas';
import { monthAfter } from '../../../../shared/dates';
import type { Transaction } from '../../../platform/context';
import { filter, listPage, matching, type Rows } from '../../../platform/lists';
import { accountConfirmations, type ConfirmationRow } from '../../../schema/agent-accounts';
import { type AccountKey, type HeldAccount, isOn } from './holder';

/**
 * An account's lines, as both sides see them. In this feature's SQL, `line` is a line of the ledger,
 * `entry` is what staff entered for it, and `sold` is its reservation.
 */

/** A move to another month of travel and a spreading each add up to nothing on the account. */
export function isLineOf(account: AccountKey): SQL {
  return sql`${isOn('line', account)} and line.event not in ('MOVE', 'ALLOCATION')`;
}

export const RESERVATION = sql<AccountLine['reservation']>`case when sold.id is not null then
  jsonb_build_object('id', sold.id, 'reference', sold.reference, 'name', sold.contact_name,
    'date', sold.date, 'ticket', coalesce(sold.agent_ticket, sold.partner_reference)) end`;

/** After a correction, a reservation can be another agent's. The first keeps its lines, and not the guest's name. */
export function isSoldBy({ debtorId }: AccountKey): SQL {
  return sql`coalesce(sold.agent_id, sold.partner_id) = ${debtorId}`;
}

export function matchingWords(search: string | undefined): SQL | undefined {
  const words = sql`fold(concat_ws(' ', sold.reference, sold.contact_name, sold.agent_ticket,
    sold.partner_reference, entry.reference, entry.note))`;
  return matching(words, search);
}

export function kindOfLine({ kind }: HeldAccount): SQL<AccountLine['kind']> {
  if (kind === 'PARTNER') return sql`coalesce(entry.kind, line.event)`;
  return sql`coalesce(entry.kind, case line.event
    when 'PAYMENT' then 'COLLECTED' when 'REFUND' then 'HANDED_BACK' else 'COMMISSION' end)`;
}

export function confirmationsOf(tx: Transaction, account: AccountKey): Promise<ConfirmationRow[]> {
  return tx.db
    .select()
    .from(accountConfirmations)
    .where(isOn('account_confirmations', account))
    .orderBy(accountConfirmations.month);
}

/**
 * A line is in the statement of the month of its date. If that month was confirmed without it, it is
 * in the first month that was still open.
 */
export function monthOfLine(tx: Transaction, confirmations: ConfirmationRow[]): SQL<string> {
  const own = sql<string>`to_char(line.at at time zone ${tx.settings.timeZone}, 'YYYY-MM')`;
  const after = (closed?: ConfirmationRow): SQL<string> =>
    closed ? sql`greatest(${own}, ${monthAfter(closed.month)})` : own;
  if (confirmations.length === 0) return own;
  const covered = confirmations.map(
    ({ lastLineId, endsAt, month }, index) =>
      sql`when line.id <= ${lastLineId} and line.at < ${endsAt.toISOString()}
        then least(${after(confirmations[index - 1])}, ${month})`,
  );
  return sql`case ${sql.join(covered, sql` `)} else ${after(confirmations.at(-1))} end`;
}

export const IS_DISPUTED = sql<boolean>`exists (
  select from account_disputes where line_id = line.id and answered_at is null)`;

export const PLACE = sql`line.place`;

export function selectLines(
  tx: Transaction,
  account: HeldAccount,
  confirmations: ConfirmationRow[],
  { id, month, q }: { id?: number; month?: string; q?: string },
): Rows<AccountLine> {
  const inOrder = sql`(
    select *, sum(amount) over earlier as running, row_number() over earlier as place from (
      select line.id, line.entry_id, line.reservation_id, line.event, line.amount, line.currency, line.at,
        ${monthOfLine(tx, confirmations)} as month
      from ledger_lines line where ${isLineOf(account)}
    ) dated window earlier as (order by month, at, id)
  ) line
  left join account_entries entry on entry.id = line.entry_id
  left join reservations sold on sold.id = line.reservation_id and ${isSoldBy(account)}`;
  return tx.db
    .select({
      id: sql`line.id`.mapWith(Number),
      date: sql<string>`(line.at at time zone ${tx.settings.timeZone})::date::text`,
      month: sql<string>`line.month`,
      kind: kindOfLine(account),
      reservation: RESERVATION,
      takenOffId: sql<string | null>`case when sold.id is null then line.reservation_id end`,
      entryId: sql<string | null>`entry.id`,
      method: sql<AccountLine['method']>`entry.method`,
      reference: sql<string | null>`entry.reference`,
      note: sql<string | null>`entry.note`,
      authorName: sql<string | null>`entry.author_name`,
      amount: sql`line.amount`.mapWith(Number),
      runningBalance: sql`line.running`.mapWith(Number),
      currency: sql<AccountLine['currency']>`line.currency`,
      isReversed: sql<boolean>`exists (select from account_entries where reverses_id = entry.id)`,
      isDisputed: IS_DISPUTED,
      isConfirmed: sql<boolean>`line.month <= ${confirmations.at(-1)?.month ?? ''}`,
    })
    .from(inOrder)
    .where(and(filter(sql`line.id`, id), filter(sql`line.month`, month), matchingWords(q)));
}

export async function listLines(
  tx: Transaction,
  account: HeldAccount,
  query: LineQuery,
): Promise<Page<AccountLine>> {
  const rows = selectLines(tx, account, await confirmationsOf(tx, account), query);
  return listPage(tx, rows, { query, sorts: { date: PLACE }, id: sql`line.id` });
}
