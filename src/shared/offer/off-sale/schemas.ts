import { z } from 'zod';
import { finding, named, pageOf } from '../../api';
import { CHANNELS } from '../../channels';
import * as field from '../../fields';

export const MOST_ASKED = 100;
export const MOST_NAMED = 10;

export const offSaleQuery = z.strictObject({
  productIds: z
    .string()
    .transform((text) => text.split(','))
    .pipe(z.array(field.id).max(MOST_ASKED))
    .optional()
    .describe(
      `Up to ${MOST_ASKED}, with commas between them. An admin must give it. Without it, a client gets the first ${MOST_NAMED} of all its products that are off sale.`,
    ),
});
export type OffSaleQuery = z.output<typeof offSaleQuery>;

export const offSaleProduct = named
  .extend({
    places: z.array(
      z.object({
        channel: z.enum(CHANNELS),
        website: named.nullable().describe('For the channel WEBSITE'),
        reasons: z.array(finding),
      }),
    ),
  })
  .meta({ id: 'OffSaleProduct' });
export type OffSaleProduct = z.output<typeof offSaleProduct>;

export const offSaleProducts = pageOf(offSaleProduct);
