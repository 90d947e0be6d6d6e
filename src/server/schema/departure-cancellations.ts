import { bigint, boolean, jsonb, pgTable, text, timestamp, uuid } from 'drizzle-orm/pg-core';
import {
  CANCELLATION_CAUSES,
  DECIDERS,
  ITEM_OUTCOMES,
  type DepartureCancellation,
} from '../../shared/operations/departure-cancellations/schemas';
import type { When } from '../../shared/offer/quota/when';
import { LANGUAGES, type Language } from '../../shared/language';
import { MOMENT } from './columns';

export const departureCancellations = pgTable('departure_cancellations', {
  id: uuid().primaryKey().defaultRandom(),
  organizationId: uuid().notNull(),
  departures: jsonb().$type<DepartureCancellation['departures']>().notNull(),
  cause: text({ enum: CANCELLATION_CAUSES }).notNull(),
  message: text(),
  authorName: text().notNull(),
  language: text({ enum: LANGUAGES }).notNull(),
  createdAt: timestamp(MOMENT).notNull(),
  /** Both are set if some guests choose for themselves. */
  chooseBy: timestamp(MOMENT),
  offeredDays: jsonb().$type<string[]>(),
});
export type CancellationRow = typeof departureCancellations.$inferSelect;

export const cancellationItems = pgTable('cancellation_items', {
  id: bigint({ mode: 'number' }).primaryKey().generatedAlwaysAsIdentity(),
  organizationId: uuid().notNull(),
  cancellationId: uuid().notNull(),
  reservationId: uuid().notNull(),
  departure: jsonb().$type<When>().notNull(),
  moveTo: jsonb().$type<When>(),
  isChoice: boolean().notNull().default(false),
  decidedBy: text({ enum: DECIDERS }),
  outcome: text({ enum: ITEM_OUTCOMES }),
  failure: jsonb().$type<Record<Language, string>>(),
  refund: bigint({ mode: 'number' }).notNull().default(0),
});
export type CancellationItem = typeof cancellationItems.$inferSelect;
