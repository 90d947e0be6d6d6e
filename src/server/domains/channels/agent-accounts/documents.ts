import type {
  AccountLine,
  AccountStatement,
} from '../../../../shared/channels/agent-accounts/schemas';
import { ACCOUNT_WORDS, detailsOf } from '../../../../shared/channels/agent-accounts/words';
import { headingOf } from '../../../../shared/headings';
import type { Language } from '../../../../shared/language';
import type { Currency } from '../../../../shared/money';
import type { Context, Transaction } from '../../../platform/context';
import type { ServedFile } from '../../../platform/http/files';
import type { Cell, Sheet } from '../../../platform/sheets/sheet';
import { atOneMoment } from '../../../platform/snapshot';
import { partyOf } from '../../../platform/workers/party';
import { runTask } from '../../../platform/workers/run-task';
import { findAccount, type HeldAccount } from './holder';
import { confirmationsOf, PLACE, selectLines } from './lines';
import { getStatement } from './statements';
import { accountStatementPdfTask } from './worker-tasks';

interface Wanted {
  id: string;
  month: string;
  currency: Currency;
}

export interface FullStatement extends AccountStatement {
  account: HeldAccount;
  lines: AccountLine[];
}

async function readStatement(tx: Transaction, wanted: Wanted): Promise<FullStatement> {
  const { id, month } = wanted;
  const account = await findAccount(tx, id, wanted);
  const statement = await getStatement(tx, account, month);
  const confirmations = await confirmationsOf(tx, account);
  const lines = await selectLines(tx, account, confirmations, { month }).orderBy(PLACE);
  return { ...statement, account, lines };
}

export async function statementPdf(context: Context, wanted: Wanted): Promise<ServedFile> {
  const { language, clock } = context;
  const statement = await atOneMoment(context, (moment) =>
    moment.transaction((tx) => readStatement(tx, wanted)),
  );
  return runTask(accountStatementPdfTask, await partyOf(context), () => ({
    statement,
    language,
    now: clock.now(),
  }));
}

function rowOf(line: AccountLine, language: Language): Cell[] {
  const { date, kind, reservation, amount, runningBalance, currency } = line;
  return [
    { date },
    ACCOUNT_WORDS[language].kinds[kind],
    reservation?.reference ?? null,
    detailsOf(line, language),
    { money: amount },
    { money: runningBalance },
    currency,
  ];
}

/** The column of amounts holds the lines alone, so its sum is the month's movement. `moment` is an export's context. */
export async function statementSheet(moment: Context, wanted: Wanted): Promise<Sheet> {
  const { language } = moment;
  const words = ACCOUNT_WORDS[language];
  const { month, currency, opening, closing, lines } = await moment.transaction((tx) =>
    readStatement(tx, wanted),
  );
  const balanceRow = (label: string, money: number): Cell[] => [
    ...[null, label, null, null, null],
    ...[{ money }, currency],
  ];
  const columns = [
    'date',
    'line',
    'reservation',
    'description',
    'amount',
    'runningBalance',
    'currency',
  ] as const;
  return {
    name: `${words.statement} ${month}`,
    headings: columns.map((name) => headingOf(name, language)),
    rows: [
      balanceRow(words.opening, opening),
      ...lines.map((line) => rowOf(line, language)),
      balanceRow(words.closing, closing),
    ],
  };
}
