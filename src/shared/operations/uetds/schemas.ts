import { z } from 'zod';
import { isRequired } from '../../field-messages';
import * as field from '../../fields';
import { fixedMessage } from '../../message';
import { PERSON_GAPS } from './passengers';

/** The Ministry's own zone. A run in any other is abroad, and is not filed. */
export const FILING_ZONE = 'Europe/Istanbul';

export const SERVICES = ['TEST', 'LIVE'] as const;
export const FILING_MODES = ['OFF', 'SHEET', ...SERVICES] as const;
export type FilingMode = (typeof FILING_MODES)[number];

export const FILING_STATES = [
  'UNPUBLISHED',
  'INCOMPLETE',
  'SENDING',
  'RETRYING',
  'UNSURE',
  'REFUSED',
  'FILED',
  'TO_FILE',
  'BY_HAND',
  'CHANGED_SINCE',
  'TO_CANCEL',
  'CANCELLED',
  'NOT_FILED',
] as const;
export type FilingState = (typeof FILING_STATES)[number];

const province = z.int().min(1).max(81).describe('The province’s plate code');
const district = z
  .int()
  .min(1)
  .max(99_999_999)
  .describe('The district’s MERNİS code, or an airport’s');
const fare = z.int().min(0).max(1_000_000_000).describe('Of the whole run, in kuruş');

const settingsShape = {
  mode: z
    .enum(FILING_MODES)
    .describe('SHEET gathers the lists and sends nothing. TEST sends them to the test service.'),
  userName: field.optionalLine(50).describe('Null removes the credentials'),
  password: field.optionalLine(50).describe('Left out, the stored one is kept'),
  province,
  district,
  fare: fare.default(0),
};

export function filesAutomatically(mode: FilingMode): boolean {
  return mode === 'TEST' || mode === 'LIVE';
}

function checkUserName(
  { mode, userName, password }: { mode: FilingMode; userName: unknown; password: unknown },
  context: z.RefinementCtx,
): void {
  if (!userName && (filesAutomatically(mode) || password))
    field.report(context, ['userName'], isRequired);
}

export const settingsFields = z.strictObject(settingsShape).superRefine(checkUserName);
export const settingsInput = z
  .strictObject({ ...settingsShape, version: field.version })
  .superRefine(checkUserName);
export type SettingsInput = z.output<typeof settingsInput>;

export const filingSettings = z
  .object({
    version: z.int(),
    mode: z.enum(FILING_MODES),
    userName: z.string().nullable(),
    hasPassword: z.boolean(),
    province: z.int().nullable(),
    district: z.int().nullable(),
    fare: z.int(),
  })
  .meta({ id: 'FilingSettings' });
export type FilingSettings = z.output<typeof filingSettings>;

export const accountTestInput = z.strictObject({
  service: z.enum(SERVICES),
  userName: field.optionalLine(50).describe('Left out, the stored one is tried'),
  password: field.optionalLine(50).describe('Left out, the stored one is tried with its user name'),
});
export type AccountTestInput = z.output<typeof accountTestInput>;
export const accountTest = z.object({
  outcome: z.enum(['ACCEPTED', 'REFUSED', 'NO_ANSWER']),
  answer: z.string().describe('The carrier’s name, the Ministry’s refusal, or the network’s error'),
});
export type AccountTest = z.output<typeof accountTest>;

const spot = z.strictObject({ province, district, place: field.line() });
export const routeFields = z.strictObject({ from: spot, to: spot, fare });
export type FilingRoute = z.output<typeof routeFields>;
export const routeInput = routeFields.extend({ version: field.version });
export type RouteInput = z.output<typeof routeInput>;

export const byHandInput = z.strictObject({
  fingerprint: field
    .optionalLine()
    .describe('Of the list that was filed, from its filing. Null takes the mark back.'),
});

const notAReference = fixedMessage('invalid_reference', {
  en: 'A trip’s reference has only digits',
  tr: 'Sefer referans numarası yalnızca rakamlardan oluşur',
});
export const tripReference = field
  .line({ max: 18 })
  .refine((value) => /^[1-9]\d*$/.test(value), field.saying(notAReference));
export const answerInput = z.strictObject({
  reference: tripReference
    .nullable()
    .describe('The trip’s reference at the Ministry, or null if the trip is not there'),
});

export const filingDayQuery = z.strictObject({
  date: field.localDate,
  organizationId: field.id.optional().describe('Admins must give it'),
});
export type FilingDayQuery = z.output<typeof filingDayQuery>;

const listedPerson = z.object({
  id: field.id,
  name: z.string(),
  missing: z.array(z.enum(PERSON_GAPS)),
  refusal: z.string().nullable().describe('In the Ministry’s words'),
});
const spotReply = z.object({ province: z.int(), district: z.int(), place: z.string() });

const filing = z
  .object({
    runId: field.id,
    name: z.string(),
    state: z.enum(FILING_STATES),
    startsAt: field.instant,
    dueAt: field.instant,
    isLate: z.boolean().describe('It is due, and not complete on file'),
    actions: z.array(z.enum(['send', 'answer', 'route', 'byHand', 'notByHand'])),
    vehicleId: field.id.nullable(),
    plate: z.string().nullable(),
    reference: z.string().nullable().describe('The Ministry’s'),
    filedAt: field.instant.nullable(),
    onFile: z.int().describe('How many passengers the Ministry has'),
    missing: z.array(z.enum(['PLATE', 'DRIVER'])),
    refusals: z.array(z.string()).describe('Those that are about nobody on the list'),
    failure: z.string().nullable().describe('Why the last attempt got no answer'),
    crew: z.array(listedPerson.extend({ role: z.enum(['DRIVER', 'GUIDE']) })),
    passengers: z.array(
      listedPerson.extend({
        reservationId: field.id,
        reference: z.string(),
        isNoShow: z.boolean(),
      }),
    ),
    route: z.object({ from: spotReply, to: spotReply, fare: z.int() }).nullable(),
    version: z.int().describe('Of the route'),
    fingerprint: z.string(),
  })
  .meta({ id: 'Filing' });
export type Filing = z.output<typeof filing>;

export const filingDay = z
  .object({ mode: z.enum(FILING_MODES), filings: z.array(filing) })
  .meta({ id: 'FilingDay' });
export type FilingDay = z.output<typeof filingDay>;
