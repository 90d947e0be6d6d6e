import type { z } from 'zod';
import { invalidPhone } from '../../field-messages';
import * as field from '../../fields';
import { internationalPhone } from '../../international-phone';
import { tenDigitPhone, typedPhone } from '../../phone';
import { company, registeringContact } from './schemas';

/** Apart from schemas.ts, so that the registration form does not load the numbering plans. */

/** Whatever registration took stays good, or an untouched phone would block every other edit. */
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

export const organizationFields = company.extend({
  name: field.line(),
  taxOffice: field.line(),
  manager: contact,
  registrant: contact,
});

export const organizationInput = organizationFields.extend({ version: field.version });
export type OrganizationInput = z.output<typeof organizationInput>;
