import { sql } from 'drizzle-orm';
import { boolean, integer, jsonb, pgTable, text, uuid } from 'drizzle-orm/pg-core';
import {
  type CancellationPolicy,
  CONFIRMATIONS,
  QUESTIONS,
} from '../../shared/offer/products/booking-rules';
import type { productContent } from '../../shared/offer/products/content';
import {
  GUEST_STRATEGIES,
  GUEST_TYPES,
  ORDER_TYPES,
  PRODUCT_STATUSES,
} from '../../shared/offer/products/enums';
import { LOCALES } from '../../shared/language';
import type { packageContent } from '../../shared/offer/products/packages';
import { PACKAGE_TYPES } from '../../shared/package-types';
import type { Guide } from '../../shared/offer/products/guides';
import { ADMISSIONS, TRANSFER_TYPES } from '../../shared/offer/products/route';
import type { CitizenDiscount } from '../../shared/offer/products/schemas';
import { productKeyColumns, productPartColumns, searchColumn, versionedColumns } from './columns';
import { contentColumn, translationColumns } from './content';

export const products = pgTable('products', {
  ...versionedColumns,
  ...searchColumn,
  organizationId: uuid().notNull(),
  name: text().notNull(),
  /** The name's sort key, stored so that an index alone can page a list in alphabetical order. */
  sortName: text()
    .notNull()
    .generatedAlwaysAs(sql`sort_key(name)`),
  code: text().notNull(),
  ...translationColumns,
  content: contentColumn<typeof productContent>().default({}),
  orderType: text({ enum: ORDER_TYPES }).notNull(),
  multiplePackages: boolean().notNull(),
  categoryId: uuid(),
  destinationId: uuid(),
  timeZone: text().notNull(),
  transferIncluded: boolean().notNull(),
  citizenDiscount: jsonb().$type<CitizenDiscount>(),
  guides: jsonb().$type<Guide[]>().notNull().default([]),
  confirmation: text({ enum: CONFIRMATIONS }).notNull(),
  cancellationPolicy: jsonb().$type<CancellationPolicy>().notNull(),
  minParty: integer().notNull(),
  maxParty: integer(),
  questions: text({ enum: QUESTIONS }).array().notNull(),
  transferType: text({ enum: TRANSFER_TYPES }).notNull().default('MEETING_POINT'),
  pickUpDestinationId: uuid(),
  status: text({ enum: PRODUCT_STATUSES }).notNull(),
});
export type ProductRow = typeof products.$inferSelect;

export const guestTypes = pgTable('guest_types', {
  ...productPartColumns,
  type: text({ enum: GUEST_TYPES }).notNull(),
  minAge: integer().notNull(),
  maxAge: integer(),
  minHeight: integer(),
  maxHeight: integer(),
  strategy: text({ enum: GUEST_STRATEGIES }).notNull(),
  takesSeat: boolean().notNull(),
  needsAdult: boolean().notNull(),
});
export type GuestTypeRow = typeof guestTypes.$inferSelect;

export const packages = pgTable('packages', {
  ...productPartColumns,
  name: text().notNull(),
  ...translationColumns,
  contentLanguage: text({ enum: LOCALES }).notNull().default('EN'),
  /** The name in every language but the content language. */
  content: contentColumn<typeof packageContent>().default({}),
  code: text().notNull(),
  type: text({ enum: PACKAGE_TYPES }).notNull(),
  ordinal: integer().notNull(),
  durationMinutes: integer(),
  sharedQuota: boolean().notNull(),
  status: text({ enum: PRODUCT_STATUSES }).notNull(),
});
export type PackageRow = typeof packages.$inferSelect;

export const productTags = pgTable('product_tags', {
  ...productKeyColumns,
  tagId: uuid().notNull(),
});

export const routePoints = pgTable('product_points', {
  ...productKeyColumns,
  kind: text({ enum: ['MEETING', 'PICK_UP', 'END'] }).notNull(),
  placeId: uuid().notNull(),
  minutesBefore: integer().notNull(),
  ordinal: integer().notNull(),
});

export const itineraryStops = pgTable('itinerary_stops', {
  ...productKeyColumns,
  ordinal: integer().notNull(),
  placeId: uuid().notNull(),
  ticket: text(),
  admission: text({ enum: ADMISSIONS }).notNull(),
  durationMinutes: integer(),
  passBy: boolean().notNull(),
  optional: boolean().notNull(),
});
