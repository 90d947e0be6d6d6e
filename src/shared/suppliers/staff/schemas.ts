import { z } from 'zod';
import { listFields, named, stateFields } from '../../api';
import * as field from '../../fields';
import { optionalPhone } from '../../international-phone';
import { LANGUAGES } from '../../language';
import { sending } from '../../messaging/outbox/schemas';
import { STAFF_ROLES } from '../../permissions';
import { staffStates, USER_STATUSES } from '../../identity/accounts/user-states';

const { deactivate, restore } = staffStates.actions;

/** The actions that a manager takes. */
export const managedStates = { ...staffStates, actions: { deactivate, restore } };
export type StaffAction = keyof typeof managedStates.actions;

export const staffFields = z.strictObject({
  firstName: field.line({ max: 50 }),
  lastName: field.line({ max: 49 }),
  phone: optionalPhone,
  staffRole: z.enum(STAFF_ROLES),
});

export const staffInput = staffFields.extend({ version: field.version });
export type StaffInput = z.output<typeof staffInput>;

export const deliveryInput = z.strictObject({
  by: z
    .enum(['EMAIL', 'LINK'])
    .default('EMAIL')
    .describe('With LINK, the reply has a link to hand over, and no e-mail is sent'),
});
export type Delivery = z.output<typeof deliveryInput>['by'];

export const staffInvitationInput = staffFields.extend({
  ...deliveryInput.shape,
  email: field.email,
  language: z.enum(LANGUAGES).default('en').describe('Of the invitation'),
});
export type StaffInvitationInput = z.output<typeof staffInvitationInput>;

export const STAFF_SORTS = ['name', 'email', 'staffRole', 'organization', 'status'] as const;

export const staffQuery = z.strictObject({
  ...listFields(STAFF_SORTS, 'name'),
  organizationId: field.id.optional(),
  staffRole: z.enum(STAFF_ROLES).optional(),
  status: z.enum(USER_STATUSES).optional(),
  invitation: z
    .enum(['LIVE', 'EXPIRED'])
    .optional()
    .describe('Only those who are invited, and whose link still works or no longer does'),
});
export type StaffQuery = z.output<typeof staffQuery>;

export const staffMember = z
  .object({
    id: field.id,
    name: z.string(),
    firstName: z.string().nullable(),
    lastName: z.string().nullable(),
    email: z.string(),
    phone: z.object({ dialCode: z.string(), number: z.string() }).nullable(),
    staffRole: z.enum(STAFF_ROLES),
    organization: named,
    ...stateFields(managedStates),
    invitationExpiresAt: field.instant
      .nullable()
      .describe('Null once the invitation is accepted, has expired or was withdrawn'),
    version: z.int(),
  })
  .meta({ id: 'StaffMember' });
export type StaffMember = z.output<typeof staffMember>;

export const staffInvitation = staffMember
  .extend({
    link: z.string().nullable().describe('Given this once, and only when asked for'),
    sending,
  })
  .meta({ id: 'StaffInvitation' });
export type StaffInvitation = z.output<typeof staffInvitation>;
