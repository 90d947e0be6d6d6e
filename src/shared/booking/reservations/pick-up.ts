import { z } from 'zod';
import { named } from '../../api';
import { instant } from '../../fields';
import { QUESTIONS, type Question } from '../../offer/products/booking-rules';
import type { TRANSFER_TYPES } from '../../offer/products/route';
import { unanswered } from '../../offer/availability/questions';

/** The pick-up or meeting point, as it stood when the guests were told of it. */
export interface PickUp {
  kind: 'MEETING' | 'PICK_UP';
  minutesBefore: number;
}

export const pickUpReply = z
  .object({
    place: named,
    address: z.string().nullable(),
    kind: z.enum(['MEETING', 'PICK_UP']),
    at: instant.nullable().describe('Null on a whole day with opening hours'),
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
