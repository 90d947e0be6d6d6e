import { remarksOn, STATEMENT_WORDS } from '../../../../shared/accounting/statements/words';
import { formatDate, formatMoney, formatMonth } from '../../../../shared/format';
import type { Language } from '../../../../shared/language';
import type { ServedFile } from '../../../platform/http/files';
import {
  breakPageIfNeeded,
  makePdf,
  type Pdf,
  writeFacts,
  writeHeading,
  writeText,
} from '../../../platform/pdf';
import type { FullStatement } from './documents';
import { DISCOUNT_WORDS } from '../../../../shared/accounting/ledger/discounts';

function writeAmount(pdf: Pdf, label: string, amount: string): void {
  breakPageIfNeeded(pdf, 30);
  const { left } = pdf.page.margins;
  const top = pdf.y;
  pdf.text(amount, left + 380, top, { align: 'right' });
  pdf.text(label, left, top, { width: 370 }).moveDown(0.3);
}

export function drawStatement({
  statement,
  language,
  now,
}: {
  statement: FullStatement;
  language: Language;
  now: Date;
}): Promise<ServedFile> {
  const { organization, currency, total, lines, entries } = statement;
  const words = STATEMENT_WORDS[language];
  const money = (amount: number): string => formatMoney(amount, currency, language);
  const month = formatMonth(statement.month, language);
  return makePdf({ title: `${words.statement} · ${organization.name} · ${month}`, now }, (pdf) => {
    writeHeading(pdf, words.statement, 18);
    writeFacts(pdf, [
      [words.organization, organization.name],
      [words.month, month],
      [words.currency, currency],
      [words.status, words.statuses[statement.status]],
      ['IBAN', statement.iban],
      [words.bankReference, statement.bankReference],
    ]);
    if (statement.hasTestPayments) writeText(pdf, words.hasTestPayments);
    pdf.moveDown();
    for (const { line, amount } of lines) writeAmount(pdf, words.lines[line], money(amount));
    writeAmount(
      pdf.font('bold'),
      total < 0 ? words.owedToPlatform : words.payout,
      money(Math.abs(total)),
    );
    const { supplier } = statement.discounts;
    if (supplier !== 0)
      writeText(pdf.font('regular'), `${DISCOUNT_WORDS[language].supplier}: ${money(supplier)}`);
    for (const { line } of lines.filter(({ count }) => count > 0)) {
      writeHeading(pdf, words.lines[line], 10);
      pdf.fontSize(9);
      for (const { reference, name, date, amount, ...entry } of entries.filter(
        (each) => each.line === line,
      ))
        writeAmount(
          pdf,
          [formatDate(date, language), reference, name, remarksOn(entry, language)]
            .filter(Boolean)
            .join(' · '),
          money(amount),
        );
    }
  });
}
