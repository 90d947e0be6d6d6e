import { and, eq, inArray } from 'drizzle-orm';
import { type PayoutStatus, UNANSWERED } from '../../../../shared/accounting/payouts/enums';
import type { BankAnswer } from '../../../../shared/accounting/payouts/schemas';
import { defineMessage, fixedMessage } from '../../../../shared/message';
import type { Transaction } from '../../../platform/context';
import { recordHistory } from '../../../platform/history';
import { conflict, found } from '../../../platform/refusal';
import { type StatementRow, statements } from '../../../schema/ledger';
import { type PayoutRow, payouts } from '../../../schema/payouts';
import { notify } from '../../messaging/notifications/notify';
import { recordPayment } from '../statements/pay';
import { endIfEmpty } from './machine';
import { aboutRun, type LockedPayout, lockPayout } from './record';
import { takeOut } from './take-out';

const inNoFile = fixedMessage('payout_not_issued', {
  en: 'This row was in no bank file, so the bank cannot have answered it.',
  tr: 'Bu satır hiçbir banka dosyasında yer almadı; bankanın yanıtlamış olması mümkün değil.',
});
const paidAlready = fixedMessage('payout_paid', {
  en: 'This row is recorded as paid. If the money came back, add an adjustment that gives it to the supplier again.',
  tr: 'Bu satır ödendi olarak kayıtlı. Para geri döndüyse tutarı tedarikçiye yeniden yazan bir düzeltme ekleyin.',
});
const settledOtherwise = fixedMessage('paid_twice', {
  en: 'This row was recorded as failed, and its statement has been paid or changed since. If the bank did pay this row, take the excess back with an adjustment.',
  tr: 'Bu satır ödenmedi olarak kaydedilmiş, özeti de sonradan ödenmiş veya değişmiş. Banka bu satırı gerçekten ödediyse fazlasını bir düzeltmeyle geri alın.',
});
const inLaterFile = defineMessage<{ reference: string }>('in_later_file', {
  en: ({ reference }) =>
    `This row was recorded as failed, and its statement went to the bank again as ${reference}. Have the bank stop that, record it as failed, and then record this answer.`,
  tr: ({ reference }) =>
    `Bu satır ödenmedi olarak kaydedilmiş, özeti de ${reference} ile yeniden bankaya gönderilmiş. O ödemeyi bankada durdurup ödenmedi olarak kaydedin, sonra bu yanıtı kaydedin.`,
});
const failedNotice = defineMessage<{ reference: string }>('payout_failed', {
  en: ({ reference }) => `The bank did not make payout ${reference}. Check your IBAN`,
  tr: ({ reference }) => `Banka ${reference} ödemesini yapmadı. IBAN’ınızı kontrol edin`,
});

/** A row that had failed turns out to be paid, so no later run may pay its statement as well. */
async function reclaim(tx: Transaction, row: PayoutRow, statement: StatementRow): Promise<void> {
  if (statement.status !== 'CLOSED' || statement.total !== row.amount)
    throw conflict(settledOtherwise);
  const [later] = await tx.db
    .select({ id: payouts.id })
    .from(payouts)
    .where(and(eq(payouts.statementId, statement.id), inArray(payouts.status, UNANSWERED)));
  const locked = later && (await lockPayout(tx, later.id));
  if (!locked || !UNANSWERED.includes(locked.row.status)) return;
  if (locked.run.issuedAt) throw conflict(inLaterFile({ reference: locked.row.reference }));
  await takeOut(tx, locked, 'PAID_BY_EARLIER_RUN');
}

/** The money has left, so this records it whatever has become of the organization or its IBAN. */
async function markAsPaid(
  tx: Transaction,
  { row }: LockedPayout,
  { bankReference }: BankAnswer,
): Promise<void> {
  const statement = found(
    await tx.db.select().from(statements).where(eq(statements.id, row.statementId)),
  );
  if (row.status === 'FAILED') await reclaim(tx, row, statement);
  await tx.db.update(payouts).set({ status: 'PAID', reason: null }).where(eq(payouts.id, row.id));
  await recordPayment(tx, statement, {
    total: row.amount,
    iban: row.iban,
    bankReference: bankReference ?? row.reference,
  });
}

async function markAsFailed(
  tx: Transaction,
  { row, run }: LockedPayout,
  { reason }: BankAnswer,
): Promise<void> {
  if (row.status === 'PAID') throw conflict(paidAlready);
  await tx.db.update(payouts).set({ status: 'FAILED', reason }).where(eq(payouts.id, row.id));
  const { reference, legalTitle, organizationId } = row;
  await recordHistory(tx, aboutRun(run), {
    action: 'fail',
    reason,
    after: { reference, legalTitle },
  });
  // The platform itself stopped a recalled row.
  if (row.status === 'WAITING')
    await notify(tx, failedNotice({ reference }), {
      audience: 'ORGANIZATION',
      organizationId,
      subject: 'Statement',
      link: `/payments/statements/${row.statementId}`,
    });
}

/** The same answer again changes nothing. Gives the status that the row had before. */
export async function recordAnswer(
  tx: Transaction,
  id: string,
  answer: BankAnswer,
): Promise<PayoutStatus> {
  const locked = await lockPayout(tx, id);
  const { row, run } = locked;
  if (!run.issuedAt || row.status === 'TAKEN_OUT') throw conflict(inNoFile);
  if (row.status !== answer.status) {
    await (answer.status === 'PAID' ? markAsPaid : markAsFailed)(tx, locked, answer);
    await endIfEmpty(tx, run);
  }
  return row.status;
}
