import { z } from 'zod';
import * as field from '../../fields';
import { fixedMessage } from '../../message';
import { SEXES } from '../../resource-kinds';

/** What the Ministry asks about each person on a trip. */

export const DAYS_KEPT = 7;
export const LONGEST_NAME = 50;

export const PERSON_GAPS = ['NAME', 'SEX', 'NATIONALITY', 'NUMBER'] as const;
export type PersonGap = (typeof PERSON_GAPS)[number];

const notLatin = fixedMessage('not_latin_name', {
  en: 'Write it in Latin letters, as in the passport',
  tr: 'Pasaporttaki gibi Latin harfleriyle yazın',
});

export function isLatinName(name: string): boolean {
  return /^\p{Script=Latin}[\p{Script=Latin}\p{M} '’.-]*$/u.test(name);
}

/** Passports print their numbers in groups. */
export function plainNumber(typed: string): string {
  return typed.replace(/[\s.-]/g, '').toUpperCase();
}

const name = field.line({ max: LONGEST_NAME }).refine(isLatinName, field.saying(notLatin));

export const givenDetails = z.strictObject({
  id: field.id.describe('The guest’s'),
  firstName: name,
  lastName: name,
  sex: z.enum(SEXES),
  nationality: field.country,
  number: field
    .line({ max: 40 })
    .overwrite(plainNumber)
    .describe('A Turkish citizen’s identity number, or anyone else’s passport number'),
});
export type GivenDetails = z.output<typeof givenDetails>;

export const detailsFields = z.strictObject({
  guests: z
    .array(givenDetails.nullable())
    .max(1000)
    .superRefine((guests, context) =>
      field.reportRepeats(
        context,
        guests.map((guest, index) => guest?.id ?? index),
        (index) => [index, 'id'],
      ),
    )
    .describe('A guest who is left out keeps their details, and a null is skipped'),
});
export const detailsInput = detailsFields.extend({ version: field.version });
export type DetailsInput = z.output<typeof detailsInput>;

export const partyDetails = z
  .object({
    version: z.int(),
    reference: z.string(),
    link: z.string().nullable().describe('The guests’ own form. Null once it takes no details.'),
    whatsAppUrl: z.string().nullable(),
    hasContact: z.boolean(),
    askedAt: field.instant.nullable(),
    guests: z.array(
      z.object({
        id: field.id,
        name: z.string(),
        firstName: z.string().nullable(),
        lastName: z.string().nullable(),
        sex: z.enum(SEXES).nullable(),
        nationality: z.string().nullable(),
        number: z.string().nullable(),
        missing: z.array(z.enum(PERSON_GAPS)),
      }),
    ),
  })
  .meta({ id: 'PassengerDetails' });
export type PartyDetails = z.output<typeof partyDetails>;
