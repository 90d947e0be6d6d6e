import { z } from 'zod';
import { invalidPhone } from '../../field-messages';
import * as field from '../../fields';
import { iban } from '../../iban';
import { internationalPhone } from '../../international-phone';
import { LANGUAGES } from '../../language';
import { tenDigitPhone, typedPhone } from '../../phone';
import { company, registeringContact } from './schemas';

/**
 * Kept out of schemas.ts, so that the registration form does not load the phone numbering plans.
 */

/**
 * Also accepts any phone that registration accepts. Otherwise an unchanged phone could block every
 * other edit.
 */
const phone = typedPhone
  .superRefine((typed, context) => {
    const isGood = [internationalPhone, tenDigitPhone].some(
      (rule) => rule.safeParse(typed).success,
    );
    if (!isGood) field.report(context, ['number'], invalidPhone);
  })
  .overwrite((typed) => internationalPhone.safeParse(typed).data ?? typed);

const contact = registeringContact.extend({
  firstName: field.line({ max: 100 }),
  lastName: field.line({ max: 100 }),
  role: field.line({ max: 100 }),
  phone,
});

const replyEmail = z
  .string()
  .nullable()
  .transform((typed) => typed?.trim() || null)
  .pipe(field.email.nullable())
  .optional()
  .describe('Where guests’ replies to its e-mails go. If left out, it stays as it is.');

export const organizationFields = company.extend({
  iban: field.blankAsNull(iban),
  replyEmail,
  name: field.line(),
  taxOffice: field.line(),
  manager: contact,
  registrant: contact,
});

export const organizationInput = organizationFields.extend({ version: field.version });
export type OrganizationInput = z.output<typeof organizationInput>;

export const draftInput = organizationFields.omit({ registrant: true }).extend({
  language: z.enum(LANGUAGES).default('en').describe('Of the invitation to the manager'),
});
export type DraftInput = z.output<typeof draftInput>;

export const changeDecision = z.strictObject({
  version: field.version.describe('So that nobody approves values that they have not seen'),
  reason: field.optionalText().describe('Required for a rejection'),
});
export type ChangeDecision = z.output<typeof changeDecision>;
