import { boolean, integer, pgTable, text, timestamp, uuid } from 'drizzle-orm/pg-core';
import { ABSENCE_KINDS, RESOURCE_KINDS, SEXES } from '../../shared/resource-kinds';
import { MOMENT, productPartColumns, versionedColumns } from './columns';
import { tenantPolicy } from './tenant';

const spanColumns = { startsAt: timestamp(MOMENT).notNull(), endsAt: timestamp(MOMENT).notNull() };

export const resources = pgTable(
  'resources',
  {
    ...versionedColumns,
    organizationId: uuid().notNull(),
    kind: text({ enum: RESOURCE_KINDS }).notNull(),
    name: text().notNull(),
    /** In guests who take a seat. Null is no limit. */
    capacity: integer(),
    /** Of all its guests together, in kilograms. */
    maxWeight: integer(),
    languages: text().array().notNull(),
    plate: text(),
    phone: text(),
    email: text(),
    /** The staff member who signs in as this guide or driver. */
    userId: uuid(),
    firstName: text(),
    lastName: text(),
    sex: text({ enum: SEXES }),
    nationality: text(),
    identityNumber: text(),
    /** Where its days off begin and end. */
    timeZone: text().notNull(),
    weeklyDaysOff: integer().array().notNull(),
    active: boolean().notNull(),
  },
  () => [tenantPolicy()],
);
export type ResourceRow = typeof resources.$inferSelect;

export const resourceAbsences = pgTable(
  'resource_absences',
  {
    id: uuid().primaryKey().defaultRandom(),
    organizationId: uuid().notNull(),
    resourceId: uuid().notNull(),
    kind: text({ enum: ABSENCE_KINDS }).notNull(),
    ...spanColumns,
    note: text(),
  },
  () => [tenantPolicy()],
);

export const resourceNeeds = pgTable(
  'resource_needs',
  {
    ...productPartColumns,
    packageId: uuid().notNull(),
    kind: text({ enum: RESOURCE_KINDS }).notNull(),
    resourceIds: uuid().array().notNull(),
    isShared: boolean().notNull(),
    minutes: integer().notNull(),
    turnaroundMinutes: integer().notNull(),
  },
  () => [tenantPolicy()],
);
export type NeedRow = typeof resourceNeeds.$inferSelect;

export const resourceClaims = pgTable(
  'resource_claims',
  {
    organizationId: uuid().notNull(),
    reservationId: uuid().notNull(),
    resourceIds: uuid().array().notNull(),
    ...spanColumns,
    guests: integer().notNull(),
    units: integer(),
    expiresAt: timestamp(MOMENT),
    isReleased: boolean().notNull().default(false),
  },
  () => [tenantPolicy()],
);

/** The database refuses two rows that overlap on one resource. */
export const resourceUses = pgTable(
  'resource_uses',
  {
    id: uuid().primaryKey().defaultRandom(),
    organizationId: uuid().notNull(),
    resourceId: uuid().notNull(),
    ...spanColumns,
    loadKey: text(),
    runId: uuid(),
    runName: text(),
    /** The reservations on the run. */
    carries: uuid().array().notNull().default([]),
    /** The start of the departure whose shared load the run carries. */
    departsAt: timestamp(MOMENT),
  },
  () => [tenantPolicy()],
);
