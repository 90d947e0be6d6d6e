import { z } from 'zod';
import * as field from '../../fields';
import { id } from '../../fields';
import { MAIL_LANGUAGES } from '../../language';
import { ACTIONS, DUTIES, ROLES, STAFF_ROLES, SUBJECTS } from '../../permissions';
import { required, sixDigits } from '../../rules';
import { ORGANIZATION_STATUSES } from '../../organization-statuses';

/** A password that is being checked, not chosen: the rules for a new one do not apply. */
const typedPassword = z.string().max(1000).check(field.obeys(required));

const sixDigitCode = z
  .string()
  .max(100)
  .overwrite((code) => code.replace(/\s/g, ''))
  .check(field.obeys(required), field.obeys(sixDigits));

const linkToken = z.string().max(200).describe('From the link');

export const loginInput = z.strictObject({
  email: z.string().trim().max(254).check(field.obeys(required)).toLowerCase(),
  password: typedPassword,
  code: z
    .string()
    .max(100)
    .optional()
    .describe('With two-step sign-in: from the app, or a recovery code'),
});
export type LoginInput = z.output<typeof loginInput>;

export const LINK_PURPOSES = ['RESET', 'INVITATION', 'FIRST_ADMIN'] as const;
export type LinkPurpose = (typeof LINK_PURPOSES)[number];

export const forgotPasswordInput = z.strictObject({ email: field.email });
export const linkInput = z.strictObject({ token: linkToken });
export const linkReply = z.object({
  purpose: z.enum(LINK_PURPOSES),
  email: z.string().nullable(),
  language: z.enum(MAIL_LANGUAGES).nullable(),
});
export const resetPasswordInput = linkInput.extend({ password: field.password });
export const firstAdminInput = resetPasswordInput.extend({
  name: field.line({ max: 100 }),
  email: field.email,
});

export const passwordCheck = z.strictObject({
  password: typedPassword.describe('The present one'),
});
export const codeInput = z.strictObject({ code: sixDigitCode });
export const emailChangeInput = passwordCheck.extend({ email: field.email });
export const passwordChangeInput = passwordCheck.extend({ newPassword: field.password });

export const account = z
  .object({
    name: z.string(),
    firstName: z.string().nullable(),
    lastName: z.string().nullable(),
    phone: z.object({ dialCode: z.string(), number: z.string() }).nullable(),
    language: z.enum(MAIL_LANGUAGES).describe('Of the e-mails that Kervan sends to this user'),
    email: z.string(),
    emailConfirmed: z.boolean(),
    codeSentTo: z.string().nullable().describe('The address for which a code is waiting'),

    twoStep: z.boolean(),
    twoStepRequired: z.boolean().describe('By an owner of admins, or by a manager of staff'),
    recoveryCodesLeft: z.int(),
    version: z.int(),
  })
  .meta({ id: 'Account' });
export type Account = z.output<typeof account>;

export const twoStepSetup = z.object({
  secret: z.string().describe('Base32, for typing into the app'),
  qrCode: z.string().describe('A data: address of a picture to scan'),
});
export const recoveryCodes = z.object({
  recoveryCodes: z.array(z.string()).describe('Shown only this once'),
});

export const twoStepRuleInput = z.strictObject({ required: z.boolean() });
export const twoStepRule = z
  .object({
    required: z.boolean(),
    without: z.int().describe('How many of those who can sign in have not set it up'),
  })
  .meta({ id: 'TwoStepRule' });
export type TwoStepRule = z.output<typeof twoStepRule>;

export const device = z
  .object({
    id: field.id,
    name: z.string().nullable().describe('Browser and system'),
    address: z.string(),
    createdAt: field.instant,
    lastSeenAt: field.instant,
    current: z.boolean(),
  })
  .meta({ id: 'Device' });
export type Device = z.output<typeof device>;

const abilityRule = z.object({
  action: z.array(z.enum(ACTIONS)),
  subject: z.array(z.enum(SUBJECTS)),
  conditions: z.record(z.string(), z.string()).optional(),
  fields: z.array(z.string()).optional(),
  inverted: z.boolean().optional(),
});

export const me = z
  .object({
    id,
    name: z.string(),
    email: z.string(),
    emailConfirmed: z.boolean(),
    role: z.enum(ROLES),
    duties: z.array(z.enum(DUTIES)).describe('An admin’s. A client has none.'),
    staffRole: z.enum(STAFF_ROLES).nullable(),
    twoStep: z.boolean(),
    owesTwoStep: z
      .boolean()
      .describe('Two-step sign-in is required, and nothing else works until it is set up'),
    organization: z
      .object({ id, name: z.string(), status: z.enum(ORGANIZATION_STATUSES) })
      .nullable(),
    isCrew: z.boolean().describe('The user is one of the organization’s drivers or guides'),
    inUse: z
      .object({ agents: z.boolean(), resources: z.boolean() })
      .describe('Whether the organization has any agent, and any resource or run'),
    agents: z
      .array(z.object({ id, name: z.string(), supplier: z.object({ id, name: z.string() }) }))
      .nullable()
      .describe(
        'For an agent’s person, the agents that they can work for now. Null for anyone else.',
      ),
    agentId: id
      .nullable()
      .describe('The one that this request is for: named by `Kervan-Agent`, or else the first'),
    rules: z.array(abilityRule).describe('For drawing the interface; the server decides'),
  })
  .meta({ id: 'Me' });
export type Me = z.output<typeof me>;
