import { and, eq, sql, type SQL } from 'drizzle-orm';
import type { Page } from '../../../../shared/api';
import type {
  AnswerInput,
  Dispute,
  DisputeInput,
  DisputeQuery,
} from '../../../../shared/channels/agent-accounts/schemas';
import { defineMessage, fixedMessage } from '../../../../shared/message';
import { owned, userOf } from '../../../platform/actor';
import { asSupplier } from '../../../platform/as-supplier';
import type { Transaction } from '../../../platform/context';
import { listPage, matching, type Rows } from '../../../platform/lists';
import { conflict, found, invalidAt } from '../../../platform/refusal';
import { accountDisputes } from '../../../schema/agent-accounts';
import { notify } from '../../messaging/notifications/notify';
import { audit } from './audit';
import { recordAdjustment } from './entries';
import { findAccount, type HeldAccount, isOn, keyOf, lockAccount } from './holder';
import { confirmationsOf, isSoldBy, kindOfLine, RESERVATION, selectLines } from './lines';

const noSuchLine = fixedMessage('no_such_line', {
  en: 'This account has no such line.',
  tr: 'Bu cari hesapta böyle bir satır yok.',
});
const monthConfirmed = fixedMessage('month_confirmed', {
  en: 'This line is in a month that is confirmed. Ask the supplier for a correction.',
  tr: 'Bu satır onaylanmış bir ayda. Tedarikçiden düzeltme isteyin.',
});
const disputedAlready = fixedMessage('disputed_already', {
  en: 'This line is disputed already, and waits for the supplier’s answer.',
  tr: 'Bu satıra zaten itiraz edildi; tedarikçinin yanıtı bekleniyor.',
});
const answeredAlready = fixedMessage('answered_already', {
  en: 'This dispute has been answered already.',
  tr: 'Bu itiraz zaten yanıtlandı.',
});
const disputed = defineMessage<{ agent: string }>('account_disputed', {
  en: ({ agent }) => `${agent} disputes a line of its account.`,
  tr: ({ agent }) => `${agent}, cari hesabındaki bir satıra itiraz ediyor.`,
});

function selectDisputes(tx: Transaction, account: HeldAccount, where?: SQL): Rows<Dispute> {
  return tx.db
    .select({
      id: sql<string>`dispute.id`,
      createdAt: sql`dispute.created_at`.mapWith(accountDisputes.createdAt),
      authorName: sql<string>`dispute.author_name`,
      lineId: sql`line.id`.mapWith(Number),
      kind: kindOfLine(account),
      reservation: RESERVATION,
      amount: sql`line.amount`.mapWith(Number),
      currency: sql<Dispute['currency']>`line.currency`,
      reason: sql<string>`dispute.reason`,
      answer: sql<string | null>`dispute.answer`,
      answeredBy: sql<string | null>`dispute.answered_by`,
      correction: sql<
        number | null
      >`(select amount::float8 from account_entries where id = dispute.correction_id)`,
    })
    .from(
      sql`account_disputes dispute join ledger_lines line on line.id = dispute.line_id
        left join account_entries entry on entry.id = line.entry_id
        left join reservations sold on sold.id = line.reservation_id and ${isSoldBy(account)}`,
    )
    .where(and(isOn('dispute', account), where));
}

export function listDisputes(
  tx: Transaction,
  account: HeldAccount,
  query: DisputeQuery,
): Promise<Page<Dispute>> {
  const words = sql`fold(concat_ws(' ', sold.reference, dispute.reason, dispute.answer))`;
  const rows = selectDisputes(tx, account, matching(words, query.q));
  const sorts = { createdAt: sql`dispute.created_at` };
  return listPage(tx, rows, { query, sorts, id: sql`dispute.id` });
}

async function getDispute(tx: Transaction, account: HeldAccount, id: string): Promise<Dispute> {
  return found(await selectDisputes(tx, account, sql`dispute.id = ${id}`));
}

/** For an agent's person, whose own scope has found `account`. */
export async function disputeLine(
  agentsTx: Transaction,
  account: HeldAccount,
  { lineId, reason }: DisputeInput,
): Promise<Dispute> {
  const { organizationId, currency } = account;
  const { id } = await asSupplier(agentsTx, async (tx) => {
    await lockAccount(tx, account);
    const confirmations = await confirmationsOf(tx, account);
    const [line] = await selectLines(tx, account, confirmations, { id: lineId });
    if (!line) throw invalidAt('lineId', noSuchLine);
    if (line.isConfirmed) throw conflict(monthConfirmed);
    if (line.isDisputed) throw conflict(disputedAlready);
    await notify(tx, disputed({ agent: account.name }), {
      audience: 'ORGANIZATION',
      organizationId,
      subject: 'AgentAccount',
      link: `/agents/accounts/${account.id}?currency=${currency}&view=disputes`,
    });
    const stored = found(
      await tx.db
        .insert(accountDisputes)
        .values({
          ...keyOf(account),
          lineId,
          reason,
          reservationId: line.reservation?.id,
          authorName: userOf(tx).name,
          createdAt: tx.now,
        })
        .returning(),
    );
    await audit(tx, account, {
      id: stored.id,
      action: 'dispute',
      amount: line.amount,
      date: line.date,
    });
    return stored;
  });
  return getDispute(agentsTx, account, id);
}

export async function answerDispute(
  tx: Transaction,
  id: string,
  { answer, correction }: AnswerInput,
): Promise<Dispute> {
  const isIt = and(eq(accountDisputes.id, id), owned(tx, accountDisputes.organizationId));
  const { debtorId, currency } = found(await tx.db.select().from(accountDisputes).where(isIt));
  const account = await findAccount(tx, debtorId, { currency });
  await lockAccount(tx, account);
  const before = await getDispute(tx, account, id);
  if (before.answer !== null) throw conflict(answeredAlready);
  await audit(tx, account, { id, action: 'answer', amount: before.amount });
  const correctionId =
    correction &&
    (await recordAdjustment(tx, debtorId, {
      ...correction,
      currency,
      kind: 'CORRECTION',
      reason: answer,
    }));
  await tx.db
    .update(accountDisputes)
    .set({ answer, correctionId, answeredBy: userOf(tx).name, answeredAt: tx.now })
    .where(isIt);
  return getDispute(tx, account, id);
}
