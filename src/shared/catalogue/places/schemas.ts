import { z } from 'zod';
import { listFields, named } from '../../api';
import { defineContent } from '../../content/fields';
import { contentReply, withContent } from '../../content/schemas';
import * as field from '../../fields';
import { ENTRY_SORTS, entryFields, entryFilters, entryName } from '../dictionaries/schemas';

export const placeContent = defineContent([
  { ...entryName, max: 150 },
  { name: 'description', kind: 'text', max: 1000, label: { en: 'Description', tr: 'Açıklama' } },
]);

export const newPlaceInput = withContent(placeContent, {
  categoryId: field.id,
  destinationId: field.id,
  address: field.optionalLine(300),
  position: field.position.nullable().default(null),
  organizationId: field.id
    .nullable()
    .default(null)
    .describe('For an admin: whose it is, or null to share it. A client’s places are its own'),
});
export type NewPlaceInput = z.output<typeof newPlaceInput>;

export const placeInput = newPlaceInput.safeExtend({ version: field.version });
export type PlaceInput = z.output<typeof placeInput>;

export const PLACE_SORTS = [...ENTRY_SORTS, 'category', 'destination'] as const;
export const VISIBILITIES = ['SHARED', 'PRIVATE'] as const;

export const placeQuery = z.strictObject({
  ...listFields(PLACE_SORTS, 'name'),
  ...entryFilters,
  categoryId: field.id.optional(),
  destinationId: field.id.optional().describe('In this destination, or any below it'),
  visibility: z.enum(VISIBILITIES).optional(),
  usableBy: field.id.optional().describe('The shared places and this organization’s own'),
});
export type PlaceQuery = z.output<typeof placeQuery>;

export const place = z
  .object({
    ...entryFields,
    ...contentReply(placeContent),
    category: named,
    destination: named,
    timeZone: z.string(),
    address: z.string().nullable(),
    position: field.position.nullable(),
    organization: named.nullable().describe('Null if it is shared'),
    canEdit: z.boolean(),
  })
  .meta({ id: 'Place' });
export type Place = z.output<typeof place>;
