import { z } from 'zod';
import * as field from '../../fields';
import { optionalPhone } from '../../international-phone';
import { MAIL_LANGUAGES } from '../../language';

/** Kept out of schemas.ts, so that the password pages do not load the phone numbering plans. */
export const profileFields = z.strictObject({
  name: field.line({ max: 100 }),
  firstName: field.optionalLine(100),
  lastName: field.optionalLine(100),
  phone: optionalPhone,
  language: z.enum(MAIL_LANGUAGES),
});

export const profileInput = profileFields.extend({ version: field.version });
export type ProfileInput = z.output<typeof profileInput>;
