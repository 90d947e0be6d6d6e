import { z } from 'zod';
import * as field from '../../fields';
import { LOCALES } from '../../language';

export const GUEST_LOOKUPS = ['name', 'phone', 'email'] as const;
export type GuestLookup = (typeof GUEST_LOOKUPS)[number];

/**
 * The words to look for, longest first, or none while there is too little to tell guests apart.
 * A phone is one word: its digits, however they are grouped.
 */
export function lookupWords(by: GuestLookup, text: string): string[] {
  const words = by === 'phone' ? [text.replace(/\D/g, '').replace(/^0+/, '')] : text.split(/\s+/);
  // An index can look up only three letters or digits in a row.
  const isTelling = (word: string): boolean => /[\p{L}\d]{3}/u.test(word);
  if (!words.some(isTelling)) return [];
  return words
    .filter(Boolean)
    .sort((a, b) => Number(isTelling(b)) - Number(isTelling(a)) || b.length - a.length);
}

export const returningGuestQuery = z.strictObject({
  organizationId: field.id,
  by: z.enum(GUEST_LOOKUPS).default('name'),
  q: field
    .line({ max: 200 })
    .describe('Finds nobody until it has three letters or digits in a row'),
});
export type ReturningGuestQuery = z.output<typeof returningGuestQuery>;

export const returningGuest = z
  .object({
    id: field.id.describe('Of their latest reservation'),
    name: z.string(),
    email: z.string().nullable(),
    phone: z.string().nullable().describe('E.164'),
    locale: z.enum(LOCALES),
    date: z.iso.date().describe('That reservation’s day of travel'),
  })
  .meta({ id: 'ReturningGuest' });
export type ReturningGuest = z.output<typeof returningGuest>;

export const returnTripReply = z.object({
  trip: z
    .object({
      productId: field.id.describe('The product that runs the other way, or else the same one'),
      pickUpPlaceId: field.id.nullable(),
      from: z.string().nullable().describe('Where the outward trip ends'),
      to: z.string().nullable().describe('Where the outward trip begins'),
    })
    .nullable()
    .describe('Null unless the reservation is for a transfer'),
});
export type ReturnTrip = z.output<typeof returnTripReply>['trip'];
