import { z } from 'zod';
import { listFields, stateFields } from '../../api';
import { defineContent, type ContentField } from '../../content/fields';
import { contentReply, translationFilter } from '../../content/schemas';
import { id, instant } from '../../fields';
import { CHIP_LIMITS } from '../../rules';
import { ENTRY_STATUSES, entryStates } from './states';

export const entryName = {
  name: 'name',
  kind: 'line',
  max: 100,
  required: true,
  generated: false,
  label: { en: 'Name', tr: 'Ad' },
} as const satisfies ContentField;

export const placeCategoryContent = defineContent([entryName]);

export const tagContent = defineContent([{ ...entryName, max: CHIP_LIMITS.tag }]);

/** The content of an entry that has a name and nothing else. */
export type NameOnly = typeof tagContent | typeof placeCategoryContent;

export const entryFilters = {
  status: z.enum(ENTRY_STATUSES).optional(),
  translation: translationFilter,
};

export const ENTRY_SORTS = ['name', 'status', 'updatedAt'] as const;

export const entryQuery = z.strictObject({ ...listFields(ENTRY_SORTS, 'name'), ...entryFilters });
export type EntryQuery = z.output<typeof entryQuery>;

export const entryFields = {
  id,
  name: z.string().describe('In the language of Accept-Language'),
  ...stateFields(entryStates),
  updatedAt: instant,
  version: z.int(),
};

export const entry = z
  .object({ ...entryFields, ...contentReply<NameOnly>(placeCategoryContent) })
  .meta({ id: 'DictionaryEntry' });
export type Entry = z.output<typeof entry>;
