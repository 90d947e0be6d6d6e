import { boolean, date, integer, jsonb, pgTable, text, timestamp, uuid } from 'drizzle-orm/pg-core';
import {
  COMPANY_TYPES,
  LICENSE_TYPES,
  ORGANIZATION_TYPES,
} from '../../shared/suppliers/organizations/enums';
import { ORGANIZATION_STATUSES } from '../../shared/organization-statuses';
import type { Contact, PendingChange } from '../../shared/suppliers/organizations/schemas';
import { MOMENT, searchColumn, versionedColumns } from './columns';

export const organizations = pgTable('organizations', {
  ...versionedColumns,
  ...searchColumn,
  name: text().notNull(),
  legalTitle: text(),
  country: text().notNull(),
  city: text().notNull(),
  website: text(),
  organizationType: text({ enum: ORGANIZATION_TYPES }).notNull(),
  companyType: text({ enum: COMPANY_TYPES }).notNull(),
  taxOffice: text().notNull(),
  taxNumber: text().notNull(),
  iban: text(),
  replyEmail: text(),
  pendingChange: jsonb().$type<PendingChange>(),
  /** When the pending change began to wait. Adding to it does not move this. */
  changeRequestedAt: timestamp(MOMENT),
  manager: jsonb().$type<Contact>().notNull(),
  registrant: jsonb().$type<Contact>().notNull(),
  status: text({ enum: ORGANIZATION_STATUSES }).notNull(),
  statusReason: text(),
  submittedAt: timestamp(MOMENT),
  reviewDueAt: timestamp(MOMENT),
  requiresTwoStep: boolean().notNull().default(false),
});
export type OrganizationRow = typeof organizations.$inferSelect;

export const licenses = pgTable('licenses', {
  id: uuid().primaryKey().defaultRandom(),
  organizationId: uuid().notNull(),
  type: text({ enum: LICENSE_TYPES }).notNull(),
  number: text().notNull(),
  issueAuthority: text().notNull(),
  issueDate: date().notNull(),
  expirationDate: date(),
  ordinal: integer().notNull(),
});
