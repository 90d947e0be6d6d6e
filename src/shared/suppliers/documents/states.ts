import { defineStates } from '../../states';

export const DOCUMENT_STATUSES = ['PENDING_APPROVAL', 'APPROVED', 'REJECTED'] as const;

export const documentStates = defineStates({
  statuses: DOCUMENT_STATUSES,
  initial: 'PENDING_APPROVAL',
  actions: {
    approve: { from: ['PENDING_APPROVAL'], to: 'APPROVED' },
    reject: { from: ['PENDING_APPROVAL'], to: 'REJECTED', needsReason: true },
    submit: { from: ['REJECTED'], to: 'PENDING_APPROVAL' },
  },
});
export type DocumentAction = keyof typeof documentStates.actions;
