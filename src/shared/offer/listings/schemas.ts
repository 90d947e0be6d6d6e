import { z } from 'zod';
import { listFields, named, stateFields } from '../../api';
import { distinctIds, id, instant, line, optionalText, version } from '../../fields';
import { PRODUCT_STATUSES } from '../products/enums';
import { LISTING_STATUSES, listingStates } from '../products/listing-states';

export const listingInput = z.strictObject({ productId: id });

export const listingQuery = z.strictObject({
  ...listFields(['name', 'code', 'organization', 'status', 'submittedAt'], '-submittedAt'),
  status: z.enum(LISTING_STATUSES).optional(),
  organizationId: id.optional(),
  changed: z.stringbool().optional(),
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
    changed: z.boolean().describe('Its content has changed since it was approved'),
    version: z
      .int()
      .describe('Of its content. An approval that gives it is refused once the content changes.'),
    previewUrl: z.string().describe('Its page as a traveller would see it, for a day'),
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
    fingerprint: z.string().describe('Of the content as it is now'),
  })
  .meta({ id: 'ListingChanges' });
export type ListingChanges = z.output<typeof listingChanges>;

export const acceptChangesInput = z.strictObject({ fingerprint: line({ max: 100 }) });

export const BULK_LISTING_ACTIONS = ['approve', 'reject', 'show', 'remove'] as const;
export const bulkListingInput = z.strictObject({
  ids: distinctIds(100).min(1),
  versions: z.array(version).max(100).optional().describe('In the order of the ids'),
  action: z.enum(BULK_LISTING_ACTIONS),
  reason: optionalText(),
});
