import { z } from 'zod';
import { listFields, named } from '../../api';
import { id } from '../../fields';

export const DESTINATION_TYPES = [
  'NONE',
  'PROVINCE',
  'REGION',
  'STATE',
  'COUNTRY',
  'CITY',
] as const;

export const DESTINATION_STATUSES = ['DRAFT', 'PENDING_APPROVAL', 'PUBLISHED'] as const;

export const destinationQuery = z.strictObject({
  ...listFields(['name', 'code'], 'name'),
  type: z.enum(DESTINATION_TYPES).optional(),
  status: z.enum(DESTINATION_STATUSES).optional(),
});
export type DestinationQuery = z.output<typeof destinationQuery>;

export const destination = z
  .object({
    id,
    name: z.string(),
    code: z.string(),
    type: z.enum(DESTINATION_TYPES),
    status: z.enum(DESTINATION_STATUSES),
    timeZone: z.string(),
    parent: named.nullable(),
  })
  .meta({ id: 'Destination' });
export type Destination = z.output<typeof destination>;
