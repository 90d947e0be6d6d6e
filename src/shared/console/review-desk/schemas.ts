import { z } from 'zod';
import { listFields, named } from '../../api';
import { distinctIds, id, instant } from '../../fields';
import { LONGEST_SAVED_REASON, MOST_SKIPPED, REVIEW_KINDS } from './rules';

const kind = z.enum(REVIEW_KINDS);

export const ASSIGNED_TO = ['ME', 'NOBODY', 'OTHERS'] as const;

export const reviewItemQuery = z.strictObject({
  ...listFields(['reviewDueAt', 'submittedAt'], 'reviewDueAt'),
  kind: kind.optional(),
  assignedTo: z.enum(ASSIGNED_TO).optional(),
  overdue: z.stringbool().optional(),
});
export type ReviewItemQuery = z.output<typeof reviewItemQuery>;

export const reviewItem = z
  .object({
    id: id.describe('That of the organization, document, listing or destination'),
    kind,
    name: z.string(),
    organization: named.nullable().describe('Null for a destination that an admin submitted'),
    submittedAt: instant,
    reviewDueAt: instant,
    overdue: z.boolean(),
    assignee: named.nullable(),
    heldUntil: instant.nullable().describe('When an item that `next` gave out is free again'),
  })
  .meta({ id: 'ReviewItem' });
export type ReviewItem = z.output<typeof reviewItem>;

export const nextReviewInput = z.strictObject({
  kind: kind.optional(),
  skip: distinctIds(MOST_SKIPPED).default([]).describe('Items to pass over'),
});
export type NextReviewInput = z.output<typeof nextReviewInput>;

export const nextReview = z.object({
  item: reviewItem.nullable().describe('Null if nothing is left for the caller'),
});

export const assignmentInput = z.strictObject({
  assigneeId: id.nullable(),
  formerId: id
    .nullable()
    .optional()
    .describe(
      'The assignee that was read. If given, the call is refused once another has the item',
    ),
});
export type AssignmentInput = z.output<typeof assignmentInput>;

export const ofKind = z.strictObject({ kind });

export const reviewReasonInput = ofKind.extend({
  text: z.string().trim().min(1).max(LONGEST_SAVED_REASON),
});
export type ReviewReasonInput = z.output<typeof reviewReasonInput>;

export const reviewReason = z.object({ id, kind, text: z.string() }).meta({ id: 'ReviewReason' });
export type ReviewReason = z.output<typeof reviewReason>;
