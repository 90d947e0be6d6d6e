import { z } from 'zod';
import { ATTENDANCES } from '../../booking/reservations/schemas';
import { MARK_OUTCOMES } from '../../crew';
import * as field from '../../fields';
import { longList } from '../../long-list';
import { LOCALES } from '../../language';
import { GUEST_TYPES, MAX_GUESTS } from '../../offer/products/enums';
import { RUN_KINDS } from '../../run-kinds';
import { MOST_MARKS_AT_ONCE } from './limits';

const attendance = z.enum(ATTENDANCES).nullable();
const moment = z.iso.datetime({ offset: true });

const madeMark = {
  id: field.id.describe('Chosen by the device. A mark that is sent again counts once.'),
  at: moment.describe('When it was made. A time in the future counts as now.'),
};

const partyMark = z.strictObject({
  ...madeMark,
  seal: field.line({ max: 300 }).describe('The party’s, from the runs'),
  isScan: z.boolean().describe('A scan changes no mark that a guest has'),
  attendance: attendance.describe('Null clears it'),
  guests: z
    .array(z.strictObject({ id: field.id, attendance, attendanceAt: moment.nullable() }))
    .min(1)
    .max(MAX_GUESTS)
    .describe('With their marks as the device showed them. No other person’s mark is replaced.'),
});
export type PartyMark = z.output<typeof partyMark>;

const unknownScan = z.strictObject({
  ...madeMark,
  code: field.line().describe('A voucher that the device did not know'),
});
export type UnknownScan = z.output<typeof unknownScan>;

export const syncInput = z.strictObject({
  deviceId: field.id.describe('Chosen by the device, once'),
  marks: longList(partyMark).max(MOST_MARKS_AT_ONCE).default([]).describe('Oldest first'),
  unknownScans: z.array(unknownScan).max(MOST_MARKS_AT_ONCE).default([]),
});
export type SyncInput = z.output<typeof syncInput>;

export const linkSyncInput = syncInput.extend({
  token: field.line().describe('What follows the # in the link'),
});

const crewParty = z
  .object({
    id: field.id,
    seal: z.string().describe('Shows that this caller was given the party. A mark sends it back.'),
    voucherDigest: z.string().describe('SHA-256 of its voucher’s code, in hexadecimal'),
    reference: z.string(),
    otherReferences: z.array(z.string()).describe('The reseller’s and the agent’s'),
    resellerReference: z.string().nullable().describe('Scans as its voucher does'),
    name: z.string(),
    phone: z.string().nullable(),
    room: z.string().nullable(),
    flight: z.string().nullable(),
    note: z.string().nullable(),
    locale: z.enum(LOCALES),
    product: z.string(),
    extras: z.array(z.object({ name: z.string(), quantity: z.int() })),
    toldAt: field.instant.nullable().describe('The pick-up time on its voucher'),
    marksFrom: field.instant.describe('When its day of travel begins'),
    opensAt: field.instant.describe('A scan checks it in from then until `closesAt`'),
    closesAt: field.instant,
    guests: z.array(
      z.object({
        id: field.id,
        name: z.string().nullable(),
        type: z.enum(GUEST_TYPES),
        needsIdCheck: z.boolean(),
        attendance,
        attendanceAt: field.instant.nullable(),
      }),
    ),
    isScannedTwice: z.boolean(),
    balanceOpen: z.boolean(),
    toCollect: z
      .object({ amount: z.int(), currency: field.currency })
      .nullable()
      .describe('Null unless guides collect, or the signed-in user takes payments'),
  })
  .meta({ id: 'CrewParty' });
export type CrewParty = z.output<typeof crewParty>;

const colleague = z.object({ name: z.string(), phone: z.string().nullable() }).nullable();

const crewRun = z
  .object({
    id: field.id,
    kind: z.enum(RUN_KINDS),
    name: z.string(),
    date: z.iso.date(),
    timeZone: z.string(),
    startsAt: field.instant,
    departsAt: field.instant,
    keptUntil: field.instant.describe('When a device must remove it'),
    carrier: z.object({ name: z.string(), plate: z.string().nullable() }).nullable(),
    driver: colleague,
    guide: colleague,
    stops: z.array(
      z.object({
        key: z.string(),
        name: z.string().nullable(),
        address: z.string().nullable(),
        position: field.position.nullable(),
        at: field.instant.nullable(),
        parties: z.array(crewParty),
      }),
    ),
  })
  .meta({ id: 'CrewRun' });
export type CrewRun = z.output<typeof crewRun>;

export const crewSync = z
  .object({
    now: field.instant.describe('For a device whose clock is wrong'),
    holderId: field.id.describe('The link or the user that the seals are for'),
    hasEnded: z.boolean().describe('The link has expired, and shows no runs any more'),
    results: z.array(z.object({ id: field.id, outcome: z.enum(MARK_OUTCOMES) })),
    runs: z.array(crewRun).describe('As they are after the marks'),
  })
  .meta({ id: 'CrewSync' });
export type CrewSync = z.output<typeof crewSync>;

export const crewLinkInput = z.strictObject({
  resourceId: field.id.describe('A driver or a guide with a published run on that day'),
  date: field.localDate,
});
export type CrewLinkInput = z.output<typeof crewLinkInput>;

export const newCrewLink = z
  .object({
    id: field.id,
    url: z.string().describe('Given only now, since it is stored hashed'),
    whatsAppUrl: z.string().describe('Opens WhatsApp with a message that has the link'),
    expiresAt: field.instant,
  })
  .meta({ id: 'NewCrewLink' });
export type NewCrewLink = z.output<typeof newCrewLink>;

export const crewOfDay = z
  .object({
    members: z.array(
      z.object({
        id: field.id,
        name: z.string(),
        signsIn: z.boolean(),
        runs: z.array(z.string()).describe('The names of their published runs'),
        link: z
          .object({ id: field.id, expiresAt: field.instant, syncedAt: field.instant.nullable() })
          .nullable()
          .describe('Of those that are open, the one that was used last'),
      }),
    ),
    reports: z.array(
      z.object({
        id: field.id,
        reservationId: field.id,
        reference: z.string(),
        name: z.string(),
        run: z.string().nullable(),
        outcome: z.enum(MARK_OUTCOMES).exclude(['MERGED']),
        at: field.instant,
        timeZone: z.string(),
      }),
    ),
  })
  .meta({ id: 'CrewOfDay' });
export type CrewOfDay = z.output<typeof crewOfDay>;
