import { jsonb, pgTable, text, timestamp, uuid } from 'drizzle-orm/pg-core';
import { LANGUAGES } from '../../shared/language';
import { ROLES, STAFF_ROLES } from '../../shared/permissions';
import type { Phone } from '../../shared/phone';
import { MOMENT, versionedColumns } from './columns';

export const users = pgTable('users', {
  ...versionedColumns,
  email: text().notNull(),
  name: text().notNull(),
  firstName: text(),
  lastName: text(),
  phone: jsonb().$type<Phone>(),
  language: text({ enum: LANGUAGES }).notNull(),
  role: text({ enum: ROLES }).notNull(),
  organizationId: uuid(),
  staffRole: text({ enum: STAFF_ROLES }),
  emailConfirmedAt: timestamp(MOMENT),
});
export type UserRow = typeof users.$inferSelect;

export const credentials = pgTable('credentials', {
  userId: uuid().primaryKey(),
  passwordHash: text().notNull(),
});

export const sessions = pgTable('sessions', {
  id: uuid().primaryKey().defaultRandom(),
  userId: uuid().notNull(),
  tokenHash: text().notNull(),
  createdAt: timestamp(MOMENT).notNull(),
  expiresAt: timestamp(MOMENT).notNull(),
});
