import { bigint, boolean, pgTable, text, timestamp, uuid } from 'drizzle-orm/pg-core';
import { AGENT_NOTICE_KINDS } from '../../shared/booking/reservations/agent-notices';
import { LANGUAGES } from '../../shared/language';
import { MOMENT, recordColumns } from './columns';
import { tenantPolicy } from './tenant';

/** A person's place at one agent: first an invitation, and then the link to their own sign-in. */
export const agentPeople = pgTable(
  'agent_people',
  {
    ...recordColumns,
    organizationId: uuid().notNull(),
    agentId: uuid().notNull(),
    name: text().notNull(),
    email: text().notNull(),
    language: text({ enum: LANGUAGES }).notNull(),
    userId: uuid(),
    joinedAt: timestamp(MOMENT),
    tokenHash: text(),
    /** A link that was shown to the inviter proves nothing about the address. */
    isMailed: boolean().notNull().default(false),
    invitedBy: uuid(),
    invitationExpiresAt: timestamp(MOMENT),
  },
  () => [tenantPolicy()],
);
export type AgentPersonRow = typeof agentPeople.$inferSelect;

export const agentNotices = pgTable(
  'agent_notices',
  {
    id: uuid().primaryKey().defaultRandom(),
    ordinal: bigint({ mode: 'number' }).generatedAlwaysAsIdentity(),
    organizationId: uuid().notNull(),
    agentId: uuid().notNull(),
    reservationId: uuid().notNull(),
    kind: text({ enum: AGENT_NOTICE_KINDS }).notNull(),
    amount: bigint({ mode: 'number' }),
    createdAt: timestamp(MOMENT).notNull(),
    doneAt: timestamp(MOMENT),
  },
  () => [tenantPolicy()],
);
