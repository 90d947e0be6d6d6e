import { sql } from 'drizzle-orm';
import { integer, text, timestamp, uuid } from 'drizzle-orm/pg-core';

/**
 * The tables here mirror the migrations, which alone hold keys, checks, indexes and policies. A
 * test compares the two. Column names are the snake case of these keys.
 */

export const MOMENT = { withTimezone: true } as const;

export const recordColumns = {
  id: uuid().primaryKey().defaultRandom(),
  createdAt: timestamp(MOMENT).notNull(),
  updatedAt: timestamp(MOMENT).notNull(),
};

export const versionedColumns = { ...recordColumns, version: integer().notNull().default(1) };

/** Folded text for search, which the database keeps up to date. */
export const searchColumn = {
  searchText: text()
    .notNull()
    .generatedAlwaysAs(sql``),
};

export const productKeyColumns = { organizationId: uuid().notNull(), productId: uuid().notNull() };

export const productPartColumns = { ...versionedColumns, ...productKeyColumns };
