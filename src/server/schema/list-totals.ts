import { bigint, date, integer, pgTable, text, timestamp, uuid } from 'drizzle-orm/pg-core';
import { MOMENT } from './columns';

export const listChanges = pgTable('list_changes', {
  list: text().notNull(),
  sign: integer().notNull(),
  kind: text().notNull(),
  channel: text().notNull(),
  date: date(),
  at: timestamp(MOMENT).notNull(),
  letters: text().array(),
  paymentState: text(),
});

export const listCounts = pgTable('list_counts', {
  list: text().notNull(),
  facet: text().notNull(),
  value: text().notNull(),
  kind: text().notNull(),
  channel: text().notNull(),
  count: bigint({ mode: 'number' }).notNull(),
  firstAt: timestamp(MOMENT).notNull(),
  lastAt: timestamp(MOMENT).notNull(),
});

/** A trigger copies each product here, for the admins' search. */
export const productSearch = pgTable('product_search', {
  id: uuid().primaryKey(),
  updatedAt: timestamp(MOMENT).notNull(),
  searchText: text().notNull(),
  sortName: text().notNull(),
  status: text().notNull(),
});
