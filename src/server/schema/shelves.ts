import {
  bigint,
  boolean,
  customType,
  date,
  integer,
  interval,
  jsonb,
  pgTable,
  text,
  timestamp,
  uuid,
} from 'drizzle-orm/pg-core';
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
  /** The supplier's service fee on the marketplace. `amount` is without it. */
  feeRate: integer().notNull().default(0),
  feeShare: text().notNull().default('RAPP_USER'),
  /** A copy from `productScores`, so that an index can give the recommended order. */
  score: integer().notNull().default(0),
});

/** How many of a website's entries have an amount. Triggers on the entries keep it. */
export const shelfSizes = pgTable('shelf_sizes', {
  websiteId: uuid().primaryKey(),
  entries: integer().notNull(),
});

/** Each published product's place in the recommended order, from 0 to 1000. */
export const productScores = pgTable('product_scores', {
  productId: uuid().primaryKey(),
  onMarketplace: integer().notNull(),
  onOwnSite: integer().notNull(),
});

const dateRange = customType<{ data: string }>({ dataType: () => 'daterange' });

/** An entry's price on some weekdays of a range of days. It is current as long as its entry is. */
export const shelfDays = pgTable('shelf_days', {
  productId: uuid().notNull(),
  websiteId: uuid().notNull(),
  days: dateRange().notNull(),
  weekdays: integer().array().notNull(),
  amount: bigint({ mode: 'number' }).notNull(),
  currency: text({ enum: CURRENCIES }).notNull(),
  perGroup: boolean().notNull(),
  timeZone: text().notNull(),
  /** Until this long after a day's midnight in UTC, one of its departures surely has this price. */
  sureUntil: interval().notNull(),
  /** From this long after it, the day has no departure left. */
  overAt: interval().notNull(),
});

/** Triggers note here which entries a change has outdated. */
export const shelfChanges = pgTable('shelf_changes', {
  organizationId: uuid(),
  productId: uuid(),
  categoryId: uuid(),
});
