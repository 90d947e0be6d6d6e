import { z } from 'zod';
import { named, finding } from '../../api';
import { resellerToTell } from '../../booking/reservations/reseller-to-tell';
import * as field from '../../fields';
import { fixedMessage } from '../../message';
import { reachedParty } from '../guest-messages/schemas';

const sameTime = fixedMessage('same_time', {
  en: 'Choose a time other than the present one',
  tr: 'Şimdikinden farklı bir saat seçin',
});

const retimingFields = z.strictObject({
  date: field.localDate,
  time: field.localTime.describe('The time at which it leaves now'),
  to: field.localTime.describe('The new time, on the same date'),
  productIds: field
    .distinctIds(100)
    .min(1)
    .describe('Of one organization and one time zone. Each moves with all of its packages.'),
  movesPastPickUps: z
    .boolean()
    .default(false)
    .describe('Nobody has been fetched yet, so the pick-ups whose time has passed move too'),
});

function checkDiffers({ time, to }: { time: string; to: string }, context: z.RefinementCtx): void {
  if (time === to) field.report(context, ['to'], sameTime);
}

export const retimingScope = retimingFields.superRefine(checkDiffers);
export type RetimingScope = z.output<typeof retimingScope>;

export const retimingInput = retimingFields
  .extend({
    reason: field.optionalText(500).describe('Added, as written, to each guest’s e-mail'),
    fingerprint: field.line().describe('The preview’s'),
  })
  .superRefine(checkDiffers);
export type RetimingInput = z.output<typeof retimingInput>;

export const retiming = z
  .object({
    minutes: z.int().describe('How much later it leaves; negative for earlier'),
    parties: z.array(
      reachedParty.extend({
        resellerToTell,
        timeZone: z.string(),
        pickUp: z.object({ from: field.instant, to: field.instant }).nullable(),
        losesRun: z
          .boolean()
          .describe('Its run mixes guests who move with guests who do not, and it is taken off'),
      }),
    ),
    holds: z.int().describe('Checkouts that are under way. They move too, and get no message.'),
    pastPickUps: z
      .int()
      .describe('The parties whose pick-up time has passed, or whose ride has set out'),
    runs: z.int().describe('How many runs move with it'),
    leftBehind: z
      .array(z.object({ id: field.id, reference: z.string(), name: z.string() }))
      .describe('Parties of other products that keep their time, and so lose a run that moves'),
  })
  .meta({ id: 'Retiming' });
export type Retiming = z.output<typeof retiming>;

export const retimingPreview = z
  .object({
    obstacles: z.array(finding),
    result: retiming.extend({ fingerprint: z.string() }).nullable().describe('Null with obstacles'),
  })
  .meta({ id: 'RetimingPreview' });
export type RetimingPreview = z.output<typeof retimingPreview>;

export const leavingQuery = z.strictObject({
  date: field.localDate,
  time: field.localTime,
  productId: field.id.optional().describe('The product that the user began with'),
  organizationId: field.id.optional().describe('For an admin who names no product'),
});
export type LeavingQuery = z.output<typeof leavingQuery>;

export const leavingProduct = named
  .extend({
    guests: z.int(),
    movedFrom: z.string().nullable().describe('Its contracts’ time, if it has been retimed'),
    isSuggested: z
      .boolean()
      .describe('It is the named product (or, with none, has guests), or shares resources with it'),
  })
  .meta({ id: 'LeavingProduct' });
export type LeavingProduct = z.output<typeof leavingProduct>;
