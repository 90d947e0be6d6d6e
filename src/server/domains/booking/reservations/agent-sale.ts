import { and, eq, inArray, ne, notInArray } from 'drizzle-orm';
import { plainReference } from '../../../../shared/accounting/ledger/references';
import { codeIn } from '../../../../shared/booking/reservations/adjustments';
import { firstCommissionOf } from '../../../../shared/booking/reservations/agent-commission';
import {
  type AgentCorrection,
  type AgentSale,
  depositMissing,
} from '../../../../shared/booking/reservations/agent-schemas';
import { balanceOf } from '../../../../shared/booking/reservations/balance';
import { isStanding } from '../../../../shared/booking/reservations/bill';
import { pleaseSelect } from '../../../../shared/field-messages';
import { formatMoney } from '../../../../shared/format';
import { defineMessage, fixedMessage } from '../../../../shared/message';
import type { Currency } from '../../../../shared/money';
import { maySell, termsOn } from '../../../../shared/offer/pricing/net-price';
import type { Transaction } from '../../../platform/context';
import type { Snapshot } from '../../../platform/history';
import { edited } from '../../../platform/records';
import { conflict, conflictAt, invalidAt } from '../../../platform/refusal';
import { agents } from '../../../schema/agents';
import { packages } from '../../../schema/products';
import {
  type ReservationRow,
  reservations,
  reservationStatusAt,
} from '../../../schema/reservations';
import { countClaimsFor } from '../../offer/quota/seats';
import { soldByOthers } from '../promo-codes/uses';
import { checkCredit, lockAgent } from './agent-credit';
import { enterAgentMoney } from './agent-money';
import { recordReservationChange, reservationChanged } from './domain-events';
import { lockForEdit } from './edit';
import { postCommission } from './postings';
import { hasLapsed, timeIsUp, updateReservation } from './record';

/** Says which agent sold a reservation and who collects, when it is booked or by a correction. */

const notActive = fixedMessage('agent_not_active', {
  en: 'This agent is switched off, and takes no new reservations.',
  tr: 'Bu acente kapalı; yeni rezervasyon alamaz.',
});
const notItsProduct = fixedMessage('agent_may_not_sell', {
  en: 'This agent may not sell this product.',
  tr: 'Bu acente bu ürünü satamaz.',
});
const notAtTheDesk = fixedMessage('agent_only_at_desk', {
  en: 'Only a reservation that was taken at the desk can have an agent.',
  tr: 'Yalnızca satış masasında alınan bir rezervasyonun acentesi olabilir.',
});
const managerCorrects = fixedMessage('agent_correction_needs_manager', {
  en: 'Only a manager can take a sale or its money off an agent’s account.',
  tr: 'Bir satışı veya tahsilatını acentenin hesabından yalnızca yönetici düşebilir.',
});
const ticketUsed = defineMessage<{ reference: string }>('ticket_used', {
  en: ({ reference }) => `This agent’s ticket is already on the reservation ${reference}.`,
  tr: ({ reference }) => `Acentenin bu bileti zaten ${reference} rezervasyonunda kayıtlı.`,
});
const depositTooHigh = defineMessage<{ most: number; currency: Currency }>('deposit_too_high', {
  en: ({ most, currency }) => `The deposit can be at most ${formatMoney(most, currency, 'en')}.`,
  tr: ({ most, currency }) => `Kapora en fazla ${formatMoney(most, currency, 'tr')} olabilir.`,
});

type AgentColumns = Pick<
  ReservationRow,
  'agentId' | 'agentName' | 'agentTerms' | 'agentCommission'
>;

const NO_AGENT: AgentColumns = {
  agentId: null,
  agentName: null,
  agentTerms: null,
  agentCommission: 0,
};

/** Freezes the agent's terms of today. An imported sale was made under those of its own day, so is not refused. */
async function columnsFor(
  tx: Transaction,
  row: ReservationRow,
  agentId: string,
): Promise<AgentColumns> {
  if (row.channel !== 'DESK') throw conflict(notAtTheDesk);
  if (codeIn(row.adjustments)) throw conflictAt('agent.id', soldByOthers);
  const [agent] = await tx.db
    .select()
    .from(agents)
    .where(and(eq(agents.id, agentId), eq(agents.organizationId, row.organizationId)))
    .for('key share');
  if (!agent) throw invalidAt('agent.id', pleaseSelect);
  if (!row.importKey && !agent.active) throw conflictAt('agent.id', notActive);
  if (!row.importKey && !maySell(agent, row.productId)) throw conflictAt('agent.id', notItsProduct);

  const sold = await tx.db
    .select({ id: packages.id })
    .from(packages)
    .where(eq(packages.productId, row.productId));
  const agentTerms = termsOn(agent, { product: { id: row.productId }, packages: sold }, row.date);
  const agentCommission = firstCommissionOf({ ...row, agentTerms });
  return { agentId, agentName: agent.name, agentTerms, agentCommission };
}

/** What the agent is to have taken from the guest. */
function collectedUnder(before: ReservationRow, sale: AgentSale | null): number {
  if (!sale || sale.collects === 'OPERATOR') return 0;
  const most = Math.max(0, balanceOf(before) + before.agentCollected);
  if (sale.collects === 'AGENT') return most;
  if (!sale.deposit) {
    if (before.agentCollects === 'DEPOSIT') return before.agentCollected;
    throw invalidAt('agent.deposit', depositMissing);
  }
  if (sale.deposit > most)
    throw conflictAt('agent.deposit', depositTooHigh({ most, currency: before.currency }));
  return sale.deposit;
}

function ticketColumns(
  agentTicket: string | null,
): Pick<ReservationRow, 'agentTicket' | 'agentTicketKey'> {
  return { agentTicket, agentTicketKey: plainReference(agentTicket) || null };
}

/** A reservation that has ended frees its ticket, so that the guest can be booked again on it. */
async function checkTicket(tx: Transaction, row: ReservationRow): Promise<void> {
  if (!row.agentId || !row.agentTicketKey || !isStanding(row)) return;
  await lockAgent(tx, row.agentId);
  const [other] = await tx.db
    .select({ reference: reservations.reference })
    .from(reservations)
    .where(
      and(
        eq(reservations.agentId, row.agentId),
        eq(reservations.agentTicketKey, row.agentTicketKey),
        ne(reservations.id, row.id),
        notInArray(reservationStatusAt(tx.now), ['CANCELLED', 'REJECTED']),
      ),
    )
    .limit(1);
  if (other) throw conflictAt('agent.ticket', ticketUsed(other));
}

function snapshot(row: ReservationRow): Snapshot {
  const { agentId, agentName, agentTicket, agentCollects, currency } = row;
  return {
    agent: agentName,
    agentTicket,
    agentCollects,
    agentCommission: agentId && { amount: row.agentCommission, currency },
  };
}

/** Sets the agent, with its commission and its money in the ledger. The caller holds the reservation's lock. */
async function assign(
  tx: Transaction,
  before: ReservationRow,
  sale: AgentSale | null,
  more: Partial<ReservationRow> = {},
): Promise<ReservationRow> {
  const collected = collectedUnder(before, sale);
  const isSameAgent = before.agentId === sale?.id;
  const agent = isSameAgent ? {} : sale ? await columnsFor(tx, before, sale.id) : NO_AGENT;
  if (!isSameAgent) await enterAgentMoney(tx, before, -before.agentCollected);
  const named = await updateReservation(tx, before.id, {
    ...agent,
    ...more,
    ...ticketColumns(sale?.ticket ?? null),
    agentCollects: sale?.collects ?? null,
  });
  await checkTicket(tx, named);
  await postCommission(tx, before, named);
  await recordReservationChange(tx, named, {
    action: 'agent',
    before: snapshot(before),
    after: snapshot(named),
  });
  const isBeingImported = before.importKey !== null && before.expiresAt !== null;
  const at = isBeingImported ? before.createdAt : tx.now;
  const row = await enterAgentMoney(tx, named, collected - named.agentCollected, at);
  if (!isBeingImported) await checkCredit(tx, before, row);
  return row;
}

/** For a hold that has just been placed. Without an agent it reads and writes nothing. */
export async function soldThrough(
  tx: Transaction,
  hold: ReservationRow,
  sale: AgentSale | null | undefined,
): Promise<ReservationRow> {
  return sale ? assign(tx, hold, sale) : hold;
}

/** Puts right a wrong agent, ticket or deposit. No money changes hands, so the guest is told nothing. */
export async function correctAgent(
  tx: Transaction,
  id: string,
  { agent: sale, version }: AgentCorrection,
): Promise<void> {
  const before = await lockForEdit(tx, id, { version });
  if (hasLapsed(before, tx.now)) throw conflict(timeIsUp);
  const takesOff =
    before.agentId !== null &&
    (before.agentId !== sale?.id || collectedUnder(before, sale) < before.agentCollected);
  if (takesOff && tx.actor.ability.cannot('update', 'Payment')) throw conflict(managerCorrects);
  const agentId = sale?.id ?? null;
  if (agentId !== before.agentId && (await countClaimsFor(tx, id, agentId))) {
    const seatDates = [before.openingDate ?? before.date];
    await tx.emit(reservationChanged, { reservation: before, seatDates });
  }
  await assign(tx, before, sale, edited(tx, before));
}

/** Changes the ticket number, and none of the money. The caller holds the reservation's lock. */
export async function correctTicket(
  tx: Transaction,
  before: ReservationRow,
  ticket: string | null,
): Promise<void> {
  if (ticket === before.agentTicket) return;
  const row = await updateReservation(tx, before.id, ticketColumns(ticket));
  await checkTicket(tx, row);
  await recordReservationChange(tx, row, {
    action: 'agent',
    before: snapshot(before),
    after: snapshot(row),
  });
}

/**
 * Keeps the name by which an agent's reservations are searched. Call this before the agent is
 * locked, since a change to a reservation locks the two in that order.
 */
export async function renameAgentIn(tx: Transaction, agentId: string, name: string): Promise<void> {
  const outdated = tx.db
    .select({ id: reservations.id })
    .from(reservations)
    .where(and(eq(reservations.agentId, agentId), ne(reservations.agentName, name)))
    .orderBy(reservations.id)
    .for('no key update');
  await tx.db
    .update(reservations)
    .set({ agentName: name })
    .where(inArray(reservations.id, outdated));
}
