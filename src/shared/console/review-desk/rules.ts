import type { Action, Subject } from '../../permissions';

export const REVIEW_KINDS = [
  'ORGANIZATION',
  'DOCUMENT',
  'COMPANY_CHANGE',
  'LISTING',
  'EDIT',
  'DESTINATION',
] as const;
export type ReviewKind = (typeof REVIEW_KINDS)[number];

/** What each kind's own decision asks of an admin. */
const DECIDED_BY: Record<ReviewKind, [Action, Subject]> = {
  ORGANIZATION: ['approve', 'Organization'],
  DOCUMENT: ['approve', 'Document'],
  COMPANY_CHANGE: ['approve', 'Organization'],
  LISTING: ['approve', 'Listing'],
  EDIT: ['approve', 'Listing'],
  DESTINATION: ['publish', 'Destination'],
};

/** Days from submission to deadline. An application has the deadline that its applicant was told. */
export const DAYS_TO_REVIEW: Record<Exclude<ReviewKind, 'ORGANIZATION'>, number> = {
  DOCUMENT: 7,
  COMPANY_CHANGE: 7,
  LISTING: 3,
  EDIT: 2,
  DESTINATION: 3,
};

/** How long Next keeps an item for its reviewer, who may have walked away. */
export const HOLD_MINUTES = 60;

export const MOST_SKIPPED = 200;

export const LONGEST_SAVED_REASON = 500;

export function kindsDecidedBy(can: (action: Action, subject: Subject) => boolean): ReviewKind[] {
  return REVIEW_KINDS.filter((kind) => can(...DECIDED_BY[kind]));
}
