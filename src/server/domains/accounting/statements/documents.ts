import type { Statement, StatementEntry } from '../../../../shared/accounting/statements/schemas';
import type { Context, Transaction } from '../../../platform/context';
import { startSnapshot } from '../../../platform/db/rows';
import type { ServedFile } from '../../../platform/http/files';
import { partyOf } from '../../../platform/workers/party';
import { runTask } from '../../../platform/workers/run-task';
import { allEntries } from './entries';
import { findStatement, getStatement } from './queries';
import { statementPdfTask } from './worker-tasks';

export interface FullStatement extends Statement {
  entries: StatementEntry[];
}

export async function readFullStatement(tx: Transaction, id: string): Promise<FullStatement> {
  await startSnapshot(tx.db);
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
