import { z } from 'zod';
import { distinctIds, id } from '../../fields';

export const listingContentsQuery = z.strictObject({
  ids: z
    .string()
    .describe('At most 100 listings’ ids, separated by commas')
    .transform((ids) => ids.split(','))
    .pipe(distinctIds(100)),
});

export const listingContent = z
  .object({
    id,
    version: z.int().describe('The listing’s, for exactly this content'),
    product: z.object({ id, version: z.int() }),
    fields: z
      .record(z.string(), z.array(z.string()))
      .describe('By names such as `name`, `images` or `content.DE.summary`'),
  })
  .meta({ id: 'ListingContent' });
export type ListingContent = z.output<typeof listingContent>;
