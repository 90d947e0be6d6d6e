import { bigint, date, integer, pgTable, text, uuid } from 'drizzle-orm/pg-core';
import { CURRENCIES } from '../../shared/money';

const WHOLE = { mode: 'number' } as const;

const salesColumns = {
  day: date().notNull(),
  currency: text({ enum: CURRENCIES }).notNull(),
  netSales: bigint(WHOLE).notNull(),
  revenue: bigint(WHOLE).notNull(),
  entries: bigint(WHOLE).notNull(),
  supplierCodes: bigint(WHOLE).notNull().default(0),
  platformCodes: bigint(WHOLE).notNull().default(0),
};

/** One row, or none while the totals have not been made. `version` grows with each count. */
export const dashboardState = pgTable('dashboard_state', {
  version: bigint(WHOLE).primaryKey().generatedAlwaysAsIdentity(),
  timeZone: text().notNull(),
});

/**
 * Triggers add a row for each new ledger line, for each product that moves to another destination,
 * and for each change to a day's occupancy.
 */
export const uncountedChanges = pgTable('uncounted_changes', {
  organizationId: uuid().notNull(),
  ledgerLineId: bigint(WHOLE),
  movedProductId: uuid(),
  date: date(),
  seats: bigint(WHOLE),
  capacity: bigint(WHOLE),
  departures: integer(),
});

/** The sales of a day, or of the month that begins on `day`. */
export const salesTotals = pgTable('sales_totals', {
  part: text({ enum: ['channel', 'organization', 'destination'] }).notNull(),
  span: text({ enum: ['day', 'month'] }).notNull(),
  /** The channel or the record's id. SaaS packages count under the channel ''. */
  key: text().notNull(),
  ...salesColumns,
});

export const productSales = pgTable('product_sales', {
  organizationId: uuid().notNull(),
  productId: uuid().notNull(),
  channel: text().notNull(),
  ...salesColumns,
});

/** The destination that a product's sales count under, and the version that last changed them. */
export const countedProducts = pgTable('counted_products', {
  productId: uuid().primaryKey(),
  destinationId: uuid(),
  version: bigint(WHOLE).notNull(),
});

export const occupancyTotals = pgTable('occupancy_totals', {
  date: date().primaryKey(),
  seats: bigint(WHOLE).notNull(),
  capacity: bigint(WHOLE).notNull(),
  departures: bigint(WHOLE).notNull(),
});
