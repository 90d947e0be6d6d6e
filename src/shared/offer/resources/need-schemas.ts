import { z } from 'zod';
import { listFields, named } from '../../api';
import { MINUTES_IN_A_DAY } from '../../dates';
import * as field from '../../fields';
import { RESOURCE_KINDS } from '../../resource-kinds';

const needFields = z.strictObject({
  resourceIds: z
    .array(field.id)
    .min(1)
    .max(200)
    .overwrite(field.sortedSet)
    .describe('Any of these will do. They are all of one kind.'),
  isShared: z.boolean().describe('Parties travel together. Otherwise each takes its own, whole.'),
  minutes: z
    .int()
    .min(1)
    .max(30 * MINUTES_IN_A_DAY)
    .describe('From the departure’s start'),
  turnaroundMinutes: z.int().min(0).max(MINUTES_IN_A_DAY).default(0),
});
export type NeedFields = z.output<typeof needFields>;

export const newNeedInput = needFields.extend({
  packageId: field.id.describe('A primary package'),
});
export type NewNeedInput = z.output<typeof newNeedInput>;
export const needInput = needFields.extend({ version: field.version });

export const NEED_SORTS = ['product', 'createdAt'] as const;
export const needQuery = z.strictObject({
  ...listFields(NEED_SORTS, 'product'),
  productId: field.id.optional(),
  resourceId: field.id.optional(),
  organizationId: field.id.optional(),
});
export type NeedQuery = z.output<typeof needQuery>;

export const resourceNeed = z
  .object({
    id: field.id,
    organizationId: field.id,
    product: named,
    package: named,
    kind: z.enum(RESOURCE_KINDS),
    resources: z.array(named),
    isShared: z.boolean(),
    minutes: z.int(),
    turnaroundMinutes: z.int(),
    version: z.int(),
  })
  .meta({ id: 'ResourceNeed' });
export type ResourceNeed = z.output<typeof resourceNeed>;
