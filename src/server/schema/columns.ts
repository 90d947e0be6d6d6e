import { sql } from 'drizzle-orm';
import { integer, text, timestamp, uuid } from 'drizzle-orm/pg-core';

/**
 * `npm run migration` writes the next migration from these tables, and a test compares the two. The
 * older tables have their keys, checks, indexes and policies in the migrations alone. A column's
 * name is the snake case of its key.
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
