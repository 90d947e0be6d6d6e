import { boolean, integer, pgTable, text, timestamp, uuid } from 'drizzle-orm/pg-core';
import { MESSAGE_CHANNELS, OUTBOX_STATUSES } from '../../shared/messaging/outbox/schemas';
import { LOCALES } from '../../shared/language';
import { MOMENT, recordColumns, searchColumn } from './columns';

export const outbox = pgTable('outbox', {
  ...recordColumns,
  ...searchColumn,
  organizationId: uuid(),
  channel: text({ enum: MESSAGE_CHANNELS }).notNull(),
  kind: text().notNull(),
  locale: text({ enum: LOCALES }).notNull(),
  recipient: text().notNull(),
  replyTo: text(),
  subject: text().notNull(),
  body: text().notNull(),
  bodyOnceSent: text(),
  status: text({ enum: OUTBOX_STATUSES }).notNull(),
  attempts: integer().notNull().default(0),
  error: text(),
  providerId: text(),
  unsubscribeUrl: text(),
  reservationId: uuid(),
  hasAttachments: boolean().notNull().default(false),
  /** Of the text that staff wrote to a whole departure or run, so that it is not sent twice. */
  textDigest: text(),
  sentAt: timestamp(MOMENT),
  bulkDueAt: timestamp(MOMENT),
});

export type OutboxRow = typeof outbox.$inferSelect;

/** A message as a use case hands it to the outbox. */
export type Outgoing = Omit<
  typeof outbox.$inferInsert,
  'status' | 'bulkDueAt' | 'createdAt' | 'updatedAt'
>;
