import { isDeepStrictEqual } from 'node:util';
import { and, eq, lt, lte } from 'drizzle-orm';
import { monthAfter, monthOf } from '../../../../shared/dates';
import { isSameReference } from '../../../../shared/accounting/ledger/references';
import type { ClosingAllInput, DueSum } from '../../../../shared/accounting/statements/schemas';
import { formatMonth } from '../../../../shared/format';
import { defineMessage, fixedMessage } from '../../../../shared/message';
import type { Context, Transaction } from '../../../platform/context';
import { recordHistory, type Snapshot } from '../../../platform/history';
import { conflict, conflictAt } from '../../../platform/refusal';
import { todayOf } from '../../../platform/today';
import { type StatementRow, statements } from '../../../schema/ledger';
import { type Books, isStatementOf } from '../ledger/months';
import { post } from '../ledger/post';
import { notify } from '../../messaging/notifications/notify';
import { lockOrganization } from '../../suppliers/organizations/record';
import { chargePlans, chargePlansOf } from '../subscriptions/charges';
import { openStatement } from './open';
import { dueSums, findStatement, isDue } from './queries';
import { correctionFor } from './test-money';

const monthNotOver = fixedMessage('month_not_over', {
  en: 'A month can be closed once it is over.',
  tr: 'Bir ay ancak bittikten sonra kapatılabilir.',
});
const nothingToSettle = fixedMessage('action_not_available', {
  en: 'Only a closed statement that has an amount, and is neither paid nor carried forward, can be marked paid.',
  tr: 'Yalnızca kapanmış, tutarı olan ve henüz ödenmemiş ya da devredilmemiş bir özet ödendi olarak işaretlenebilir.',
});
const payoutsHeld = fixedMessage('payouts_held', {
  en: 'Payouts are held while the organization is banned.',
  tr: 'Kuruluş yasaklı olduğu sürece hakediş ödemeleri bekletilir.',
});
const statementChanged = fixedMessage('statement_changed', {
  en: 'The statement’s total or IBAN has changed since it was shown.',
  tr: 'Özetin toplamı veya IBAN’ı, gösterildikten sonra değişti.',
});
const dueChanged = fixedMessage('statement_changed', {
  en: 'The statements to be closed have changed since they were shown.',
  tr: 'Kapatılacak özetler, gösterildikten sonra değişti.',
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

const notice = defineMessage<{ month: string; currency: string }>;
const NOTICES = {
  close: notice('statement_closed', {
    en: ({ month, currency }) =>
      `The ${currency} statement for ${formatMonth(month, 'en')} is closed`,
    tr: ({ month, currency }) => `${formatMonth(month, 'tr')} ${currency} hesap özeti kapandı`,
  }),
  restate: notice('statement_restated', {
    en: ({ month, currency }) =>
      `Test payments were taken out of the ${currency} statement for ${formatMonth(month, 'en')}`,
    tr: ({ month, currency }) =>
      `${formatMonth(month, 'tr')} ${currency} hesap özetinden deneme ödemeleri çıkarıldı`,
  }),
  pay: notice('statement_paid', {
    en: ({ month, currency }) =>
      `The ${currency} statement for ${formatMonth(month, 'en')} is paid`,
    tr: ({ month, currency }) => `${formatMonth(month, 'tr')} ${currency} hesap özeti ödendi`,
  }),
};

async function announce(
  tx: Transaction,
  row: StatementRow,
  action: keyof typeof NOTICES,
  after: Snapshot,
): Promise<void> {
  const { id, organizationId, month, currency } = row;
  await recordHistory(
    tx,
    { subject: 'Statement', id, name: `${month} ${currency}`, organizationId },
    { action, after },
  );
  await notify(tx, NOTICES[action]({ month, currency }), {
    audience: 'ORGANIZATION',
    organizationId,
    subject: 'Statement',
    link: `/payments/statements/${id}`,
  });
}

/** Every posting to the ledger locks the organization, so this lock waits for postings under way. */
async function lockStatement(tx: Transaction, id: string): ReturnType<typeof findStatement> {
  await lockOrganization(tx, (await findStatement(tx, id)).row.organizationId);
  return findStatement(tx, id);
}

/** What the admin read before acting. A statement has no version: the ledger and the organization decide it. */
interface Expected {
  expectedTotal?: number;
  expectedIban?: string | null;
}

function checkAsExpected(
  { total, organization: { iban } }: Awaited<ReturnType<typeof findStatement>>,
  { expectedTotal = total, expectedIban = iban }: Expected,
): void {
  if (expectedTotal !== total || expectedIban !== iban) throw conflict(statementChanged);
}

async function closeOne(tx: Transaction, id: string): Promise<void> {
  const { row, carried, total } = await findStatement(tx, id);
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
  await announce(tx, row, 'close', { total: { amount: total, currency: row.currency } });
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

/** Closes every statement whose month is over, and gives how many there were. */
export async function closePastMonths(
  context: Context,
  { expected = [], expectedSums }: Partial<ClosingAllInput> = {},
): Promise<number> {
  // Checked first, because closing itself changes totals: it adds charges and carries debts forward.
  await context.transaction(async (tx) => {
    if (expectedSums) checkSums(await dueSums(tx), expectedSums);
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
        .where(isDue(tx, 'CLOSE'))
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

/** For a negative statement, this records that the supplier has paid the platform. */
export async function markPaid(
  tx: Transaction,
  id: string,
  bankReference: string,
  { sharesTransfer = false, ...expected }: Expected & { sharesTransfer?: boolean } = {},
): Promise<void> {
  const statement = await lockStatement(tx, id);
  const { row, total, organization, hasTestPayments } = statement;
  if (row.status !== 'CLOSED' || total === 0) throw conflict(nothingToSettle);
  if (hasTestPayments) throw conflict(hasTestMoney);
  checkAsExpected(statement, expected);
  if (total > 0 && organization.status === 'BANNED') throw conflict(payoutsHeld);
  if (!sharesTransfer) await checkReferenceIsNew(tx, row, bankReference);
  await tx.db
    .update(statements)
    .set({ status: 'PAID', paidAt: tx.now, bankReference })
    .where(eq(statements.id, id));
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
