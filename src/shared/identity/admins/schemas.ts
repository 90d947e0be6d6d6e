import { z } from 'zod';
import { listFields } from '../../api';
import * as field from '../../fields';
import { LANGUAGES } from '../../language';
import { sending } from '../../messaging/outbox/schemas';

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
    invitationExpiresAt: field.instant
      .nullable()
      .describe('Null once the invitation is accepted, has expired or was withdrawn'),
    twoStep: z.boolean(),
    createdAt: field.instant,
  })
  .meta({ id: 'Admin' });
export type Admin = z.output<typeof admin>;

export const adminInvitation = admin.extend({ sending }).meta({ id: 'AdminInvitation' });
export type AdminInvitation = z.output<typeof adminInvitation>;
