import { z } from 'zod';
import { listFields, named, searchField } from '../../api';
import { defineContent } from '../../content/fields';
import { landingFields } from '../../content/landing';
import { contentReply, translationFilter, withContent } from '../../content/schemas';
import * as field from '../../fields';
import { entryName } from '../dictionaries/schemas';

export const featuredContent = defineContent([entryName, ...landingFields]);

export const newFeaturedInput = withContent(featuredContent, {
  destinationId: field.id,
  categoryId: field.id,
});
export type NewFeaturedInput = z.output<typeof newFeaturedInput>;

export const featuredInput = newFeaturedInput.safeExtend({ version: field.version });
export type FeaturedInput = z.output<typeof featuredInput>;

export const FEATURED_SORTS = ['name', 'destination', 'category', 'updatedAt'] as const;

export const featuredQuery = z.strictObject({
  ...listFields(FEATURED_SORTS, 'destination'),
  destinationName: searchField,
  categoryName: searchField,
  translation: translationFilter,
});
export type FeaturedQuery = z.output<typeof featuredQuery>;

export const featuredCategory = z
  .object({
    id: field.id,
    name: z.string().describe('In the language of Accept-Language'),
    destination: named,
    category: named,
    ...contentReply(featuredContent),
    updatedAt: field.instant,
    version: z.int(),
  })
  .meta({ id: 'FeaturedCategory' });
export type FeaturedCategory = z.output<typeof featuredCategory>;
