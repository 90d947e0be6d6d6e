import { z } from 'zod';
import { listFields, named, stateFields } from '../../api';
import { pleaseSelect } from '../../field-messages';
import * as field from '../../fields';
import { LOCALES } from '../../language';
import { maxLength, required } from '../../rules';
import { BEST_RATING } from './rating';
import { LONGEST_AUTHOR, LONGEST_TEXT } from './rules';
import { GUEST_REVIEW_STATUSES, guestReviewStates } from './states';

/** What the guest's form posts. */
export const guestReviewInput = z.object({
  rating: z
    .string()
    .refine((value) => /^[1-5]$/.test(value), field.saying(pleaseSelect))
    .transform(Number),
  author: field.optionalLine(LONGEST_AUTHOR),
  text: field.optionalText(LONGEST_TEXT),
});
export type GuestReviewInput = z.output<typeof guestReviewInput>;

export const reviewAnswerFields = z.strictObject({
  answer: z
    .string()
    .trim()
    .check(field.obeys(required), field.obeys(maxLength(LONGEST_TEXT))),
});
export const reviewAnswerInput = reviewAnswerFields.extend({ version: field.version });

const { status, actions } = stateFields(guestReviewStates);

export const guestReview = z
  .object({
    id: field.id,
    version: field.version,
    createdAt: field.instant,
    organization: named,
    product: named,
    reservation: z.object({ id: field.id, reference: z.string() }),
    travelDate: z.iso.date(),
    onMarketplace: z
      .boolean()
      .describe(
        'Booked on the marketplace. Any other review shows only on the supplier’s websites.',
      ),
    rating: z.int().min(1).max(BEST_RATING),
    author: z.string().nullable().describe('The name that the guest chose to show'),
    text: z.string().nullable(),
    locale: z.enum(LOCALES),
    status,
    hiddenReason: z.string().nullable(),
    answer: z.string().nullable(),
    answeredAt: field.instant.nullable(),
    answerHiddenReason: z.string().nullable().describe('While this is set, no answer is shown'),
    erasedAt: field.instant.nullable().describe('When the guest’s words were erased'),
    actions,
    answerActions: actions,
  })
  .meta({ id: 'GuestReview' });
export type GuestReview = z.output<typeof guestReview>;

export const GUEST_REVIEW_SORTS = ['createdAt', 'rating'] as const;

export const guestReviewQuery = z.strictObject({
  ...listFields(GUEST_REVIEW_SORTS, '-createdAt'),
  organizationId: field.id.optional(),
  productId: field.id.optional(),
  rating: z.enum(['1', '2', '3', '4', '5']).optional(),
  status: z.enum(GUEST_REVIEW_STATUSES).optional(),
  onMarketplace: z.stringbool().optional(),
  unanswered: z.stringbool().optional(),
});
export type GuestReviewQuery = z.output<typeof guestReviewQuery>;
