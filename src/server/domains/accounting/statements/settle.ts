import { isDeepStrictEqual } from 'node:util';
import { and, eq, lt, lte } from 'drizzle-orm';
import { monthAfter, monthOf } from '../../../../shared/dates';
import type { ClosingAllInput, DueSum } from '../../../../shared/accounting/statements/schemas';
import { fixedMessage } from '../../../../shared/message';
import type { Context, Transaction } from '../../../platform/context';
import { conflict } from '../../../platform/refusal';
import { todayOf } from '../../../platform/today';
import { statements } from '../../../schema/ledger';
import { type Books, isStatementOf } from '../ledger/months';
import { post } from '../ledger/post';
import { chargePlans, chargePlansOf } from '../subscriptions/charges';
import { announce } from './announce';
import { checkAsExpected, type Expected, lockStatement } from './lock';
import { isInRun } from './obstacles';
import { openStatement } from './open';
import { dueSums, findStatement, isDue } from './queries';
import { correctionFor } from './test-money';

const monthNotOver = fixedMessage('month_not_over', {
  en: 'A month can be closed once it is over.',
  tr: 'Bir ay ancak bittikten sonra kapatılabilir.',
});
const dueChanged = fixedMessage('statement_changed', {
  en: 'The statements to be closed have changed since they were shown.',
  tr: 'Kapatılacak özetler, gösterildikten sonra değişti.',
});
const restatingInRun = fixedMessage('in_payout_run', {
  en: 'This would change a statement that is in a payout run. Take it out of the run, or wait for the bank’s answer.',
  tr: 'Bu işlem toplu ödemedeki bir özeti değiştirir. Özeti toplu ödemeden çıkarın veya bankanın yanıtını bekleyin.',
});

async function closeOne(tx: Transaction, id: string): Promise<void> {
  const { row, carried, total, organization } = await findStatement(tx, id);
  if (carried < 0)
    await tx.db
      .update(statements)
      .set({ status: 'CARRIED' })
      .where(and(isStatementOf(row), eq(statements.status, 'CLOSED'), lt(statements.total, 0)));
  await tx.db
    .update(statements)
    .set({ status: 'CLOSED', carried, total, closedAt: tx.now })
    .where(eq(statements.id, id));
  if (total < 0) await openStatement(tx, { ...row, month: monthAfter(row.month) });
  await announce(
    tx,
    row,
    'close',
    { total: { amount: total, currency: row.currency } },
    { needsIban: total > 0 && !organization.iban },
  );
}

/** Closes the earlier months of the same currency first. Closing again changes nothing. */
export async function closeStatement(
  tx: Transaction,
  id: string,
  expected: Expected = {},
): Promise<void> {
  const statement = await lockStatement(tx, id);
  const { row } = statement;
  if (row.month >= monthOf(todayOf(tx))) throw conflict(monthNotOver);
  if (row.status === 'OPEN') checkAsExpected(statement, expected);
  await chargePlansOf(tx, row.organizationId);
  for (;;) {
    const [next] = await tx.db
      .select({ id: statements.id })
      .from(statements)
      .where(
        and(isStatementOf(row), eq(statements.status, 'OPEN'), lte(statements.month, row.month)),
      )
      .orderBy(statements.month)
      .limit(1);
    if (!next) return;
    await closeOne(tx, next.id);
  }
}

/** With nothing left to close, someone has done it already, and there is nothing to refuse. */
function checkSums(sums: DueSum[], expected: DueSum[]): void {
  const isExpected = (sum: DueSum): boolean =>
    expected.some((each) => isDeepStrictEqual(each, sum));
  if (!sums.every(isExpected)) throw conflict(dueChanged);
}

/** Closes every statement whose month is over, up to `month` if given, and gives how many there were. */
export async function closePastMonths(
  context: Context,
  { month, expected = [], expectedSums }: Partial<ClosingAllInput> = {},
): Promise<number> {
  // Checked first, because closing itself changes totals: it adds charges and carries debts forward.
  await context.transaction(async (tx) => {
    if (month && month >= monthOf(todayOf(tx))) throw conflict(monthNotOver);
    if (expectedSums) checkSums(await dueSums(tx, month), expectedSums);
    for (const { id, total } of expected) {
      const statement = await findStatement(tx, id);
      if (statement.row.status === 'OPEN') checkAsExpected(statement, { expectedTotal: total });
    }
  });
  await chargePlans.run(context, null, { isLast: false });
  let closed = 0;
  // A statement that closes with a debt opens the next month's statement, and that month may be over too.
  for (;;) {
    const due = await context.transaction((tx) =>
      tx.db
        .select({ id: statements.id })
        .from(statements)
        .where(isDue(tx, 'CLOSE', month))
        .orderBy(statements.month),
    );
    if (due.length === 0) return closed;
    for (const { id } of due) await context.transaction((tx) => closeStatement(tx, id));
    closed += due.length;
  }
}

/**
 * A reversal is posted in an open month, like any correction. A closed statement would then still
 * pay the test money out, so the correction is moved into it. The caller has locked the organization.
 */
export async function takeTestMoneyOut(
  tx: Transaction,
  { organizationId, currency }: Books,
  reservationId: string,
): Promise<void> {
  const books = { organizationId, currency };
  // Only a guest pays by card.
  const owedBy = { debtor: 'GUEST', debtorId: null } as const;
  const closed = await tx.db
    .select()
    .from(statements)
    .where(and(isStatementOf(books), eq(statements.status, 'CLOSED')))
    .orderBy(statements.month);
  for (const row of closed) {
    const correction = await correctionFor(tx, row.id, reservationId);
    if (correction === 0) continue;
    if ((await tx.db.$count(statements, and(eq(statements.id, row.id), isInRun))) > 0)
      throw conflict(restatingInRun);
    for (const [event, amount] of [
      ['REVERSAL', correction],
      ['MOVE', -correction],
    ] as const)
      await post(tx, { ...books, reservationId, event, month: row.month, owedBy }, [
        ['PLATFORM_CASH', amount],
        ['GUEST_BALANCE', -amount],
      ]);
    const total = (row.total ?? 0) + correction;
    await tx.db.update(statements).set({ total }).where(eq(statements.id, row.id));
    await announce(tx, row, 'restate', { total: { amount: total, currency } });
  }
}
