import { z } from 'zod';
import { listFields, named, stateFields } from '../../api';
import { CHANNELS } from '../../channels';
import * as field from '../../fields';
import { optionalPhone } from '../../international-phone';
import { quote } from '../pricing/schemas';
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
  note: field.optionalText(),
  confirm: z.boolean().default(false).describe('Confirm at once, in place of a 15-minute hold'),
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
    time: z.string(),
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
    guests: z.array(z.object({ type: z.enum(GUEST_TYPES) })),
    quote,
    note: z.string().nullable(),
    statusReason: z.string().nullable(),
    version: z.int(),
  })
  .meta({ id: 'Reservation' });
export type Reservation = z.output<typeof reservation>;
