import { bigint, boolean, date, pgTable, text, timestamp, uuid } from 'drizzle-orm/pg-core';
import { ATTENDANCES } from '../../shared/booking/reservations/schemas';
import { MARK_OUTCOMES } from '../../shared/crew';
import { RUN_KINDS } from '../../shared/run-kinds';
import { MOMENT } from './columns';
import { tenantPolicy } from './tenant';

export const crewLinks = pgTable(
  'crew_links',
  {
    id: uuid().primaryKey().defaultRandom(),
    organizationId: uuid().notNull(),
    resourceId: uuid().notNull(),
    date: date().notNull(),
    tokenHash: text().notNull(),
    createdAt: timestamp(MOMENT).notNull(),
    /** From then on it shows nothing, and only delivers the marks that its phone still holds. */
    expiresAt: timestamp(MOMENT).notNull(),
    syncedAt: timestamp(MOMENT),
  },
  () => [tenantPolicy()],
);

/** When a driver or a guide was last taken off a published run, which may itself be gone. */
export const crewRemovals = pgTable(
  'crew_removals',
  {
    organizationId: uuid().notNull(),
    runId: uuid().notNull(),
    resourceId: uuid().notNull(),
    at: timestamp(MOMENT).notNull(),
  },
  () => [tenantPolicy()],
);

export const crewMarks = pgTable(
  'crew_marks',
  {
    organizationId: uuid().notNull(),
    id: uuid().notNull(),
    ordinal: bigint({ mode: 'number' }).generatedAlwaysAsIdentity(),
    deviceId: uuid().notNull(),
    reservationId: uuid().notNull(),
    /** The day of travel, as the phone had it. */
    date: date().notNull(),
    /** The run may have been deleted since. */
    runId: uuid().notNull(),
    runKind: text({ enum: RUN_KINDS }).notNull(),
    isScan: boolean().notNull(),
    attendance: text({ enum: ATTENDANCES }),
    /** The guests whose mark it changed. */
    guestIds: uuid().array().notNull(),
    at: timestamp(MOMENT).notNull(),
    receivedAt: timestamp(MOMENT).notNull(),
    outcome: text({ enum: MARK_OUTCOMES }).notNull(),
  },
  () => [tenantPolicy()],
);
export type CrewMarkRow = typeof crewMarks.$inferSelect;
