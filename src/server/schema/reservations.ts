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
import { BUYERS } from '../../shared/buyers';
import { CHANNELS } from '../../shared/channels';
import { GUEST_TYPES } from '../../shared/offer/products/enums';
import type { PickUp } from '../../shared/booking/reservations/pick-up';
import { ATTENDANCES, type TermsAccepted } from '../../shared/booking/reservations/schemas';
import {
  CANCELLATIONS,
  RESERVATION_STATUSES,
  type ReservationStatus,
} from '../../shared/booking/reservations/states';
import { LOCALES } from '../../shared/language';
import { MOMENT, searchColumn, versionedColumns } from './columns';
import { agentColumns } from './reservation-agent';
import { paidColumns } from './reservation-paid';
import { priceColumns } from './reservation-price';

export const reservations = pgTable('reservations', {
  ...versionedColumns,
  ...searchColumn,
  organizationId: uuid().notNull(),
  reference: text().notNull(),
  productId: uuid().notNull(),
  packageId: uuid().notNull(),
  date: date().notNull(),
  time: text(),
  /** Set when the time is a minute within opening hours: the day on which those hours begin. */
  openingDate: date(),
  timeZone: text().notNull(),
  startsAt: timestamp(MOMENT).notNull(),
  lastEntryAt: timestamp(MOMENT).notNull(),
  /** The later start that it had before its departure was retimed. The policy counts back from this. */
  promisedStart: timestamp(MOMENT),
  /** Set while the guest has yet to hear of a retiming: the start that they know. */
  toldStart: timestamp(MOMENT),
  /** Set while its departure is cancelled and its guest may choose another or a refund: the deadline. */
  chooseBy: timestamp(MOMENT),
  channel: text({ enum: CHANNELS }).notNull(),
  buyer: text({ enum: BUYERS }).notNull().default('GUEST'),
  status: text({ enum: RESERVATION_STATUSES }).notNull(),
  statusReason: text(),
  cancellation: text({ enum: CANCELLATIONS }),
  expiresAt: timestamp(MOMENT),
  requestedAt: timestamp(MOMENT),
  confirmedAt: timestamp(MOMENT),
  /** For a hold or a request that lapsed, this is when the sweep cancelled it. */
  cancelledAt: timestamp(MOMENT),
  guestCount: integer().notNull(),
  seats: integer().notNull(),
  ...priceColumns,
  ...paidColumns,
  ...agentColumns,
  locale: text({ enum: LOCALES }).notNull(),
  pickUpPlaceId: uuid(),
  pickUp: jsonb().$type<PickUp>(),
  remindAt: timestamp(MOMENT),
  websiteId: uuid(),
  visitor: text(),
  network: text(),
  linkSentAt: timestamp(MOMENT),
  linkOpenedAt: timestamp(MOMENT),
  partnerId: uuid(),
  /** Its number outside Kervan: the partner's, or the supplier's own if the supplier imported it. */
  partnerReference: text(),
  /** Set only on a reservation that its supplier imported: a digest of that number. */
  importKey: text(),
  partnerUuid: uuid(),
  partnerRequestHash: text(),
  partnerContact: jsonb().$type<Record<string, unknown>>(),
  holdExtended: boolean().notNull().default(false),
  isOption: boolean().notNull().default(false),
  isWalkUp: boolean().notNull().default(false),
  termsAccepted: jsonb().$type<TermsAccepted>(),
  hotel: text(),
  room: text(),
  flight: text(),
  contactName: text().notNull(),
  contactEmail: text(),
  contactPhone: text(),
  guestNames: text().notNull().default(''),
  note: text(),
});
export type ReservationRow = typeof reservations.$inferSelect;

/**
 * Filter by this and not by the status column. A hold or a request that has lapsed counts as
 * cancelled, even before the sweeping job has updated its row.
 */
export function reservationStatusAt(now: Date): SQL<ReservationStatus> {
  return sql`case when ${reservations.expiresAt} <= ${now.toISOString()}
    then 'CANCELLED' else ${reservations.status} end`;
}

/** `willTravel`, for queries. */
export const isTravelling = sql`(${reservations.status} = 'CONFIRMED' and ${reservations.chooseBy} is null)`;

export const guests = pgTable('guests', {
  id: uuid().primaryKey().defaultRandom(),
  organizationId: uuid().notNull(),
  reservationId: uuid().notNull(),
  type: text({ enum: GUEST_TYPES }).notNull(),
  ordinal: integer().notNull(),
  name: text(),
  birthDate: date(),
  nationality: text(),
  passport: text(),
  height: integer(),
  weight: integer(),
  pricedAs: text({ enum: GUEST_TYPES }),
  needsIdCheck: boolean().notNull(),
  attendance: text({ enum: ATTENDANCES }),
  attendanceAt: timestamp(MOMENT),
  cancelledAt: timestamp(MOMENT),
  partnerUuid: uuid(),
  partnerReference: text(),
});
export type GuestRow = typeof guests.$inferSelect;

export const reservationNotes = pgTable('reservation_notes', {
  id: bigint({ mode: 'number' }).primaryKey().generatedAlwaysAsIdentity(),
  organizationId: uuid().notNull(),
  reservationId: uuid().notNull(),
  authorName: text().notNull(),
  text: text().notNull(),
  createdAt: timestamp(MOMENT).notNull(),
});

export const reservationExtras = pgTable('reservation_extras', {
  organizationId: uuid().notNull(),
  reservationId: uuid().notNull(),
  packageId: uuid().notNull(),
  quantity: integer().notNull(),
});
