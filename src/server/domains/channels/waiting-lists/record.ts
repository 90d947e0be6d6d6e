import { and, eq, exists, gt, sql, type SQL } from 'drizzle-orm';
import {
  type WaitingAction,
  type WaitingStanding,
  waitingStates,
} from '../../../../shared/channels/waiting-lists/states';
import { owned } from '../../../platform/actor';
import type { Transaction } from '../../../platform/context';
import { lockName } from '../../../platform/db/lock-name';
import type { HistorySubject } from '../../../platform/history';
import { found } from '../../../platform/refusal';
import type { Machine } from '../../../platform/states';
import { reservations } from '../../../schema/reservations';
import { waitingEntries, type WaitingRow } from '../../../schema/waiting-lists';

/** The history names the departure and never the traveller, who can then be erased. */
export function aboutEntry({ id, organizationId, date, time }: WaitingRow): HistorySubject {
  return { subject: 'WaitingEntry', id, name: `${date} ${time ?? ''}`.trim(), organizationId };
}

export function isWaitingAt(now: Date): SQL | undefined {
  return and(sql`${waitingEntries.status} = 'WAITING'`, gt(waitingEntries.closesAt, now));
}

/** Someone waits for this product on this day. With opening hours, one departure can have two dates. */
export function isWaitedFor(
  { db, now }: Transaction,
  productId: string,
  day: string,
): SQL<boolean> {
  const { id, date, contractTime } = waitingEntries;
  const isThen = sql`abs(${date} - ${day}::date) <= (${contractTime} is null)::int`;
  const waiting = db
    .select({ id })
    .from(waitingEntries)
    .where(and(eq(waitingEntries.productId, productId), isWaitingAt(now), isThen));
  return sql`${exists(waiting)}`;
}

/** For a query that joins an entry's reservation. */
export function standingAt(now: Date): SQL<WaitingStanding | 'UNCONFIRMED'> {
  const moment = sql`${now.toISOString()}::timestamptz`;
  const { status, closesAt } = waitingEntries;
  return sql`case
    when ${status} = 'WAITING' and ${closesAt} <= ${moment} then 'EXPIRED'
    when ${status} <> 'OFFERED' then ${status}
    when coalesce(${reservations.confirmedAt}, ${reservations.requestedAt}) is not null then 'BOOKED'
    when ${reservations.status} = 'CREATED' and ${reservations.expiresAt} > ${moment} then 'OFFERED'
    when ${reservations.cancellation} = 'BY_GUEST' then 'DECLINED'
    else 'LAPSED' end`;
}

/** Confirmations and offers of one organization take turns. It comes before every other lock. */
export async function lockLists({ db }: Transaction, organizationId: string): Promise<void> {
  await lockName(db, `waiting ${organizationId}`);
}

/** An entry is locked before its reservation. */
export async function lockEntry(tx: Transaction, id: string): Promise<WaitingRow> {
  return found(
    await tx.db
      .select()
      .from(waitingEntries)
      .where(and(eq(waitingEntries.id, id), owned(tx, waitingEntries.organizationId)))
      .for('no key update'),
  );
}

export const waitingMachine: Machine<WaitingRow, WaitingAction> = {
  subject: 'WaitingEntry',
  states: waitingStates,
  table: waitingEntries,
  lock: lockEntry,
  about: aboutEntry,
};
