import { z } from 'zod';
import { named } from '../../api';
import { after, MINUTE } from '../../dates';
import { instant } from '../../fields';
import { QUESTIONS, type Question } from '../../offer/products/booking-rules';
import type { TRANSFER_TYPES } from '../../offer/products/route';
import { unanswered } from '../../offer/availability/questions';

/** The pick-up or meeting point, as it stood when the guests were told of it. */
export interface PickUp {
  kind: 'MEETING' | 'PICK_UP';
  minutesBefore: number;
  /** Set when the time comes from a published plan, as it also may for a hotel that was typed. */
  planned?: {
    /** The minutes that the place had before. A typed hotel had none. */
    listed: number | null;
    isTold: boolean;
  };
}

interface Trip {
  time: string | null;
  startsAt: Date;
  pickUp: PickUp | null;
}

/** When the party must be ready. A whole day's ticket has no such time until a plan gives it one. */
export function pickUpAtOf({ time, startsAt, pickUp }: Trip): Date | null {
  if (!pickUp || (!time && !pickUp.planned)) return null;
  return after(startsAt, -pickUp.minutesBefore * MINUTE);
}

export function plannedPickUp({ startsAt, pickUp }: Trip, at: Date): PickUp {
  const listed = pickUp?.planned ? pickUp.planned.listed : (pickUp?.minutesBefore ?? null);
  return {
    kind: pickUp?.kind ?? 'PICK_UP',
    minutesBefore: Math.round((startsAt.getTime() - at.getTime()) / MINUTE),
    planned: { listed, isTold: false },
  };
}

/**
 * The pick-up of a trip whose start changes while its guests are still fetched at the same moment.
 */
export function pickUpAtSameMoment(trip: Trip, startsAt: Date): PickUp | null {
  const at = pickUpAtOf(trip);
  if (!at) return trip.pickUp;
  const { planned, ...kept } = plannedPickUp({ ...trip, startsAt }, at);
  const isTold = trip.pickUp?.planned?.isTold ?? true;
  return { ...kept, planned: { listed: planned?.listed ?? null, isTold } };
}

/** A planned time is good only for the start and the place that it was planned for. */
export function withoutPlan(pickUp: PickUp | null): PickUp | null {
  if (!pickUp?.planned) return pickUp;
  const { listed } = pickUp.planned;
  return listed === null ? null : { kind: pickUp.kind, minutesBefore: listed };
}

export const pickUpAtField = instant
  .nullable()
  .describe('When the party is fetched or met, also at a hotel that was typed');

export const pickUpReply = z
  .object({
    place: named,
    address: z.string().nullable(),
    kind: z.enum(['MEETING', 'PICK_UP']),
    at: instant
      .nullable()
      .describe('Null on a whole day with opening hours, until a plan gives it'),
  })
  .meta({ id: 'PickUp' });
export type PickUpReply = z.output<typeof pickUpReply>;

export const MISSING_ANSWERS = ['PICK_UP', ...QUESTIONS] as const;
export type MissingAnswer = (typeof MISSING_ANSWERS)[number];

/** The product's questions that this reservation has not answered yet. */
export function missingAnswers(
  product: { questions: readonly Question[]; transferType: (typeof TRANSFER_TYPES)[number] },
  booking: Parameters<typeof unanswered>[1] & { pickUpPlaceId: string | null },
): MissingAnswer[] {
  const isAdrift =
    product.transferType !== 'MEETING_POINT' && !booking.pickUpPlaceId && !booking.hotel;
  const open = product.questions.filter((question) => unanswered([question], booking).length > 0);
  return isAdrift ? ['PICK_UP', ...open] : open;
}
