import type { Statement, StatementEntry } from '../../../shared/features/statements/schemas';
import { STATEMENT_WORDS } from '../../../shared/features/statements/words';
import type { Context, Transaction } from '../../platform/context';
import { holdStill } from '../../platform/db/rows';
import type { ServedFile } from '../../platform/http/files';
import type { Cell, Sheet } from '../../platform/sheets/sheet';
import { partyOf } from '../../platform/workers/party';
import { runTask } from '../../platform/workers/run-task';
import { allEntries } from './entries';
import { findStatement, getStatement } from './queries';
import { statementPdfTask } from './worker-tasks';

/** A statement as a PDF and as a spreadsheet. */

export interface FullStatement extends Statement {
  entries: StatementEntry[];
}

export async function readFullStatement(tx: Transaction, id: string): Promise<FullStatement> {
  await holdStill(tx.db);
  return {
    ...(await getStatement(tx, id)),
    entries: await allEntries(tx, (await findStatement(tx, id)).row),
  };
}

export async function statementPdf(
  context: Context,
  statement: FullStatement,
): Promise<ServedFile> {
  const { language, clock } = context;
  return runTask(statementPdfTask, await partyOf(context), () => ({
    statement,
    language,
    now: clock.now(),
  }));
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
