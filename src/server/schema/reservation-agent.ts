import { bigint, jsonb, text, uuid } from 'drizzle-orm/pg-core';
import { WHO_COLLECTS } from '../../shared/booking/reservations/agent-schemas';
import type { PartnerTerms } from '../../shared/offer/pricing/net-price';

/** The columns of a reservation that say which agent sold it, and on what terms. */
export const agentColumns = {
  agentId: uuid(),
  /** A copy, so that one index can search a reservation by its agent's name too. */
  agentName: text(),
  agentTicket: text(),
  /** The ticket number without case, spacing or punctuation. */
  agentTicketKey: text(),
  agentCollects: text({ enum: WHO_COLLECTS }),
  agentTerms: jsonb().$type<PartnerTerms>(),
  agentCommission: bigint({ mode: 'number' }).notNull().default(0),
  /** The agent's payments less its refunds. They count in `received` and `refunded` too. */
  agentCollected: bigint({ mode: 'number' }).notNull().default(0),
};
