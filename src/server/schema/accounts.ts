import { boolean, integer, jsonb, pgTable, text, timestamp, uuid } from 'drizzle-orm/pg-core';
import { LINK_PURPOSES } from '../../shared/identity/accounts/schemas';
import { USER_STATUSES } from '../../shared/identity/accounts/user-states';
import { MAIL_LANGUAGES } from '../../shared/language';
import { DUTIES, ROLES, STAFF_ROLES } from '../../shared/permissions';
import type { Phone } from '../../shared/phone';
import { MOMENT, versionedColumns } from './columns';

export const users = pgTable('users', {
  ...versionedColumns,
  email: text().notNull(),
  name: text().notNull(),
  firstName: text(),
  lastName: text(),
  phone: jsonb().$type<Phone>(),
  language: text({ enum: MAIL_LANGUAGES }).notNull(),
  role: text({ enum: ROLES }).notNull(),
  duties: text({ enum: DUTIES }).array().notNull().default([]),
  organizationId: uuid(),
  staffRole: text({ enum: STAFF_ROLES }),
  status: text({ enum: USER_STATUSES }).notNull(),
  emailConfirmedAt: timestamp(MOMENT),
});
export type UserRow = typeof users.$inferSelect;

export const credentials = pgTable('credentials', {
  userId: uuid().primaryKey(),
  passwordHash: text().notNull(),
  totpSecret: text(),
  totpEnabled: boolean().notNull().default(false),
  totpLastStep: integer().notNull().default(0),
  recoveryHashes: text().array().notNull().default([]),
});

export const sessions = pgTable('sessions', {
  id: uuid().primaryKey().defaultRandom(),
  userId: uuid().notNull(),
  tokenHash: text().notNull(),
  device: text(),
  address: text().notNull(),
  createdAt: timestamp(MOMENT).notNull(),
  lastSeenAt: timestamp(MOMENT).notNull(),
  expiresAt: timestamp(MOMENT).notNull(),
});

export type CredentialsRow = typeof credentials.$inferSelect;

export const passwordLinks = pgTable('password_links', {
  tokenHash: text().primaryKey(),
  purpose: text({ enum: LINK_PURPOSES }).notNull(),
  userId: uuid(),
  mailed: boolean().notNull(),
  issuedBy: uuid(),
  expiresAt: timestamp(MOMENT).notNull(),
});

export const emailCodes = pgTable('email_codes', {
  userId: uuid().primaryKey(),
  email: text().notNull(),
  codeHash: text().notNull(),
  expiresAt: timestamp(MOMENT).notNull(),
});
