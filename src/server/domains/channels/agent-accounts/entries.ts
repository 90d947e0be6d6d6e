import { randomUUID } from 'node:crypto';
import { and, eq, sql } from 'drizzle-orm';
import { isSameReference } from '../../../../shared/accounting/ledger/references';
import type { AdjustmentInput } from '../../../../shared/channels/agent-accounts/schemas';
import { settledBy } from '../../../../shared/channels/agent-accounts/spread';
import { addDays, instantAt, monthOf } from '../../../../shared/dates';
import { fixedMessage } from '../../../../shared/message';
import { owned, userIdOf } from '../../../platform/actor';
import type { Transaction } from '../../../platform/context';
import { conflict, conflictAt, found, invalidAt } from '../../../platform/refusal';
import { todayOf } from '../../../platform/today';
import { accountEntries, type AccountEntryRow } from '../../../schema/agent-accounts';
import { agentLine, post } from '../../accounting/ledger/post';
import { reverseCashSettlement } from '../../payments/cash/take-cash';
import { audit } from './audit';
import { findAccount, type HeldAccount, isOn, keyOf, lockAccount } from './holder';
import { lockReservationsAmong, matchesOf, trimMatches } from './matches';

/** What staff enter on an account: transfers, opening balances, corrections and reversals. */

const inFuture = fixedMessage('date_in_future', {
  en: 'This date is still to come.',
  tr: 'Bu tarih henüz gelmedi.',
});
/** An entry cannot be removed, so a mistyped year would leave its empty statements for good. */
const MOST_DAYS_BACK = 3653;

const tooLongAgo = fixedMessage('date_too_long_ago', {
  en: 'This date is more than ten years ago. Please check the year.',
  tr: 'Bu tarih on yıldan daha eski. Lütfen yılı kontrol edin.',
});
const hasOpening = fixedMessage('opening_balance_recorded', {
  en: 'This account has an opening balance in this currency. Reverse it first, or record a correction.',
  tr: 'Bu hesabın bu para biriminde açılış bakiyesi var. Önce ters kayıt yapın veya düzeltme girin.',
});
const referenceRecorded = fixedMessage('reference_recorded', {
  en: 'A transfer with this reference is already on this account. If it is wrong, reverse it first.',
  tr: 'Bu referansla bir ödeme bu hesapta zaten kayıtlı. Hatalıysa önce ters kayıt yapın.',
});
const reversedAlready = fixedMessage('reversed_already', {
  en: 'This entry is a reversal, or has been reversed already.',
  tr: 'Bu kayıt bir ters kayıt veya ters kaydı zaten yapılmış.',
});

type NewEntry = Pick<AccountEntryRow, 'id' | 'kind' | 'amount'> &
  Partial<
    Pick<AccountEntryRow, 'date' | 'method' | 'reference' | 'note' | 'reversesId' | 'drawerId'>
  >;

export async function getEntry(tx: Transaction, id: string): Promise<AccountEntryRow> {
  const isIt = and(eq(accountEntries.id, id), owned(tx, accountEntries.organizationId));
  return found(await tx.db.select().from(accountEntries).where(isIt));
}

/** The entries of one kind that have not been reversed. */
function standingEntries(
  tx: Transaction,
  account: HeldAccount,
  kind: AccountEntryRow['kind'],
): Promise<AccountEntryRow[]> {
  const stands = sql`not exists (select from account_entries later where later.reverses_id = account_entries.id)`;
  return tx.db
    .select()
    .from(accountEntries)
    .where(and(isOn('account_entries', account), eq(accountEntries.kind, kind), stands));
}

export async function checkReference(
  tx: Transaction,
  account: HeldAccount,
  { method, reference }: Pick<AccountEntryRow, 'method' | 'reference'>,
): Promise<void> {
  if (!reference) return;
  const earlier = await standingEntries(tx, account, 'TRANSFER');
  if (earlier.some((each) => each.method === method && isSameReference(each.reference, reference)))
    throw conflictAt('reference', referenceRecorded);
}

/** Stores an entry and posts it. The caller holds the account's lock. */
export async function addEntry(
  tx: Transaction,
  account: HeldAccount,
  entry: NewEntry,
): Promise<void> {
  const today = todayOf(tx);
  const { id, amount, method, date = today } = entry;
  if (date > today) throw invalidAt('date', inFuture);
  if (date < addDays(today, -MOST_DAYS_BACK)) throw invalidAt('date', tooLongAgo);
  const isAgent = account.kind === 'AGENT';
  await tx.db.insert(accountEntries).values({
    ...keyOf(account),
    ...entry,
    ...(isAgent ? { agentId: account.id } : { connectionId: account.id }),
    date,
    authorId: userIdOf(tx),
    authorName: tx.actor.name,
    createdAt: tx.now,
  });
  await audit(tx, account, { id, action: entry.kind.toLowerCase(), amount, date, method });
  const { organizationId, currency, debtorId } = account;
  await post(
    tx,
    {
      organizationId,
      currency,
      entryId: id,
      event: 'ACCOUNT',
      month: monthOf(date),
      at: date === today ? tx.now : instantAt(date, '12:00', tx.settings.timeZone),
      owedBy: { debtor: 'PARTNER', debtorId },
    },
    [
      isAgent ? agentLine(debtorId, amount) : ['GUEST_BALANCE', amount],
      [method ? 'SUPPLIER_CASH' : 'ACCOUNT_ADJUSTMENTS', -amount],
    ],
  );
}

export async function recordAdjustment(
  tx: Transaction,
  holderId: string,
  input: AdjustmentInput,
): Promise<string> {
  const { kind, side, amount, date, reason } = input;
  const account = await findAccount(tx, holderId, input);
  await lockAccount(tx, account);
  if (kind === 'OPENING' && (await standingEntries(tx, account, kind)).length > 0)
    throw conflictAt('kind', hasOpening);
  const id = randomUUID();
  const signed = side === 'DEBIT' ? amount : -amount;
  await addEntry(tx, account, { id, kind, date, amount: signed, note: reason });
  return id;
}

/** Posts the opposite entry today, and opens again whatever the wrong one had settled. */
export async function reverseEntry(
  tx: Transaction,
  reversesId: string,
  reason: string,
): Promise<string> {
  const wrong = await getEntry(tx, reversesId);
  const { kind, amount, method, reference, currency, drawerId } = wrong;
  const account = await findAccount(tx, wrong.connectionId ?? wrong.debtorId, wrong);
  await lockReservationsAmong(tx, account, [...settledBy(await matchesOf(tx, reversesId)).keys()]);
  await lockAccount(tx, account);
  const reversals = await tx.db.$count(accountEntries, eq(accountEntries.reversesId, reversesId));
  if (kind === 'REVERSAL' || reversals > 0) throw conflict(reversedAlready);

  const id = randomUUID();
  const leftDrawer =
    drawerId &&
    (await reverseCashSettlement(tx, drawerId, { currency, amount, note: account.name }));
  await addEntry(tx, account, {
    ...{ id, reversesId, method, reference },
    kind: 'REVERSAL',
    amount: -amount,
    note: reason,
    drawerId: leftDrawer ? drawerId : null,
  });
  await trimMatches(tx, account);
  return id;
}
