import { z } from 'zod';
import { listFields } from '../../api';
import * as field from '../../fields';
import { LANGUAGES } from '../../language';
import { fixedMessage } from '../../message';
import { DUTIES, type Duty } from '../../permissions';
import { sending } from '../../messaging/outbox/schemas';

const noDuty = fixedMessage('no_duty', {
  en: 'Choose at least one duty',
  tr: 'En az bir görev seçin',
});

/** Stored in one order, each once. */
const duties = z
  .array(z.enum(DUTIES))
  .max(20)
  .refine((chosen) => chosen.length > 0, field.saying(noDuty))
  .overwrite((chosen): Duty[] => DUTIES.filter((duty) => chosen.includes(duty)));

export const invitationInput = z.strictObject({
  name: field.line({ max: 100 }),
  email: field.email,
  language: z.enum(LANGUAGES).default('en').describe('Of the invitation'),
  duties: duties.default(['owner']),
});
export type InvitationInput = z.output<typeof invitationInput>;

export const dutiesFields = z.strictObject({ duties });
export const dutiesInput = dutiesFields.extend({ version: field.version });
export type DutiesInput = z.output<typeof dutiesInput>;

export const adminQuery = z.strictObject({
  ...listFields(['name', 'email', 'createdAt'], 'name'),
  duty: z.enum(DUTIES).optional(),
});
export type AdminQuery = z.output<typeof adminQuery>;

export const admin = z
  .object({
    id: field.id,
    name: z.string(),
    email: z.string(),
    duties: z.array(z.enum(DUTIES)),
    invited: z.boolean().describe('Has not chosen a password yet'),
    invitationExpiresAt: field.instant
      .nullable()
      .describe('Null once the invitation is accepted, has expired or was withdrawn'),
    twoStep: z.boolean(),
    createdAt: field.instant,
    version: z.int(),
  })
  .meta({ id: 'Admin' });
export type Admin = z.output<typeof admin>;

export const adminInvitation = admin.extend({ sending }).meta({ id: 'AdminInvitation' });
export type AdminInvitation = z.output<typeof adminInvitation>;
