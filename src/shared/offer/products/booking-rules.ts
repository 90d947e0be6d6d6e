import { z } from 'zod';
import * as field from '../../fields';
import { longList } from '../../long-list';
import { fixedMessage } from '../../message';
import { MAX_GUESTS } from './enums';

export const CONFIRMATIONS = ['INSTANT', 'ON_REQUEST'] as const;

/** HOTEL and FLIGHT are asked once for a reservation, and the others for each guest. */
export const QUESTIONS = [
  'HOTEL',
  'FLIGHT',
  'BIRTH_DATE',
  'NATIONALITY',
  'PASSPORT',
  'HEIGHT',
  'WEIGHT',
] as const;
export type Question = (typeof QUESTIONS)[number];

const laterGetsMore = fixedMessage('refund_grows', {
  en: 'Cancelling later cannot refund more than cancelling earlier',
  tr: 'Daha geç iptal, daha erken iptalden fazla iade getiremez',
});

const maxBelowMin = fixedMessage('max_party_below_min', {
  en: 'Must not be below the minimum',
  tr: 'En az kişi sayısından küçük olamaz',
});

export const cancellationTier = z.strictObject({
  hoursBefore: z.int().min(0).max(8760).describe('At least this long before the start'),
  refund: field.basisPoints,
});
export type CancellationPolicy = z.output<typeof cancellationTier>[];

const cancellationPolicy = z
  .array(cancellationTier)
  .max(10)
  .superRefine((tiers, context) => {
    field.reportRepeats(
      context,
      tiers.map(({ hoursBefore }) => hoursBefore),
      (index) => [index, 'hoursBefore'],
    );
    tiers.forEach(({ hoursBefore, refund }, index) => {
      if (tiers.some((other) => other.hoursBefore > hoursBefore && other.refund < refund))
        field.report(context, [index, 'refund'], laterGetsMore);
    });
  })
  .transform((tiers) => tiers.toSorted((a, b) => b.hoursBefore - a.hoursBefore));

const partySize = z.int().min(1).max(MAX_GUESTS);

export const bookingRuleFields = z
  .strictObject({
    confirmation: z.enum(CONFIRMATIONS).default('INSTANT'),
    cancellationPolicy: cancellationPolicy
      .default([{ hoursBefore: 24, refund: 10_000 }])
      .describe('Later than its last tier, nothing is refunded'),
    minParty: partySize.default(1).describe('Counted in guests who take a seat, as the maximum is'),
    maxParty: partySize.nullable().default(null),
    questions: longList(z.enum(QUESTIONS))
      .overwrite((asked) => QUESTIONS.filter((each) => asked.includes(each)))
      .default([])
      .describe('What a booking must answer'),
  })
  .superRefine(({ minParty, maxParty }, context) => {
    if (maxParty !== null && maxParty < minParty) field.report(context, ['maxParty'], maxBelowMin);
  });
export type BookingRules = z.output<typeof bookingRuleFields>;

export const bookingRuleReply = {
  confirmation: z.enum(CONFIRMATIONS),
  cancellationPolicy: z.array(cancellationTier),
  minParty: z.int(),
  maxParty: z.int().nullable(),
  questions: z.array(z.enum(QUESTIONS)),
};
