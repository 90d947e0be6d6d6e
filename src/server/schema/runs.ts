import { date, integer, pgTable, text, timestamp, uuid } from 'drizzle-orm/pg-core';
import { RUN_KINDS } from '../../shared/run-kinds';
import { MOMENT, versionedColumns } from './columns';
import { tenantPolicy } from './tenant';

export const runs = pgTable(
  'runs',
  {
    ...versionedColumns,
    organizationId: uuid().notNull(),
    /** The day of travel of its parties. A ride may set out on the evening before. */
    date: date().notNull(),
    kind: text({ enum: RUN_KINDS }).notNull(),
    name: text().notNull(),
    carrierId: uuid(),
    driverId: uuid(),
    guideId: uuid(),
    timeZone: text().notNull(),
    /** The start of the earliest departure that it serves. */
    departsAt: timestamp(MOMENT).notNull(),
    /** For a ride, its first pick-up. */
    startsAt: timestamp(MOMENT).notNull(),
    endsAt: timestamp(MOMENT).notNull(),
    publishedAt: timestamp(MOMENT),
  },
  () => [tenantPolicy()],
);
export type RunRow = typeof runs.$inferSelect;

export const runSeats = pgTable(
  'run_seats',
  {
    organizationId: uuid().notNull(),
    runId: uuid().notNull(),
    kind: text({ enum: RUN_KINDS }).notNull(),
    reservationId: uuid().notNull(),
    /** Null for the whole party. */
    guestIds: uuid().array(),
    ordinal: integer().notNull(),
    departsAt: timestamp(MOMENT).notNull(),
    origin: text(),
    guests: integer().notNull(),
    stopAt: timestamp(MOMENT),
    ownAt: timestamp(MOMENT),
  },
  () => [tenantPolicy()],
);
export type SeatRow = typeof runSeats.$inferSelect;
