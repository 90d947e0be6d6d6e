import type { Statement, StatementEntry } from '../../../shared/features/statements/schemas';
import { STATEMENT_WORDS } from '../../../shared/features/statements/words';
import { formatDate, formatMoney, formatMonth } from '../../../shared/format';
import type { Context, Transaction } from '../../platform/context';
import type { ServedFile } from '../../platform/http/files';
import {
  keepRoom,
  makePdf,
  type Pdf,
  writeFacts,
  writeHeading,
  writeText,
} from '../../platform/pdf';
import type { Cell, Sheet } from '../../platform/sheets/sheet';
import { allEntries } from './entries';
import { findStatement, getStatement } from './queries';

/** A statement as a PDF and as a spreadsheet. */

export interface FullStatement extends Statement {
  entries: StatementEntry[];
}

export async function readFullStatement(tx: Transaction, id: string): Promise<FullStatement> {
  return {
    ...(await getStatement(tx, id)),
    entries: await allEntries(tx, (await findStatement(tx, id)).row),
  };
}

function writeAmount(pdf: Pdf, label: string, amount: string): void {
  keepRoom(pdf, 30);
  const { left } = pdf.page.margins;
  const top = pdf.y;
  pdf.text(amount, left + 380, top, { align: 'right' });
  pdf.text(label, left, top, { width: 370 }).moveDown(0.3);
}

export function statementPdf(
  { language, clock }: Context,
  statement: FullStatement,
): Promise<ServedFile> {
  const { organization, currency, total, lines, entries } = statement;
  const words = STATEMENT_WORDS[language];
  const money = (amount: number): string => formatMoney(amount, currency, language);
  const month = formatMonth(statement.month, language);
  return makePdf(
    { title: `${words.statement} · ${organization.name} · ${month}`, now: clock.now() },
    (pdf) => {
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
      for (const { line } of lines.filter(({ count }) => count > 0)) {
        writeHeading(pdf, words.lines[line], 10);
        pdf.fontSize(9);
        for (const { reference, name, date, amount } of entries.filter(
          (each) => each.line === line,
        ))
          writeAmount(
            pdf,
            [formatDate(date, language), reference, name].filter(Boolean).join(' · '),
            money(amount),
          );
      }
    },
  );
}

/** One row for each entry, so that the amounts add up to the total. */
export function statementSheet(
  { language }: Context,
  { lines, entries, currency, month }: FullStatement,
): Sheet {
  const words = STATEMENT_WORDS[language];
  return {
    name: `${words.statement} ${month}`,
    headings: [words.line, words.reservation, words.name, words.date, words.amount, words.currency],
    rows: lines.flatMap(({ line, amount }): Cell[][] =>
      line === 'CARRIED'
        ? [[words.lines[line], null, null, null, { money: amount }, currency]]
        : entries
            .filter((each) => each.line === line)
            .map((each) => [
              words.lines[line],
              each.reference,
              each.name,
              { date: each.date },
              { money: each.amount },
              currency,
            ]),
    ),
  };
}
