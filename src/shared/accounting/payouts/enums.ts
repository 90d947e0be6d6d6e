/**
 * TAKEN_OUT: the row left its run before there was a bank file. RECALLED: it left afterwards, so the
 * bank may pay it all the same, and its statement waits for the bank's answer.
 */
export const PAYOUT_STATUSES = ['WAITING', 'RECALLED', 'PAID', 'FAILED', 'TAKEN_OUT'] as const;
export type PayoutStatus = (typeof PAYOUT_STATUSES)[number];

/** While a row has one of these, nothing else can pay or change its statement. */
export const UNANSWERED: PayoutStatus[] = ['WAITING', 'RECALLED'];

export const PAYOUT_CAUSES = [
  'IBAN_CHANGED',
  'TITLE_CHANGED',
  'BANNED',
  'BY_HAND',
  'RUN_CANCELLED',
  'PAID_BY_EARLIER_RUN',
] as const;
export type PayoutCause = (typeof PAYOUT_CAUSES)[number];

/** Why a statement that is not yet settled cannot be paid out. The first that applies is given. */
export const OBSTACLES = [
  'NOT_CLOSED',
  'IN_RUN',
  'TEST_PAYMENTS',
  'NEGATIVE',
  'NOTHING_DUE',
  'BANNED',
  'NO_IBAN',
] as const;
export type Obstacle = (typeof OBSTACLES)[number];
