import { date, integer, pgTable, text, timestamp, uuid } from 'drizzle-orm/pg-core';
import { WAITING_STATUSES } from '../../shared/channels/waiting-lists/states';
import { LOCALES } from '../../shared/language';
import { GUEST_TYPES } from '../../shared/offer/products/enums';
import { MOMENT, productKeyColumns, recordColumns } from './columns';

export const waitingEntries = pgTable('waiting_entries', {
  ...recordColumns,
  ...productKeyColumns,
  packageId: uuid().notNull(),
  /** Where the traveller joined, and where an offer is checked out. */
  websiteId: uuid().notNull(),
  channel: text({ enum: ['WEBSITE', 'MARKETPLACE'] }).notNull(),
  date: date().notNull(),
  time: text(),
  /** By this the entry follows a retimed departure. Null for a day with opening hours. */
  contractTime: text(),
  /** No offer is made from then on. */
  closesAt: timestamp(MOMENT).notNull(),
  party: text({ enum: GUEST_TYPES }).array().notNull(),
  name: text().notNull(),
  email: text().notNull(),
  locale: text({ enum: LOCALES }).notNull(),
  /** A keyed hash of the address from which the entry was confirmed. */
  network: text(),
  status: text({ enum: WAITING_STATUSES }).notNull(),
  /** The order of confirmation among all of an organization's entries, since its departures can share seats. */
  turn: integer(),
  /** The hold that was offered. */
  reservationId: uuid(),
});
export type WaitingRow = typeof waitingEntries.$inferSelect;
