import { and, eq } from 'drizzle-orm';
import { isSameReference } from '../../../../shared/accounting/ledger/references';
import { monthOf } from '../../../../shared/dates';
import { formatMonth } from '../../../../shared/format';
import { defineMessage, fixedMessage } from '../../../../shared/message';
import type { Transaction } from '../../../platform/context';
import { conflict, conflictAt } from '../../../platform/refusal';
import { todayOf } from '../../../platform/today';
import { type StatementRow, statements } from '../../../schema/ledger';
import { type Books, isStatementOf } from '../ledger/months';
import { post } from '../ledger/post';
import { announce } from './announce';
import { checkAsExpected, type Expected, lockStatement } from './lock';

const nothingToSettle = fixedMessage('action_not_available', {
  en: 'Only a closed statement that has an amount, and is neither paid nor carried forward, can be marked paid.',
  tr: 'Yalnızca kapanmış, tutarı olan ve henüz ödenmemiş ya da devredilmemiş bir özet ödendi olarak işaretlenebilir.',
});
const payoutsHeld = fixedMessage('payouts_held', {
  en: 'Payouts are held while the organization is banned.',
  tr: 'Kuruluş yasaklı olduğu sürece hakediş ödemeleri bekletilir.',
});
const noIban = fixedMessage('no_approved_iban', {
  en: 'The organization has no approved IBAN, so it cannot be paid.',
  tr: 'Kuruluşun onaylı bir IBAN’ı olmadığı için ödeme yapılamaz.',
});
const inRun = fixedMessage('in_payout_run', {
  en: 'This statement is in a payout run. Only the bank’s answer to that run can mark it paid.',
  tr: 'Bu özet bir toplu ödemede. Yalnızca bankanın o toplu ödemeye yanıtıyla ödendi olarak işaretlenebilir.',
});
const hasTestMoney = fixedMessage('test_payments', {
  en: 'This statement counts test payments, for which no real money came in. Reverse them first.',
  tr: 'Bu özette gerçek para girişi olmayan deneme ödemeleri var. Önce onları geri alın.',
});
const referenceUsed = defineMessage<{ month: string }>('reference_recorded', {
  en: ({ month }) =>
    `The statement for ${formatMonth(month, 'en')} was paid with this reference. If one transfer paid both, say so.`,
  tr: ({ month }) =>
    `${formatMonth(month, 'tr')} özeti bu dekont numarasıyla ödendi. İkisi tek havaleyle ödendiyse bunu belirtin.`,
});

async function checkReferenceIsNew(
  tx: Transaction,
  books: Books,
  reference: string,
): Promise<void> {
  const paid = await tx.db
    .select()
    .from(statements)
    .where(and(isStatementOf(books), eq(statements.status, 'PAID')));
  const same = paid.find(({ bankReference }) => isSameReference(bankReference, reference));
  if (same) throw conflictAt('bankReference', referenceUsed({ month: same.month }));
}

/** Records money that has moved. The caller has locked the organization. */
export async function recordPayment(
  tx: Transaction,
  row: StatementRow,
  { total, iban, bankReference }: { total: number; iban: string | null; bankReference: string },
): Promise<void> {
  await tx.db
    .update(statements)
    .set({ status: 'PAID', paidAt: tx.now, bankReference, paidIban: iban })
    .where(eq(statements.id, row.id));
  const { organizationId, currency } = row;
  await post(
    tx,
    { organizationId, currency, event: 'PAYOUT', month: monthOf(todayOf(tx)), note: bankReference },
    [
      ['SUPPLIER_CASH', total],
      ['PLATFORM_CASH', -total],
    ],
  );
  await announce(tx, row, 'pay', { total: { amount: total, currency }, bankReference });
}

/** For a negative statement, this records that the supplier has paid the platform. */
export async function markPaid(
  tx: Transaction,
  id: string,
  bankReference: string,
  { sharesTransfer = false, ...expected }: Expected & { sharesTransfer?: boolean } = {},
): Promise<void> {
  const statement = await lockStatement(tx, id);
  const { row, total, organization, hasTestPayments, obstacle } = statement;
  if (row.status !== 'CLOSED' || total === 0) throw conflict(nothingToSettle);
  if (hasTestPayments) throw conflict(hasTestMoney);
  checkAsExpected(statement, expected);
  if (obstacle === 'IN_RUN') throw conflict(inRun);
  if (obstacle === 'BANNED') throw conflict(payoutsHeld);
  if (obstacle === 'NO_IBAN') throw conflict(noIban);
  if (!sharesTransfer) await checkReferenceIsNew(tx, row, bankReference);
  await recordPayment(tx, row, {
    total,
    iban: total > 0 ? organization.iban : null,
    bankReference,
  });
}
