import { pgTable, text, uuid } from 'drizzle-orm/pg-core';
import { MESSAGE_CHANNELS } from '../../shared/messaging/outbox/schemas';
import type { TemplateType } from '../../shared/messaging/templates/types';
import { LOCALES } from '../../shared/language';
import { versionedColumns } from './columns';

export const templates = pgTable('templates', {
  ...versionedColumns,
  organizationId: uuid(),
  channel: text({ enum: MESSAGE_CHANNELS }).notNull(),
  type: text().$type<TemplateType>().notNull(),
  locale: text({ enum: LOCALES }).notNull(),
  subject: text().notNull(),
  body: text().notNull(),
});
export type TemplateRow = typeof templates.$inferSelect;
