import { z } from 'zod';
import { listFields, named, stateFields } from '../../api';
import { CHANNELS } from '../../channels';
import * as field from '../../fields';
import { optionalPhone } from '../../international-phone';
import { quote } from '../pricing/schemas';
import { cancellationTier } from '../products/booking-rules';
import { GUEST_TYPES } from '../products/enums';
import { bookingFields } from '../sales/schemas';
import { CANCELLATIONS, RESERVATION_STATUSES, reservationStates } from './states';

export const reservationInput = z.strictObject({
  ...bookingFields,
  contact: z.strictObject({
    name: field.line(),
    email: field.blankAsNull(field.email),
    phone: optionalPhone,
  }),
  hotel: field.optionalLine(),
  flight: field.optionalLine(20),
  note: field.optionalText(),
  confirm: z
    .boolean()
    .default(false)
    .describe(
      'In place of a 15-minute hold: confirm it, or ask for that if the product is on request',
    ),
  expectedPrice: z
    .strictObject({ total: z.int().min(0), currency: field.currency })
    .optional()
    .describe('The price that was quoted. If it has changed since, nothing is booked.'),
});
export type ReservationInput = z.output<typeof reservationInput>;

export const reservationQuery = z.strictObject({
  ...listFields(['createdAt', 'startsAt', 'reference', 'name', 'status'], '-createdAt'),
  status: z.enum(RESERVATION_STATUSES).optional(),
  productId: field.id.optional(),
  organizationId: field.id.optional(),
  date: field.localDate.optional().describe('The day of travel'),
  unlicensed: z.stringbool().optional(),
});
export type ReservationQuery = z.output<typeof reservationQuery>;

export const reservationItem = z
  .object({
    id: field.id,
    reference: z.string(),
    name: z.string().describe('The contact’s'),
    organization: named,
    product: named,
    package: named,
    date: z.iso.date(),
    time: z.string().nullable().describe('Null for a whole day'),
    timeZone: z.string(),
    startsAt: field.instant,
    channel: z.enum(CHANNELS),
    guestCount: z.int(),
    seats: z.int().describe('What it takes from the quota while it stands'),
    currency: field.currency,
    total: z.int(),
    ...stateFields(reservationStates),
    expiresAt: field.instant.nullable().describe('When a hold or a request lapses'),
    cancellation: z.enum(CANCELLATIONS).nullable(),
    unlicensed: z.boolean().describe('It is still to come, and its product lacks a valid licence'),
    createdAt: field.instant,
  })
  .meta({ id: 'ReservationItem' });
export type ReservationItem = z.output<typeof reservationItem>;

export const reservation = reservationItem
  .extend({
    contact: z.object({
      name: z.string(),
      email: z.string().nullable(),
      phone: z.string().nullable().describe('E.164'),
    }),
    guests: z.array(
      z.object({
        type: z.enum(GUEST_TYPES),
        birthDate: z.iso.date().nullable(),
        nationality: z.string().nullable(),
        passport: z.string().nullable(),
        height: z.int().nullable(),
        weight: z.int().nullable(),
        needsIdCheck: z.boolean().describe('Got the citizen discount'),
      }),
    ),
    hotel: z.string().nullable(),
    flight: z.string().nullable(),
    quote,
    cancellationPolicy: z.array(cancellationTier).describe('As it was when booked'),
    note: z.string().nullable(),
    statusReason: z.string().nullable(),
    version: z.int(),
  })
  .meta({ id: 'Reservation' });
export type Reservation = z.output<typeof reservation>;
