import { randomUUID } from 'node:crypto';
import { type LedgerAccount, SETTLED_ACCOUNTS } from '../../../../shared/accounting/ledger/schemas';
import type { Buyer } from '../../../../shared/buyers';
import type { Transaction } from '../../../platform/context';
import { ledgerLines, type LedgerRow } from '../../../schema/ledger';
import { type Books, firstOpenMonth } from './months';
import { monthPosted } from './domain-events';

/** Debits are positive, and the database refuses an entry that does not add up to zero. */
export type Line = [
  account: LedgerAccount,
  amount: number,
  more?: { month?: string; isGuestsShare?: boolean } & Partial<
    Pick<LedgerRow, 'debtor' | 'debtorId' | 'drawerId'>
  >,
];

export interface Entry extends Books {
  event: LedgerRow['event'];
  month: string;
  /** For an entry that has a record of its own. */
  entryId?: string;
  reservationId?: string;
  note?: string;
  /** When it happened, if that was not now. */
  at?: Date;
  /** Who owes the entry's lines of GUEST_BALANCE. The database refuses such a line without one. */
  owedBy?: { debtor: Buyer; debtorId: string | null };
}

/** A debit is what the agent owes the supplier. */
export function agentLine(agentId: string, amount: number): Line {
  return ['AGENT_BALANCE', amount, { debtor: 'AGENT', debtorId: agentId }];
}

export async function post(
  tx: Transaction,
  { owedBy, ...entry }: Entry,
  lines: Line[],
): Promise<void> {
  const moving = lines.filter(([, amount]) => amount !== 0);
  if (moving.length === 0) return;
  // Only the reversal of test money goes into a closed month.
  const open = entry.event === 'REVERSAL' ? '' : await firstOpenMonth(tx, entry);
  const { entryId = randomUUID() } = entry;
  const values = moving.map(([account, amount, more]) => {
    const month = more?.month ?? entry.month;
    return {
      ...entry,
      ...more,
      ...(account === 'GUEST_BALANCE' && owedBy),
      entryId,
      account,
      amount,
      at: entry.at ?? tx.now,
      isLate: month < open,
      month: month < open ? open : month,
    };
  });
  await tx.db.insert(ledgerLines).values(values);
  if (entry.event === 'PAYOUT') return;
  const settled = values.filter(({ account }) => SETTLED_ACCOUNTS.includes(account));
  const { organizationId, currency } = entry;
  for (const month of new Set(settled.map((line) => line.month).sort()))
    await tx.emit(monthPosted, { organizationId, currency, month });
}
