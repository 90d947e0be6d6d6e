import { pgTable, text, timestamp, uuid } from 'drizzle-orm/pg-core';
import { REVIEW_KINDS } from '../../shared/console/review-desk/rules';
import { MOMENT } from './columns';

export const reviewAssignments = pgTable('review_assignments', {
  /** The organization, document, listing or destination. */
  recordId: uuid().primaryKey(),
  /** An assignment is for one submission, so a record that is submitted again comes back free. */
  submittedAt: timestamp(MOMENT).notNull(),
  assigneeId: uuid().notNull(),
  /** Set for an item that Next gave out. An assignment by hand does not lapse. */
  heldUntil: timestamp(MOMENT),
});

export const reviewReasons = pgTable('review_reasons', {
  id: uuid().primaryKey().defaultRandom(),
  kind: text({ enum: REVIEW_KINDS }).notNull(),
  text: text().notNull(),
});
