import { defineStates } from '../../states';

/** ISSUED: the bank file exists, so the bank may have it. DONE: the bank has answered every row. */
export const payoutRunStates = defineStates({
  statuses: ['PENDING_APPROVAL', 'APPROVED', 'ISSUED', 'DONE', 'CANCELLED'],
  initial: 'PENDING_APPROVAL',
  actions: {
    approve: { from: ['PENDING_APPROVAL'], to: 'APPROVED' },
    submit: { from: ['APPROVED'], to: 'ISSUED' },
    cancel: { from: ['PENDING_APPROVAL', 'APPROVED'], to: 'CANCELLED' },
    // The bank refused the whole file, or never got it.
    reject: { from: ['ISSUED'], to: 'CANCELLED', needsReason: true },
    // Kervan does this by itself, with the last answer.
    close: { from: ['ISSUED'], to: 'DONE' },
  },
});
export type PayoutRunAction = keyof typeof payoutRunStates.actions;
