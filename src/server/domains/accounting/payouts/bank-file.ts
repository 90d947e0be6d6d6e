import { and, eq } from 'drizzle-orm';
import { localDateAt, withOffset } from '../../../../shared/dates';
import { headingOf } from '../../../../shared/headings';
import type { Language } from '../../../../shared/language';
import { fixedMessage } from '../../../../shared/message';
import { sumOf } from '../../../../shared/money';
import type { Transaction } from '../../../platform/context';
import { conflict } from '../../../platform/refusal';
import type { Sheet } from '../../../platform/sheets/sheet';
import { payouts } from '../../../schema/payouts';
import type { BankFile } from './pain-001';
import { allPayouts, findRun } from './queries';

const notIssued = fixedMessage('no_bank_file', {
  en: 'A run has a bank file only once it is approved and issued, and while rows wait to be paid.',
  tr: 'Banka dosyası yalnızca toplu ödeme onaylanıp dosyası oluşturulduktan sonra ve ödenmeyi bekleyen satır varken indirilebilir.',
});

/**
 * Holds only the rows that are waiting, so that a later download repeats no row that is known to be
 * paid. Its reference stays the same, by which a bank knows a file that it has had.
 */
export async function readBankFile(tx: Transaction, id: string): Promise<BankFile> {
  const { reference, currency, payer, issuedAt } = await findRun(tx, id);
  const rows = await allPayouts(tx, and(eq(payouts.runId, id), eq(payouts.status, 'WAITING')));
  if (!issuedAt || rows.length === 0) throw conflict(notIssued);
  return {
    reference,
    currency,
    payer,
    issuedAt: withOffset(issuedAt, tx.settings.timeZone),
    date: localDateAt(issuedAt, tx.settings.timeZone),
    total: sumOf(rows.map(({ amount }) => amount)),
    transfers: rows.map((row) => ({ ...row, description: `${row.reference} / ${row.month}` })),
  };
}

const COLUMNS = [
  'reference',
  'legalTitle',
  'iban',
  'amount',
  'currency',
  'description',
  'date',
  'payerTitle',
  'payerIban',
  'rowCount',
  'controlTotal',
] as const;

/** The count and the control total are columns, because a bank would take a last row for a transfer. */
export function sheetOfBankFile(file: BankFile, language: Language): Sheet {
  const { reference, currency, payer, date, total, transfers } = file;
  return {
    name: reference,
    headings: COLUMNS.map((name) => headingOf(name, language)),
    rows: transfers.map((transfer) => [
      transfer.reference,
      transfer.legalTitle,
      transfer.iban,
      { money: transfer.amount },
      currency,
      transfer.description,
      { date },
      payer.legalTitle,
      payer.iban,
      transfers.length,
      { money: total },
    ]),
  };
}
