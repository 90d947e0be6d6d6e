import { z } from 'zod';
import { listFields, named, stateFields } from '../../api';
import { id, instant } from '../../fields';
import { PRODUCT_STATUSES } from '../products/enums';
import { LISTING_STATUSES, listingStates } from './states';

export const listingInput = z.strictObject({ productId: id });

export const listingQuery = z.strictObject({
  ...listFields(['name', 'code', 'organization', 'status', 'submittedAt'], '-submittedAt'),
  status: z.enum(LISTING_STATUSES).optional(),
  organizationId: id.optional(),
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
    ...stateFields(listingStates),
  })
  .meta({ id: 'Listing' });
export type Listing = z.output<typeof listing>;
