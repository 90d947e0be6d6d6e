import { and, eq, isNotNull, sql } from 'drizzle-orm';
import { formatMoney } from '../../../../shared/format';
import { defineMessage } from '../../../../shared/message';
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

/**
 * Call this once a booking or a change is written. It refuses only one that has the agent take more
 * of the guest's money and owe more for it, so an agent over its limit can still cancel, and still
 * sell what the guest pays on the day.
 */
export async function checkCredit(
  tx: Transaction,
  before: ReservationRow,
  { agentId, agentCollected, agentCommission, currency }: ReservationRow,
): Promise<void> {
  if (!agentId) return;
  const was = before.agentId === agentId ? before : { agentCollected: 0, agentCommission: 0 };
  const takesMore = agentCollected - was.agentCollected;
  if (takesMore <= Math.max(0, agentCommission - was.agentCommission)) return;

  const agent = await lockAgent(tx, agentId);
  const limit = agent.creditLimits.find((each) => each.currency === currency)?.amount;
  if (limit === undefined) return;
  const owed = await creditUsed(tx, agent, currency);
  if (owed > limit) throw conflict(overLimit({ agent: agent.name, owed, limit, currency }));
}
