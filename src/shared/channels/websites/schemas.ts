import { z } from 'zod';
import { finding, listFields, named, stateFields } from '../../api';
import { defineContent } from '../../content/fields';
import { contentReply, withContent } from '../../content/schemas';
import * as field from '../../fields';
import { LOCALES } from '../../language';
import { fixedMessage } from '../../message';
import { CURRENCIES } from '../../money';
import { PUBLISHING_STATUSES, publishingStates } from './states';

const notASlug = fixedMessage('invalid_slug', {
  en: 'Use only small letters a to z, digits and hyphens',
  tr: 'Yalnızca küçük a–z harfleri, rakam ve tire kullanın',
});
const notADomain = fixedMessage('invalid_domain', {
  en: 'Must be a domain such as tours.example.com',
  tr: 'turlar.example.com gibi bir alan adı olmalıdır',
});
const tooPale = fixedMessage('color_too_pale', {
  en: 'White text would be hard to read on this. Choose a darker colour',
  tr: 'Bu rengin üzerinde beyaz yazı okunmaz. Daha koyu bir renk seçin',
});

export const slugField = field
  .line({ max: 60 })
  .toLowerCase()
  .refine((value) => /^[a-z\d]+(-[a-z\d]+)*$/.test(value), field.saying(notASlug));

/**
 * Accepts a host name or an address pasted from a browser. A name in another alphabet becomes
 * Punycode, which is what browsers send.
 */
function hostOf(typed: string): string {
  const address = `https://${typed.replace(/^https?:\/\//i, '')}`;
  return URL.canParse(address) && /^https:\/\/[^/:@?#]+\/?$/.test(address)
    ? new URL(address).hostname
    : '';
}

const domain = field.blankAsNull(
  z
    .string()
    .max(253)
    .overwrite(hostOf)
    .refine(
      (host) => /^([a-z\d]([a-z\d-]*[a-z\d])?\.)+[a-z][a-z\d-]+$/.test(host),
      field.saying(notADomain),
    ),
);

/** The WCAG contrast ratio against the palest background on which the colour is used for text. */
function contrastOf(hex: string): number {
  const [red = 0, green = 0, blue = 0] = [1, 3, 5].map((start) => {
    const part = parseInt(hex.slice(start, start + 2), 16) / 255;
    return part <= 0.04045 ? part / 12.92 : ((part + 0.055) / 1.055) ** 2.4;
  });
  return 0.95 / (0.2126 * red + 0.7152 * green + 0.0722 * blue + 0.05);
}

export const siteContent = defineContent([
  { name: 'title', kind: 'line', max: 100, label: { en: 'Headline', tr: 'Başlık' } },
  { name: 'summary', kind: 'text', max: 200, label: { en: 'Introduction', tr: 'Tanıtım metni' } },
]);

export const localeList = z
  .array(z.enum(LOCALES))
  .min(1)
  .max(LOCALES.length)
  .superRefine((all, context) => field.reportRepeats(context, all));

export const websiteFields = withContent(siteContent, {
  name: field.line({ max: 60 }),
  slug: slugField.describe('It is served at /s/{slug}'),
  domain: domain.describe('Served once an admin has approved it'),
  color: z
    .string()
    .trim()
    .regex(/^#[\da-f]{6}$/i, { abort: true })
    .toLowerCase()
    .refine((hex) => contrastOf(hex) >= 4.5, field.saying(tooPale))
    .default('#0b6b6b'),
  locales: localeList
    .default([...LOCALES])
    .describe('The first is for visitors who read none of them'),
  currencies: z
    .array(field.currency)
    .min(1)
    .max(CURRENCIES.length)
    .overwrite(field.sortedSet)
    .default([...CURRENCIES])
    .describe('Only what is priced in these is offered'),
  productIds: field
    .distinctIds(500)
    .nullable()
    .default(null)
    .describe('Null for all of its owner’s, or on the marketplace all that are shown'),
  setIds: field.distinctIds(50).nullable().default(null).describe('Null for all of its owner’s'),
  licenseNumber: field.optionalLine(100),
});
export type WebsiteFields = z.output<typeof websiteFields>;

export const newWebsiteInput = websiteFields.safeExtend({
  organizationId: field.id.optional().describe('For an admin: whose it is'),
});
export type NewWebsiteInput = z.output<typeof newWebsiteInput>;
export const websiteInput = websiteFields.safeExtend({ version: field.version });
export type WebsiteInput = z.output<typeof websiteInput>;

export const domainDecision = z.strictObject({ approved: z.boolean(), version: field.version });

export const WEBSITE_SORTS = ['name', 'status', 'createdAt'] as const;
export const websiteQuery = z.strictObject({
  ...listFields(WEBSITE_SORTS, 'createdAt'),
  status: z.enum(PUBLISHING_STATUSES).optional(),
  organizationId: field.id.optional(),
  domainPending: z.stringbool().optional(),
});
export type WebsiteQuery = z.output<typeof websiteQuery>;

export const websiteItem = z
  .object({
    id: field.id,
    name: z.string(),
    slug: z.string(),
    organization: named.nullable().describe('Null for the marketplace'),
    domain: z.string().nullable(),
    domainApproved: z.boolean(),
    url: z.string(),
    thumbnail: z.string().nullable(),
    isLive: z.boolean().describe('It is published, and its organization is approved'),
    ...stateFields(publishingStates),
  })
  .meta({ id: 'WebsiteItem' });
export type WebsiteItem = z.output<typeof websiteItem>;

export const website = websiteItem
  .extend({
    ...contentReply(siteContent),
    locales: z.array(z.enum(LOCALES)).describe('In which it is served'),
    color: z.string(),
    currencies: z.array(field.currency),
    licenseNumber: z.string().nullable(),
    products: z.array(named).nullable(),
    sets: z.array(named).nullable(),
    previewUrl: z
      .string()
      .describe('Shows it with its drafts to whoever has the address, for a day'),
    missing: z.array(finding).describe('What it needs before it can go live'),
    version: z.int(),
  })
  .meta({ id: 'Website' });
export type Website = z.output<typeof website>;
