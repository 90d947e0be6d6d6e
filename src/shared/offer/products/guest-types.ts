import { z } from 'zod';
import * as field from '../../fields';
import { fixedMessage } from '../../message';
import { GUEST_STRATEGIES, GUEST_TYPES } from './enums';

const maxBelowMin = fixedMessage('max_age_below_min', {
  en: 'Must not be below the minimum age',
  tr: 'En küçük yaştan küçük olamaz',
});

const adultNeedsAdult = fixedMessage('adult_needs_adult', {
  en: 'An adult cannot need an adult',
  tr: 'Yetişkin için refakatçi istenemez',
});

const shorterThanMin = fixedMessage('max_height_below_min', {
  en: 'Must not be below the minimum height',
  tr: 'En kısa boydan küçük olamaz',
});

const age = z.int().min(0).max(120);
export const height = z.int().min(20).max(272).describe('In cm');

export const newGuestTypeInput = z
  .strictObject({
    type: z.enum(GUEST_TYPES),
    minAge: age,
    maxAge: age.nullable().default(null).describe('Inclusive; null for no upper bound'),
    minHeight: height.nullable().default(null),
    maxHeight: height.nullable().default(null),
    strategy: z.enum(GUEST_STRATEGIES).default('PER_PERSON'),
    takesSeat: z.boolean().default(true),
    needsAdult: z.boolean().default(false),
  })
  .superRefine(({ type, minAge, maxAge, minHeight, maxHeight, needsAdult }, context) => {
    if (minHeight && maxHeight && maxHeight < minHeight)
      field.report(context, ['maxHeight'], shorterThanMin);
    if (maxAge !== null && maxAge < minAge) field.report(context, ['maxAge'], maxBelowMin);
    if (type === 'ADULT' && needsAdult) field.report(context, ['needsAdult'], adultNeedsAdult);
  });
export type GuestTypeFields = z.output<typeof newGuestTypeInput>;

export const guestTypeInput = newGuestTypeInput.safeExtend({ version: field.version });

export const guestType = z
  .object({
    id: field.id,
    type: z.enum(GUEST_TYPES),
    minAge: z.int(),
    maxAge: z.int().nullable(),
    minHeight: z.int().nullable(),
    maxHeight: z.int().nullable(),
    strategy: z.enum(GUEST_STRATEGIES),
    takesSeat: z.boolean(),
    needsAdult: z.boolean(),
    version: z.int(),
  })
  .meta({ id: 'GuestType' });

type Band = Pick<GuestTypeFields, 'type' | 'minAge' | 'maxAge'>;

/** A student may be of any age, so that band alone may overlap the others. */
export function bandsOverlap(a: Band, b: Band): boolean {
  if (a.type === 'STUDENT' || b.type === 'STUDENT') return false;
  return a.minAge <= (b.maxAge ?? Infinity) && b.minAge <= (a.maxAge ?? Infinity);
}
