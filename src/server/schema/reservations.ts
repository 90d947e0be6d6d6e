import { sql, type SQL } from 'drizzle-orm';
import {
  bigint,
  boolean,
  date,
  integer,
  jsonb,
  pgTable,
  text,
  timestamp,
  uuid,
} from 'drizzle-orm/pg-core';
import { CHANNELS } from '../../shared/channels';
import type { Quote } from '../../shared/features/pricing/schemas';
import type { CancellationPolicy } from '../../shared/features/products/booking-rules';
import { GUEST_TYPES } from '../../shared/features/products/enums';
import {
  CANCELLATIONS,
  RESERVATION_STATUSES,
  type ReservationStatus,
} from '../../shared/features/reservations/states';
import { CURRENCIES } from '../../shared/money';
import { MOMENT, searchColumn, versionedColumns } from './columns';

export const reservations = pgTable('reservations', {
  ...versionedColumns,
  ...searchColumn,
  organizationId: uuid().notNull(),
  reference: text().notNull(),
  productId: uuid().notNull(),
  packageId: uuid().notNull(),
  date: date().notNull(),
  time: text(),
  timeZone: text().notNull(),
  startsAt: timestamp(MOMENT).notNull(),
  lastEntryAt: timestamp(MOMENT).notNull(),
  channel: text({ enum: CHANNELS }).notNull(),
  status: text({ enum: RESERVATION_STATUSES }).notNull(),
  statusReason: text(),
  cancellation: text({ enum: CANCELLATIONS }),
  expiresAt: timestamp(MOMENT),
  guestCount: integer().notNull(),
  seats: integer().notNull(),
  currency: text({ enum: CURRENCIES }).notNull(),
  total: bigint({ mode: 'number' }).notNull(),
  quote: jsonb().$type<Quote>().notNull(),
  cancellationPolicy: jsonb().$type<CancellationPolicy>().notNull(),
  hotel: text(),
  flight: text(),
  contactName: text().notNull(),
  contactEmail: text(),
  contactPhone: text(),
  note: text(),
});
export type ReservationRow = typeof reservations.$inferSelect;

/** Filter by this, not by the column: what has lapsed is cancelled before any sweep has run. */
export function reservationStatusAt(now: Date): SQL<ReservationStatus> {
  return sql`case when ${reservations.expiresAt} <= ${now.toISOString()}
    then 'CANCELLED' else ${reservations.status} end`;
}

export const guests = pgTable('guests', {
  id: uuid().primaryKey().defaultRandom(),
  organizationId: uuid().notNull(),
  reservationId: uuid().notNull(),
  type: text({ enum: GUEST_TYPES }).notNull(),
  ordinal: integer().notNull(),
  birthDate: date(),
  nationality: text(),
  passport: text(),
  height: integer(),
  weight: integer(),
  needsIdCheck: boolean().notNull(),
});

export const reservationExtras = pgTable('reservation_extras', {
  organizationId: uuid().notNull(),
  reservationId: uuid().notNull(),
  packageId: uuid().notNull(),
  quantity: integer().notNull(),
});
