import { z } from 'zod';
import * as field from '../../fields';
import { pointFields } from '../../offer/products/route';

export const pointsInput = pointFields.safeExtend({
  version: field.version,
  booked: z
    .strictObject({
      move: z.boolean().describe('Gives them the new times, and tells the confirmed ones'),
      fingerprint: field
        .line()
        .describe('The preview’s. The edit is refused if that is out of date.'),
    })
    .optional()
    .describe('What happens to coming reservations. Left out, they keep the times they were told.'),
});
export type PointsInput = z.output<typeof pointsInput>;

export const pickUpPreview = z
  .object({
    movable: z.int().describe('Coming reservations that can be given a new time'),
    stranded: z.int().describe('Those whose place is removed, or whose new time has passed'),
    unreachable: z.int().describe('Those of the movable that no message can reach'),
    reservations: z
      .array(
        z.object({
          id: field.id,
          reference: z.string(),
          name: z.string(),
          place: z.string(),
          date: z.iso.date(),
          from: z.string().nullable().describe('The local time that it has; null on a whole day'),
          to: z.string().nullable().describe('The new local time; null if it is stranded'),
          isRemoved: z.boolean().describe('Its place is no longer one of the product’s'),
          isReachable: z.boolean().describe('An e-mail or an SMS can be sent to it'),
        }),
      )
      .describe(
        'At most 100: first those that staff must see to, then the earliest. Empty for a user who may not read reservations.',
      ),
    fingerprint: z.string().describe('Changes whenever the affected reservations do'),
  })
  .meta({ id: 'PickUpPreview' });
export type PickUpPreview = z.output<typeof pickUpPreview>;
