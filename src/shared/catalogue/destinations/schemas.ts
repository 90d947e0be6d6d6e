import { z } from 'zod';
import { listFields, named, stateFields } from '../../api';
import { landingFields } from '../../content/landing';
import {
  contentReply,
  translationFilter,
  translationStateFields,
  withContent,
} from '../../content/schemas';
import * as field from '../../fields';
import { DESTINATION_STATUSES, destinationStates } from './states';

export const DESTINATION_TYPES = [
  'NONE',
  'PROVINCE',
  'REGION',
  'STATE',
  'COUNTRY',
  'CITY',
] as const;

const MAX_CATEGORIES = 100;

export const newDestinationInput = withContent(landingFields, {
  name: field.line({ max: 100 }),
  type: z.enum(DESTINATION_TYPES),
  code: field.code,
  secondaryId: field.optionalLine(100).describe('Its id in another system'),
  parentId: field.id.nullable().default(null),
  timeZone: field.timeZone,
  position: field.position.nullable().default(null),
  categoryIds: field
    .distinctIds(MAX_CATEGORIES)
    .default([])
    .describe('In order. Only an admin sets them'),
});
export type NewDestinationInput = z.output<typeof newDestinationInput>;

export const destinationInput = newDestinationInput.safeExtend({ version: field.version });
export type DestinationInput = z.output<typeof destinationInput>;

export const DESTINATION_SORTS = ['name', 'code', 'type', 'status', 'updatedAt', 'tree'] as const;

export const destinationQuery = z.strictObject({
  ...listFields(DESTINATION_SORTS, 'name'),
  type: z.enum(DESTINATION_TYPES).optional(),
  status: z.enum(DESTINATION_STATUSES).optional(),
  within: field.id.optional().describe('This destination and all below it'),
  translation: translationFilter,
});
export type DestinationQuery = z.output<typeof destinationQuery>;

export const destinationItem = z
  .object({
    id: field.id,
    name: z.string(),
    code: z.string(),
    secondaryId: z.string().nullable(),
    type: z.enum(DESTINATION_TYPES),
    timeZone: z.string(),
    position: field.position.nullable(),
    parent: named.nullable(),
    ancestors: z.array(named).describe('From the root down to its parent'),
    proposedBy: named.nullable(),
    thumbnail: z.string().nullable(),
    ...translationStateFields,
    ...stateFields(destinationStates),
    canEdit: z.boolean(),
    updatedAt: field.instant,
  })
  .meta({ id: 'DestinationItem' });
export type DestinationItem = z.output<typeof destinationItem>;

export const destination = destinationItem
  .extend({
    ...contentReply(landingFields),
    categories: z.array(named.extend({ ordinal: z.int() })),
    statusReason: z.string().nullable().describe('Why it was sent back'),
    version: z.int(),
  })
  .meta({ id: 'Destination' });
export type Destination = z.output<typeof destination>;
