import { z } from 'zod';
import { finding } from '../../api';
import { distinctIds, id } from '../../fields';

const someIds = z
  .string()
  .describe('At most 100 ids, separated by commas')
  .transform((ids) => ids.split(','))
  .pipe(distinctIds(100));

export const listingContentsQuery = z.strictObject({ ids: someIds });

export const listedFields = z
  .record(z.string(), z.array(z.string()))
  .describe('The product as it is now, by names such as `name`, `images` or `content.DE.summary`');

export const listingContent = z
  .object({
    id,
    version: z.int().describe('The listing’s, for exactly this content'),
    product: z.object({ id, version: z.int() }),
    fields: listedFields,
  })
  .meta({ id: 'ListingContent' });
export type ListingContent = z.output<typeof listingContent>;

export const listingChecksQuery = z.strictObject({ productIds: someIds });

export const listingChecks = z
  .object({
    id: id.describe('The product’s'),
    warnings: z.array(finding).describe('The `path` of each names a field, or `price`'),
  })
  .meta({ id: 'ListingChecks' });
export type ListingChecks = z.output<typeof listingChecks>;
