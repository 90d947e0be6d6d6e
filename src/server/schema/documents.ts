import { sql, type SQL } from 'drizzle-orm';
import { date, jsonb, pgTable, text, timestamp, uuid, type PgColumn } from 'drizzle-orm/pg-core';
import type { FileFacts } from '../../shared/api';
import { DOCUMENT_KINDS } from '../../shared/suppliers/documents/kinds';
import { DOCUMENT_STATUSES } from '../../shared/suppliers/documents/states';
import { LICENSE_TYPES } from '../../shared/suppliers/organizations/enums';
import { MOMENT, searchColumn, versionedColumns } from './columns';

export const privateFiles = pgTable('private_files', {
  id: uuid().primaryKey().defaultRandom(),
  createdAt: timestamp(MOMENT).notNull(),
});

export const documents = pgTable('documents', {
  ...versionedColumns,
  ...searchColumn,
  organizationId: uuid().notNull(),
  kind: text({ enum: DOCUMENT_KINDS }).notNull(),
  number: text(),
  issueAuthority: text(),
  issueDate: date(),
  expirationDate: date(),
  fileId: uuid().notNull(),
  file: jsonb().$type<FileFacts>().notNull(),
  status: text({ enum: DOCUMENT_STATUSES }).notNull(),
  statusReason: text(),
  submittedAt: timestamp(MOMENT).notNull(),
});
export type DocumentRow = typeof documents.$inferSelect;

export const licenseRules = pgTable('license_rules', {
  categoryId: uuid().primaryKey(),
  types: text({ enum: LICENSE_TYPES }).array().notNull(),
});

export const reminders = pgTable('reminders', {
  organizationId: uuid().notNull(),
  key: text().notNull(),
  sentAt: timestamp(MOMENT).notNull(),
});

/** True of a product whose category needs a licence that its organization does not have on that day. */
export function lacksLicense(
  product: Record<'organizationId' | 'categoryId', PgColumn>,
  day: string,
): SQL<boolean> {
  return sql`lacks_license(${product.organizationId}, ${product.categoryId}, ${day}::date)`;
}
