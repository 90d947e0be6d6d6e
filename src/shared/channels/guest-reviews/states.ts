import { defineStates } from '../../states';

export const GUEST_REVIEW_STATUSES = ['SHOWN', 'HIDDEN'] as const;

export const guestReviewStates = defineStates({
  statuses: GUEST_REVIEW_STATUSES,
  initial: 'SHOWN',
  actions: {
    hide: { from: ['SHOWN'], to: 'HIDDEN', needsReason: true },
    show: { from: ['HIDDEN'], to: 'SHOWN' },
  },
});
export type GuestReviewAction = keyof typeof guestReviewStates.actions;
