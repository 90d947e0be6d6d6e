import { bigint, jsonb, pgTable, text, timestamp, uuid } from 'drizzle-orm/pg-core';
import type { Language } from '../../shared/language';
import type { Subject } from '../../shared/permissions';
import { MOMENT } from './columns';

export const notifications = pgTable('notifications', {
  id: bigint({ mode: 'number' }).primaryKey().generatedAlwaysAsIdentity(),
  organizationId: uuid(),
  audience: text({ enum: ['ADMINS', 'ORGANIZATION'] }).notNull(),
  subject: text().$type<Subject>().notNull(),
  kind: text().notNull(),
  text: jsonb().$type<Record<Language, string>>().notNull(),
  link: text().notNull(),
  actorId: uuid(),
  recipientId: uuid(),
  createdAt: timestamp(MOMENT).notNull(),
});

export const notificationReads = pgTable('notification_reads', {
  userId: uuid().notNull(),
  notificationId: bigint({ mode: 'number' }).notNull(),
  organizationId: uuid(),
});
