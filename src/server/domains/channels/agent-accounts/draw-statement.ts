import { ACCOUNT_WORDS, detailsOf } from '../../../../shared/channels/agent-accounts/words';
import { formatDate, formatMoney, formatMonth } from '../../../../shared/format';
import { headingOf } from '../../../../shared/headings';
import type { Language } from '../../../../shared/language';
import type { ServedFile } from '../../../platform/http/files';
import {
  ACCENT,
  INK,
  makePdf,
  type Pdf,
  MUTED,
  writeFacts,
  writeHeading,
  writeText,
} from '../../../platform/pdf';
import type { FullStatement } from './documents';

const TEXT_WIDTH = 250;
const RULE = '#cdced6';

type Row = [date: string, text: string, amount: string, balance: string];

function heightOf(pdf: Pdf, [, text]: Row): number {
  return pdf.heightOfString(text, { width: TEXT_WIDTH }) + 8;
}

function writeRow(pdf: Pdf, row: Row, link?: string | null): void {
  const [date, text, amount, balance] = row;
  const height = heightOf(pdf, row);
  const { left } = pdf.page.margins;
  const top = pdf.y;
  pdf.text(date, left, top, { width: 70 });
  pdf
    .fillColor(link ? ACCENT : INK)
    .text(text, left + 72, top, { width: TEXT_WIDTH })
    .fillColor(INK);
  pdf.text(amount, left + 325, top, { width: 85, align: 'right' });
  pdf.text(balance, left + 414, top, { width: 85, align: 'right' });
  if (link) pdf.link(left + 72, top, TEXT_WIDTH, height - 8, link);
  const bottom = top + height - 4;
  pdf
    .moveTo(left, bottom)
    .lineTo(left + 499, bottom)
    .lineWidth(0.25)
    .stroke(RULE);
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
      [words.madeOn, formatDate(statement.madeOn, language)],
      [headingOf('status', language), words.statuses[statement.status]],
      [words.confirmedBy, statement.confirmedBy],
      [words.opening, money(statement.opening)],
      [words.debits, money(statement.debits)],
      [words.credits, money(statement.credits)],
      [words.closing, money(statement.closing)],
    ]);
    writeText(pdf, words.sign, MUTED);
    pdf.moveDown().font('bold').fontSize(9);
    const heading = (name: 'date' | 'line' | 'amount'): string => headingOf(name, language);
    const headings: Row = [heading('date'), heading('line'), heading('amount'), words.balance];
    function addRow(font: 'regular' | 'bold', row: Row, link?: string | null): void {
      if (pdf.y + heightOf(pdf.font(font), row) + 12 > pdf.page.maxY()) {
        pdf.addPage();
        writeRow(pdf.font('bold'), headings);
      }
      writeRow(pdf.font(font), row, link);
    }
    writeRow(pdf, headings);
    addRow('regular', ['', words.opening, '', money(statement.opening)]);
    for (const line of lines) {
      const { date, kind, reservation, isDisputed, amount, runningBalance } = line;
      const text = [
        words.kinds[kind],
        reservation?.reference,
        detailsOf(line, language),
        isDisputed && words.disputed,
      ];
      const described = text.filter(Boolean).join(' · ');
      addRow(
        'regular',
        [formatDate(date, language), described, money(amount), money(runningBalance)],
        line.link,
      );
    }
    addRow('bold', ['', words.closing, '', money(statement.closing)]);
  });
}
