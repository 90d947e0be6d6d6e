import { z } from 'zod';
import { listFields, named } from '../../api';
import { STAFF_ROLES } from '../../permissions';
import * as field from '../../fields';

export const apiKeyInput = z.strictObject({
  name: field.line({ max: 100 }).describe('History shows it as the author of what the key does'),
  staffRole: z.enum(STAFF_ROLES),
  organizationId: field.id.optional().describe('An admin must name it'),
});
export type ApiKeyInput = z.output<typeof apiKeyInput>;

export const API_KEY_SORTS = ['name', 'createdAt'] as const;
export const apiKeyQuery = z.strictObject({
  ...listFields(API_KEY_SORTS, '-createdAt'),
  organizationId: field.id.optional(),
});
export type ApiKeyQuery = z.output<typeof apiKeyQuery>;

export const apiKey = z
  .object({
    id: field.id,
    name: z.string(),
    organization: named,
    staffRole: z.enum(STAFF_ROLES),
    keyHint: z.string().describe('Its last characters'),
    createdBy: z.string(),
    createdAt: field.instant,
    lastUsedAt: field.instant.nullable(),
  })
  .meta({ id: 'ApiKey' });
export type ApiKey = z.output<typeof apiKey>;
export const newApiKey = apiKey.extend({
  key: z.string().describe('Shown this once. Send it as a bearer token.'),
});
