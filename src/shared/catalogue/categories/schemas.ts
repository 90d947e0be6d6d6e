import { z } from 'zod';
import { listFields, named } from '../../api';
import { defineContent } from '../../content/fields';
import { contentReply, withContent } from '../../content/schemas';
import { id, version } from '../../fields';
import { ENTRY_SORTS, entryFields, entryFilters, entryName } from '../dictionaries/schemas';

export const categoryContent = defineContent([
  entryName,
  { name: 'description', kind: 'text', max: 500, label: { en: 'Description', tr: 'Açıklama' } },
]);

export const MAX_ORDINAL = 9999;

export const newCategoryInput = withContent(categoryContent, {
  parentId: id.nullable().default(null).describe('Null only for the 16 main categories'),
  ordinal: z.int().min(0).max(MAX_ORDINAL).default(0).describe('Its place among its siblings'),
});
export type NewCategoryInput = z.output<typeof newCategoryInput>;

export const categoryInput = newCategoryInput.safeExtend({ version });
export type CategoryInput = z.output<typeof categoryInput>;

export const CATEGORY_SORTS = ['ordinal', ...ENTRY_SORTS] as const;

export const categoryQuery = z.strictObject({
  ...listFields(CATEGORY_SORTS, 'ordinal'),
  ...entryFilters,
  within: id.optional().describe('This category and all below it'),
});
export type CategoryQuery = z.output<typeof categoryQuery>;

export const category = z
  .object({
    ...entryFields,
    ...contentReply(categoryContent),
    code: z.string().nullable().describe('Only a main category has one'),
    ancestors: z.array(named).describe('From its main category down to its parent'),
    ordinal: z.int(),
  })
  .meta({ id: 'Category' });
export type Category = z.output<typeof category>;
