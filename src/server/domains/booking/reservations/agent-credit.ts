import { and, eq, isNotNull, sql } from 'drizzle-orm';
import {
  commissionAfter,
  dueThroughAgent,
} from '../../../../shared/booking/reservations/agent-commission';
import type { PreviewedBalance } from '../../../../shared/booking/reservations/balance-schemas';
import { formatMoney } from '../../../../shared/format';
import { defineMessage, type Finding, type Message } from '../../../../shared/message';
import type { Currency } from '../../../../shared/money';
import type { Transaction } from '../../../platform/context';
import { conflict, found } from '../../../platform/refusal';
import { type AgentRow, agents } from '../../../schema/agents';
import { ledgerLines } from '../../../schema/ledger';
import { type ReservationRow, reservations } from '../../../schema/reservations';

const overLimit = defineMessage<{ agent: string; owed: number; limit: number; currency: Currency }>(
  'credit_limit',
  {
    en: ({ agent, owed, limit, currency }) =>
      `${agent} would owe ${formatMoney(owed, currency, 'en')}, which is over its credit limit of ${formatMoney(limit, currency, 'en')}. Let the guest pay on the day, or settle the account first.`,
    tr: ({ agent, owed, limit, currency }) =>
      `${agent} acentesinin borcu ${formatMoney(owed, currency, 'tr')} olur ve ${formatMoney(limit, currency, 'tr')} olan kredi limitini aşar. Misafir tur günü ödesin veya önce hesap kapatılsın.`,
  },
);

/**
 * Makes an agent's sales take turns until they commit, so that each sees what the others wrote. It
 * comes after the locks on the reservation and its pools.
 */
export async function lockAgent(tx: Transaction, id: string): Promise<AgentRow> {
  return found(await tx.db.select().from(agents).where(eq(agents.id, id)).for('no key update'));
}

/**
 * What counts against an agent's credit limit: its balance in the ledger, as it will be once its
 * holds and requests are settled. One that stands will earn its commission, though that frees no
 * more credit than the reservation itself uses. One that has lapsed will be refunded.
 */
async function creditUsed(
  tx: Transaction,
  { id, organizationId }: Pick<AgentRow, 'id' | 'organizationId'>,
  currency: Currency,
): Promise<number> {
  const { agentId, agentCollected, agentCommission, expiresAt } = reservations;
  const posted = tx.db
    .select({ sum: sql`coalesce(sum(${ledgerLines.amount}), 0)` })
    .from(ledgerLines)
    .where(
      and(
        eq(ledgerLines.organizationId, organizationId),
        eq(ledgerLines.debtorId, id),
        eq(ledgerLines.currency, currency),
      ),
    );
  const toComeOff = sql`case when ${expiresAt} <= ${tx.now.toISOString()}
    then ${agentCollected} else least(${agentCollected}, ${agentCommission}) end`;
  const { used } = found(
    await tx.db
      .select({ used: sql`${posted} - coalesce(sum(${toComeOff}), 0)`.mapWith(Number) })
      .from(reservations)
      .where(and(eq(agentId, id), isNotNull(expiresAt), eq(reservations.currency, currency))),
  );
  return used;
}

type Share = Pick<ReservationRow, 'agentCollected' | 'agentCommission'>;

/**
 * The limit stops only what has the agent take more of the guest's money and owe more for it, so an
 * agent over its limit can still cancel, and still sell what the guest pays on the day.
 */
function usesMoreCredit(was: Share, is: Share): boolean {
  const takesMore = is.agentCollected - was.agentCollected;
  return takesMore > Math.max(0, is.agentCommission - was.agentCommission);
}

/** `more` is what would be used besides what is written. */
async function overLimitOf(
  tx: Transaction,
  agent: AgentRow,
  currency: Currency,
  more = 0,
): Promise<Message | undefined> {
  const limit = agent.creditLimits.find((each) => each.currency === currency)?.amount;
  if (limit === undefined) return undefined;
  const owed = (await creditUsed(tx, agent, currency)) + more;
  return owed > limit ? overLimit({ agent: agent.name, owed, limit, currency }) : undefined;
}

/** Call this once a booking or a change is written. */
export async function checkCredit(
  tx: Transaction,
  before: ReservationRow,
  row: ReservationRow,
): Promise<void> {
  if (!row.agentId) return;
  const was = before.agentId === row.agentId ? before : { agentCollected: 0, agentCommission: 0 };
  if (!usesMoreCredit(was, row)) return;
  const refusal = await overLimitOf(tx, await lockAgent(tx, row.agentId), row.currency);
  if (refusal) throw conflict(refusal);
}

/** What `checkCredit` would say of a change that is only planned. It takes no lock. */
export async function creditReasons(
  tx: Transaction,
  before: ReservationRow,
  after: ReservationRow,
  { balance, toCard }: PreviewedBalance,
): Promise<Finding[]> {
  if (!before.agentId) return [];
  const planned = {
    agentCollected: before.agentCollected + dueThroughAgent(after, balance + toCard),
    agentCommission: commissionAfter(before, after),
  };
  if (!usesMoreCredit(before, planned)) return [];
  // As in `creditUsed`, a hold or a request frees no more credit than it uses.
  const usedBy = ({ agentCollected, agentCommission }: Share): number =>
    Math.max(before.expiresAt ? 0 : -Infinity, agentCollected - agentCommission);
  const agent = found(await tx.db.select().from(agents).where(eq(agents.id, before.agentId)));
  const message = await overLimitOf(tx, agent, before.currency, usedBy(planned) - usedBy(before));
  return message ? [{ message }] : [];
}
