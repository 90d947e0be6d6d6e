import { z } from 'zod';
import { listFields, named } from '../../api';
import { pleaseSelect } from '../../field-messages';
import * as field from '../../fields';
import { longList } from '../../long-list';
import { optionalPhone } from '../../international-phone';
import { fixedMessage } from '../../message';
import {
  ABSENCE_KINDS,
  isCrew,
  RESOURCE_KINDS,
  type ResourceKind,
  SEXES,
} from '../../resource-kinds';
import { isLanguageCode } from '../products/guides';

const notOfThisKind = fixedMessage('not_of_this_kind', {
  en: 'This kind of resource does not have this field',
  tr: 'Bu türdeki kaynaklarda bu alan bulunmaz',
});
const needsCapacity = fixedMessage('required', {
  en: 'Say how many guests it carries',
  tr: 'Kaç misafir taşıdığını belirtin',
});
const endsBeforeStart = fixedMessage('ends_before_start', {
  en: 'The end must be after the start',
  tr: 'Bitiş, başlangıçtan sonra olmalıdır',
});

const absenceFields = z
  .strictObject({
    kind: z.enum(ABSENCE_KINDS),
    startDate: field.localDate,
    startTime: field.localTime.nullable().default(null).describe('Null is the start of the day'),
    endDate: field.localDate,
    endTime: field.localTime.nullable().default(null).describe('Null is the end of the day'),
    note: field.optionalLine(),
  })
  .superRefine(({ startDate, startTime, endDate, endTime }, context) => {
    if (`${endDate} ${endTime ?? '24:00'}` <= `${startDate} ${startTime ?? '00:00'}`)
      field.report(context, [endDate < startDate ? 'endDate' : 'endTime'], endsBeforeStart);
  });
export type Absence = z.output<typeof absenceFields>;

const resourceShape = {
  kind: z.enum(RESOURCE_KINDS).describe('It cannot be changed'),
  name: field.line({ max: 100 }).describe('No two of a kind have the same name'),
  capacity: z
    .int()
    .min(1)
    .max(10_000)
    .nullable()
    .default(null)
    .describe('In guests who take a seat. A guide may have none, and a driver has none.'),
  maxWeight: z
    .int()
    .min(1)
    .max(1_000_000)
    .nullable()
    .default(null)
    .describe('Of all its guests together, in kilograms'),
  plate: field.optionalLine(20),
  languages: z
    .array(z.string().refine(isLanguageCode, field.saying(pleaseSelect)))
    .max(50)
    .overwrite(field.sortedSet)
    .default([])
    .describe('ISO 639 codes'),
  phone: optionalPhone,
  email: field.blankAsNull(field.email),
  userId: field.id.nullable().default(null).describe('The staff member who signs in as it'),
  firstName: field.optionalLine(100),
  lastName: field.optionalLine(100),
  sex: z.enum(SEXES).nullable().default(null),
  nationality: field.country.nullable().default(null),
  identityNumber: field.optionalLine(30).describe('A Turkish identity number, or a passport’s'),
  timeZone: field.timeZone.optional().describe('Of its days off; at first, the platform’s'),
  weeklyDaysOff: longList(z.int().min(1).max(7))
    .overwrite(field.sortedSet)
    .default([])
    .describe('1 is Monday, 7 is Sunday'),
  absences: z
    .array(absenceFields)
    .max(200)
    .default([])
    .describe('Its days off and times out of service that are not yet over'),
  active: z.boolean().default(true).describe('One that is not active is given nothing to carry'),
};
export type ResourceFields = z.output<z.ZodObject<typeof resourceShape>>;

export const CREW_FIELDS = [
  'languages',
  'email',
  'userId',
  'firstName',
  'lastName',
  'sex',
  'nationality',
  'identityNumber',
] as const;

/** The fields that a kind of resource does not have. */
export function fieldsNotOf(kind: ResourceKind): (keyof ResourceFields)[] {
  if (!isCrew(kind)) return [...CREW_FIELDS];
  return kind === 'DRIVER' ? ['maxWeight', 'plate', 'capacity'] : ['maxWeight', 'plate'];
}

function checkKind(fields: ResourceFields, context: z.RefinementCtx): void {
  for (const name of fieldsNotOf(fields.kind))
    if ([fields[name] ?? []].flat().length > 0) field.report(context, [name], notOfThisKind);
  if (!isCrew(fields.kind) && fields.capacity === null)
    field.report(context, ['capacity'], needsCapacity);
}

export const newResourceInput = z
  .strictObject({
    ...resourceShape,
    organizationId: field.id.optional().describe('An admin must name it'),
  })
  .superRefine(checkKind);
export type NewResourceInput = z.output<typeof newResourceInput>;

export const resourceInput = z
  .strictObject({ ...resourceShape, version: field.version })
  .superRefine(checkKind);

export const RESOURCE_SORTS = ['name', 'kind', 'capacity', 'createdAt'] as const;
export const resourceQuery = z.strictObject({
  ...listFields(RESOURCE_SORTS, 'kind'),
  kind: z.enum(RESOURCE_KINDS).optional(),
  active: z.stringbool().optional(),
  organizationId: field.id.optional(),
});
export type ResourceQuery = z.output<typeof resourceQuery>;

export const resourceItem = z
  .object({
    id: field.id,
    name: z.string(),
    kind: z.enum(RESOURCE_KINDS),
    organization: named,
    capacity: z.int().nullable(),
    maxWeight: z.int().nullable(),
    plate: z.string().nullable(),
    languages: z.array(z.string()),
    phone: z.string().nullable().describe('E.164'),
    email: z.string().nullable(),
    timeZone: z.string(),
    active: z.boolean(),
    createdAt: field.instant,
  })
  .meta({ id: 'ResourceItem' });
export type ResourceItem = z.output<typeof resourceItem>;

export const resource = resourceItem
  .extend({
    user: named.nullable(),
    firstName: z.string().nullable(),
    lastName: z.string().nullable(),
    sex: z.enum(SEXES).nullable(),
    nationality: z.string().nullable(),
    identityNumber: z.string().nullable().describe('Null for a caller who may not edit resources'),
    weeklyDaysOff: z.array(z.int()),
    absences: z.array(
      z.object({
        kind: z.enum(ABSENCE_KINDS),
        startDate: z.string(),
        startTime: z.string().nullable(),
        endDate: z.string(),
        endTime: z.string().nullable(),
        note: z.string().nullable(),
      }),
    ),
    version: z.int(),
  })
  .meta({ id: 'Resource' });
export type Resource = z.output<typeof resource>;

export const resourceDayQuery = z.strictObject({
  date: field.localDate.describe('In each resource’s own time zone'),
  kind: z.enum(RESOURCE_KINDS).optional(),
  organizationId: field.id.optional().describe('An admin must name it'),
});
export type ResourceDayQuery = z.output<typeof resourceDayQuery>;

export const resourceDay = resourceItem
  .pick({ id: true, name: true, kind: true, capacity: true, timeZone: true, active: true })
  .extend({
    uses: z.array(
      z.object({
        cause: z.enum(['SALE', 'RUN', ...ABSENCE_KINDS]),
        startsAt: field.instant,
        endsAt: field.instant.describe('A sale’s includes the time to turn round'),
        title: z.string().nullable().describe('The products, the run’s name or the absence’s note'),
        guests: z.int().nullable().describe('Of a sale’s guests, those who would be on this one'),
        reservation: z
          .object({ id: field.id, reference: z.string() })
          .nullable()
          .describe('Where one reservation takes it whole'),
      }),
    ),
  })
  .meta({ id: 'ResourceDay' });
export type ResourceDay = z.output<typeof resourceDay>;
