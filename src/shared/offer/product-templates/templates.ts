import type { z } from 'zod';
import type { bookingRuleFields } from '../products/booking-rules';
import type { newGuestTypeInput } from '../products/guest-types';

export const TEMPLATE_NAMES = ['TOUR', 'TICKET', 'TRANSFER'] as const;
export type TemplateName = (typeof TEMPLATE_NAMES)[number];

/** What a template decides by itself. The portal shows it, and the server stores it. */
interface Template {
  /** The codes of the product's category, and of its place's if the place is new. */
  category: string;
  placeCategory: string;
  guestTypes: z.input<typeof newGuestTypeInput>[];
  rules: Required<Pick<z.input<typeof bookingRuleFields>, 'cancellationPolicy' | 'questions'>>;
  cutoffMinutes: number;
  /** How long before the start guests are to be at the place. */
  minutesBefore: number;
}

const ADULT = { type: 'ADULT', minAge: 12 } as const;
const CHILD = { type: 'CHILD', minAge: 3, maxAge: 11, needsAdult: true } as const;
const INFANT = { type: 'INFANT', minAge: 0, maxAge: 2, needsAdult: true } as const;

const BY_THE_HEAD = [ADULT, CHILD, { ...INFANT, strategy: 'FREE', takesSeat: false } as const];
const cancellationPolicy = [{ hoursBefore: 24, refund: 10_000 }];

export const TEMPLATES: Record<TemplateName, Template> = {
  TOUR: {
    category: 'TOURS',
    placeCategory: 'MEETING_POINT',
    guestTypes: BY_THE_HEAD,
    rules: { cancellationPolicy, questions: [] },
    cutoffMinutes: 30,
    minutesBefore: 15,
  },
  TICKET: {
    category: 'TICKETS',
    placeCategory: 'VENUE',
    guestTypes: BY_THE_HEAD,
    rules: { cancellationPolicy, questions: [] },
    cutoffMinutes: 0,
    minutesBefore: 0,
  },
  TRANSFER: {
    category: 'TRANSPORTATION',
    placeCategory: 'AIRPORT',
    // In a vehicle an infant takes a seat too.
    guestTypes: [ADULT, CHILD, INFANT].map((each) => ({ ...each, strategy: 'PER_GROUP' })),
    rules: { cancellationPolicy, questions: ['HOTEL', 'FLIGHT'] },
    cutoffMinutes: 120,
    minutesBefore: 0,
  },
};
