import { and, eq, inArray, isNull } from 'drizzle-orm';
import { AGENT_NEWS, type AgentNews } from '../../../../shared/booking/reservations/agent-notices';
import { formatMoney } from '../../../../shared/format';
import { isAgentsPerson, owned } from '../../../platform/actor';
import type { Transaction } from '../../../platform/context';
import { found } from '../../../platform/refusal';
import { agentNotices } from '../../../schema/agent-portal';
import { agents } from '../../../schema/agents';
import type { ReservationRow } from '../../../schema/reservations';
import { sendMessage } from '../../messaging/templates/send';
import { tripFactsOf } from '../vouchers/trip-facts';
import { tripValues } from './announce';

/** The notices for an agent. A reservation with no agent costs no query here. */

/** An agent needs no news of what it did itself. */
export async function leaveAgentNews(
  tx: Transaction,
  { id: reservationId, organizationId, agentId }: ReservationRow,
  kind: AgentNews,
): Promise<void> {
  if (!agentId) return;
  // A notice is shown with the reservation as it is now, so only the latest news is true.
  await tx.db
    .delete(agentNotices)
    .where(
      and(
        eq(agentNotices.reservationId, reservationId),
        inArray(agentNotices.kind, AGENT_NEWS),
        isNull(agentNotices.doneAt),
      ),
    );
  if (isAgentsPerson(tx.actor)) return;
  await tx.db
    .insert(agentNotices)
    .values({ organizationId, agentId, reservationId, kind, createdAt: tx.now });
}

/** An agent may have no people, or none who is looking at the portal. */
async function mailHandBack(
  tx: Transaction,
  row: ReservationRow,
  agentId: string,
  amount: number,
): Promise<void> {
  const { name, email, locale } = found(
    await tx.db.select().from(agents).where(eq(agents.id, agentId)),
  );
  if (!email) return;
  const trip = await tripFactsOf(tx, row, locale);
  const values = {
    ...tripValues(row, trip, locale),
    name,
    contact: [row.contactName, row.room, row.agentTicket].filter(Boolean).join(' · '),
    amount: formatMoney(amount, row.currency, locale),
    organization: trip.organization.name,
  };
  const { id: reservationId, organizationId } = row;
  await sendMessage(tx, 'agent_hand_back', values, {
    email,
    locale,
    organizationId,
    reservationId,
  });
}

/**
 * Asks the agent to take this much more from its guest or, if it is negative, to return it. Money
 * to return is listed even after the agent's own change, since the guest may not be at the desk.
 */
export async function leaveAgentMoneyTask(
  tx: Transaction,
  row: ReservationRow,
  amount: number,
): Promise<void> {
  const { id: reservationId, organizationId, agentId } = row;
  if (!agentId || amount === 0 || (amount > 0 && isAgentsPerson(tx.actor))) return;
  await tx.db.insert(agentNotices).values({
    organizationId,
    agentId,
    reservationId,
    kind: amount > 0 ? 'COLLECT' : 'HAND_BACK',
    amount: Math.abs(amount),
    createdAt: tx.now,
  });
  if (amount < 0 && !isAgentsPerson(tx.actor)) await mailHandBack(tx, row, agentId, -amount);
}

/** For all of the agent's people. Ticking a notice off a second time changes nothing. */
export async function tickOffNotice(tx: Transaction, id: string): Promise<void> {
  const isThis = and(eq(agentNotices.id, id), owned(tx, agentNotices.organizationId));
  found(await tx.db.select({ id: agentNotices.id }).from(agentNotices).where(isThis));
  await tx.db
    .update(agentNotices)
    .set({ doneAt: tx.now })
    .where(and(isThis, isNull(agentNotices.doneAt)));
}
