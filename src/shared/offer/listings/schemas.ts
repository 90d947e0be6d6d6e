import { z } from 'zod';
import { listFields, named, stateFields } from '../../api';
import { distinctIds, id, instant, line, optionalText, version } from '../../fields';
import { LOCALES } from '../../language';
import { PRODUCT_STATUSES } from '../products/enums';
import { LISTING_STATUSES, listingStates } from '../products/listing-states';
import { listedFields } from './content-schemas';
import { EDIT_STATUSES } from './revision';

export const listingInput = z.strictObject({ productId: id });

export const listingQuery = z.strictObject({
  ...listFields(
    ['name', 'code', 'organization', 'status', 'submittedAt', 'editedAt'],
    '-submittedAt',
  ),
  status: z.enum(LISTING_STATUSES).optional(),
  organizationId: id.optional(),
  changed: z.stringbool().optional(),
  editStatus: z.enum(EDIT_STATUSES).optional(),
  trusted: z.stringbool().optional(),
});
export type ListingQuery = z.output<typeof listingQuery>;

export const listing = z
  .object({
    id,
    productId: id,
    name: z.string().describe('The product’s'),
    productCode: z.string(),
    productStatus: z.enum(PRODUCT_STATUSES),
    organization: named,
    note: z.string().nullable().describe('The reason given with the last action'),
    submittedAt: instant,
    changed: z.boolean().describe('An edit waits for review'),
    editStatus: z.enum(EDIT_STATUSES).nullable().describe('Null while it is as approved'),
    editedAt: instant.nullable().describe('When the edit began to wait, or was rejected'),
    editNote: z
      .string()
      .nullable()
      .describe('Why the edit, or an earlier form of it, was rejected'),
    trusted: z.boolean().describe('Its organization’s edits need no review'),
    version: z
      .int()
      .describe('Of its content. An approval that gives it is refused once the content changes.'),
    previewUrl: z
      .string()
      .describe('Its page with any edit, as a traveller would see it, for a day'),
    ...stateFields(listingStates),
  })
  .meta({ id: 'Listing' });
export type Listing = z.output<typeof listing>;

export const listingChanges = z
  .object({
    items: z.array(
      z.object({
        field: z.string().describe('Such as `name`, `images` or `content.DE.summary`'),
        before: z.array(z.string()),
        after: z.array(z.string()),
      }),
    ),
    fields: listedFields,
    contentLanguage: z.enum(LOCALES),
    partlyShown: z
      .boolean()
      .describe('Some of these changes were on sale before an upgrade, and still are'),
    fingerprint: z.string().describe('Of the content as it is now, to decide on an edit by'),
    version: z.int().describe('The listing’s, for exactly this content'),
  })
  .meta({ id: 'ListingChanges' });
export type ListingChanges = z.output<typeof listingChanges>;

export const approveAndShowInput = z.strictObject({ version });

export const acceptChangesInput = z.strictObject({ fingerprint: line({ max: 100 }) });

export const rejectChangesInput = acceptChangesInput.extend({
  reason: z.string().trim().min(1).max(2000),
});

export const trust = z.strictObject({ trusted: z.boolean() }).meta({ id: 'Trust' });
export type Trust = z.output<typeof trust>;

export const BULK_LISTING_ACTIONS = ['approve', 'reject', 'show', 'remove'] as const;
export const bulkListingInput = z.strictObject({
  ids: distinctIds(100).min(1),
  versions: z.array(version).max(100).optional().describe('In the order of the ids'),
  action: z.enum(BULK_LISTING_ACTIONS),
  reason: optionalText(),
});
