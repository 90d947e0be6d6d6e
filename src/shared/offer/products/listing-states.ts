import { defineStates } from '../../states';

export const LISTING_STATUSES = [
  'PENDING_CONFIRMATION',
  'READY_FOR_MARKETPLACE',
  'CONFIRMED',
  'REJECTED',
] as const;
export type ListingStatus = (typeof LISTING_STATUSES)[number];

/** A listing is made by a product's first submission. CONFIRMED means shown and on sale. */
export const listingStates = defineStates({
  statuses: LISTING_STATUSES,
  initial: 'PENDING_CONFIRMATION',
  actions: {
    submit: { from: ['REJECTED'], to: 'PENDING_CONFIRMATION' },
    approve: { from: ['PENDING_CONFIRMATION'], to: 'READY_FOR_MARKETPLACE' },
    reject: { from: ['PENDING_CONFIRMATION'], to: 'REJECTED', needsReason: true },
    show: { from: ['READY_FOR_MARKETPLACE'], to: 'CONFIRMED' },
    remove: { from: ['CONFIRMED'], to: 'READY_FOR_MARKETPLACE' },
  },
});
export type ListingAction = keyof typeof listingStates.actions;
