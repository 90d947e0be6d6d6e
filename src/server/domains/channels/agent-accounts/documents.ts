import type {
  AccountLine,
  AccountStatement,
} from '../../../../shared/channels/agent-accounts/schemas';
import { ACCOUNT_WORDS, detailsOf } from '../../../../shared/channels/agent-accounts/words';
import { headingOf } from '../../../../shared/headings';
import type { Language } from '../../../../shared/language';
import type { Currency } from '../../../../shared/money';
import { isAgentsPerson } from '../../../platform/actor';
import type { Context, Transaction } from '../../../platform/context';
import type { ServedFile } from '../../../platform/http/files';
import type { Cell, Sheet } from '../../../platform/sheets/sheet';
import { atOneMoment } from '../../../platform/snapshot';
import { todayOf } from '../../../platform/today';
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

/** `link` opens the line's reservation, in the portal of whoever downloads the statement. */
type LinkedLine = AccountLine & { link: string | null };

export interface FullStatement extends AccountStatement {
  account: HeldAccount;
  lines: LinkedLine[];
  madeOn: string;
}

async function readStatement(tx: Transaction, wanted: Wanted): Promise<FullStatement> {
  const { id, month } = wanted;
  const account = await findAccount(tx, id, wanted);
  const statement = await getStatement(tx, account, month);
  const confirmations = await confirmationsOf(tx, account);
  const lines = await selectLines(tx, account, confirmations, { month }).orderBy(PLACE);
  const list = `${tx.settings.publicUrl}${isAgentsPerson(tx.actor) ? '/agent' : ''}/reservations`;
  const linked = lines.map((line) => ({
    ...line,
    link: line.reservation && `${list}/${line.reservation.id}`,
  }));
  return { ...statement, account, lines: linked, madeOn: todayOf(tx) };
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

function rowOf(line: LinkedLine, language: Language): Cell[] {
  const { date, kind, reservation, amount, runningBalance, currency } = line;
  return [
    { date },
    ACCOUNT_WORDS[language].kinds[kind],
    reservation?.reference ?? null,
    detailsOf(line, language),
    { money: amount },
    { money: runningBalance },
    currency,
    line.link,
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
    ...[{ money }, currency, null],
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
    headings: [...columns.map((name) => headingOf(name, language)), words.link],
    rows: [
      balanceRow(words.opening, opening),
      ...lines.map((line) => rowOf(line, language)),
      balanceRow(words.closing, closing),
    ],
  };
}
