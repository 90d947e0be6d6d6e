import { bigint, boolean, date, jsonb, pgTable, text, timestamp, uuid } from 'drizzle-orm/pg-core';
import { CURRENCIES } from '../../shared/money';
import { MOMENT } from './columns';

/** What a website has on sale. Read it only through the database functions, which pass over outdated entries. */
export const shelfEntries = pgTable('shelf_entries', {
  productId: uuid().notNull(),
  websiteId: uuid().notNull(),
  categoryId: uuid(),
  destinationId: uuid(),
  createdAt: timestamp(MOMENT).notNull(),
  /** The "from" price. Null while the product is off sale. */
  amount: bigint({ mode: 'number' }),
  currency: text({ enum: CURRENCIES }),
  perGroup: boolean(),
  /** Its titles and summaries in all languages, folded. */
  words: text().notNull(),
  /** Null if every language shows the same. */
  wordsByLocale: jsonb().$type<Record<string, string>>(),
  validFrom: timestamp(MOMENT).notNull(),
  /** A cut-off passes, a hold lapses, or a later day comes on sale. */
  validUntil: timestamp(MOMENT),
  /** The last day before an agreement or a licence begins or ends. */
  validThrough: date(),
  /** For a product that is priced in several currencies: the rates that chose among them. */
  exchangeRates: text(),
});

/** Triggers note here which entries a change has outdated. */
export const shelfChanges = pgTable('shelf_changes', {
  organizationId: uuid(),
  productId: uuid(),
  categoryId: uuid(),
});
