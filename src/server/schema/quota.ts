import { sql, type SQL } from 'drizzle-orm';
import { boolean, date, integer, jsonb, pgTable, text, timestamp, uuid } from 'drizzle-orm/pg-core';
import { QUOTA_STRATEGIES, type OpeningHours } from '../../shared/offer/quota/schemas';
import { MOMENT, productKeyColumns, productPartColumns } from './columns';

export const quotaContracts = pgTable('quota_contracts', {
  ...productPartColumns,
  name: text().notNull(),
  startDate: date().notNull(),
  endDate: date().notNull(),
  weekdays: integer().array().notNull(),
  startTimes: text().array().notNull(),
  openingHours: jsonb().$type<OpeningHours>(),
  strategy: text({ enum: QUOTA_STRATEGIES }).notNull(),
  capacity: integer(),
  cutoffMinutes: integer().notNull(),
  closedDates: date().array().notNull(),
  priority: integer().notNull(),
});
export type QuotaContractRow = typeof quotaContracts.$inferSelect;

export const quotaPackages = pgTable('quota_packages', {
  organizationId: uuid().notNull(),
  quotaContractId: uuid().notNull(),
  packageId: uuid().notNull(),
});

export const departureOverrides = pgTable('departure_overrides', {
  ...productKeyColumns,
  packageId: uuid(),
  date: date().notNull(),
  time: text(),
  closed: boolean(),
  capacity: integer(),
  /** On the row with no package of a retimed departure: its contracts' time. */
  movedFrom: text(),
});

export const pools = pgTable('pools', {
  id: uuid()
    .primaryKey()
    .default(sql`ordered_uuid()`),
  organizationId: uuid().notNull(),
  productId: uuid().notNull(),
  packageId: uuid(),
  date: date().notNull(),
  time: text(),
  strategy: text({ enum: QUOTA_STRATEGIES }).notNull(),
  capacity: integer(),
  taken: integer().notNull().default(0),
});

/** For a query on pools: the free seats that only an agent can book. */
export function withheldFromGuests(now: Date): SQL<number> {
  return sql`seats_withheld(${pools.productId}, ${pools.packageId}, ${pools.date}, ${pools.time},
    ${pools.capacity} - ${pools.taken}, null, ${now.toISOString()})`.mapWith(Number);
}

export const seatClaims = pgTable('seat_claims', {
  organizationId: uuid().notNull(),
  reservationId: uuid().notNull(),
  poolId: uuid().notNull(),
  packageId: uuid().notNull(),
  seats: integer().notNull(),
  expiresAt: timestamp(MOMENT),
  agentId: uuid(),
  /** How many claims its reservation has. */
  claimCount: integer().notNull().default(1),
});
