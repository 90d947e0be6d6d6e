import { and, eq, inArray, sql, type SQL } from 'drizzle-orm';
import {
  bigint,
  boolean,
  integer,
  jsonb,
  pgTable,
  text,
  timestamp,
  uuid,
} from 'drizzle-orm/pg-core';
import { MAPPING_KINDS } from '../../shared/channels/mappings/schemas';
import {
  DELIVERY_STATUSES,
  DELIVERY_TYPES,
  PROTOCOLS,
} from '../../shared/channels/partners/schemas';
import { STAFF_ROLES } from '../../shared/permissions';
import { MOMENT, versionedColumns } from './columns';
import { products } from './products';
import { sellingTermsColumns } from './selling-terms';

export const partners = pgTable('partners', {
  ...versionedColumns,
  name: text().notNull(),
  code: text().notNull(),
  note: text(),
  active: boolean().notNull(),
});
export type PartnerRow = typeof partners.$inferSelect;

export const connections = pgTable('connections', {
  ...versionedColumns,
  organizationId: uuid().notNull(),
  partnerId: uuid().notNull(),
  protocol: text({ enum: PROTOCOLS }).notNull().default('OCTO'),
  /** By which its calls name it beside the key: GetYourGuide's user name, or Viator's supplier id. */
  externalId: text(),
  ...sellingTermsColumns,
  requestsPerMinute: integer().notNull(),
  keyHash: text(),
  keyHint: text(),
  lastUsedAt: timestamp(MOMENT),
  requests: integer().notNull().default(0),
});
export type ConnectionRow = typeof connections.$inferSelect;

/** For a query on products: those that a connection's partner may sell. */
export function isSoldThrough({ organizationId, productIds }: ConnectionRow): SQL | undefined {
  return and(
    eq(products.organizationId, organizationId),
    eq(products.status, 'PUBLISHED'),
    productIds ? inArray(products.id, productIds) : undefined,
  );
}

export const partnerRequests = pgTable('partner_requests', {
  id: bigint({ mode: 'number' }).primaryKey().generatedAlwaysAsIdentity(),
  organizationId: uuid().notNull(),
  connectionId: uuid().notNull(),
  at: timestamp(MOMENT).notNull(),
  method: text().notNull(),
  path: text().notNull(),
  status: integer().notNull(),
  error: text(),
  /** Null where the error is worded only in English. */
  errorTr: text(),
  body: text(),
  milliseconds: integer().notNull(),
});

export const webhooks = pgTable('webhooks', {
  id: uuid().primaryKey().defaultRandom(),
  organizationId: uuid().notNull(),
  connectionId: uuid().notNull(),
  /** Null for GetYourGuide and Viator, whose addresses are settings. */
  url: text(),
  types: text({ enum: DELIVERY_TYPES }).array().notNull(),
  sealedSecret: text().notNull(),
  createdAt: timestamp(MOMENT).notNull(),
});
export type WebhookRow = typeof webhooks.$inferSelect;

export const webhookDeliveries = pgTable('webhook_deliveries', {
  id: uuid().primaryKey().defaultRandom(),
  ordinal: bigint({ mode: 'number' }).notNull().generatedAlwaysAsIdentity(),
  organizationId: uuid().notNull(),
  webhookId: uuid().notNull(),
  type: text({ enum: DELIVERY_TYPES }).notNull(),
  data: jsonb().$type<Record<string, string>>().notNull(),
  status: text({ enum: DELIVERY_STATUSES }).notNull().default('PENDING'),
  attempts: integer().notNull().default(0),
  error: text(),
  dueAt: timestamp(MOMENT),
  madeIn: text()
    .notNull()
    .default(sql`default`),
  createdAt: timestamp(MOMENT).notNull(),
});
export type DeliveryRow = typeof webhookDeliveries.$inferSelect;

/** What a reseller knows of a package's days, by local date, in whatever form its protocol needs. */
export type Told = Record<string, unknown>;

/** The packages whose changes are pushed to a connection's reseller. */
export const followedOptions = pgTable('followed_options', {
  organizationId: uuid().notNull(),
  connectionId: uuid().notNull(),
  packageId: uuid().notNull(),
  told: jsonb().$type<Told>().notNull(),
});

export const mappings = pgTable('mappings', {
  ...versionedColumns,
  organizationId: uuid(),
  partnerId: uuid().notNull(),
  kind: text({ enum: MAPPING_KINDS }).notNull(),
  parentId: uuid(),
  code: text().notNull(),
  name: text().notNull(),
  recordId: uuid(),
});
export type MappingRow = typeof mappings.$inferSelect;

export const apiKeys = pgTable('api_keys', {
  id: uuid().primaryKey().defaultRandom(),
  organizationId: uuid().notNull(),
  name: text().notNull(),
  staffRole: text({ enum: STAFF_ROLES }).notNull(),
  keyHash: text().notNull(),
  keyHint: text().notNull(),
  createdBy: text().notNull(),
  createdAt: timestamp(MOMENT).notNull(),
  lastUsedAt: timestamp(MOMENT),
});
