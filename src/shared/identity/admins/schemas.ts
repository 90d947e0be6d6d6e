import { z } from 'zod';
import { listFields } from '../../api';
import * as field from '../../fields';
import { LANGUAGES } from '../../language';

export const invitationInput = z.strictObject({
  name: field.line({ max: 100 }),
  email: field.email,
  language: z.enum(LANGUAGES).default('en').describe('Of the invitation'),
});
export type InvitationInput = z.output<typeof invitationInput>;

export const adminQuery = z.strictObject(listFields(['name', 'email', 'createdAt'], 'name'));
export type AdminQuery = z.output<typeof adminQuery>;

export const admin = z
  .object({
    id: field.id,
    name: z.string(),
    email: z.string(),
    invited: z.boolean().describe('Has not chosen a password yet'),
    twoStep: z.boolean(),
    createdAt: field.instant,
  })
  .meta({ id: 'Admin' });
export type Admin = z.output<typeof admin>;
