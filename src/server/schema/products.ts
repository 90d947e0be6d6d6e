import { boolean, integer, pgTable, text, uuid } from 'drizzle-orm/pg-core';
import {
  GUEST_STRATEGIES,
  GUEST_TYPES,
  ORDER_TYPES,
  PACKAGE_TYPES,
  PRODUCT_STATUSES,
} from '../../shared/features/products/enums';
import { LOCALES } from '../../shared/language';
import { productPartColumns, searchColumn, versionedColumns } from './columns';

export const products = pgTable('products', {
  ...versionedColumns,
  ...searchColumn,
  organizationId: uuid().notNull(),
  name: text().notNull(),
  code: text().notNull(),
  contentLanguage: text({ enum: LOCALES }).notNull(),
  orderType: text({ enum: ORDER_TYPES }).notNull(),
  multiplePackages: boolean().notNull(),
  categoryId: uuid(),
  destinationId: uuid(),
  timeZone: text().notNull(),
  status: text({ enum: PRODUCT_STATUSES }).notNull(),
});
export type ProductRow = typeof products.$inferSelect;

export const guestTypes = pgTable('guest_types', {
  ...productPartColumns,
  type: text({ enum: GUEST_TYPES }).notNull(),
  minAge: integer().notNull(),
  maxAge: integer(),
  strategy: text({ enum: GUEST_STRATEGIES }).notNull(),
  takesSeat: boolean().notNull(),
  needsAdult: boolean().notNull(),
});
export type GuestTypeRow = typeof guestTypes.$inferSelect;

export const packages = pgTable('packages', {
  ...productPartColumns,
  name: text().notNull(),
  code: text().notNull(),
  type: text({ enum: PACKAGE_TYPES }).notNull(),
  ordinal: integer().notNull(),
  durationMinutes: integer(),
  sharedQuota: boolean().notNull(),
  status: text({ enum: PRODUCT_STATUSES }).notNull(),
});
export type PackageRow = typeof packages.$inferSelect;
