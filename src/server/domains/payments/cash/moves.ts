import { eq, sql } from 'drizzle-orm';
import type { LedgerAccount } from '../../../../shared/accounting/ledger/schemas';
import type { Cash } from '../../../../shared/accounting/ledger/tender';
import { monthOf } from '../../../../shared/dates';
import type { Currency } from '../../../../shared/money';
import type { MoveKind } from '../../../../shared/payments/cash/drawer-schemas';
import type { Transaction } from '../../../platform/context';
import { todayOf } from '../../../platform/today';
import { drawerMoves, type DrawerRow, drawers } from '../../../schema/cash';
import { type Line, post } from '../../accounting/ledger/post';

/** Every change of a drawer's cash is a move, and a ledger entry in the currency of that cash. */

export interface Move extends Cash {
  kind: MoveKind;
  note?: string | null;
  paymentId?: string;
  otherDrawerId?: string;
}

/** The supplier's cash stands for the office. A hand-over between two drawers passes through it. */
const OTHER_SIDE: Partial<Record<MoveKind, LedgerAccount>> = {
  EXPENSE: 'EXPENSES',
  EXPENSE_RETURNED: 'EXPENSES',
  DIFFERENCE: 'CASH_DIFFERENCES',
};

/** These lines name no reservation, since a reservation's lines are all in its own currency. */
export function postCash(
  tx: Transaction,
  books: { organizationId: string; currency: Currency },
  lines: Line[],
): Promise<void> {
  return post(tx, { ...books, event: 'CASH', month: monthOf(todayOf(tx)) }, lines);
}

/** The caller has locked the organization, at least `for key share`, and then the open drawer. */
export async function addMoves(
  tx: Transaction,
  { id: drawerId, organizationId }: DrawerRow,
  all: Move[],
): Promise<void> {
  const moves = all.filter(({ amount }) => amount !== 0);
  if (moves.length === 0) return;
  const shared = { organizationId, drawerId, authorName: tx.actor.name, at: tx.now };
  await tx.db.insert(drawerMoves).values(moves.map((move) => ({ ...shared, ...move })));
  await tx.db
    .update(drawers)
    .set({ version: sql`${drawers.version} + 1` })
    .where(eq(drawers.id, drawerId));
  for (const { kind, currency, amount } of moves)
    await postCash(tx, { organizationId, currency }, [
      ['DRAWER', amount, { drawerId }],
      [OTHER_SIDE[kind] ?? 'SUPPLIER_CASH', -amount],
    ]);
}
