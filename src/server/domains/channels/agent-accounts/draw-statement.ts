import { ACCOUNT_WORDS, detailsOf } from '../../../../shared/channels/agent-accounts/words';
import { formatDate, formatMoney, formatMonth } from '../../../../shared/format';
import { headingOf } from '../../../../shared/headings';
import type { Language } from '../../../../shared/language';
import type { ServedFile } from '../../../platform/http/files';
import {
  keepRoom,
  makePdf,
  type Pdf,
  QUIET,
  writeFacts,
  writeHeading,
  writeText,
} from '../../../platform/pdf';
import type { FullStatement } from './documents';

const TEXT_WIDTH = 250;

function writeRow(pdf: Pdf, date: string, text: string, amount: string, balance: string): void {
  const height = pdf.heightOfString(text, { width: TEXT_WIDTH }) + 5;
  keepRoom(pdf, height + 12);
  const { left } = pdf.page.margins;
  const top = pdf.y;
  pdf.text(date, left, top, { width: 70 });
  pdf.text(text, left + 72, top, { width: TEXT_WIDTH });
  pdf.text(amount, left + 325, top, { width: 85, align: 'right' });
  pdf.text(balance, left + 414, top, { width: 85, align: 'right' });
  pdf.y = top + height;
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
  const { account, currency, lines } = statement;
  const words = ACCOUNT_WORDS[language];
  const money = (amount: number): string => formatMoney(amount, currency, language);
  const month = formatMonth(statement.month, language);
  return makePdf({ title: `${words.statement} · ${account.name} · ${month}`, now }, (pdf) => {
    writeHeading(pdf, words.statement, 18);
    writeFacts(pdf, [
      [words.supplier, account.organization.name],
      [words.holders[account.kind], account.name],
      [words.month, month],
      [headingOf('status', language), words.statuses[statement.status]],
      [words.confirmedBy, statement.confirmedBy],
      [words.opening, money(statement.opening)],
      [words.debits, money(statement.debits)],
      [words.credits, money(statement.credits)],
      [words.closing, money(statement.closing)],
    ]);
    writeText(pdf, words.sign, QUIET);
    pdf.moveDown().font('bold').fontSize(9);
    const heading = (name: 'date' | 'line' | 'amount'): string => headingOf(name, language);
    writeRow(pdf, heading('date'), heading('line'), heading('amount'), words.balance);
    writeRow(pdf.font('regular'), '', words.opening, '', money(statement.opening));
    for (const line of lines) {
      const { date, kind, reservation, isDisputed, amount, runningBalance } = line;
      const text = [
        words.kinds[kind],
        reservation?.reference,
        detailsOf(line, language),
        isDisputed && words.disputed,
      ];
      writeRow(
        pdf,
        formatDate(date, language),
        text.filter(Boolean).join(' · '),
        money(amount),
        money(runningBalance),
      );
    }
    writeRow(pdf.font('bold'), '', words.closing, '', money(statement.closing));
  });
}
