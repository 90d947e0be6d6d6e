import { bigint, jsonb, pgTable, text, timestamp, uuid } from 'drizzle-orm/pg-core';
import { MESSAGE_TYPES, SIDES, type MessageData } from '../../shared/suppliers/messages/schemas';
import { LOCALES } from '../../shared/language';
import { MOMENT } from './columns';

export const messages = pgTable('messages', {
  id: uuid().primaryKey().defaultRandom(),
  ordinal: bigint({ mode: 'number' }).notNull().generatedAlwaysAsIdentity(),
  organizationId: uuid().notNull(),
  type: text({ enum: MESSAGE_TYPES }).notNull(),
  side: text({ enum: SIDES }).notNull(),
  authorName: text(),
  locale: text({ enum: LOCALES }).notNull(),
  data: jsonb().$type<MessageData>().notNull(),
  announcementId: uuid(),
  readAt: timestamp(MOMENT),
  createdAt: timestamp(MOMENT).notNull(),
});
export type MessageRow = typeof messages.$inferSelect;
