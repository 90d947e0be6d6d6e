import { z } from 'zod';
import { named } from '../../api';
import * as field from '../../fields';
import { fixedMessage } from '../../message';

/** How guests get to the start. */
export const TRANSFER_TYPES = ['MEETING_POINT', 'PICK_UP', 'MEETING_POINT_OR_PICK_UP'] as const;

export const ADMISSIONS = ['FREE', 'INCLUDED', 'NOT_INCLUDED'] as const;

const notForThisTransfer = fixedMessage('not_for_transfer_type', {
  en: 'The transfer type does not use this',
  tr: 'Seçilen transfer türünde bu kullanılmaz',
});

const noStopHere = fixedMessage('pass_by_has_no_stop', {
  en: 'A place that is passed by has no duration, ticket or admission',
  tr: 'Önünden geçilen bir mekânın süresi, bileti veya giriş ücreti olmaz',
});

const point = z.strictObject({
  placeId: field.id,
  minutesBefore: z.int().min(0).max(1440).default(0).describe('Before the start'),
});

function points(most: number): z.ZodDefault<z.ZodArray<typeof point>> {
  return z
    .array(point)
    .max(most)
    .superRefine((all, context) =>
      field.reportRepeats(
        context,
        all.map(({ placeId }) => placeId),
        (index) => [index, 'placeId'],
      ),
    )
    .default([]);
}

export const pointFields = z
  .strictObject({
    transferType: z.enum(TRANSFER_TYPES),
    meetingPoints: points(20),
    pickUpPlaces: points(500),
    pickUpDestinationId: field.id
      .nullable()
      .default(null)
      .describe('Guests are picked up anywhere in it'),
    endPlaceId: field.id.nullable().default(null).describe('Null where it ends at its start'),
  })
  .superRefine(({ transferType, meetingPoints, pickUpPlaces, pickUpDestinationId }, context) => {
    const unused = {
      meetingPoints: transferType === 'PICK_UP' && meetingPoints.length > 0,
      pickUpPlaces: transferType === 'MEETING_POINT' && pickUpPlaces.length > 0,
      pickUpDestinationId: transferType === 'MEETING_POINT' && pickUpDestinationId !== null,
    };
    for (const [path, isUnused] of Object.entries(unused))
      if (isUnused) field.report(context, [path], notForThisTransfer);
  });
export type PointFields = z.output<typeof pointFields>;

const stop = z
  .strictObject({
    placeId: field.id,
    ticket: field.optionalLine(100).describe('The ticket that it needs, if any'),
    admission: z.enum(ADMISSIONS).default('FREE'),
    durationMinutes: field.minutes.min(1).nullable().default(null),
    passBy: z.boolean().default(false),
    optional: z.boolean().default(false),
  })
  .superRefine(({ passBy, ticket, admission, durationMinutes }, context) => {
    if (passBy && (ticket || durationMinutes || admission !== 'FREE'))
      field.report(context, ['passBy'], noStopHere);
  });

export const itineraryFields = z.strictObject({
  stops: z.array(stop).max(100).describe('In order'),
});
export type ItineraryFields = z.output<typeof itineraryFields>;

const placed = named.extend({ position: field.position.nullable() }).meta({ id: 'Placed' });
const pointReply = z.object({ place: placed, minutesBefore: z.int() });

export const productPoints = z
  .object({
    transferType: z.enum(TRANSFER_TYPES),
    meetingPoints: z.array(pointReply),
    pickUpPlaces: z.array(pointReply),
    pickUpDestination: named.nullable(),
    endPlace: placed.nullable(),
    version: z.int().describe('The product’s'),
  })
  .meta({ id: 'Points' });
export type Points = z.output<typeof productPoints>;

export const itinerary = z
  .object({
    stops: z.array(
      z.object({
        ordinal: z.int(),
        place: placed,
        ticket: z.string().nullable(),
        admission: z.enum(ADMISSIONS),
        durationMinutes: z.int().nullable(),
        passBy: z.boolean(),
        optional: z.boolean(),
      }),
    ),
    version: z.int().describe('The product’s'),
  })
  .meta({ id: 'Itinerary' });
export type Itinerary = z.output<typeof itinerary>;
