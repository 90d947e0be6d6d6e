import { remarksOn, STATEMENT_WORDS } from '../../../../shared/accounting/statements/words';
import type { Context } from '../../../platform/context';
import { allPages } from '../../../platform/lists';
import type { Cell, Sheet } from '../../../platform/sheets/sheet';
import { listEntries } from './entries';
import { findStatement, getStatement } from './queries';
import type { StatementEntry } from '../../../../shared/accounting/statements/schemas';

/** One row for each entry, so that the amounts add up to the total. `moment` is an export's context. */
export async function readStatementSheet(moment: Context, id: string): Promise<Sheet> {
  const words = STATEMENT_WORDS[moment.language];
  const { row } = await moment.transaction((tx) => findStatement(tx, id));
  const { lines, currency, month } = await moment.transaction((tx) => getStatement(tx, id));

  function nameOf(entry: StatementEntry): string {
    const remarks = remarksOn(entry, moment.language);
    return remarks ? `${entry.name} (${remarks})` : entry.name;
  }

  async function* rows(): AsyncGenerator<Cell[]> {
    for (const { line, amount } of lines) {
      if (line === 'CARRIED') {
        yield [words.lines[line], null, null, null, { money: amount }, currency];
        continue;
      }
      const pages = allPages((paging) =>
        moment.transaction((tx) => listEntries(tx, row, { ...paging, line, sort: 'date' })),
      );
      for await (const entries of pages)
        yield* entries.map((entry) => [
          words.lines[line],
          entry.reference,
          nameOf(entry),
          { date: entry.date },
          { money: entry.amount },
          currency,
        ]);
    }
  }
  return {
    name: `${words.statement} ${month}`,
    headings: [words.line, words.reservation, words.name, words.date, words.amount, words.currency],
    rows: rows(),
  };
}
