import { isRequired } from '../../field-messages';
import type { Finding } from '../../message';
import type { Question } from '../products/booking-rules';
import type { GuestInput } from './schemas';

export const GUEST_QUESTIONS = {
  BIRTH_DATE: 'birthDate',
  NATIONALITY: 'nationality',
  PASSPORT: 'passport',
  HEIGHT: 'height',
  WEIGHT: 'weight',
} as const;

/** The questions that a product asks at booking and that have no answer yet. */
export function unanswered(
  questions: readonly Question[],
  booking: { hotel?: string | null; flight?: string | null; guests: readonly GuestInput[] },
): Finding[] {
  return questions
    .flatMap((question) => {
      if (question === 'HOTEL') return booking.hotel ? [] : 'hotel';
      if (question === 'FLIGHT') return booking.flight ? [] : 'flight';
      const name = GUEST_QUESTIONS[question];
      return booking.guests.flatMap((guest, index) =>
        guest[name] ? [] : `guests.${index}.${name}`,
      );
    })
    .map((path) => ({ path, message: isRequired }));
}
