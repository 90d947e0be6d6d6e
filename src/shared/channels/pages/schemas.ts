import { z } from 'zod';
import { listFields, named, stateFields } from '../../api';
import { defineContent } from '../../content/fields';
import { contentReply, withContent } from '../../content/schemas';
import * as field from '../../fields';
import { fixedMessage } from '../../message';
import { slugField } from '../websites/schemas';
import { PUBLISHING_STATUSES, publishingStates } from '../websites/states';

export const PAGE_KINDS = ['CONTENT', 'TERMS', 'PRIVACY'] as const;

/** The portal has addresses of its own under /pages. */
const RESERVED_SLUGS = ['user-profile', 'account-settings', 'misc'];
const slugReserved = fixedMessage('slug_reserved', {
  en: 'This address is reserved',
  tr: 'Bu adres ayrılmıştır',
});

export const pageContent = defineContent([
  { name: 'name', kind: 'line', max: 150, required: true, label: { en: 'Title', tr: 'Başlık' } },
  {
    name: 'metaDescription',
    kind: 'text',
    max: 200,
    label: { en: 'Meta description', tr: 'Meta açıklama' },
  },
  {
    name: 'body',
    kind: 'richText',
    max: 30_000,
    required: true,
    label: { en: 'Text', tr: 'Metin' },
  },
]);

export const pageFieldsInput = withContent(pageContent, {
  slug: slugField.refine((slug) => !RESERVED_SLUGS.includes(slug), field.saying(slugReserved)),
  kind: z
    .enum(PAGE_KINDS)
    .default('CONTENT')
    .describe('A live website has its TERMS and its PRIVACY page'),
  footerOrdinal: z
    .int()
    .min(1)
    .max(100)
    .nullable()
    .default(null)
    .describe('Its place in the footer; null for none. Legal pages are always there.'),
});
export const newPageInput = pageFieldsInput.safeExtend({ websiteId: field.id });
export type NewPageInput = z.output<typeof newPageInput>;
export const pageInput = pageFieldsInput.safeExtend({ version: field.version });
export type PageInput = z.output<typeof pageInput>;

export const PAGE_SORTS = ['name', 'website', 'status', 'updatedAt'] as const;
export const pageQuery = z.strictObject({
  ...listFields(PAGE_SORTS, 'website'),
  websiteId: field.id.optional(),
  status: z.enum(PUBLISHING_STATUSES).optional(),
});
export type PageQuery = z.output<typeof pageQuery>;

export const sitePage = z
  .object({
    id: field.id,
    name: z.string(),
    website: named,
    slug: z.string(),
    kind: z.enum(PAGE_KINDS),
    footerOrdinal: z.int().nullable(),
    ...contentReply(pageContent),
    ...stateFields(publishingStates),
    previewUrl: z.string(),
    updatedAt: field.instant,
    version: z.int(),
  })
  .meta({ id: 'SitePage' });
export type SitePage = z.output<typeof sitePage>;
