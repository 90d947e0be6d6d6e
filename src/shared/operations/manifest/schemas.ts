import { z } from 'zod';
import { named } from '../../api';
import * as field from '../../fields';
import { LOCALES } from '../../language';
import { RUN_KINDS } from '../../run-kinds';
import { MAX_GUESTS } from '../../offer/products/enums';
import { MISSING_ANSWERS, pickUpAtField, pickUpReply } from '../../booking/reservations/pick-up';
import { ATTENDANCES, guestReply } from '../../booking/reservations/schemas';

/** People write a reference with a # before it, in groups, or in small letters. */
export function typedReference(text: string): string {
  return text.replace(/[#\s-]/g, '').toUpperCase();
}

export const manifestQuery = z.strictObject({
  date: field.localDate,
  productId: field.id.optional(),
  organizationId: field.id.optional(),
});
export type ManifestQuery = z.output<typeof manifestQuery>;

export const referenceQuery = z.strictObject({ reference: field.line().overwrite(typedReference) });

export const manifestDate = z.object({
  date: z.iso.date().nullable().describe('Null if no confirmed reservation has the reference'),
});

const money = z.object({ amount: z.int(), currency: field.currency });

export const manifestEntry = z
  .object({
    id: field.id,
    organizationId: field.id,
    reference: z.string(),
    partnerReference: z
      .string()
      .nullable()
      .describe('The reseller’s own, which its guest is likely to show'),
    name: z.string(),
    phone: z.string().nullable(),
    locale: z.enum(LOCALES),
    product: named,
    package: named,
    date: z.iso.date(),
    time: z.string().nullable(),
    openingDate: z.iso
      .date()
      .nullable()
      .describe('Set when `time` is a minute within opening hours: the day on which those begin'),
    timeZone: z.string(),
    guests: z.array(guestReply),
    extras: z.array(named.extend({ quantity: z.int() })),
    pickUp: pickUpReply.nullable(),
    pickUpAt: pickUpAtField,
    hotel: z.string().nullable(),
    room: z.string().nullable(),
    flight: z.string().nullable(),
    partnerName: z.string().nullable(),
    agentName: z.string().nullable(),
    agentTicket: z
      .string()
      .nullable()
      .describe('The agent’s own, which its guest is likely to show'),
    note: z.string().nullable(),
    missingAnswers: z.array(z.enum(MISSING_ANSWERS)),
    balanceOpen: z.boolean().describe('The guest has something to pay on the day'),
    hasTestPayments: z.boolean().describe('Some of what counts as paid is test money'),
    toCollect: money.nullable().describe('Null for a guide, unless guides collect'),
    canCollect: z.boolean().describe('This user may collect it'),
    canCheckIn: z.boolean().describe('Its day has come'),
  })
  .meta({ id: 'ManifestEntry' });
export type ManifestEntry = z.output<typeof manifestEntry>;

const manifestGroup = z.object({
  run: z
    .object({
      ...named.shape,
      kind: z.enum(RUN_KINDS),
      plate: z.string().nullable(),
      driver: z.string().nullable(),
      guide: z.string().nullable(),
    })
    .nullable()
    .describe('Null for the parties that are on no published run'),
  guests: z.int(),
  stops: z.array(
    z.object({
      name: z.string().nullable(),
      at: field.instant.nullable().describe('The earliest time that its parties were told'),
      guests: z.int(),
      parties: z.array(
        z.object({
          id: field.id.describe('Of one of the departure’s entries'),
          load: z.string().nullable().describe('Its basket or boat, where the groups are rides'),
          part: z
            .object({ guestIds: z.array(field.id), isFirst: z.boolean() })
            .optional()
            .describe('For a party that is split over runs: its guests in this group'),
        }),
      ),
    }),
  ),
});
export type ManifestGroup = z.output<typeof manifestGroup>;

export const manifestDeparture = z
  .object({
    id: z.string(),
    product: named,
    organization: named,
    date: z.iso.date().describe('The day before, for opening hours that have passed midnight'),
    time: z.string().nullable(),
    guests: z.int(),
    checkedIn: z.int(),
    idChecks: z.int(),
    requests: z.int().describe('Still awaiting confirmation, and so not listed'),
    languages: z.array(z.object({ locale: z.enum(LOCALES), guests: z.int() })),
    toCollect: z.array(money).describe('By currency; empty for a guide, unless guides collect'),
    entries: z.array(manifestEntry).describe('In the order of their pick-ups'),
    groups: z.array(manifestGroup).describe('The same entries, by run and stop'),
  })
  .meta({ id: 'ManifestDeparture' });
export type ManifestDeparture = z.output<typeof manifestDeparture>;

export const attendanceInput = z.strictObject({
  attendance: z.enum(ATTENDANCES).nullable().describe('Null clears it'),
  guestIds: field
    .distinctIds(MAX_GUESTS)
    .min(1)
    .optional()
    .describe('Left out, it means the whole party'),
  seen: z
    .array(z.strictObject({ id: field.id, attendance: z.enum(ATTENDANCES).nullable() }))
    .max(MAX_GUESTS)
    .optional()
    .describe('The guests’ marks as they were shown. If given, no other mark is replaced.'),
});
export type AttendanceInput = z.output<typeof attendanceInput>;

export const scanInput = z.strictObject({
  code: field
    .line({ max: 2000 })
    .describe('What the voucher’s QR code holds, or a reseller’s reference'),
  productId: field.id
    .optional()
    .describe('If given, a voucher for another product is not checked in'),
  anyTime: z.boolean().default(false).describe('Checks in at any hour of the day of travel'),
});
export type ScanInput = z.output<typeof scanInput>;

export const scanResult = z
  .object({
    outcome: z
      .enum([
        'CHECKED_IN',
        'REST_CHECKED_IN',
        'ALREADY_CHECKED_IN',
        'NO_SHOW',
        'TOO_EARLY',
        'TOO_LATE',
        'OTHER_DAY',
        'OTHER_PRODUCT',
        'CANCELLED',
        'UNKNOWN',
      ])
      .describe('REST_CHECKED_IN: some guests had a mark and keep it, and the others are now in'),
    entry: manifestEntry.nullable(),
    admittedIds: z.array(field.id).describe('The guests whom this scan checked in'),
  })
  .meta({ id: 'ScanResult' });
export type ScanResult = z.output<typeof scanResult>;
