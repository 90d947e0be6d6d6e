import { z } from 'zod';
import * as field from '../../fields';
import { linkInput, passwordChangeInput } from '../../identity/accounts/schemas';
import { LANGUAGES } from '../../language';
import { sending } from '../../messaging/outbox/schemas';
import { deliveryInput } from '../../suppliers/staff/schemas';

export const agentPersonInput = z.strictObject({
  name: field.line({ max: 100 }),
  email: field.email,
  language: z.enum(LANGUAGES).default('en').describe('Of the invitation'),
  ...deliveryInput.shape,
});
export type AgentPersonInput = z.output<typeof agentPersonInput>;

export const agentPerson = z
  .object({
    id: field.id,
    name: z.string().describe('As the supplier typed it, as is `email`'),
    email: z.string(),
    status: z.enum(['INVITED', 'EXPIRED', 'ACTIVE']),
    invitationExpiresAt: field.instant.nullable(),
    joinedAt: field.instant.nullable(),
  })
  .meta({ id: 'AgentPerson' });
export type AgentPerson = z.output<typeof agentPerson>;

export const agentInvitation = agentPerson
  .extend({
    link: z.string().nullable().describe('Given this once, and only when asked for'),
    sending,
  })
  .meta({ id: 'AgentInvitation' });
export type AgentInvitation = z.output<typeof agentInvitation>;

export const invitationFacts = z.object({
  supplier: z.string(),
  agent: z.string(),
  email: z.string().describe('The address that the supplier gave'),
  language: z.enum(LANGUAGES).describe('The language that the supplier chose'),
});
export type InvitationFacts = z.output<typeof invitationFacts>;

export const newSignInInput = linkInput.extend({
  email: field.email.describe('To sign in with. It need not be the address that was invited.'),
  password: field.password,
});
export type NewSignInInput = z.output<typeof newSignInInput>;

export const joinInput = linkInput.extend({
  passwordChange: passwordChangeInput
    .optional()
    .describe('Needed while the sign-in’s address is not confirmed'),
});
export type JoinInput = z.output<typeof joinInput>;

export const joined = z.object({ agentId: field.id });
