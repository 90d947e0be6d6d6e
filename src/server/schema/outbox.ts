import { integer, pgTable, text, timestamp, uuid } from 'drizzle-orm/pg-core';
import { OUTBOX_STATUSES } from '../../shared/features/outbox/schemas';
import { MOMENT, recordColumns, searchColumn } from './columns';

export const outbox = pgTable('outbox', {
  ...recordColumns,
  ...searchColumn,
  organizationId: uuid(),
  kind: text().notNull(),
  recipient: text().notNull(),
  subject: text().notNull(),
  body: text().notNull(),
  bodyOnceSent: text(),
  status: text({ enum: OUTBOX_STATUSES }).notNull(),
  attempts: integer().notNull().default(0),
  error: text(),
  sentAt: timestamp(MOMENT),
});
