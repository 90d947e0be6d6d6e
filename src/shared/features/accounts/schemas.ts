import { z } from 'zod';
import { id, obeys } from '../../fields';
import { ACTIONS, ROLES, STAFF_ROLES, SUBJECTS } from '../../permissions';
import { required } from '../../rules';
import { ORGANIZATION_STATUSES } from '../organizations/enums';

export const loginInput = z.strictObject({
  email: z.string().trim().max(254).check(obeys(required)).toLowerCase(),
  password: z.string().max(1000).check(obeys(required)),
});
export type LoginInput = z.output<typeof loginInput>;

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
    staffRole: z.enum(STAFF_ROLES).nullable(),
    organization: z
      .object({ id, name: z.string(), status: z.enum(ORGANIZATION_STATUSES) })
      .nullable(),
    rules: z.array(abilityRule).describe('For drawing the interface; the server decides'),
  })
  .meta({ id: 'Me' });
export type Me = z.output<typeof me>;
