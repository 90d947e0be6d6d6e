import { bigint, date, integer, pgTable, text, uuid } from 'drizzle-orm/pg-core';
import { MAIL_ALLOWANCES } from '../../shared/messaging/allowances/schemas';

export const mailCounts = pgTable('mail_counts', {
  organizationId: uuid(),
  allowance: text({ enum: MAIL_ALLOWANCES }).notNull(),
  day: date().notNull(),
  count: integer().notNull(),
});

/** The `meter_storage` triggers keep this table up to date. */
export const storageUse = pgTable('storage_use', {
  organizationId: uuid().primaryKey(),
  records: bigint({ mode: 'number' }).notNull(),
  files: bigint({ mode: 'number' }).notNull(),
});
