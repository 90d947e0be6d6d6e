import { date, integer, pgTable, text, timestamp, uuid } from 'drizzle-orm/pg-core';
import { MOMENT, productPartColumns } from './columns';
import { tenantPolicy } from './tenant';

export const allotments = pgTable(
  'allotments',
  {
    ...productPartColumns,
    agentId: uuid().notNull(),
    packageId: uuid().notNull(),
    startDate: date().notNull(),
    endDate: date().notNull(),
    weekdays: integer().array().notNull(),
    startTimes: text().array().notNull(),
    skippedDates: date().array().notNull(),
    seats: integer().notNull(),
    releaseHours: integer().notNull(),
    /** When to look for a release to tell partners of. What is left never depends on it. */
    announceAt: timestamp(MOMENT),
  },
  () => [tenantPolicy()],
);
export type AllotmentRow = typeof allotments.$inferSelect;
