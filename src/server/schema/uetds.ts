import { type SQL, sql } from 'drizzle-orm';
import {
  boolean,
  date,
  integer,
  jsonb,
  type PgColumn,
  pgTable,
  text,
  timestamp,
  uuid,
} from 'drizzle-orm/pg-core';
import { FILING_MODES, type FilingRoute, SERVICES } from '../../shared/operations/uetds/schemas';
import { SEXES } from '../../shared/resource-kinds';
import { MOMENT } from './columns';
import { tenantPolicy } from './tenant';

export const filingSettings = pgTable(
  'filing_settings',
  {
    organizationId: uuid().primaryKey(),
    version: integer().notNull(),
    mode: text({ enum: FILING_MODES }).notNull(),
    userName: text(),
    sealedSecret: text(),
    province: integer().notNull(),
    district: integer().notNull(),
    fare: integer().notNull(),
  },
  () => [tenantPolicy()],
);
export type FilingSettingsRow = typeof filingSettings.$inferSelect;

/** A column for a query that runs anyway, so that a supplier that files nothing gains no round trip. */
export function filesPassengers(organizationId: PgColumn): SQL<boolean> {
  return sql`exists (select from filing_settings own where own.organization_id = ${organizationId} and own.mode <> 'OFF')`;
}

export interface StoredRefusal {
  /** The guest or the crew member. Null for the trip itself, and for someone who has left it. */
  personId: string | null;
  text: string;
}

export const filings = pgTable(
  'filings',
  {
    id: uuid().primaryKey().defaultRandom(),
    organizationId: uuid().notNull(),
    runId: uuid().notNull(),
    service: text({ enum: SERVICES }).notNull(),
    /** Of the route. */
    version: integer().notNull().default(1),
    /** These four are the run's, and outlive it. */
    name: text().notNull(),
    date: date().notNull(),
    startsAt: timestamp(MOMENT).notNull(),
    endsAt: timestamp(MOMENT).notNull(),
    /** Null while the settings and the run decide it. */
    route: jsonb().$type<FilingRoute>(),
    reference: text(),
    /** Stored before the trip is first sent, and cleared once its outcome is known. */
    unanswered: jsonb().$type<{ date: string; plate: string }>(),
    /** Looking the unanswered trip up has settled nothing. */
    needsPerson: boolean().notNull().default(false),
    isByHand: boolean().notNull().default(false),
    isCancelled: boolean().notNull().default(false),
    /** After it set out, it was removed or someone on it was erased. Neither may change what is on file. */
    isClosed: boolean().notNull().default(false),
    passengers: integer().notNull().default(0),
    filedAt: timestamp(MOMENT),
    /** A keyed digest of the list that was last sent, or filed by hand. */
    digest: text(),
    refusals: jsonb().$type<StoredRefusal[]>().notNull().default([]),
    /** Why the last attempt got no answer. */
    failure: text(),
    /** The attempt that is under way. No other begins until `busyUntil`. */
    attempt: uuid(),
    busyUntil: timestamp(MOMENT),
    retryAt: timestamp(MOMENT),
    /** What staff have been told of it. */
    warnings: text().array().notNull().default([]),
  },
  () => [tenantPolicy()],
);
export type FilingRow = typeof filings.$inferSelect;

/** The guests who were on a ride when their reservation was cancelled, moved or retimed. */
export const filingRiders = pgTable(
  'filing_riders',
  {
    organizationId: uuid().notNull(),
    runId: uuid().notNull(),
    guestId: uuid().notNull(),
    /** The run's start at that time. */
    setOutAt: timestamp(MOMENT).notNull(),
  },
  () => [tenantPolicy()],
);

export const passengerDetails = pgTable(
  'passenger_details',
  {
    guestId: uuid().primaryKey(),
    organizationId: uuid().notNull(),
    reservationId: uuid().notNull(),
    version: integer().notNull(),
    /** The guest's name on the reservation at the time. */
    givenFor: text(),
    firstName: text().notNull(),
    lastName: text().notNull(),
    sex: text({ enum: SEXES }).notNull(),
    nationality: text().notNull(),
    number: text().notNull(),
  },
  () => [tenantPolicy()],
);
export type DetailsRow = typeof passengerDetails.$inferSelect;

export const passengerRequests = pgTable(
  'passenger_requests',
  {
    reservationId: uuid().primaryKey(),
    organizationId: uuid().notNull(),
    askedAt: timestamp(MOMENT).notNull(),
  },
  () => [tenantPolicy()],
);
