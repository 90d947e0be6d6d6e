import * as field from '../../fields';
import { z } from 'zod';
import { listFields, named, stateFields } from '../../api';
import { BUYERS } from '../../buyers';
import { CHANNELS } from '../../channels';
import { optionalPhone } from '../../international-phone';
import { LOCALES } from '../../language';
import { fixedMessage } from '../../message';
import { maxLength, required } from '../../rules';
import { outboxMessage } from '../../messaging/outbox/schemas';
import { GUEST_TYPES } from '../../offer/products/enums';
import { bookingFields } from '../../offer/availability/schemas';
import { agentSale, soldByFields, WHO_COLLECTS } from './agent-schemas';
import { PAYMENT_STATES } from './balance';
import { balanceFields, paidFields } from './balance-schemas';
import { priceFields, priceOverride } from './price-schemas';
import { MISSING_ANSWERS, pickUpAtField, pickUpReply } from './pick-up';
import { resellerToTell } from './reseller-to-tell';
import { CANCELLATIONS, RESERVATION_STATUSES, reservationStates } from './states';
import { typedCode } from './code-word';

/** The contact's name on a hold that has none yet. */
export const NOBODY_YET = '—';

export const MOST_IN_NOTE = 2000;

export const ATTENDANCES = ['CHECKED_IN', 'NO_SHOW'] as const;

/** What can be edited with no effect on price or seats. */
export const detailFields = z.strictObject({
  contact: z.strictObject({
    name: field.line(),
    email: field.blankAsNull(field.email),
    phone: optionalPhone,
  }),
  locale: z
    .enum(LOCALES)
    .optional()
    .describe('Of the guest’s voucher and messages; at first, the caller’s language'),
  pickUpPlaceId: field.id
    .nullable()
    .default(null)
    .describe('One of the product’s meeting points or pick-up places'),
  hotel: field.optionalLine(),
  room: z
    .string()
    .trim()
    .check(field.obeys(maxLength(20)), field.oneLine)
    .nullish()
    .describe('In the hotel. An edit that leaves it out keeps it.'),
  flight: field.optionalLine(20),
  note: field.optionalText(MOST_IN_NOTE).describe('Shown on the manifest'),
});

export const notifyField = z
  .boolean()
  .default(true)
  .describe('Whether the guest is sent a message');

export const detailsInput = detailFields.extend({
  version: field.version,
  notify: notifyField.describe(
    'Whether the guest is told of a new pick-up, or written to at a new address',
  ),
});
export type DetailsInput = z.output<typeof detailsInput>;

const optionEnd = z.iso
  .datetime({ offset: true })
  .describe('For a manager: keeps the seats and the price until then, at most until the departure');

export const optionInput = z.strictObject({
  optionUntil: optionEnd,
  version: field.version.optional(),
});
export type OptionInput = z.output<typeof optionInput>;

const optionIsNotConfirmed = fixedMessage('option_or_confirm', {
  en: 'An option is not confirmed, so it cannot be given with confirm or walkUp',
  tr: 'Opsiyon onaylanmaz; bu yüzden confirm veya walkUp ile birlikte verilemez',
});

export const reservationInput = detailFields
  .extend({
    ...bookingFields,
    answerLater: z
      .boolean()
      .default(false)
      .describe('Books without the answers to the product’s questions'),
    priceOverride: priceOverride.optional(),
    promoCode: field.blankAsNull(typedCode).optional().describe('One of the supplier’s own'),
    agent: agentSale.nullish(),
    confirm: z
      .boolean()
      .default(false)
      .describe(
        'In place of a 15-minute hold: confirm it, or ask for that if the product is on request',
      ),
    expectedPrice: z
      .strictObject({ total: z.int().min(0), currency: field.currency })
      .optional()
      .describe(
        'The price that was quoted, before any code or override. If it has changed since, nothing is booked.',
      ),
    optionUntil: optionEnd.optional(),
    walkUp: z
      .strictObject({ reason: field.line({ max: 300 }) })
      .optional()
      .describe('For a manager: books past the cut-off or the start, and confirms at once'),
  })
  .superRefine(({ optionUntil, confirm, walkUp }, context) => {
    if (optionUntil && (confirm || walkUp))
      field.report(context, ['optionUntil'], optionIsNotConfirmed);
  });
export type ReservationInput = z.output<typeof reservationInput>;

export const RESERVATION_SORTS = [
  'createdAt',
  'startsAt',
  'expiresAt',
  'reference',
  'name',
  'status',
] as const;

export const reservationQuery = z.strictObject({
  ...listFields(RESERVATION_SORTS, '-createdAt'),
  status: z.enum(RESERVATION_STATUSES).optional(),
  paymentState: z.enum(PAYMENT_STATES).optional(),
  channel: z.enum(CHANNELS).optional(),
  partnerId: field.id.optional(),
  agentId: field.id.optional(),
  agentTicket: z
    .string()
    .trim()
    .max(50)
    .optional()
    .describe('Whatever its case, spacing and punctuation'),
  agentCollects: z.enum(WHO_COLLECTS).optional(),
  room: z.string().trim().max(20).optional(),
  productId: field.id.optional(),
  organizationId: field.id.optional(),
  date: field.localDate.optional().describe('The day of travel'),
  from: field.localDate.optional().describe('Of travel, as `to` is; both are included'),
  to: field.localDate.optional(),
  bookedFrom: field.localDate.optional().describe('In the platform’s time zone, as `bookedTo` is'),
  bookedTo: field.localDate.optional(),
  option: z.stringbool().optional().describe('It is or was kept as an option'),
  choosing: z
    .stringbool()
    .optional()
    .describe('Its departure is cancelled, and its guest has yet to choose another or a refund'),
  unlicensed: z.stringbool().optional(),
  booked: z
    .stringbool()
    .optional()
    .describe('It was confirmed or asked for, and so was more than a hold'),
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
    buyer: z.enum(BUYERS).describe('Who owes what is charged'),
    partner: named.nullable(),
    partnerReference: z.string().nullable(),
    guestCount: z.int(),
    seats: z.int().describe('What it takes from the quota while it stands'),
    currency: field.currency,
    total: z.int().describe('Of its quote'),
    ...balanceFields,
    ...stateFields(reservationStates),
    expiresAt: field.instant.nullable().describe('When a hold or a request lapses'),
    awaitsGuestLink: z
      .boolean()
      .describe(
        'It is a hold whose guest has checked out, and has yet to confirm by the mailed link',
      ),
    cancellation: z.enum(CANCELLATIONS).nullable(),
    unlicensed: z.boolean().describe('It is still to come, and its product lacks a valid licence'),
    createdAt: field.instant,
    hasTestPayments: z.boolean().describe('Some of what counts as paid is test money'),
    isOption: z.boolean().describe('It is or was a hold that a manager kept until a chosen moment'),
    isWalkUp: z.boolean().describe('A manager recorded it as a walk-up'),
    chooseBy: field.instant
      .nullable()
      .describe('Its departure is cancelled, and its guest has until then to choose another'),
    ...soldByFields,
    version: z.int(),
  })
  .meta({ id: 'ReservationItem' });
export type ReservationItem = z.output<typeof reservationItem>;

export const guestReply = z
  .object({
    id: field.id,
    name: z.string().nullable(),
    type: z.enum(GUEST_TYPES),
    birthDate: z.iso.date().nullable(),
    nationality: z.string().nullable(),
    passport: z.string().nullable(),
    height: z.int().nullable(),
    weight: z.int().nullable(),
    pricedAs: z
      .enum(GUEST_TYPES)
      .nullable()
      .describe(
        'The type that the guest and their add-ons are priced as, if a move across a birthday changed `type`',
      ),
    needsIdCheck: z.boolean().describe('Got the citizen discount'),
    attendance: z.enum(ATTENDANCES).nullable(),
    attendanceAt: field.instant.nullable(),
  })
  .meta({ id: 'Guest' });

const termsAccepted = z.object({
  at: z.iso.datetime(),
  website: z.string(),
  pageId: field.id,
  version: z.int().describe('Of that page, whose history has the text'),
});
export type TermsAccepted = z.output<typeof termsAccepted>;

export const reservation = reservationItem
  .extend({
    contact: z.object({
      name: z.string(),
      email: z.string().nullable(),
      phone: z.string().nullable().describe('E.164'),
    }),
    locale: z.enum(LOCALES),
    guests: z.array(guestReply),
    cancelledGuests: z.array(guestReply),
    pickUp: pickUpReply.nullable(),
    pickUpAt: pickUpAtField,
    hotel: z.string().nullable(),
    flight: z.string().nullable(),
    missingAnswers: z.array(z.enum(MISSING_ANSWERS)),
    termsAccepted: termsAccepted.nullable(),
    linkOpenedAt: field.instant.nullable().describe('When the guest confirmed by the mailed link'),
    ...priceFields,
    ...paidFields,
    note: z.string().nullable(),
    statusReason: z.string().nullable(),
    resellerToTell,
  })
  .meta({ id: 'Reservation' });
export type Reservation = z.output<typeof reservation>;

export const noteInput = z.strictObject({
  text: z
    .string()
    .trim()
    .check(field.obeys(required), field.obeys(maxLength(2000))),
});
export const reservationNote = z.object({
  id: z.int(),
  authorName: z.string(),
  text: z.string(),
  createdAt: field.instant,
});
export type ReservationNote = z.output<typeof reservationNote>;

export const guestMessage = outboxMessage
  .omit({ canRetry: true, attempts: true, error: true })
  .meta({ id: 'GuestMessage' });
