import { randomUUID } from 'node:crypto';
import { and, eq } from 'drizzle-orm';
import type { AdjustmentInput } from '../../../../shared/accounting/statements/schemas';
import { monthOf } from '../../../../shared/dates';
import { fixedMessage } from '../../../../shared/message';
import type { Transaction } from '../../../platform/context';
import { conflictAt, found, invalidAt } from '../../../platform/refusal';
import { todayOf } from '../../../platform/today';
import { statementAdjustments, statements } from '../../../schema/ledger';
import { lockOrganization } from '../../suppliers/organizations/record';
import { firstOpenMonth, isStatementOf } from '../ledger/months';
import { post } from '../ledger/post';
import { announce } from './announce';

const monthClosed = fixedMessage('month_closed', {
  en: 'This month is closed. Put the adjustment in an open one.',
  tr: 'Bu ay kapandı. Düzeltmeyi açık bir aya yazın.',
});
const monthNotBegun = fixedMessage('month_not_begun', {
  en: 'An adjustment cannot go into a month that has not begun.',
  tr: 'Henüz başlamamış bir aya düzeltme yazılamaz.',
});

/** Gives the id of the statement that has the adjustment. */
export async function adjustStatement(tx: Transaction, input: AdjustmentInput): Promise<string> {
  const date = todayOf(tx);
  const { organizationId, currency, amount, reason, month = monthOf(date) } = input;
  const books = { organizationId, currency };
  await lockOrganization(tx, organizationId);
  if (month > monthOf(date)) throw invalidAt('month', monthNotBegun);
  if (month < (await firstOpenMonth(tx, books))) throw conflictAt('month', monthClosed);

  const entryId = randomUUID();
  await tx.db
    .insert(statementAdjustments)
    .values({ id: entryId, ...books, month, amount, date, reason });
  await post(tx, { ...books, entryId, event: 'ADJUSTMENT', month }, [
    ['ADJUSTMENTS', amount],
    ['SUPPLIER_EARNINGS', -amount],
  ]);
  const row = found(
    await tx.db
      .select()
      .from(statements)
      .where(and(isStatementOf(books), eq(statements.month, month))),
  );
  await announce(tx, row, 'adjust', { amount: { amount, currency } }, { reason });
  return row.id;
}
