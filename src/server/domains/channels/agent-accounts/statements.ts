import { randomUUID } from 'node:crypto';
import { eq, sql } from 'drizzle-orm';
import type { AccountStatement } from '../../../../shared/channels/agent-accounts/schemas';
import { instantAt, monthAfter, monthOf } from '../../../../shared/dates';
import { formatMonth } from '../../../../shared/format';
import { defineMessage, fixedMessage } from '../../../../shared/message';
import { userOf } from '../../../platform/actor';
import { asSupplier } from '../../../platform/as-supplier';
import type { Transaction } from '../../../platform/context';
import { rowsOf } from '../../../platform/db/rows';
import { conflict, found } from '../../../platform/refusal';
import { todayOf } from '../../../platform/today';
import { accountConfirmations } from '../../../schema/agent-accounts';
import { organizations } from '../../../schema/organizations';
import { notify } from '../../messaging/notifications/notify';
import { audit } from './audit';
import { type HeldAccount, isOn, keyOf } from './holder';
import { confirmationsOf, IS_DISPUTED, isLineOf, monthOfLine } from './lines';

const stillRunning = fixedMessage('month_not_over', {
  en: 'A month can be confirmed once it is over.',
  tr: 'Bir ay ancak bittikten sonra onaylanabilir.',
});
const awaitsAnswer = fixedMessage('dispute_open', {
  en: 'The supplier has yet to answer a dispute in this month or an earlier one.',
  tr: 'Tedarikçi bu aydaki veya önceki bir aydaki itirazı henüz yanıtlamadı.',
});
const statementChanged = fixedMessage('statement_changed', {
  en: 'This statement has changed since you opened it. Nothing was confirmed: please look again.',
  tr: 'Bu ekstre siz açtıktan sonra değişti. Onay verilmedi; lütfen yeniden bakın.',
});
const confirmed = defineMessage<{ agent: string; month: string; currency: string }>(
  'account_confirmed',
  {
    en: ({ agent, month, currency }) =>
      `${agent} confirmed its ${currency} statement for ${formatMonth(month, 'en')}.`,
    tr: ({ agent, month, currency }) =>
      `${agent}, ${formatMonth(month, 'tr')} ${currency} ekstresini onayladı.`,
  },
);

type MonthSums = Record<'debits' | 'credits' | 'lines', number> & {
  month: string;
  isDisputed: boolean;
};

/** Every month from the account's first line to today, the latest first. */
export async function statementsOf(
  tx: Transaction,
  account: HeldAccount,
): Promise<AccountStatement[]> {
  const confirmations = await confirmationsOf(tx, account);
  const sums = await rowsOf<MonthSums>(
    tx.db,
    sql`select ${monthOfLine(tx, confirmations)} as month, count(*)::int as lines,
        sum(greatest(line.amount, 0))::float8 as debits, sum(greatest(-line.amount, 0))::float8 as credits,
        bool_or(${IS_DISPUTED}) as "isDisputed"
      from ledger_lines line where ${isLineOf(account)} group by 1 order by 1`,
  );
  const thisMonth = monthOf(todayOf(tx));
  const statements: AccountStatement[] = [];
  for (let month = sums[0]?.month ?? thisMonth; month <= thisMonth; month = monthAfter(month)) {
    const own = sums.find((each) => each.month === month);
    const { debits = 0, credits = 0, lines = 0 } = own ?? {};
    const { closing: opening = 0, version = 1 } = statements.at(-1) ?? {};
    // To agree to a month's opening balance is to agree to the months before it.
    const confirmation = confirmations.find((each) => each.month >= month);
    const unconfirmed = month === thisMonth ? 'RUNNING' : 'ENDED';
    statements.push({
      ...{ month, opening, debits, credits },
      currency: account.currency,
      closing: opening + debits - credits,
      status: confirmation ? 'CONFIRMED' : own?.isDisputed ? 'DISPUTED' : unconfirmed,
      confirmedBy: confirmation?.authorName ?? null,
      confirmedAt: confirmation?.createdAt ?? null,
      version: version + lines,
    });
  }
  return statements.reverse();
}

export async function getStatement(
  tx: Transaction,
  account: HeldAccount,
  month: string,
): Promise<AccountStatement> {
  return found((await statementsOf(tx, account)).filter((each) => each.month === month));
}

/** Gives the statement if it can be confirmed as the agent read it, and nothing if it has been already. */
async function toConfirm(
  tx: Transaction,
  account: HeldAccount,
  read: Pick<AccountStatement, 'month' | 'version'>,
): Promise<AccountStatement | undefined> {
  const upToIt = (await statementsOf(tx, account)).filter(({ month }) => month <= read.month);
  const statement = found(upToIt.filter(({ month }) => month === read.month));
  if (statement.version !== read.version) throw conflict(statementChanged);
  if (statement.status === 'CONFIRMED') return undefined;
  if (statement.month === monthOf(todayOf(tx))) throw conflict(stillRunning);
  if (upToIt.some(({ status }) => status === 'DISPUTED')) throw conflict(awaitsAnswer);
  return statement;
}

/** For an agent's person, whose own scope has found `account`. */
export async function confirmStatement(
  agentsTx: Transaction,
  account: HeldAccount,
  read: Pick<AccountStatement, 'month' | 'version'>,
): Promise<void> {
  // The lock below makes the supplier's sales wait, so a request that would be refused never takes it.
  if (!(await toConfirm(agentsTx, account, read))) return;
  const { id, name, organizationId, currency } = account;
  await asSupplier(agentsTx, async (tx) => {
    // This waits for all who are posting, so no line with a lower id than the last can still appear.
    await tx.db
      .select({ id: organizations.id })
      .from(organizations)
      .where(eq(organizations.id, organizationId))
      .for('update');
    const statement = await toConfirm(tx, account, read);
    if (!statement) return;
    const { month, closing } = statement;
    const confirmationId = randomUUID();
    await audit(tx, account, { id: confirmationId, action: 'confirm', amount: closing, month });
    await tx.db.insert(accountConfirmations).values({
      id: confirmationId,
      ...keyOf(account),
      month,
      closing,
      endsAt: instantAt(`${monthAfter(month)}-01`, '00:00', tx.settings.timeZone),
      lastLineId: sql`(select max(line.id) from ledger_lines line where ${isOn('line', account)})`,
      authorName: userOf(tx).name,
      createdAt: tx.now,
    });
    await notify(tx, confirmed({ agent: name, month, currency }), {
      audience: 'ORGANIZATION',
      organizationId,
      subject: 'AgentAccount',
      link: `/agents/accounts/${id}?currency=${currency}&view=statements&month=${month}`,
    });
  });
}
